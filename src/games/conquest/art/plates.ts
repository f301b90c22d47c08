import { sum } from "../../../core/lists.ts";
import { clamp, type Point } from "../../../core/maths.ts";
import { lettering, logoFont } from "../../../pixels/fonts.ts";
import { Picture } from "../../../pixels/picture.ts";
import { smallFont } from "../../../pixels/small-font.ts";
import { memoised } from "../../../stage/cache.ts";
import { type Colour, colour, darker, lighter } from "../../../stage/palette.ts";
import type { Thing } from "../../../stage/scene.ts";
import { enlarged, outlined, type Sprite, sprite } from "../../../stage/sprite.ts";
import type { Brush } from "../../../stage/surface.ts";
import { FOOT, HEIGHT } from "./castles.ts";
import type { Holder } from "./flags.ts";
import { type ConquestLooks, type Force, livery } from "./looks.ts";

/** How far a plate's left and right ends stick out, on a row from -4 at the top to 4 at the foot. */
type Ends = (row: number) => [left: number, right: number];

const alike = (reach: number): [number, number] => [reach, reach];

/** Square, pointed, notched, slanted and round: a side can be told by the shape alone. */
const styles: Readonly<Record<Holder, { ends: Ends; paper: Colour; dark?: boolean }>> = {
  blue: { ends: () => alike(0), paper: darker(livery.blue.main) },
  red: { ends: (row) => alike(4 - Math.abs(row)), paper: livery.red.dark },
  gold: { ends: (row) => alike(Math.abs(row)), paper: livery.gold.main, dark: true },
  green: { ends: (row) => [2 + (row >> 1), 2 - (row >> 1)], paper: lighter(livery.green.main), dark: true },
  grey: { ends: (row) => alike(Math.abs(row) > 3 ? -1 : 0), paper: livery.grey.dark },
};

/** From its top middle. `half` is half its width, and `rows` half its height. */
interface Shape extends Point {
  half: number;
  rows: number;
}

function drawShape(brush: Brush, flag: Holder, { x, y, half, rows }: Shape, rim: Colour): void {
  const { ends, paper } = styles[flag];
  for (const [grow, shade] of [
    [1, colour.ink],
    [0, rim],
    [-1, paper],
  ] as const) {
    for (let row = -rows - grow; row < rows + grow; row++) {
      const [left, right] = ends(Math.trunc(((row + 0.5) * 5) / rows));
      brush.fill(x - half - grow - left, y + rows + row, 2 * (half + grow) + left + right + 1, 1, shade);
    }
  }
}

const capitals = memoised(
  (text: string, dark: boolean): Sprite => lettering(text, logoFont, [dark ? colour.ink : colour.white]),
);

const figures = memoised((text: string, dark: boolean, zoom: number): Sprite => enlarged(capitals(text, dark), zoom));

const smallFigures = memoised(
  (count: number, dark: boolean, zoom: number): Sprite =>
    enlarged(lettering(String(count), smallFont, [dark ? colour.ink : colour.white]), zoom),
);

const inward = outlined(sprite("..w\n.ww\nwww\n.ww\n..w", { w: colour.white }));

const metals = {
  w: colour.white,
  s: colour.silver,
  k: colour.slate,
  t: colour.sand,
  b: colour.tan,
  p: colour.pink,
  y: colour.gold,
};

const heart = outlined(sprite(".pp.pp.\npwppppp\nppppppp\n.ppppp.\n..ppp..\n...p...", metals));

/** A knight's helm and a horse's head. */
const kindEmblems = {
  strong: outlined(sprite(".wwss.\nwwssss\nkkkkkk\nwskkss\nwskkss\nwsssss", metals)),
  fast: outlined(sprite("..bt...\n.btttt.\nbttkttt\nbtttttt\nbttt.tt\nbtttt..", metals)),
};

/** A sheaf, and bare stones. */
const soilEmblems = {
  rich: outlined(sprite("y.y.y\nyyyyy\n.yyy.\n..b..\n.yyy.\ny.y.y", metals)),
  poor: outlined(sprite(".ss..\nsssk.\nkkkss", metals)),
};

/** Words, and seconds after an hourglass: so small an S would be read as a 5. */
const caption = memoised((text: string, seconds: string, shade: Colour, zoom: number): Sprite => {
  const hourglass = sprite("sssss\n.sss.\n..s..\n.s.s.\nsssss", { s: colour.sand });
  const [words, time] = [text, seconds].map((part) => lettering(part, smallFont, [shade]));
  const pieces = [...(text ? [words] : []), ...(seconds ? [hourglass, time] : [])].filter(
    (piece) => piece !== undefined,
  );
  const picture = new Picture(
    sum(pieces, ({ width }) => width + 2),
    smallFont.height + 2,
  );
  picture.pixels.fill(colour.ink);
  let left = 1;
  for (const piece of pieces) {
    picture.stamp(piece, left, 1);
    left += piece.width + 2;
  }
  return enlarged(picture, zoom);
});

/** Above the roofs, where a finger on the city does not hide it. */
export function drawTag(brush: Brush, { text, seconds, shade }: Thing<ConquestLooks, "tag">): void {
  const image = outlined(caption(text, String(seconds ?? ""), shade, Math.max(2, brush.textZoom)), shade);
  const { x, y, width } = brush.visible;
  brush.stamp(image, clamp(-(image.width >> 1), x, x + width - image.width), Math.max(y, -22 - image.height));
}

/** Small plates beside the walls, each pointing at them. */
function drawIncoming(brush: Brush, forces: readonly Force[]): void {
  const zoom = brush.textZoom;
  const rows = 2 + 2.5 * zoom + (zoom % 2) / 2;
  for (const [index, { flag, count }] of forces.entries()) {
    const number = smallFigures(count, Boolean(styles[flag].dark), zoom);
    const half = (number.width >> 1) + 2;
    const y = FOOT - 2 * rows - 1 - index * (2 * rows + 2);
    const x = Math.min(22 + half, brush.visible.x + brush.width - half - 3);
    drawShape(brush, flag, { x, y, half, rows }, livery[flag].light);
    brush.sprite(number, x, y + rows - (zoom % 2));
    brush.sprite(inward, x - half - 6 - (Math.floor(brush.time * 2) % 2), y + rows - 1);
  }
}

export function drawPlate(brush: Brush, plate: Thing<ConquestLooks, "plate">): void {
  const { flag, population, label, perk, state, owner, kind = "standard", soil, seconds, incoming = [] } = plate;
  const { ends, paper, dark = false } = styles[flag];
  const zoom = brush.textZoom;
  const number = figures(String(population), dark, zoom);
  const half = Math.max(7, (number.width >> 1) + 1 + zoom);
  const jut = Math.max(...ends(0), ...ends(4));
  const rim = state ? colour.white : flag === "grey" ? paper : livery[flag].light;
  drawShape(brush, flag, { x: 0, y: FOOT + 2, half, rows: 1 + 4 * zoom }, rim);
  brush.sprite(number, 0, FOOT + 3 + 4 * zoom);
  drawIncoming(brush, incoming);
  const emblems = [
    ...(kind === "standard" ? [] : [kindEmblems[kind]]),
    ...(soil ? [soilEmblems[soil]] : []),
    ...(owner === "ally" ? [heart] : []),
  ];
  for (const [index, emblem] of emblems.entries()) brush.sprite(emblem, half + jut + 7 + 8 * index, FOOT + 7);
  if (seconds !== undefined) {
    const below = FOOT + 5 + 12 * zoom;
    // At the foot of the field it stands over the walls, and never over the number.
    const fits = below <= brush.visible.y + brush.height - 3 * zoom;
    brush.sprite(caption("", String(seconds), colour.white, zoom), 0, fits ? below : FOOT - 4 * zoom);
  }
  if (state === "chosen") {
    const y = FOOT - HEIGHT - 7 + Math.round(Math.sin(brush.time * 7));
    brush.sprite(arrow, -9, y + 5);
  }
  if (perk !== "") brush.label(-12 - 4 * zoom, FOOT - 3 * zoom, perk, colour.lime);
  if (label === "") return;

  const key = capitals(label, true);
  const [left, top] = [-half - key.width - 5 - jut, FOOT + 1];
  brush.fill(left - 1, top, key.width + 4, 11, colour.ink);
  brush.fill(left, top + 1, key.width + 2, 9, colour.tan);
  brush.fill(left, top + 1, key.width + 2, 8, state === "chosen" ? colour.gold : lighter(colour.cream));
  brush.stamp(key, left + 1, top + 2);
}

const arrow = outlined(
  sprite(
    `ccccccg
     .cgggo.
     ..cgo..
     ...o...`,
    { c: colour.cream, g: colour.gold, o: colour.orange },
  ),
);
