import { range } from "../../../core/lists.ts";
import { noise } from "../../../pixels/texture.ts";
import { memoised } from "../../../stage/cache.ts";
import { type Colour, colour, darker } from "../../../stage/palette.ts";
import type { Art, Thing } from "../../../stage/scene.ts";
import { cycle, type Sprite, sprite } from "../../../stage/sprite.ts";
import type { Pen } from "../../../stage/surface.ts";
import type { Kind, Weather } from "../rules/setup.ts";
import { writeLand } from "./glyph-land.ts";
import { type ConquestLooks, type Flag, type Holder, inks, livery, weatherColour } from "./looks.ts";
import { writeRoute } from "./routes.ts";
import { cloudColours, drifts, wrap } from "./skies.ts";

/** Columns to a field unit, from which there is room for castles drawn in pixels. */
const ROOMY = 0.12;

/** A city in a small terminal, in ASCII, and in a large one. The last row is the gate's, where its key is shown. */
export interface Silhouette {
  blocks: string[];
  letters: string[];
  pixels: string;
}

const castles: Readonly<Record<Kind, Silhouette>> = {
  standard: {
    blocks: ["▟▙▄▟▙", "█████"],
    letters: ["A_n_A", "|###|"],
    pixels: `
      .R.......R.
      RRr..R..Rrq
      Rrq.Rrq.Rrq
      LSDRrrrqLSD
      LkDLSSSDLkD
      LSDSSkSSLSD
      LSDSkkkSLSD
      LSDSkkkSLSD`,
  },
  strong: {
    blocks: ["█▄█▄█▄█", "███████"],
    letters: ["H_H_H_H", "H#####H"],
    pixels: `
      ..R.R.r.q..
      ..RRrrrrq..
      D.DDkDkDd.d
      DDdDDDDDDdd
      DRdDDdDDDRd
      DrdDDkDDDrd
      DDdDkkkDDdd
      DDdDkkkDDdd`,
  },
  fast: {
    blocks: ["▲", "▐█▌", "▄███▄"],
    letters: ["A", "|:|", "/###\\"],
    pixels: `
      .....R.....
      ....Rrq....
      ...Rrrrq...
      ....ckt....
      ....cst....
      ....cst....
      .RrqcstRrq.
      .cstckscst.
      .cktckkckt.`,
  },
};

const largeCastle = memoised((drawing: string, flag: Holder): Sprite => {
  const { light, main, dark } = livery[flag];
  const stone = { L: colour.white, S: colour.silver, D: colour.steel, c: colour.cream, s: colour.sand, t: colour.tan };
  const image = sprite(drawing, {
    ...stone,
    R: light,
    r: main,
    q: dark,
    d: colour.slate,
    k: colour.night,
    o: colour.orange,
  });
  return flag === "grey" ? { ...image, pixels: image.pixels.map((shade) => shade && darker(darker(shade))) } : image;
});

export function isLarge(pen: Pen): boolean {
  return pen.scale.x >= ROOMY && pen.scale.y >= ROOMY && !pen.ascii && !pen.monochrome;
}

export function centred(pen: Pen, row: number, text: string, ink: Colour, paper?: Colour): void {
  pen.text(-(text.length >> 1), row, text, ink, paper);
}

const plates: Readonly<Record<Holder, { ink: Colour; paper: Colour; brackets: string }>> = {
  blue: { ink: colour.white, paper: colour.blue, brackets: "[]" },
  red: { ink: colour.white, paper: colour.crimson, brackets: "<>" },
  gold: { ink: colour.ink, paper: colour.gold, brackets: "**" },
  violet: { ink: colour.white, paper: darker(colour.magenta), brackets: "()" },
  grey: { ink: colour.silver, paper: darker(colour.ash), brackets: "  " },
};

export function writeWalls(
  pen: Pen,
  { blocks, letters, pixels }: Silhouette,
  { flag, struck, y }: Pick<Thing<ConquestLooks, "castle">, "flag" | "struck" | "y">,
): void {
  if (isLarge(pen)) {
    const image = largeCastle(pixels, flag);
    // Its feet stand on the plate, whichever half of a cell the city is in.
    pen.stamp(image, -(image.width >> 1), 4 - image.height - (Math.floor(y * pen.scale.y) % 2));
    return;
  }
  // Without colour, blocks would make a neutral as loud as anybody.
  const rows = pen.ascii || (pen.monochrome && flag === "grey") ? letters : blocks;
  for (const [index, text] of rows.entries()) {
    const isGate = index === rows.length - 1;
    centred(pen, index - rows.length + 1, text, isGate && struck ? colour.white : inks[flag]);
  }
}

function writePlate(pen: Pen, plate: Thing<ConquestLooks, "plate">): void {
  const { flag, population, label, perk, state, friendly, incoming = [] } = plate;
  const row = isLarge(pen) ? 2 : 1;
  const { ink, paper, brackets } = plates[flag];
  const [open, close] = brackets;
  const digits = String(population);
  const text = `${open}${digits.length === 2 ? ` ${digits}` : digits.length === 1 ? ` ${digits} ` : digits}${close}`;
  if (state) centred(pen, row, state === "chosen" ? `►${text}◄` : `·${text}·`, colour.white, colour.ink);
  // Without colour, the viewer's own and their allies' are the ones in reverse.
  if (pen.monochrome ? friendly : state === "chosen") centred(pen, row, text, colour.ink, colour.white);
  else if (pen.monochrome) centred(pen, row, text, colour.white, colour.ink);
  else centred(pen, row, text, ink, paper);
  centred(pen, row - 1, label.toUpperCase() || " ", colour.white, colour.ink);
  pen.text(-1 - perk.length, row - 1, perk, colour.aqua, colour.ink);
  for (const [index, { flag: side, count }] of incoming.entries()) {
    pen.text(isLarge(pen) ? 6 : 3, row - 1 - index, `${count}${troopGlyph(pen, side)}`, inks[side], colour.ink);
  }
}

/** Each is left-facing, then right-facing, then both in ASCII. */
const troops: Readonly<Record<Flag, Record<Kind, string>>> = {
  blue: { standard: "●●oo", strong: "◉◉OO", fast: "◄►()" },
  red: { standard: "♦♦xx", strong: "▼▼XX", fast: "«»<>" },
  gold: { standard: "★★**", strong: "☼☼SS", fast: "{}{}" },
  violet: { standard: "♥♥@@", strong: "ΩΩWW", fast: "‹›dd" },
};

function troopGlyph(pen: Pen, flag: Flag, kind: Kind = "standard", facing = 1): string {
  return troops[flag][kind].charAt((pen.ascii ? 2 : 0) + (facing > 0 ? 1 : 0));
}

/** With no paper, or a column of them would run together into a bar. */
function writeTroop(pen: Pen, { flag, kind, facing, wounded, chosen, slowed }: Thing<ConquestLooks, "troop">): void {
  const glyph = troopGlyph(pen, flag, wounded ? "standard" : kind, facing);
  if (chosen) pen.text(0, 0, glyph, livery[flag].dark, colour.white);
  else pen.text(0, 0, glyph, slowed ? livery[flag].light : inks[flag]);
}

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
  if (pen.ascii || pen.monochrome) {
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
  castle: (pen, castle) => writeWalls(pen, castles[castle.kind], castle),
  plate: writePlate,
  troop: writeTroop,
  shot: (pen) => pen.text(0, 0, "•", colour.white),
  storm: writeStorm,
  track: writeTrack,
  route: writeRoute,
  cursor: (pen) => pen.text(0, 0, "+", colour.ink, colour.white),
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
