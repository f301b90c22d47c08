import { colour } from "../../../stage/palette.ts";
import { cycle } from "../../../stage/sprite.ts";
import { ringPoints, type Surface } from "../../../stage/surface.ts";
import { weapons } from "../levels/haunt/gear.ts";
import { AHEAD } from "../rules/facing.ts";
import { drawBlade, drawBlow, surprise, sword } from "./blades.ts";
import { beat, DETAILED, type Figure, TILE } from "./figure.ts";
import { endways } from "./figures/endways.ts";
import { furnishings } from "./figures/furniture.ts";
import { hats } from "./figures/hats.ts";
import { bed, friendFigures, heroFigures } from "./figures/hero.ts";
import { puppies } from "./figures/puppies.ts";
import { cage, coin, gem, ghost, heart, lamp, pillar } from "./figures/things.ts";
import { arms } from "./haunt/wares.ts";
import type { Look, RescueLooks } from "./looks.ts";
import { facingOn, wayOn } from "./turning.ts";

// These draw on a picture and on a terminal alike: a Figure is the right size for either.

/** The ticks of a swing in which the blade crosses its arc. */
const CUTTING = 8;

export function hop(time: number, perSecond: number): number {
  return Math.abs(Math.sin(Math.PI * time * perSecond));
}

function drawFallen(surface: Surface, figure: Figure, revival: number | undefined): void {
  figure.stand(surface, 0, { ring: colour.ink });
  if (revival === undefined) return;
  const tile = surface.scale.x;
  const ring = ringPoints(1.1 * tile, 0.9 * tile);
  for (const [step, { x, y }] of ring.entries()) {
    if (step < revival * ring.length) surface.fill(x, y, tile / 8 + 0.9, tile / 8 + 0.9, colour.lime);
    else if (step % 3 === 0) surface.dot(x, y, colour.silver);
  }
  surface.label(0, -1.4 * tile, "HELP!", colour.white);
}

function drawSwing(surface: Surface, hero: RescueLooks["hero"], swing: NonNullable<typeof hero.swing>): void {
  const { weapon = "sword", reach, ambush } = hero;
  const { blade } = arms[weapon];
  if (!blade) return;
  const { arc, cut, swing: ticks } = weapons[weapon];
  const held = { ...blade, ...(ambush && surprise), length: reach ? TILE * reach - 8 : blade.length };
  const aim = wayOn(surface, swing.aim ?? AHEAD[swing.facing]);
  drawBlow(surface, held, aim, (swing.progress * ticks - cut + 2) / CUTTING, Math.acos(arc));
}

export function drawHero(surface: Surface, hero: RescueLooks["hero"], ring = colour.ink): void {
  const { facing, walking, swing, hidden, ambush, mood, roll, seat } = hero;
  const { time } = surface;
  const figures = seat ? friendFigures : heroFigures;
  const way = facingOn(surface, swing?.facing ?? facing);
  // A shimmer and not a blink: the hero must never be lost from sight in a fight.
  const shimmer = mood === "blinking" && cycle([true, false, false], time * 8) ? colour.cream : undefined;
  // Filled with one colour, a small hero is a blob: only the outline shimmers.
  const small = surface.scale.x < DETAILED;
  const pose = {
    ring: shimmer ? colour.sky : ring,
    flip: way === "left",
    flash: mood === "hurt" ? colour.red : small ? undefined : shimmer,
  };
  if (hidden) bed.stand(surface, ambush ? 2 : 1, { ring: colour.ink }, 0, 1);
  else if (mood === "fallen") drawFallen(surface, figures.fallen, hero.revival);
  else if (roll)
    figures.ball.stand(surface, 8 * roll.progress, { ...pose, ring: colour.white }, 0, -3 * hop(roll.progress, 1));
  else if (mood === "glad") {
    const lift = -5 * hop(time, 2.5);
    figures.down.stand(surface, 0, { ring: colour.ink }, 0, lift);
    drawBlade(surface, arms[hero.weapon ?? "sword"].blade ?? sword, -0.6 + lift / 20);
  } else if (swing) {
    const lean = swing.progress < 0.7 ? 1.5 : 0;
    // In coarse pixels a blade would cross the hero's face.
    const behind = small || way === "up";
    if (behind) drawSwing(surface, hero, swing);
    figures[way].stand(surface, 3, pose, AHEAD[way].x * lean, AHEAD[way].y * lean);
    if (!behind) drawSwing(surface, hero, swing);
  } else {
    figures[way].stand(surface, walking ? cycle([1, 0, 2, 0], beat(surface) * 11) : 0, pose);
    if (ambush) drawBlade(surface, { ...sword, ...surprise }, -1 + 0.15 * Math.sin(time * 20));
  }
}

/** Nothing else has a blue halo, or an arrow over its head. */
export function drawBeacon(surface: Surface, hero: Look<"beacon">): void {
  const tile = surface.scale.x;
  drawHero(surface, hero, colour.blue);
  if (tile < TILE) surface.label(0, -1.25 * tile - (tile < DETAILED ? 3 : 0), "▼", colour.white);
}

export function drawPuppy(surface: Surface, { home, pose, facing, phase, name, hat }: Look<"puppy">): void {
  const worn = { hat: hat && hats[hat] };
  const { trotting, sitting } = puppies[home];
  const small = surface.scale.x < DETAILED;
  const time = beat(surface) + phase;
  if (pose === "caged") {
    // A small terminal shows nothing above the room, so there the cage hangs lower.
    const drop = small ? 10 : 0;
    sitting.stand(surface, time * 4, {}, 0, drop - 1);
    cage.stand(surface, 0, {}, 0, drop);
  } else if (pose === "trot")
    trotting.stand(
      surface,
      time * 9,
      { ...worn, flip: facingOn(surface, facing) === "left" },
      0,
      small ? 0 : -1.9 * hop(time, 4.5),
    );
  else if (pose === "sit") sitting.stand(surface, time * 4, worn);
  else sitting.stand(surface, time * 8, worn, 0, -(pose === "bark" ? 3 : 6) * hop(time, 3));
  if (!name) return;
  heart.stand(surface, 0, {}, 0, -21 - 4 * hop(time, 1.5));
  surface.label(0, 0.8 * surface.scale.x, name, colour.cream);
}

export function drawItem(surface: Surface, { kind, bounce, x }: Look<"item">): void {
  const lift = 14 * bounce * hop(bounce, 2);
  if (kind === "bed") bed.stand(surface, 0, {}, 0, -1.9 * hop(surface.time, 1));
  else ({ coin, gem, heart })[kind].stand(surface, beat(surface) * 8 + Math.floor(x), {}, 0, -3 - lift);
}

export function drawPiece(
  surface: Surface,
  { kind, width, health, maxHealth, struck, x: column }: Look<"piece">,
): void {
  if (kind === "curtain") {
    furnishings[kind].figure.stand(surface, Number(health === 0), {}, 0, 1);
    return;
  }
  const end = surface.turned ? endways[kind] : undefined;
  const figure = end ?? furnishings[kind].figure;
  const pace = kind === "bookcase" ? 0 : kind === "candles" || kind === "cauldron" ? 4 : 1.5;
  figure.stand(surface, column + beat(surface) * pace, {}, struck ? 2 : 0, end ? 9 : 1);
  // A crack for each blow that it has taken.
  const unit = surface.scale.x / TILE;
  for (let blow = 0; blow < Math.min(3, maxHealth - health); blow++) {
    const left = cycle([-3, 2, -1], blow) * width;
    const bends = [left, left + 2, left - 1, left + 1].map((x, bend) => ({ x: x * unit, y: (3 * bend - 4) * unit }));
    for (const [bend, to] of bends.slice(unit < 0.5 ? 3 : 1).entries()) {
      surface.line(cycle(bends, unit < 0.5 ? 2 : bend), to, colour.ink);
    }
  }
}

export function drawPillar(surface: Surface): void {
  pillar.stand(surface, 0, {}, 0, 1);
}

export function drawSeeker(surface: Surface, { walks, facing }: Look<"seeker">): void {
  const { time } = surface;
  if (walks) ghost.stand(surface, time * 4, { flip: facingOn(surface, facing) === "left" }, 0, -1.9 * hop(time, 1));
  else lamp.stand(surface, time * 3);
}

export function drawPuff(surface: Surface, { age, shade }: Look<"puff">): void {
  const unit = surface.scale.x / TILE;
  const spread = (3 + 11 * Math.sqrt(age)) * unit;
  const size = 5 * (1 - age) * unit;
  for (let cloud = 0; cloud < 7; cloud++) {
    const [x, y] = [spread * Math.cos(cloud * 0.9), spread * Math.sin(cloud * 0.9) * 0.8 - 4 * age * unit];
    if (size < 1) surface.dot(x, y, shade);
    else surface.disc(x, y, size, size, age < 0.2 ? colour.white : shade);
  }
}
