import { range } from "../../../../core/lists.ts";
import { clamp, contains, type Point } from "../../../../core/maths.ts";
import { noise } from "../../../../pixels/texture.ts";
import { project } from "../../../../stage/camera.ts";
import { colour, darker, lighter } from "../../../../stage/palette.ts";
import { cycle } from "../../../../stage/sprite.ts";
import type { Brush, Pen, Surface } from "../../../../stage/surface.ts";
import type { MissileKind } from "../../rules/haunt/rows.ts";
import { angleOf, drawStreak, sword } from "../blades.ts";
import { beat, DETAILED, type Figure, inSteps, TILE } from "../figure.ts";
import { littleBat } from "../figures/bosses.ts";
import type { Shading } from "../foes.ts";
import { spell } from "../letters.ts";
import type { Look } from "../looks.ts";
import { wayOn } from "../turning.ts";
import { boomerang, chandelier, cog, flame, orb, pot, rubble, wreck } from "./props.ts";

/** In sixteenths of a tile: how high a lob goes, and a chandelier hangs. */
const [LOB, CEILING] = [48, 22];

/** Visits the pixels that a harm will cover. `lit` ones spread from its start as the warning runs out. */
function overThreat(surface: Surface, threat: Look<"threat">, visit: Shading): void {
  const { aim: way, radius, length, floor } = threat;
  const progress = inSteps(surface, threat.progress, 5);
  const near = project(surface, { x: floor.x - threat.x, y: floor.y - threat.y });
  const size = project(surface, { x: floor.width, y: floor.height });
  const bounds = { x: near.x, y: near.y + Math.min(0, size.y), width: size.x, height: Math.abs(size.y) };
  const tile = surface.scale.x;
  const aim = wayOn(surface, way);
  const [reach, run] = [radius * tile, length * tile];
  const along = (x: number, y: number): number => x * aim.x + y * aim.y;
  for (let y = Math.floor(Math.min(0, aim.y * run) - reach); y < Math.max(0, aim.y * run) + reach; y++) {
    // Only the part of its middle line that is within reach of this row.
    const ends = aim.y === 0 ? [0, run] : [y - reach, y + reach + 1].map((row) => clamp(row / aim.y, 0, run));
    const [left = 0, right = 0] = ends.map((end) => end * aim.x).sort((a, b) => a - b);
    for (let x = Math.floor(left - reach); x < right + reach; x++) {
      const gone = clamp(along(x + 0.5, y + 0.5), 0, run);
      const off = Math.sqrt((x + 0.5 - gone * aim.x) ** 2 + (y + 0.5 - gone * aim.y) ** 2);
      if (off <= reach && contains(bounds, { x: x + 0.5, y: y + 0.5 }))
        visit(x, y, (run > 0 ? gone : off) <= progress * (run || reach), reach - off < 1);
    }
  }
}

export function drawThreat(surface: Surface, threat: Look<"threat">, shade: Shading): void {
  const { kind, wait, radius, length, aim } = threat;
  if (wait === 0 && (kind === "arrow" || kind === "bolt" || kind === "cog")) {
    // Counted from the far end, so that the dots keep still as the missile takes them up.
    for (let ahead = length; ahead > 0.5; ahead -= surface.scale.x < TILE ? 1 : 0.5) {
      const { x, y } = project(surface, { x: aim.x * ahead, y: aim.y * ahead });
      if (surface.scale.x < TILE) surface.label(x, y, "·", colour.red);
      else surface.dot(x, y, colour.red);
    }
    return;
  }
  overThreat(surface, threat, shade);
  if (kind !== "fire" || wait > 0) return;
  for (const tongue of range(5)) {
    const far = tongue === 0 ? 0 : 0.6 * radius * TILE;
    flame.stand(
      surface,
      beat(surface) * 7 + tongue,
      {},
      far * Math.cos(1.57 * tongue + 0.6),
      far * Math.sin(1.57 * tongue + 0.6) - 4,
    );
  }
}

/** Without a figure it is drawn as a shaft. */
const missiles: Readonly<Record<MissileKind, { figure?: Figure; letters: string; many?: number }>> = {
  arrow: { letters: "<+>" },
  bolt: { figure: orb, letters: "(*)" },
  cog: { figure: cog, letters: "{X}" },
  swarm: { figure: littleBat, letters: "^v^v\nv^v^", many: 4 },
  pot: { figure: pot, letters: "\\_/" },
  rubble: { figure: rubble, letters: "[%]" },
};

function drawShaft(surface: Surface, way: Point, head: number, tail: number): void {
  const unit = surface.scale.x / TILE;
  const aim = wayOn(surface, way);
  const at = (along: number, aside = 0): Point => ({
    x: (aim.x * along - aim.y * aside) * unit,
    y: (aim.y * along + aim.x * aside) * unit,
  });
  if (unit >= 0.5) {
    for (const aside of [-1, 1]) surface.line(at(-8, aside), at(5, aside), colour.ink);
    for (const aside of [-2.5, 2.5]) surface.line(at(2, aside), at(6), head);
    for (const aside of [-2, 2]) surface.line(at(-10, aside), at(-7), tail);
  }
  surface.line(at(-9), at(5), unit < 0.5 ? tail : colour.cream);
  surface.fill(at(4).x - 1, at(4).y - 1, unit < 0.5 ? 3 : 2, unit < 0.5 ? 3 : 2, head);
}

/**
 * In sixteenths of a tile, the nudge back to an even pixel. Each step of a missile is costly to send to a terminal, so
 * there it takes half as many.
 */
function evenStep({ scale }: Surface, place: number): number {
  return scale.x < DETAILED ? (-(Math.floor(place * scale.x) & 1) * TILE) / scale.x : 0;
}

export function drawMissile(surface: Surface, missile: Look<"missile">): void {
  const { kind, aim, height } = missile;
  const { figure, many = 1 } = missiles[kind];
  const [across, down] = [evenStep(surface, missile.x), evenStep(surface, missile.y)];
  if (!figure) drawShaft(surface, aim, colour.white, colour.red);
  // In a small terminal nothing spins, and a swarm stays at the turn where one bat is above the other.
  const [shown, spin] = surface.scale.x < DETAILED ? [Math.ceil(many / 2), Math.PI / 6] : [many, beat(surface)];
  for (const one of range(shown)) {
    const [far, angle] = [many > 1 ? 8 : 0, (2 * Math.PI * one) / shown + 3 * spin];
    const [x, y] = [across + far * Math.cos(angle), down + far * Math.sin(angle) - 2 - LOB * height];
    figure?.stand(surface, spin * 6 + one, { ring: many > 1 ? colour.ink : colour.red }, x, y);
  }
}

export function spellMissile(pen: Pen, { kind, height }: Look<"missile">): void {
  spell(
    pen,
    missiles[kind].letters,
    colour.white,
    0,
    Math.round((-LOB * height * pen.scale.y) / TILE / 2),
    colour.crimson,
  );
}

export function drawShot(surface: Surface, { kind, aim }: Look<"shot">): void {
  const angle = angleOf(wayOn(surface, aim));
  if (kind === "boomerang") boomerang.stand(surface, surface.time * 16, {}, 0, -2);
  else if (kind === "moonbeam") drawStreak(surface, { ...sword, length: 4 }, angle - 1.3, angle + 1.3);
  else drawShaft(surface, aim, colour.white, colour.aqua);
}

function drawSpikes(surface: Surface, state: Look<"hazard">["state"]): void {
  const tile = surface.scale.x;
  if (tile < DETAILED) {
    const [glyph, ink] =
      state === "active" ? ["▲", colour.white] : state === "warning" ? ["▴", colour.salmon] : ["∘", colour.silver];
    if (state === "ready") surface.fill(-1, -2, 3, 4, darker(colour.slate));
    for (const y of [-2, 0]) surface.label(0, y, `${glyph}${glyph}${glyph}`, state === "spent" ? colour.slate : ink);
    return;
  }
  const unit = tile / TILE;
  const height = Math.round((state === "active" ? 7 : state === "warning" ? 2 : 0) * unit);
  if (state === "ready" || state === "spent") {
    surface.fill(-7 * unit, -7 * unit, 14 * unit, 14 * unit, state === "spent" ? colour.dusk : colour.steel);
    surface.fill(
      1 - 7 * unit,
      1 - 7 * unit,
      14 * unit - 1,
      14 * unit - 1,
      state === "spent" ? colour.dusk : colour.slate,
    );
  }
  for (const [x, y] of [
    [-5, -4],
    [2, -4],
    [-5, 3],
    [2, 3],
  ].map((place) => place.map((part) => part * unit)) as [number, number][]) {
    surface.fill(x, y, 3 * unit, 2 * unit, colour.ink);
    surface.fill(x, y - height / 2, 3 * unit, height && height / 2 + 1, colour.steel);
    surface.fill(x + unit, y - height, 1, height && height + 1, colour.white);
  }
}

export function drawHazard(surface: Surface, { kind, state, fall }: Look<"hazard">): void {
  if (kind === "spikes") drawSpikes(surface, state);
  else if (state === "spent" || state === "active") wreck.stand(surface, 0, {}, 0, -3);
  else {
    const sway = fall > 0 ? 2 * Math.sin(20 * fall) : 0;
    const drop = Math.max(0, 4 * fall - 3) ** 2;
    chandelier.stand(surface, beat(surface) * 3, {}, sway, -CEILING * (1 - drop));
    if (fall === 0 && surface.scale.x < TILE) surface.label(0, 0, "(···)", colour.steel);
  }
}

export function spellHazard(pen: Pen, { kind, state }: Look<"hazard">): void {
  const prong = { ready: "o", warning: "^", active: "A", spent: "." }[state].repeat(3);
  const fallen = state === "spent" || state === "active";
  if (kind === "spikes") spell(pen, `${prong}\n${prong}`, state === "active" ? colour.white : colour.steel);
  else spell(pen, fallen ? "\n\n,_.,_" : "i_i_i\n  |  \n(...)", colour.gold, 0, -2);
}

export function paintSunbeam(brush: Brush, { half, depth }: Look<"sunbeam">): void {
  const near = project(brush, { x: -half, y: -0.5 });
  const far = project(brush, { x: half, y: depth });
  const box = { x: near.x, y: Math.min(near.y, far.y), width: far.x - near.x, height: Math.abs(far.y - near.y) };
  const motes = Math.floor(brush.time * 4);
  brush.recolour(box, (shade, x, y) => {
    if (noise(x, y + motes) < 0.01) return colour.white;
    return (x + y) & 1 ? lighter(lighter(lighter(shade))) : y & 1 ? colour.gold : colour.sand;
  });
}

export function drawSunbeam(pen: Pen, { half, depth }: Look<"sunbeam">): void {
  const { x: tile } = pen.scale;
  const rays = "/  ".repeat(tile + 1);
  for (let row = -1; row < (depth * tile) / 2; row++)
    pen.text(
      -half * tile,
      row,
      rays.slice((row + 3) % 3).slice(0, Math.round(2 * half * tile)),
      colour.cream,
      pen.monochrome ? colour.ink : lighter(colour.tan),
    );
}

export function drawRipple(surface: Surface, { radius, age, shade, solid }: Look<"ripple">): void {
  const reach = radius * surface.scale.x * Math.sqrt(inSteps(surface, age, 3));
  if (solid && age < 0.45) surface.disc(0, 0, reach, reach, age < 0.2 ? colour.white : shade);
  else
    for (const inset of range(surface.scale.x < TILE ? 1 : Math.ceil(3 - 3 * age)))
      surface.ring(0, 0, reach - inset, reach - inset, shade);
}

export function spellRipple(pen: Pen, { radius, age, shade }: Look<"ripple">): void {
  const reach = radius * pen.scale.x * Math.sqrt(age);
  for (const step of range(12)) pen.label(reach * Math.cos(0.524 * step), reach * Math.sin(0.524 * step), "*", shade);
}

export function drawLightning(surface: Surface, { to }: Look<"lightning">): void {
  const end = project(surface, to);
  const jag = (step: number, axis: number): number =>
    step % 5 ? (noise(step, axis) - 0.5) * 0.7 * surface.scale.x : 0;
  const bends = range(6).map((step) => ({
    x: (end.x * step) / 5 + jag(step, 0),
    y: (end.y * step) / 5 + jag(step, 1),
  }));
  for (const [step, bend] of bends.slice(1).entries())
    surface.line(cycle(bends, step), bend, step % 2 ? colour.white : colour.ice);
}
