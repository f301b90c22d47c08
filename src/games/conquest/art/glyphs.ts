import { range } from "../../../core/lists.ts";
import { noise } from "../../../pixels/texture.ts";
import { memoised } from "../../../stage/cache.ts";
import { type Colour, colour, darker } from "../../../stage/palette.ts";
import type { Art, Thing } from "../../../stage/scene.ts";
import { cycle, type Sprite, sprite } from "../../../stage/sprite.ts";
import type { Pen } from "../../../stage/surface.ts";
import type { Kind, Owner, Side, Weather } from "../rules/setup.ts";
import { writeLand } from "./glyph-land.ts";
import { type ConquestLooks, isPale, livery, weatherColour } from "./looks.ts";
import { cloudColours, drifts, wrap } from "./skies.ts";

/** Columns to a field unit, from which there is room for castles drawn in pixels. */
const ROOMY = 0.12;

/** The last row is the gate's, where the city's key is shown. */
const castles: Readonly<Record<Kind, { blocks: string[]; letters: string[]; pixels: string }>> = {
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

const largeCastle = memoised((kind: Kind, owner: Owner): Sprite => {
  const { light, main, dark } = livery[owner];
  const stone = { L: colour.white, S: colour.silver, D: colour.steel, c: colour.cream, s: colour.sand, t: colour.tan };
  return sprite(castles[kind].pixels, { ...stone, R: light, r: main, q: dark, d: colour.slate, k: colour.night });
});

function isLarge(pen: Pen): boolean {
  return pen.scale.x >= ROOMY && pen.scale.y >= ROOMY && !pen.ascii && !pen.monochrome;
}

function centred(pen: Pen, row: number, text: string, ink: Colour, paper?: Colour): void {
  pen.text(-(text.length >> 1), row, text, ink, paper);
}

/** Each owner's ink on dark ground and on pale, and its plate. */
const styles: Readonly<Record<Owner, { onDark: Colour; onPale: Colour; paper: Colour; brackets: string }>> = {
  player: { onDark: colour.sky, onPale: colour.blue, paper: colour.blue, brackets: "[]" },
  enemy: { onDark: colour.red, onPale: colour.crimson, paper: colour.crimson, brackets: "<>" },
  neutral: { onDark: colour.silver, onPale: colour.ash, paper: colour.ash, brackets: "  " },
};

function writeCastle(pen: Pen, { owner, kind, season, struck, y }: Thing<ConquestLooks, "castle">): void {
  if (isLarge(pen)) {
    const image = largeCastle(kind, owner);
    // Its feet stand on the plate, whichever half of a cell the city is in.
    pen.stamp(image, -5, 4 - image.height - (Math.floor(y * pen.scale.y) % 2));
    return;
  }
  const rows = pen.ascii ? castles[kind].letters : castles[kind].blocks;
  const ink = isPale(season) ? styles[owner].onPale : styles[owner].onDark;
  for (const [index, text] of rows.entries()) {
    const isGate = index === rows.length - 1;
    centred(pen, index - rows.length + 1, text, isGate && !pen.ascii ? (struck ? colour.gold : darker(ink)) : ink);
  }
}

function writePlate(pen: Pen, { owner, population, label, perk, state }: Thing<ConquestLooks, "plate">): void {
  const row = isLarge(pen) ? 2 : 1;
  const { paper, brackets } = styles[owner];
  const [open, close] = brackets;
  const digits = String(population);
  const text = `${open}${digits.length === 2 ? ` ${digits}` : digits.length === 1 ? ` ${digits} ` : digits}${close}`;
  if (state) centred(pen, row, state === "chosen" ? `►${text}◄` : `·${text}·`, colour.gold, colour.ink);
  centred(pen, row, text, state === "chosen" ? colour.ink : colour.white, state === "chosen" ? colour.gold : paper);
  centred(pen, row - 1, label.toUpperCase() || " ", colour.gold, colour.ink);
  pen.text(1, row - 1, perk, colour.aqua, colour.ink);
}

/** Blue troops are solid and red ones are spiky. Each is left-facing, then right-facing, then in ASCII. */
const troops: Readonly<Record<Side, Record<Kind, string>>> = {
  player: { standard: "●●oo", strong: "■■OO", fast: "◄►()" },
  enemy: { standard: "♦♦xx", strong: "▼▼XX", fast: "«»<>" },
};

const troopInks: Readonly<Record<Side, Colour>> = { player: colour.ice, enemy: colour.cream };

function writeTroop(pen: Pen, troop: Thing<ConquestLooks, "troop">): void {
  const { owner, kind, facing, wounded, chosen, slowed } = troop;
  const glyph = troops[owner][wounded ? "standard" : kind].charAt((pen.ascii ? 2 : 0) + (facing > 0 ? 1 : 0));
  if (chosen) pen.text(0, 0, glyph, colour.navy, colour.gold);
  else if (slowed) pen.text(0, 0, glyph, livery[owner].dark, colour.ice);
  else pen.text(0, 0, glyph, troopInks[owner], styles[owner].paper);
}

const falls: Readonly<Record<Weather, { patterns: string[]; ink: Colour; paper: Colour; pace: number }>> = {
  rain: { patterns: ["╱ ", " ╱"], ink: colour.aqua, paper: colour.navy, pace: 5 },
  blizzard: { patterns: ["* · ", " * ·", "· * ", " · *"], ink: colour.white, paper: colour.slate, pace: 4 },
  lightning: { patterns: ["╲  ", "╱  "], ink: colour.gold, paper: darker(colour.plum), pace: 2 },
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
  const [A, B, C] = cloudColours[kind];
  const small = `
    ...AA....
    .AAABAAB.
    AABBBBBBB
    .CCCCCCC.`;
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

const ARROWS = "→↘↓↙←↖↑↗";

function writeTrack(pen: Pen, { x, y, kind, way, length, radius, pale }: Thing<ConquestLooks, "track">): void {
  const arrow = cycle([...(pen.ascii ? ">\\v/<\\^/" : ARROWS)], Math.round((4 * Math.atan2(way.y, way.x)) / Math.PI));
  const ink = pale ? falls[kind].paper : falls[kind].ink;
  // Close-set, to read as one line among the scenery; with no paper, so as not to pass for troops.
  for (let along = length; along > radius; along -= 25) {
    const column = Math.floor((x + way.x * along) * pen.scale.x) - Math.floor(x * pen.scale.x);
    const row = Math.floor(((y + way.y * along) * pen.scale.y) / 2) - Math.floor((y * pen.scale.y) / 2);
    pen.text(column, row, arrow, ink);
  }
  writeFall(pen, kind, radius);
}

/** A handful, and slow: every one that moves costs a terminal some output. */
function writeAir(pen: Pen, { season }: Thing<ConquestLooks, "air">): void {
  const { colours, across, down } = drifts[season];
  const { visible, time } = pen;
  for (const mote of range(6)) {
    const x = visible.x + wrap(noise(mote, 6) * 400 + (time * across) / 8, visible.width);
    const y = visible.y + wrap(noise(mote, 7) * 400 + (time * down) / 8, visible.height);
    pen.label(x, y, Math.floor(y) % 2 ? "," : "'", season === "winter" ? colour.steel : cycle(colours, mote));
  }
}

export const glyphs: Art<ConquestLooks>["glyphs"] = {
  land: writeLand,
  air: writeAir,
  castle: writeCastle,
  plate: writePlate,
  troop: writeTroop,
  shot: (pen) => pen.text(0, 0, "*", colour.gold, colour.rust),
  storm: writeStorm,
  track: writeTrack,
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
