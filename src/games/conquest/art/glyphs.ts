import { range } from "../../../core/lists.ts";
import { noise } from "../../../pixels/texture.ts";
import { memoised } from "../../../stage/cache.ts";
import { type Colour, colour, darker } from "../../../stage/palette.ts";
import type { Art, Thing } from "../../../stage/scene.ts";
import { cycle, type Sprite, sprite } from "../../../stage/sprite.ts";
import { isLettered, type Pen } from "../../../stage/surface.ts";
import type { Weather } from "../rules/setup.ts";
import { centred, isLarge, writeCastle, writePlate, writeTag, writeTroop } from "./glyph-castles.ts";
import { writeLand } from "./glyph-land.ts";
import { type ConquestLooks, inks, weatherColour } from "./looks.ts";
import { writeRoute } from "./routes.ts";
import { cloudColours, drifts, wrap } from "./skies.ts";
import { warGlyphs } from "./war/index.ts";

// biome-ignore format: a table
const falls: Readonly<Record<Weather, { patterns: string[]; ink: Colour; paper: Colour; shadow: Colour; pace: number }>> = {
  rain: { patterns: ["╱ ", " ╱"], ink: darker(colour.aqua), paper: darker(darker(colour.teal)), shadow: colour.teal, pace: 5 },
  blizzard: { patterns: ["* · ", " * ·", "· * ", " · *"], ink: colour.silver, paper: colour.slate, shadow: colour.steel, pace: 4 },
  lightning: { patterns: ["╲  ", "╱  "], ink: colour.cream, paper: darker(colour.plum), shadow: darker(colour.violet), pace: 2 },
};

/** The round patch that a storm covers. */
function writeFall(pen: Pen, kind: Weather, radius: number): void {
  const { patterns, ink, paper, pace } = falls[kind];
  const rows = (radius * pen.scale.y) / 2;
  for (let row = Math.ceil(-rows); row <= rows; row++) {
    const width = 2 * Math.floor(radius * pen.scale.x * Math.sqrt(1 - (row / (rows + 0.2)) ** 2)) + 1;
    const pattern = cycle(patterns, row - pen.time * pace);
    centred(pen, row, pattern.repeat(width).slice(0, width), ink, paper);
  }
}

const clouds = memoised((kind: Weather, large: boolean): Sprite => {
  const [A, B, C] = cloudColours[kind].map((shade) => darker(darker(shade))) as [Colour, Colour, Colour];
  const small = `
    ..AAA..
    AABBBBB`;
  const big = `
    .....AAA.......
    ....AAABB.AAB..
    .AA.ABBBBAABBB.
    AAABBBBBBBBBBBC
    ABBBBBCBBBBCBCC
    .CCCCCCCCCCCCC.`;
  return sprite(large ? big : small, { A, B, C });
});

/** Only the cloud. What falls from it is drawn with the track, beneath the troops and castles that it would hide. */
function writeStorm(pen: Pen, { kind, radius, y }: Thing<ConquestLooks, "storm">): void {
  const top = -Math.floor((radius * pen.scale.y) / 2);
  if (isLettered(pen)) {
    centred(pen, top - 1, ".-~-.", weatherColour[kind]);
    centred(pen, top, "(_____)", weatherColour[kind]);
    return;
  }
  const image = clouds(kind, isLarge(pen));
  pen.stamp(image, -(image.width >> 1), 2 * top + 2 - image.height - (Math.floor(y * pen.scale.y) & 1));
}

/** Field units of a storm's path that are shaded: about three seconds' travel. */
const IMMINENT = 190;

/** The ground that a storm is about to cover lies in its shadow. Arrows or a line would read as an order. */
function writeTrack(pen: Pen, { kind, way, length, radius }: Thing<ConquestLooks, "track">): void {
  const ahead = Math.min(IMMINENT, length);
  const [columns, rows] = [Math.ceil((ahead + radius) * pen.scale.x), Math.ceil(((ahead + radius) * pen.scale.y) / 2)];
  for (let row = -rows; row <= rows; row++) {
    for (let column = -columns; column <= columns; column++) {
      const [x, y] = [column / pen.scale.x, (2 * row) / pen.scale.y];
      const along = x * way.x + y * way.y;
      if (along < 0 || along > ahead || Math.abs(y * way.x - x * way.y) > radius) continue;
      if (!pen.fewColours && !pen.ascii) pen.text(column, row, "░", falls[kind].shadow);
      else if ((column - pen.visible.x + row - (pen.visible.y >> 1)) % 2 === 0)
        pen.text(column, row, ":", falls[kind].shadow);
    }
  }
  writeFall(pen, kind, radius);
}

/** A few, dim and slow: whatever moves draws the eye from the armies, and costs a terminal some output. */
function writeAir(pen: Pen, { season }: Thing<ConquestLooks, "air">): void {
  const { colours, across, down } = drifts[season];
  const { visible, time } = pen;
  for (const mote of range(pen.fewColours ? 0 : 4)) {
    const x = visible.x + wrap(noise(mote, 6) * 400 + (time * across) / 8, visible.width);
    const y = visible.y + wrap(noise(mote, 7) * 400 + (time * down) / 8, visible.height);
    pen.label(x, y, Math.floor(y) % 2 ? "," : "'", darker(darker(cycle(colours, mote))));
  }
}

export const glyphs: Art<ConquestLooks>["glyphs"] = {
  land: writeLand,
  air: writeAir,
  castle: writeCastle,
  plate: writePlate,
  troop: writeTroop,
  shot: (pen) => pen.text(0, 0, "•", colour.white),
  storm: writeStorm,
  track: writeTrack,
  route: writeRoute,
  tag: writeTag,
  ...warGlyphs,
  cursor: (pen, { flag }) => pen.text(0, 0, "+", colour.ink, flag ? inks[flag] : colour.white),
  pennant(pen, { name, flag, reach }) {
    const aside = Math.round(reach * pen.scale.x) + 1;
    const left = -aside - name.length;
    if (left >= pen.visible.x) pen.text(left, 0, `${name}►`, colour.ink, inks[flag]);
    else pen.text(aside, 0, `◄${name}`, colour.ink, inks[flag]);
  },
  bolt: (pen) => {
    for (const [row, text] of [..."*╲╱"].entries()) pen.text(0, -row, text, colour.white, colour.orange);
  },
  ripple: (pen, { age, shade, radius }) => {
    // Brackets that spread sideways: a ring this small would cover the city's number.
    const reach = Math.round(radius * pen.scale.x * (1 + age / 2));
    pen.text(-reach, 0, "(", shade);
    pen.text(reach, 0, ")", shade);
  },
};
