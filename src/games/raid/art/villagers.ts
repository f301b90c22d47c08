import { at } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { noise } from "../../../pixels/texture.ts";
import { colour, darker } from "../../../stage/palette.ts";
import { cycle, frames, outlined } from "../../../stage/sprite.ts";
import type { Brush, Pen } from "../../../stage/surface.ts";
import { isTiny } from "./cells.ts";
import { legendWith, type RaidLooks, type Ramp, TILE } from "./looks.ts";

type Villager = RaidLooks["villager"];

/** Hair, clothes, and the clothes' shade. They are plain, so that nobody takes a villager for a troop. */
const dress: Ramp[] = [
  [colour.brown, colour.cream, colour.sand],
  [colour.gold, colour.steel, colour.slate],
  [colour.silver, colour.olive, darker(colour.olive)],
  [colour.rust, colour.white, colour.silver],
];

/** Two frames of walking, and two of running with their hands up. */
const figures = dress.map((ramp) =>
  frames(
    `..111.. ....... f.111.f ..111..
     .11fff. ..111.. f11ffff f11ffff
     .1fkfk. .11fff. 21fkfk3 f1fkfkf
     ..ffff. .1fkfk. .2ffkf. 22ffkf3
     .22223. .22223. .22223. .22223.
     f22223f .f222f. .22223. .22223.
     .22233. .22233. .22233. .22233.
     .b...b. ..bb... b.....b ..bb...`,
    legendWith(ramp),
  ).map((frame) => outlined(frame, colour.bark)),
);

/** In seconds: how long the slowest stands in fright, and the run home. */
const [FRIGHT, RUN] = [1.4, 1.6];
/** By then, everybody is indoors. */
export const ALARM_SECONDS = FRIGHT + RUN;
/** In tiles a second. */
const STROLL = 0.6;

/** In tiles from the door, or null once indoors. `time` moves those who stroll. */
function placeOf({ to, folk, alarm }: Villager, time: number): (Point & { homeward: boolean }) | null {
  const lap = (2 * noise(folk, 1) + (time * STROLL) / (1 + Math.hypot(to.x, to.y))) % 2;
  const run = alarm === null ? 0 : Math.max(0, alarm - FRIGHT * noise(folk, 2)) / RUN;
  const share = (1 - Math.abs(1 - lap)) * (1 - run);
  return run >= 1 ? null : { x: to.x * share, y: to.y * share, homeward: alarm !== null || lap > 1 };
}

export function paintVillager(brush: Brush, look: Villager): void {
  const { folk, alarm, to } = look;
  const place = placeOf(look, brush.time - (alarm ?? 0));
  if (!place) return;
  const [x, y] = [place.x * TILE, place.y * TILE];
  const frame = alarm === null ? Math.floor(brush.time * 3 + folk) % 2 : 2 + (Math.floor(brush.time * 9) % 2);
  brush.shadow(x + 1, y + 4, 4, 2);
  brush.sprite(at(cycle(figures, folk), frame), x, y, { flip: to.x < 0 !== place.homeward });
  if (alarm !== null) brush.label(x, y - 10, "!", colour.white);
}

/** They stand still until the alarm, so that a terminal is sent nothing while the player only looks. */
export function drawVillager(pen: Pen, look: Villager): void {
  const place = isTiny(pen) ? null : placeOf(look, 0);
  const figure = look.alarm !== null ? "\\o/" : "i";
  if (place) pen.label(place.x * pen.scale.x, place.y * pen.scale.y, figure, darker(colour.sand));
}
