import { range } from "../../../core/lists.ts";
import { Picture } from "../../../pixels/picture.ts";
import { noise } from "../../../pixels/texture.ts";
import { memoised } from "../../../stage/cache.ts";
import { project } from "../../../stage/camera.ts";
import { type Colour, colour, darker, lighter } from "../../../stage/palette.ts";
import type { Thing } from "../../../stage/scene.ts";
import { cycle, outlined, type Sprite } from "../../../stage/sprite.ts";
import type { Brush } from "../../../stage/surface.ts";
import type { Landscape, Weather } from "../rules/setup.ts";
import { type ConquestLooks, weatherColour } from "./looks.ts";

export const cloudColours: Readonly<Record<Weather, [light: Colour, main: Colour, dark: Colour]>> = {
  rain: [colour.steel, colour.slate, colour.dusk],
  blizzard: [colour.white, colour.ice, colour.sky],
  lightning: [colour.magenta, colour.violet, colour.plum],
};

// biome-ignore format: x, y and radius of each billow, from back to front
const BILLOWS = [[19, 8, 8], [31, 10, 7], [8, 14, 7], [41, 15, 6], [18, 16, 7], [30, 17, 6]] as const;

const cloud = memoised((kind: Weather): Sprite => {
  const [light, main, dark] = cloudColours[kind];
  const picture = new Picture(48, 23);
  for (const [x, y, radius] of BILLOWS) {
    picture.disc(x, y, radius + 1, radius, dark);
    picture.disc(x - 1, y - 1, radius - 1, radius - 1, light);
    picture.disc(x, y, radius - 1, radius - 2, main);
  }
  return outlined(picture);
});

/** A jagged line down to the origin. */
function fork(brush: Brush, x: number, top: number, bottom: number, seed: number): void {
  let from = { x, y: top };
  for (let joint = 1; joint <= 4; joint++) {
    const swing = joint === 4 ? 0 : (joint % 2 ? -1 : 1) * (2 + 3 * noise(joint, seed));
    const to = { x: x + swing, y: top + ((bottom - top) * joint) / 4 };
    for (const [aside, shade] of [colour.orange, colour.white, colour.gold].entries()) {
      brush.line({ x: from.x + aside - 1, y: from.y }, { x: to.x + aside - 1, y: to.y }, shade);
    }
    from = to;
  }
}

export function drawStorm(brush: Brush, { kind, radius }: Thing<ConquestLooks, "storm">): void {
  const reach = radius * brush.scale.x;
  const { time } = brush;
  const box = { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach };
  const wash = kind === "blizzard" ? lighter : darker;
  brush.recolour(box, (shade, x, y) => (x * x + y * y <= reach * reach ? wash(shade) : shade));
  brush.ring(0, 0, reach, reach, weatherColour[kind]);

  for (const drop of range(kind === "lightning" ? 0 : 46)) {
    const across = (noise(drop, 1) * 2 - 1) * (reach - 3);
    const floor = Math.sqrt(reach * reach - across * across) * (0.2 + 0.8 * noise(drop, 2));
    const fallen = (time * (kind === "rain" ? 2.4 : 0.9) + noise(drop, 3)) % 1;
    const y = -reach / 2 + fallen * (floor + reach / 2);
    if (kind === "rain") {
      const x = across + 4 - fallen * 6;
      brush.line({ x: x + 1, y: y - 4 }, { x, y }, drop % 3 ? colour.sky : colour.ice);
    } else {
      const x = across + 4 * Math.sin(time * 5 + drop);
      brush.fill(x + 1, y + 1, 1 + (drop % 2), 1 + (drop % 2), colour.sky);
      brush.fill(x, y, 1 + (drop % 2), 1 + (drop % 2), colour.white);
    }
  }
  if (kind === "lightning") {
    // Two bolts take turns, so there is always one to see and nothing flashes quickly.
    for (const side of [-1, 1]) {
      const beat = Math.floor(time * 1.5 + side / 4);
      fork(brush, side * (4 + 9 * noise(beat, side)), -reach / 2, 4 + 12 * noise(side, beat), beat);
    }
  }
  brush.sprite(cloud(kind), 0, -reach + 5 + Math.round(Math.sin(time * 2)));
}

/** Pixels of swath that are hatched: about four seconds' travel. */
const IMMINENT = 150;

/** The swath's edges and arrows, counted from the far end so that they lie still, and hatching where it is near. */
export function drawTrack(brush: Brush, { kind, radius, length, ...track }: Thing<ConquestLooks, "track">): void {
  const way = project({ scale: { x: 1, y: 1 }, turned: brush.turned }, track.way);
  const reach = radius * brush.scale.x;
  const ahead = Math.min(IMMINENT, length * brush.scale.x);
  const [endX, endY] = [way.x * ahead, way.y * ahead];
  const [width, height] = [Math.abs(endX) + 2 * reach, Math.abs(endY) + 2 * reach];
  const { x: left, y: top } = brush.visible;
  brush.recolour({ x: Math.min(0, endX) - reach, y: Math.min(0, endY) - reach, width, height }, (shade, x, y) => {
    const along = x * way.x + y * way.y;
    const inside = along > 0 && along < ahead && Math.abs(y * way.x - x * way.y) < reach;
    const spacing = along < IMMINENT / 2 ? 3 : 6;
    return inside && (x - left + y - top) % spacing === 0 ? darker(shade) : shade;
  });

  const mark = (along: number, aside: number, size: number): void => {
    const x = way.x * along - way.y * aside;
    const y = way.y * along + way.x * aside;
    brush.fill(x, y + 1, size, size, cloudColours[kind][2]);
    brush.fill(x, y, size, size, weatherColour[kind]);
  };
  for (let along = length * brush.scale.x, step = 0; along > 0; along -= 7, step++) {
    for (const side of [-1, 1]) mark(along, side * reach, 1);
    if (step % 6 > 0 || along < reach) continue;
    for (let aside = -4; aside <= 4; aside++) mark(along - Math.abs(aside), aside * (way.x < 0 ? -1 : 1), 2);
  }
}

export function drawBolt(brush: Brush, { age, x }: Thing<ConquestLooks, "bolt">): void {
  if (age < 0.6) fork(brush, 0, -30, 0, Math.floor(x));
  brush.ring(0, 1, 2 + 6 * age, 1 + 3 * age, colour.cream);
}

/** Speeds are in pixels a second. */
export const drifts: Readonly<Record<Landscape, { count: number; colours: Colour[]; across: number; down: number }>> = {
  spring: { count: 26, colours: [colour.pink, colour.white], across: 14, down: 9 },
  summer: { count: 12, colours: [colour.cream, colour.white], across: 7, down: -2 },
  autumn: { count: 30, colours: [colour.orange, colour.gold, colour.rust], across: 24, down: 13 },
  winter: { count: 90, colours: [colour.white], across: -5, down: 15 },
  night: { count: 3, colours: [colour.white], across: -150, down: 70 },
};

export function wrap(value: number, size: number): number {
  return ((value % size) + size) % size;
}

export function drawAir(brush: Brush, { season }: Thing<ConquestLooks, "air">): void {
  const { count, colours, across, down } = drifts[season];
  const { time, visible } = brush;
  for (const mote of range(count)) {
    const pace = 0.6 + noise(mote, 5);
    const sway = season === "night" ? 0 : 5 * Math.sin(time * 1.5 + mote);
    const x = visible.x + wrap(noise(mote, 6) * 4000 + time * across * pace + sway, visible.width);
    const y =
      visible.y + wrap(noise(mote, 7) * 4000 + time * down * pace, visible.height * (season === "night" ? 4 : 1));
    if (season === "night") brush.line({ x, y }, { x: x + 11, y: y - 5 }, colour.steel);
    brush.fill(x, y, Math.floor(time * 3 + mote) % 2 ? 2 : 1, mote % 3 ? 1 : 2, cycle(colours, mote));
  }
}
