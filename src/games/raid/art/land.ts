import { at } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { Picture } from "../../../pixels/picture.ts";
import { dither, noise, swell } from "../../../pixels/texture.ts";
import { Cache } from "../../../stage/cache.ts";
import { type Colour, colour, darker, lighter } from "../../../stage/palette.ts";
import { cycle, frames, outlined, sprite } from "../../../stage/sprite.ts";
import type { Brush } from "../../../stage/surface.ts";
import { NO_DROP } from "../rules/ground.ts";
import type { SpellKind } from "../rules/kinds.ts";
import { type Field, fieldsOf, gapTo, gapToEarth, isSown, type Land } from "./terrain.ts";

export const TILE = 16;

const greenery = { g: colour.green, l: colour.leaf, L: colour.lime, p: colour.pine, d: darker(colour.green) };

const details = frames(
  `....... ....... ....... ....... ....... ....... ....... .......
   ....... .l..... ....... ..w.... .....y. ....... ....... .m...m.
   .l.l... .l..l.. ...l... .wyw... .y...d. ..so... ..rwr.. .d.m.d.
   .l.l.l. ..l.l.. .l.l... ..w..w. .d..... .sooa.. .rrrrr. ...d...
   ..ddd.. ..dd... ..dd... ..d..d. ....... .daaad. ...c... .......`,
  {
    ...greenery,
    w: colour.white,
    y: colour.gold,
    s: colour.silver,
    o: colour.stone,
    a: colour.ash,
    r: colour.red,
    c: colour.cream,
    m: colour.pink,
  },
);

const tree = outlined(
  sprite(
    `........llg.........
     .....lllllggg.......
     ....lLLlllgggg......
     ...lLLllllgggggd....
     ..llllllgggllgggd...
     ..llllgggglLllggd...
     .lllgggggglllgggdd..
     .lLllggggggggggddd..
     llllllggdgggggddddp.
     llllggggddggdddgddp.
     .lggggggggddddgggdp.
     .gggggdgggddddddddp.
     ..ggddddddddpdddpp..
     ...ddddpdddpppppp...
     .....ppppbBpppp.....
     ........bbB.........
     .......bbbBB........`,
    { ...greenery, b: colour.brown, B: colour.bark },
  ),
);

const earth = [darker(colour.tan), colour.tan, colour.tan, lighter(colour.tan)];

/** Blades two pixels tall, pale on the rises and dark in the hollows. */
function grassAt(x: number, y: number): Colour {
  const luck = noise(x, (y + (x & 1)) >> 1);
  if (luck > 0.2) return colour.green;
  const rise = swell(x / 70, y / 46) - 0.5;
  if (luck > 0.012 + 0.9 * rise * rise) return colour.green;
  return rise > 0 ? lighter(colour.green) : darker(colour.green);
}

function paintSoil(patch: Picture, land: Land, tile: Point): void {
  const nearEarth = gapToEarth(land, tile.x + 0.5, tile.y + 0.5) < 1.4;
  const board = { x: 0, y: 0, width: land.width, height: land.height };
  const wooded = gapTo(board, tile.x + 0.5, tile.y + 0.5) > 0;
  patch.recolour({ x: tile.x * TILE, y: tile.y * TILE, width: TILE, height: TILE }, (_, x, y) => {
    if (wooded && gapTo(board, x / TILE, y / TILE) > 0.6 * swell(x / 7, y / 7)) return darker(darker(colour.green));
    const gap = nearEarth ? gapToEarth(land, x / TILE, y / TILE) + 0.45 * (swell(x / 5, y / 5) - 0.5) : 1;
    if (gap < 0)
      return noise(x >> 1, y) < 0.03
        ? colour.sand
        : dither(earth, swell(x / 19, y / 11) + Math.min(0, -0.6 - 4 * gap), x, y);
    if (gap < 0.08) return darker(colour.green);
    return grassAt(x, y);
  });
}

const crops = {
  wheat: frames(
    `.c...y.. ...c..c.
     .y.c.y.c .y.y..y.
     .y.y.O.y .y.y.cy.
     .O.y.O.y .O.O.yO.
     .O.O.n.O .n.O.On.
     .n.n.n.n .n.n.n..`,
    { c: darker(colour.lime), y: lighter(colour.olive), O: colour.olive, n: darker(colour.green) },
  ),
  cabbages: frames(
    `........ ........
     ..lll... ........
     .lLLlg.. ...ll...
     .lLllg.. ..lLlg..
     .glggd.. ..glgd..
     ..ddd... ...dd...`,
    greenery,
  ),
  flax: frames(
    `........ .....i..
     .i...e.. ..e..e..
     .e.i.g.. ..g..g..
     .g.e.g.. ..gl.g..
     .lgg.gl. ..g.lg..
     ..dd.d.. ..d..d..`,
    { ...greenery, i: colour.ice, e: colour.sky },
  ),
};

/** Plants stand half a tile apart, along furrows in the grass. */
function paintField(patch: Picture, field: Field): void {
  const step = TILE / 2;
  for (let y = field.y * TILE; y < (field.y + field.height) * TILE; y += step) {
    for (let x = field.x * TILE; x < (field.x + field.width) * TILE; x += step) {
      if (!isSown(field, (x + step / 2) / TILE, (y + step / 2) / TILE)) continue;
      patch.fill(x, y + step - 2, step, 1, darker(colour.green));
      patch.stamp(cycle(crops[field.crop], 2 * noise(y, x)), x, y + 1);
    }
  }
}

function paintNoDrop(patch: Picture, { noDrop }: Land, { x, y }: Point): void {
  const isBarred = (across: number, down: number): boolean => noDrop[y + down]?.[x + across] === NO_DROP;
  if (!isBarred(0, 0)) return;
  const [left, top] = [x * TILE, y * TILE];
  patch.recolour({ x: left, y: top, width: TILE, height: TILE }, (shade, column, row) =>
    (column + row) % 8 < 2 ? darker(darker(shade)) : darker(shade),
  );
  if (!isBarred(-1, 0)) patch.fill(left, top, 1, TILE, colour.salmon);
  if (!isBarred(1, 0)) patch.fill(left + TILE - 1, top, 1, TILE, colour.salmon);
  if (!isBarred(0, -1)) patch.fill(left, top, TILE, 1, colour.salmon);
  if (!isBarred(0, 1)) patch.fill(left, top + TILE - 1, TILE, 1, colour.salmon);
}

function paintGrowth(patch: Picture, land: Land, { x, y }: Point): void {
  const [across, down] = [noise(x, y + 999), noise(x + 999, y)];
  if (x < 0 || y < 0 || x >= land.width || y >= land.height) {
    if ((x + y) & 1) patch.sprite(tree, (x + 0.2 + 0.6 * across) * TILE, (y + 0.2 + 0.5 * down) * TILE);
  } else if (noise(x, y) < 0.3 && gapToEarth(land, x + 0.5, y + 0.5) > 0.7) {
    // Squaring favours the first few, which are grass.
    patch.stamp(
      at(details, Math.floor(noise(y, x) ** 2 * details.length)),
      x * TILE + 9 * across,
      y * TILE + 11 * down,
    );
  }
}

/** The land is painted in patches of this many tiles a side, and kept: a moving camera asks for it every frame. */
const PATCH = 8;
const patches = new Cache<Picture>(400);

function paintPatch(land: Land, left: number, top: number): Picture {
  const patch = new Picture(PATCH * TILE, PATCH * TILE);
  patch.moveTo(-left * TILE, -top * TILE);
  for (const [paint, margin] of [
    [paintSoil, 0],
    [paintNoDrop, 0],
    [paintGrowth, 1],
  ] as const) {
    for (let y = top - margin; y < top + PATCH + margin; y++) {
      for (let x = left - margin; x < left + PATCH + margin; x++) paint(patch, land, { x, y });
    }
  }
  const middle = { x: left + PATCH / 2, y: top + PATCH / 2 };
  for (const field of fieldsOf(land)) if (gapTo(field, middle.x, middle.y) < PATCH) paintField(patch, field);
  return patch;
}

/** A tint alone would turn green to grey, so under a spell the grass itself changes. */
function enchanted(bright: Colour): (shade: Colour) => Colour {
  const swaps = new Map([
    [lighter(colour.green), bright],
    [colour.green, darker(bright)],
    [darker(colour.green), darker(darker(bright))],
    [colour.leaf, lighter(bright)],
  ]);
  const table = Uint8Array.from({ length: 256 }, (_, shade) => swaps.get(shade) ?? shade);
  return (shade) => table[shade] ?? shade;
}

const enchantments: Record<SpellKind, (shade: Colour) => Colour> = {
  rage: enchanted(colour.pink),
  heal: enchanted(colour.gold),
  freeze: enchanted(colour.ice),
  quake: enchanted(colour.tan),
};

export function paintLand(brush: Brush, land: Land): void {
  const { visible } = brush;
  const village = JSON.stringify([land.width, land.height, land.plots, land.gates, land.noDrop]);
  const first = (pixel: number): number => PATCH * Math.floor(pixel / TILE / PATCH);
  for (let top = first(visible.y); top * TILE < visible.y + visible.height; top += PATCH) {
    for (let left = first(visible.x); left * TILE < visible.x + visible.width; left += PATCH) {
      const patch = patches.get(`${left},${top}${village}`, () => paintPatch(land, left, top));
      brush.stamp(patch, left * TILE, top * TILE);
    }
  }
  if (land.spell) brush.recolour(visible, enchantments[land.spell]);
}
