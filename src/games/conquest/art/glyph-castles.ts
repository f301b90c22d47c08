import { clamp } from "../../../core/maths.ts";
import { memoised } from "../../../stage/cache.ts";
import { type Colour, colour, darker } from "../../../stage/palette.ts";
import type { Thing } from "../../../stage/scene.ts";
import { type Sprite, sprite } from "../../../stage/sprite.ts";
import { isLettered, type Pen } from "../../../stage/surface.ts";
import type { Kind } from "../rules/setup.ts";
import type { Flag, Holder } from "./flags.ts";
import { type ConquestLooks, inks, livery } from "./looks.ts";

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
  return pen.scale.x >= ROOMY && pen.scale.y >= ROOMY && !isLettered(pen);
}

export function centred(pen: Pen, row: number, text: string, ink: Colour, paper?: Colour): void {
  pen.text(-(text.length >> 1), row, text, ink, paper);
}

const plates: Readonly<Record<Holder, { ink: Colour; paper: Colour; brackets: string }>> = {
  blue: { ink: colour.white, paper: colour.blue, brackets: "[]" },
  red: { ink: colour.white, paper: colour.crimson, brackets: "<>" },
  gold: { ink: colour.ink, paper: colour.gold, brackets: "**" },
  green: { ink: colour.ink, paper: inks.green, brackets: "()" },
  grey: { ink: colour.white, paper: colour.slate, brackets: "  " },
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

/** A sword and a horse, and each in ASCII. Troops' own glyphs would pass for troops. */
const emblems: Readonly<Record<Kind, string>> = { standard: "", strong: "†k", fast: "♞r" };

export function writeCastle(pen: Pen, castle: Thing<ConquestLooks, "castle">): void {
  writeWalls(pen, castles[castle.kind], castle);
}

/** Over a city's roof. */
export function writeTag(pen: Pen, { text, seconds, shade }: Thing<ConquestLooks, "tag">): void {
  const words = [text, seconds === undefined ? "" : `${seconds}s`].filter(Boolean).join(" in ");
  const { x, width } = pen.visible;
  pen.text(clamp(-(words.length >> 1), x, x + width - words.length), -1, words, colour.ink, shade);
}

export function writePlate(pen: Pen, plate: Thing<ConquestLooks, "plate">): void {
  const { flag, population, label, perk, state, owner, kind = "standard", soil, seconds, incoming = [] } = plate;
  const friendly = owner === "player" || owner === "ally";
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
  const traits = emblems[kind].charAt(pen.ascii ? 1 : 0) + (soil ? { rich: "+", poor: "-" }[soil] : "") + perk;
  pen.text((isLarge(pen) ? -5 : -2) - traits.length, row - 1, traits, colour.steel);
  if (owner === "ally" && !state) pen.text(-3, row, pen.ascii ? "&" : "♥", colour.pink);
  // By the right edge, a count slides over the walls rather than be cut off.
  const beside = (column: number, words: string): number => Math.min(column, pen.visible.x + pen.width - words.length);
  if (seconds !== undefined) {
    const words = `${seconds}s`;
    // There it takes the other side of the plate, whose number it must not cover.
    pen.text(beside(3, words) < 3 ? -3 - words.length : 3, row, words, colour.silver, colour.ink);
  }
  for (const [index, { flag: side, count }] of incoming.entries()) {
    const words = `${count}${troopGlyph(pen, side)}`;
    pen.text(beside(isLarge(pen) ? 6 : 3, words), row - 1 - index, words, inks[side], colour.ink);
  }
}

/** Each is left-facing, then right-facing, then both in ASCII. */
const troops: Readonly<Record<Flag, Record<Kind, string>>> = {
  blue: { standard: "●●oo", strong: "◉◉OO", fast: "◄►()" },
  red: { standard: "♦♦xx", strong: "▼▼XX", fast: "«»<>" },
  gold: { standard: "★★**", strong: "☼☼$$", fast: "{}{}" },
  green: { standard: "▲▲^^", strong: "ΩΩ&&", fast: "‹›vv" },
};

function troopGlyph(pen: Pen, flag: Flag, kind: Kind = "standard", facing = 1): string {
  return troops[flag][kind].charAt((pen.ascii ? 2 : 0) + (facing > 0 ? 1 : 0));
}

/** With no paper, or a column of them would run together into a bar. */
export function writeTroop(
  pen: Pen,
  { flag, kind, facing, wounded, chosen, slowed, hurried }: Thing<ConquestLooks, "troop">,
): void {
  const glyph = troopGlyph(pen, flag, hurried ? "fast" : wounded ? "standard" : kind, facing);
  if (chosen) pen.text(0, 0, glyph, livery[flag].dark, colour.white);
  else pen.text(0, 0, glyph, slowed ? livery[flag].light : inks[flag]);
}
