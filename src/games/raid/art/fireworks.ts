import type { Point } from "../../../core/maths.ts";
import { noise } from "../../../pixels/texture.ts";
import { type Colour, colour, lighter } from "../../../stage/palette.ts";
import { cycle, frames, outlined } from "../../../stage/sprite.ts";
import { type Brush, linePoints } from "../../../stage/surface.ts";
import { emblems } from "./emblems.ts";
import { plainLegend, type RaidLooks, TILE } from "./looks.ts";
import { isInside, zoneOutline } from "./outline.ts";

const eagle = frames(
  `ii.............. ................
   .iiw............ ................
   .eiiww.......... ................
   ..eiiww...www... ..........www...
   ...eiiww.wwkwyy. .........wwkwyy.
   ii.eeiiiwwwww.y. ii..eiiiwwwww.y.
   .eiiiiiiiwww.... .eiiiiiwwwww....
   ee..eeeeii...... ee.eiiwwii......
   ......y.y....... ..eiiww.y.......
   ................ .eiiw...........`,
  plainLegend,
).map((frame) => outlined(frame, colour.navy));

export function paintMissile(brush: Brush, { kind, heading, lift }: RaidLooks["missile"]): void {
  const behind = (pixels: number): Point => ({ x: -heading.x * pixels, y: -heading.y * pixels - lift * TILE });
  const ball = (back: number, radius: number, shade: Colour): void => {
    const { x, y } = behind(back);
    brush.disc(x, y, radius, radius, shade);
  };
  brush.shadow(0, 2, kind === "eagle" ? 7 : 3, kind === "arrow" ? 1 : 2);
  if (kind === "eagle") {
    for (const back of [14, 21, 27]) ball(back, 4 - back / 9, colour.ice);
    brush.sprite(cycle(eagle, brush.time * 8), 0, -lift * TILE, { flip: heading.x < 0 });
  } else if (kind === "axe") {
    brush.sprite(emblems.axe, 0, -lift * TILE, { flip: (brush.time * 6) % 1 < 0.5 });
  } else if (kind === "arrow" || kind === "bolt") {
    brush.line(behind(9), behind(0), kind === "bolt" ? colour.lime : colour.cream);
    ball(9, 1, kind === "bolt" ? colour.red : colour.sky);
    ball(0, kind === "bolt" ? 2 : 1, colour.white);
  } else if (kind === "flame") {
    ball(5, 2, colour.blue);
    ball(0, 3, colour.sky);
    ball(0, 2, colour.white);
  } else if (kind === "fireball" || kind === "rocket") {
    for (const [back, radius, shade] of [
      [13, 1, colour.crimson],
      [9, 2, colour.red],
      [5, 3, colour.orange],
    ] as const) {
      ball(back, radius, shade);
    }
    ball(0, 4, kind === "rocket" ? colour.red : colour.gold);
    ball(0, 2, colour.white);
  } else {
    const radius = kind === "shell" ? 5 : 3;
    for (const back of [7, 12]) ball(back, back < 9 ? 2 : 1, colour.silver);
    ball(0, radius, colour.ink);
    brush.disc(-1, -lift * TILE - 1, radius - 2, radius - 2, kind === "shell" ? colour.rust : colour.steel);
  }
}

export function paintZone(brush: Brush, zone: RaidLooks["zone"]): void {
  const { width, height, radius, filled } = zone;
  if (filled) {
    const reach = radius * TILE;
    const box = { x: -reach, y: -reach, width: width * TILE + 2 * reach, height: height * TILE + 2 * reach };
    brush.recolour(box, (shade, x, y) => {
      if (!isInside(zone, x / TILE, y / TILE)) return shade;
      return (x & 7) === (y & 4) && (y & 3) === 0 ? zone.colour : lighter(shade);
    });
  }
  for (const [step, { x, y }] of zoneOutline(zone, brush.scale).entries()) {
    if (!filled && step % 8 >= 5) continue;
    brush.dot(x + 1, y + 1, colour.ink);
    brush.dot(x, y, zone.colour);
  }
}

export function paintRay(brush: Brush, { to, colour: shade, power }: RaidLooks["ray"]): void {
  const points = linePoints({ x: 0, y: 0 }, { x: to.x * TILE, y: to.y * TILE });
  if (power === null) {
    const march = Math.floor(brush.time * 14) % 6;
    for (const [step, { x, y }] of points.entries()) if ((step + 6 - march) % 6 < 2) brush.dot(x, y, shade);
    return;
  }
  const girth = 2 + Math.round(3 * power);
  const waver = (step: number): number => Math.sin(step / 3 - brush.time * 20) - girth / 2;
  for (const [step, { x, y }] of points.entries()) brush.fill(x + waver(step), y + waver(step), girth, girth, shade);
  for (const { x, y } of points) brush.dot(x, y, colour.white);
}

export function paintBlast(brush: Brush, { colour: shade, radius, age }: RaidLooks["blast"]): void {
  const reach = radius * TILE * Math.sqrt(age);
  brush.ring(0, 0, reach, reach * 0.8, age < 0.6 ? colour.cream : shade);
  const puff = Math.min(13, radius * TILE * 0.4) * (1 - age * age);
  for (const [size, tone] of [
    [puff, age < 0.55 ? shade : colour.ash],
    [puff * (0.8 - age), colour.cream],
  ] as const) {
    for (let lobe = 0; lobe < 4 + radius * radius && size >= 1; lobe++) {
      const [angle, far] = [lobe * 2.4, 0.85 * reach * Math.sqrt(noise(lobe, 5))];
      brush.disc(far * Math.cos(angle), far * Math.sin(angle) * 0.8 - 6 * age, size, size, tone);
    }
  }
}

export function paintWhirl(brush: Brush, { radius, age }: RaidLooks["whirl"]): void {
  const reach = radius * TILE * Math.min(1, 0.35 + 1.3 * age);
  for (let step = 0; step < 360; step++) {
    const tail = (step % 180) / 180;
    const angle = 9 * age - 2.4 * tail + (step < 180 ? 0 : Math.PI);
    const thickness = 9 * (1 - tail) * (1 - age * age);
    for (let inward = 0; inward < thickness; inward++) {
      const shade = inward < 2 ? colour.white : inward < 5 ? colour.ice : colour.sky;
      brush.fill((reach - inward) * Math.cos(angle), (reach - inward) * Math.sin(angle), 2, 2, shade);
    }
  }
}
