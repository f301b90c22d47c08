import { clamp, type Size } from "../../../core/maths.ts";
import { lettering } from "../../../pixels/fonts.ts";
import { smallFont } from "../../../pixels/small-font.ts";
import { memoised } from "../../../stage/cache.ts";
import { type Colour, colour, lighter } from "../../../stage/palette.ts";
import { cycle, enlarged } from "../../../stage/sprite.ts";
import type { Brush } from "../../../stage/surface.ts";
import { type RaidLooks, TILE } from "./looks.ts";
import { likenessOf } from "./portraits.ts";

// What the picture tells the player, over the field.

/** In pixels: the foot of an upright phone, where the stick and buttons are. */
const THUMBS = 110;
const PHONE_LETTERS = 40;

const wordsOf = memoised((text: string, shade: Colour, zoom: number) =>
  enlarged(lettering(text, smallFont, [shade]), zoom),
);

export function largeLabel(brush: Brush, x: number, y: number, text: string, shade: Colour): void {
  const words = wordsOf(text, shade, Math.max(2, brush.textZoom));
  brush.fill(x - words.width / 2 - 3, y - words.height / 2 - 2, words.width + 6, words.height + 4, colour.night);
  brush.sprite(words, x, y);
}

/** A line for each sentence, broken after so many letters at most. */
function linesOf(text: string, letters: number): string[] {
  const line = new RegExp(`\\S.{0,${letters - 1}}(?= |$)|\\S+`, "g");
  return text.split(/(?<=\.) /).flatMap((sentence) => sentence.match(line) ?? []);
}

/** A box of words above a plot, or below it at the top of the screen. One about no plot stands at the foot. */
export function paintTip(brush: Brush, { title, text, colour: shade, width, height }: RaidLooks["tip"]): void {
  const { visible, textZoom } = brush;
  const isAtFoot = width * height === 0;
  const letters = isAtFoot && !brush.turned ? 2 * PHONE_LETTERS : PHONE_LETTERS;
  const lines = [
    wordsOf(title, shade, textZoom),
    ...linesOf(text, letters).map((line) => wordsOf(line, colour.white, textZoom)),
  ];
  const pitch = (smallFont.height + 2) * textZoom;
  const [across, down] = [Math.max(...lines.map((line) => line.width)) + 8, pitch * lines.length + 6];
  const middle = isAtFoot ? visible.x + visible.width / 2 : (width * TILE) / 2;
  const left = clamp(middle - across / 2, visible.x + 1, visible.x + visible.width - across - 1);
  const lowest = visible.y + visible.height - down - (brush.turned && !isAtFoot ? THUMBS : 2);
  const beside = -down - TILE < visible.y + TILE ? Math.min(lowest, height * TILE + 4) : -down - TILE;
  const top = isAtFoot ? lowest : beside;
  brush.fill(left - 1, top - 1, across + 2, down + 2, shade);
  brush.fill(left, top, across, down, colour.night);
  for (const [row, line] of lines.entries()) brush.stamp(line, left + 4, top + 4 + row * pitch);
}

function brackets(brush: Brush, { width, height }: Size, inset: number, arm: number, shade: Colour): void {
  const [right, bottom] = [width * TILE - inset, height * TILE - inset];
  for (const [offset, tone] of [
    [1, colour.ink],
    [0, shade],
  ] as const) {
    for (const x of [inset, right - arm])
      for (const y of [inset, bottom - 2]) brush.fill(x + offset, y + offset, arm, 2, tone);
    for (const x of [inset, right - 2])
      for (const y of [inset, bottom - arm]) brush.fill(x + offset, y + offset, 2, arm, tone);
  }
}

export function paintCursor(brush: Brush, look: RaidLooks["cursor"]): void {
  const { width, height, allowed, holding, player } = look;
  const [x, y] = [(width * TILE) / 2, (height * TILE) / 2];
  brush.recolour({ x: 0, y: 0, width: 2 * x, height: 2 * y }, lighter);
  brackets(brush, look, cycle([0, 1], brush.time * 2.5), 5, allowed ? (player?.colour ?? colour.white) : colour.red);
  if (player)
    largeLabel(
      brush,
      x,
      brush.visible.y + brush.visible.height < 2 * y + 20 ? -28 : 2 * y + 11,
      player.name,
      player.colour,
    );
  if (!allowed) brush.label(x, y, "×", colour.red);
  else if (holding) {
    const image = likenessOf(holding);
    brush.sprite(image, x, y - 2 - image.height / 2 - cycle([0, 1], brush.time * 2.5));
  }
}

export function paintQuarry(brush: Brush, look: RaidLooks["quarry"]): void {
  if (look.first) brackets(brush, look, cycle([-3, -2], brush.time * 2.5), 8, look.colour);
  else brackets(brush, look, -1, 3, look.colour);
}
