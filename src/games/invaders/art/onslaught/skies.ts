import { at, range } from "../../../../core/lists.ts";
import { dither, noise, swell } from "../../../../pixels/texture.ts";
import { type Colour, colour, darker, lighter } from "../../../../stage/palette.ts";
import { type Brush, linePoints, type Pen } from "../../../../stage/surface.ts";
import { FLOOR, HEIGHT, WIDTH } from "../../rules/field.ts";
import type { TwistName } from "../../rules/onslaught/rows.ts";
import type { Drawings, OnslaughtLooks } from "./looks.ts";
import type { Ramp } from "./model.ts";

/** A place in a sky: its colours, and how light it is among them. Only in the `VOID` do stars show. */
type Patch = [ramp: Ramp, level: number];

interface Sky {
  /**
   * `x` is in units, and `y` too, but up from the floor, so that a tall screen sees more sky and nothing is stretched.
   * `coarse` leaves out the detail that a terminal would show as noise.
   */
  at(x: number, y: number, coarse?: boolean): Patch;
  /** The ground, from its lit edge down. */
  floor: [Colour, Colour, Colour];
  /** For a terminal with too few colours for a picture: the horizon. */
  skyline: string;
}

// Everything here is dim, so that it never competes with what moves.
const deep = (shade: Colour): Colour => darker(darker(shade));
const VOID = [colour.ink, darker(colour.night), colour.night];
const sea = [colour.ink, deep(colour.navy), darker(colour.navy), colour.navy];
const land = [colour.ink, deep(colour.pine), darker(colour.pine), colour.pine];
const cloud = [colour.night, colour.dusk, darker(colour.slate), colour.slate];
const dust = [colour.ink, deep(colour.bark), darker(colour.bark), colour.bark];
const boulder = [colour.ink, darker(colour.bark), deep(colour.brown), deep(colour.tan)];
const gas = [colour.ink, deep(colour.pine), darker(colour.pine), deep(colour.teal)];
const ember = [
  colour.ink,
  deep(colour.wine),
  darker(colour.wine),
  deep(colour.crimson),
  deep(colour.rust),
  deep(colour.orange),
];

/** The light on a globe, or null off it. */
function globe(x: number, y: number, radius: number): number | null {
  const depth = 1 - (x * x + y * y) / (radius * radius);
  return depth < 0 ? null : 0.25 + (0.4 * (y - x)) / radius + 0.35 * Math.sqrt(depth);
}

const skies: Record<TwistName, Sky> = {
  barriers: {
    floor: [colour.silver, colour.slate, colour.dusk],
    skyline: "___.--.____n__.-----.___i_",
    at(x, y, coarse): Patch {
      const height = Math.hypot(x - 120, y + 250) - 312;
      const moon = globe(x - 272, y - 122, 15);
      if (moon !== null) return [cloud, moon - 0.3 * Math.round(swell(x / 4, y / 4) - 0.15)];
      if (height > 14) return [VOID, 0.9 - height / 130];
      if (height > 0)
        return [[colour.night, deep(colour.navy), darker(colour.navy), deep(colour.sky)], 1 - height / 14];
      const light = 0.95 + height / 110 - x / 700;
      if (!coarse && swell(x / 26, height / 4, 2) + 0.3 * swell(x / 7, height / 2) > 0.92) return [cloud, light];
      return [swell(x / 34, height / 11, 5) + 0.25 * swell(x / 8, height / 4) > 0.7 ? land : sea, light];
    },
  },
  rocks: {
    floor: [colour.tan, colour.brown, colour.bark],
    skyline: "_/\\__.o._/^\\___.-._O__",
    at(x, y, coarse): Patch {
      if (y < 22 * swell(x / 24, 0) + 7 * swell(x / 6, 3) - 4) return [boulder, 0.2 + y / 50];
      const band = 1 - Math.abs(y - 36 - 0.3 * x) / 52;
      if (coarse) return band > 0.55 ? [dust, 0.5] : [VOID, 0];
      const [column, row] = [Math.floor(x / 30), Math.floor(y / 26)];
      const radius = (2 + 9 * noise(column, row, 1) ** 2) * (0.7 + 0.5 * swell(x / 5, y / 5));
      const rock = globe(x - 30 * column - 12 - 6 * noise(column, row), y - 26 * row - 13, radius);
      if (rock !== null && Math.abs(26 * row - 30 - 9 * column) < 44 && noise(column, row, 2) < 0.62)
        return [boulder, rock];
      const haze = band * (0.4 + 0.8 * swell(x / 50, (y - 0.3 * x) / 9));
      return haze > 0.08 ? [dust, haze] : [VOID, 0.3];
    },
  },
  wind: {
    floor: [darker(colour.aqua), colour.teal, darker(colour.pine)],
    skyline: "~~-..-~~~-._.-~",
    at(x, y, coarse): Patch {
      if (y < 8 + 16 * swell(x / 18, 1)) return [gas, 0.45 + y / 36];
      const inside = 1 - Math.hypot(x - 225, y - 50) / 165;
      const moon = globe(x - 34, y - 128, 9);
      if (inside < 0) return moon === null ? [VOID, 0.8 + 4 * inside] : [cloud, moon];
      const storm = Math.hypot((x - 236) / 2, y - 62);
      if (coarse) return [gas, inside < 0.04 || (storm < 19 && storm > 10) ? 0.8 : 0.5];
      const bands = storm < 19 ? 0.5 + 0.5 * Math.sin(storm / 1.7) : swell(0, (y + 9 * swell(x / 30, y / 16)) / 8, 4);
      return [gas, 0.1 + 0.6 * bands + Math.max(0, 0.5 - 8 * inside)];
    },
  },
  dark: {
    floor: [colour.slate, colour.dusk, colour.night],
    skyline: "_|__ _/|_  __|\\_ _",
    at(x, y): Patch {
      const rib = Math.abs(((x + 1000 + (y * y) / 90) % 46) - 23);
      if (rib < 3 - y / 22 && noise(Math.floor((x + 1000 + (y * y) / 90) / 46), 1) < 0.8) return [[colour.ink], 0];
      const corona = Math.hypot(x - 250, y - 100) - 30;
      if (corona < 0) return [[colour.ink], 0];
      const rays = 0.6 + 0.8 * swell(Math.atan2(y - 100, x - 250) * 4, 0);
      const glow = Math.max(1 - corona / (13 * rays), 0.6 - y / 70);
      return [[colour.ink, darker(colour.night), colour.night, colour.dusk], glow];
    },
  },
  meteors: {
    floor: [colour.orange, colour.rust, colour.wine],
    skyline: "_/\\_A__/|_/\\/\\__",
    at(x, y, coarse): Patch {
      const spire = 1 - Math.abs((((x + 990) % 22) - 11) / 11);
      if (y < 3 + 40 * spire * noise(Math.floor((x + 990) / 22), 4) ** 2) return [[colour.ink], 0];
      const sun = Math.hypot(x - 160, y + 8) - 74;
      if (sun < 0) return [ember, y % 9 < 3 - y / 22 ? 0.3 : 0.85 - y / 200];
      if (coarse) return sun < 12 ? [ember, 0.3] : [VOID, 0];
      const [trail, along] = [Math.floor((x - y / 2) / 1.5), y / 46];
      const fall = (along + 9 * noise(trail, 2)) % 3;
      if (noise(trail, 1) < 0.07 && fall < 0.7) return [ember, 0.85 - fall];
      const glow = 0.36 - sun / 230 + 0.14 * swell(x / 60, y / 7);
      return glow > 0.05 ? [ember, glow] : [VOID, 0];
    },
  },
};

function paintSpace(brush: Brush, { twist }: OnslaughtLooks["space"]): void {
  const sky = skies[twist];
  const floor = Math.round(FLOOR * brush.scale.y);
  const [edge, top, ground] = sky.floor;
  const inSky = (x: number, y: number): Colour => {
    const [ramp, level] = sky.at(x, floor - y);
    const star = ramp === VOID || ramp === dust ? noise(x, y) : 1;
    return star < 0.006
      ? at([colour.silver, colour.steel, colour.slate, colour.dusk], Math.min(3, Math.floor(star * 1500)))
      : dither(ramp, level, x, y);
  };
  const inGround = (x: number, depth: number): Colour => {
    if (depth < 3) return depth === 0 ? edge : (x & 15) === 0 ? ground : top;
    return dither([ground, darker(ground), colour.ink], depth / 30 + 0.3 * swell(x / 7, depth / 3) - 0.15, x, depth);
  };
  brush.recolour(brush.visible, (_, x, y) => {
    const shade = y < floor ? inSky(x, y) : inGround(x, y - floor);
    // What lies outside the field is in shade, so that its edges are plain to see.
    return x < 0 || x >= WIDTH ? deep(shade) : shade;
  });
  for (const x of [-1, WIDTH]) brush.fill(x, brush.visible.y, 1, floor - brush.visible.y, colour.dusk);
}

function drawSpace(pen: Pen, { twist }: OnslaughtLooks["space"]): void {
  const { scale } = pen;
  const sky = skies[twist];
  const [width, floor] = [Math.round(WIDTH * scale.x), Math.floor(FLOOR * scale.y)];
  const rows = floor >> 1;
  const plain = pen.fewColours || pen.ascii;
  for (let y = 0; y < floor; y++) {
    for (let x = 0; x < width; x++) {
      const [ramp, level] = sky.at((x + 0.5) / scale.x, FLOOR - (y + 0.5) / scale.y, true);
      // Open space stays black, and the rest has few shades: each change of paper behind an alien has to be sent again.
      const shade =
        level < 0.25 ? 0 : Math.min(ramp.length - 1, level < 0.7 ? 1 : ramp.length - 2 + Number(level > 0.9));
      if (ramp !== VOID && shade > 0 && !plain) pen.dot(x, y, at(ramp, shade));
      else if (y & 1 && noise(x, y) < 0.025 && !pen.monochrome && twist !== "dark") pen.label(x, y, "·", colour.slate);
    }
  }
  if (plain && !pen.monochrome) pen.text(0, rows - 1, "".padEnd(width, sky.skyline), colour.slate);
  pen.fill(0, floor, width, 1, pen.fewColours ? colour.slate : sky.floor[1]);
  pen.fill(0, floor + 1, width, Math.ceil(HEIGHT * scale.y) - floor - 1, pen.fewColours ? colour.ink : sky.floor[2]);
  for (const row of range(rows + 1)) for (const column of [-1, width]) pen.text(column, row, "│", colour.slate);
}

const STREAK = 20;

/** Where each of a gust's streaks is, in units from the middle of the field. */
function streaks(count: number, way: number, time: number): { x: number; y: number }[] {
  return range(count).map((streak) => {
    // Steps of the golden ratio scatter them evenly.
    const along = (0.5 + 0.618 * streak + time * (0.5 + 0.4 * noise(streak, 2))) % 1;
    return { x: way * (WIDTH - 2 * STREAK) * (along - 0.5), y: ((streak % 2 ? -1 : 1) * (70 * streak)) / count };
  });
}

/** The heights at which a sight has its dots, in units. */
const SIGHT = [18, 34, 50, 66, 82];

export const weather: Drawings<"space" | "wind" | "sight" | "glow" | "arc"> = {
  sprites: {
    space: paintSpace,
    wind(brush, { way }): void {
      for (const { x, y } of streaks(14, way, brush.time)) {
        const row = y * brush.scale.y;
        brush.line({ x, y: row }, { x: x - STREAK * way, y: row }, colour.teal);
        for (const side of [-2, 2]) brush.line({ x, y: row }, { x: x - 3 * way, y: row + side }, darker(colour.aqua));
      }
    },
    sight(brush, { bend }): void {
      for (const rise of SIGHT) brush.fill(bend * rise * rise, -rise * brush.scale.y, 1, 2, colour.ice);
    },
    glow(brush, { radius }): void {
      brush.recolour({ x: -radius, y: -radius, width: 2 * radius, height: 2 * radius }, (shade, x, y) => {
        const level = 1 - (x * x + y * y) / (radius * radius);
        return level > 0 ? dither([shade, colour.dusk, lighter(colour.dusk)], 0.8 * level * level, x, y) : shade;
      });
    },
    arc(brush, { to, colour: shade, age }): void {
      for (const [step, { x, y }] of linePoints({ x: 0, y: 0 }, { x: to.x, y: to.y * brush.scale.y }).entries()) {
        const jag = 5 * swell(step / 4, age * 4) - 2.5;
        brush.fill(x + jag, y + jag, 2, 2, age < 0.3 ? colour.white : shade);
      }
    },
  },
  glyphs: {
    space: drawSpace,
    wind(pen, { way }): void {
      for (const { x, y } of streaks(7, way, Math.floor(pen.time * 12) / 24)) {
        pen.label(x * pen.scale.x, y * pen.scale.y, way > 0 ? "--»" : "«--", darker(colour.aqua));
      }
    },
    sight(pen, { bend }): void {
      for (const rise of SIGHT) pen.label(0.5 + bend * rise * rise * pen.scale.x, -rise * pen.scale.y, "·", colour.ice);
    },
    glow(pen, { radius }): void {
      const reach = radius * pen.scale.x * 0.6;
      // It follows its shot in jumps, which costs a quarter of the output.
      if (!pen.fewColours && !pen.ascii) pen.disc(0.5, pen.visible.y & 3, reach, reach, colour.dusk);
    },
    arc(pen, { to, colour: shade }): void {
      const end = { x: to.x * pen.scale.x, y: to.y * pen.scale.y };
      for (const { x, y } of linePoints({ x: 0, y: 0 }, end)) pen.label(x, y, "+", shade);
    },
  },
};
