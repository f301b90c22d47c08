import { colour } from "../../../stage/palette.ts";
import { cycle } from "../../../stage/sprite.ts";
import type { Surface } from "../../../stage/surface.ts";
import { AHEAD } from "../rules/facing.ts";
import { drawBlade, drawBlow, surprise, sword } from "./blades.ts";
import { beat, DETAILED, TILE } from "./figure.ts";
import { endways } from "./figures/endways.ts";
import { furnishings } from "./figures/furniture.ts";
import { bed, heroFigures } from "./figures/hero.ts";
import { puppies } from "./figures/puppies.ts";
import { cage, coin, gem, ghost, heart, lamp, pillar } from "./figures/things.ts";
import type { Look, RescueLooks } from "./looks.ts";
import { facingOn } from "./turning.ts";

// These draw on a picture and on a terminal alike: a Figure is the right size for either.

/** The share of a swing in which the blade crosses its arc. */
const CUTTING = 0.4;

export function hop(time: number, perSecond: number): number {
  return Math.abs(Math.sin(Math.PI * time * perSecond));
}

export function drawHero(surface: Surface, hero: RescueLooks["hero"], ring = colour.ink): void {
  const { facing, walking, swing, hidden, ambush, mood } = hero;
  const { time } = surface;
  if (hidden) {
    bed.stand(surface, ambush ? 2 : 1, { ring: colour.ink }, 0, 1);
    return;
  }
  const way = facingOn(surface, swing?.facing ?? facing);
  // A shimmer and not a blink: the hero must never be lost from sight in a fight.
  const shimmer = mood === "blinking" && cycle([true, false, false], time * 9) ? colour.cream : undefined;
  // Filled with one colour, a small hero is a blob: only the outline shimmers.
  const small = surface.scale.x < DETAILED;
  const pose = {
    ring: shimmer ? colour.sky : ring,
    flip: way === "left",
    flash: mood === "hurt" ? colour.red : mood === "fallen" ? colour.steel : small ? undefined : shimmer,
  };
  const figure = heroFigures[way];
  if (mood === "glad") {
    const lift = -5 * hop(time, 2.5);
    heroFigures.down.stand(surface, 0, { ring: colour.ink }, 0, lift);
    drawBlade(surface, sword, -0.6 + lift / 20);
  } else if (swing) {
    const ahead = AHEAD[way];
    const blade = ambush ? surprise : sword;
    const lean = swing.progress < 0.7 ? 1.5 : 0;
    if (way === "up") drawBlow(surface, blade, ahead, swing.progress / CUTTING);
    figure.stand(surface, 3, pose, ahead.x * lean, ahead.y * lean);
    if (way !== "up") drawBlow(surface, blade, ahead, swing.progress / CUTTING);
  } else figure.stand(surface, walking ? cycle([1, 0, 2, 0], beat(surface) * 11) : 0, pose);
  if (ambush && !swing) drawBlade(surface, surprise, -1 + 0.15 * Math.sin(time * 20));
}

/** Nothing else has a blue halo, or an arrow over its head. */
export function drawBeacon(surface: Surface, hero: Look<"beacon">): void {
  const tile = surface.scale.x;
  drawHero(surface, hero, colour.blue);
  if (tile < TILE) surface.label(0, -1.25 * tile - (tile < DETAILED ? 3 : 0), "▼", colour.white);
}

export function drawPuppy(surface: Surface, { home, pose, facing, phase, name }: Look<"puppy">): void {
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
      { flip: facingOn(surface, facing) === "left" },
      0,
      small ? 0 : -1.9 * hop(time, 4.5),
    );
  else if (pose === "sit") sitting.stand(surface, time * 4);
  else sitting.stand(surface, time * 8, {}, 0, -(pose === "bark" ? 3 : 6) * hop(time, 3));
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
