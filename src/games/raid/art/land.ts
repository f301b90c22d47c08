import { at } from "../../../core/lists.ts";
import { type Box, clamp, type Point } from "../../../core/maths.ts";
import { Picture } from "../../../pixels/picture.ts";
import { dither, noise } from "../../../pixels/texture.ts";
import { type Colour, colour, darker, lighter } from "../../../stage/palette.ts";
import { frames, outlined, sprite } from "../../../stage/sprite.ts";
import type { Brush } from "../../../stage/surface.ts";
import { NO_DROP } from "../rules/ground.ts";
import type { SpellKind } from "../rules/kinds.ts";
import type { RaidLooks } from "./looks.ts";

export const TILE = 16;

const LANE_HALF_WIDTH = 0.6;

type Land = RaidLooks["land"];

/** Smooth noise, from 0 to 1, with hills about a unit apart. */
function swell(x: number, y: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const [across, down] = [x - column, y - row];
  const along = (line: number): number => noise(column, line) * (1 - across) + noise(column + 1, line) * across;
  return along(row) * (1 - down) + along(row + 1) * down;
}

function gapTo(box: Box, x: number, y: number): number {
  const across = Math.max(0, box.x - x, x - box.x - box.width);
  const down = Math.max(0, box.y - y, y - box.y - box.height);
  return Math.sqrt(across * across + down * down);
}

/** Lanes run from each gate, or else from the west and the east, towards the town hall. */
export function gapToLane({ gates, plots, width, height }: Land, x: number, y: number): number {
  const hall = at(plots, 0);
  const end = { x: hall.x + hall.width / 2, y: hall.y + hall.height };
  const starts = gates.length > 0 ? gates : [-9, width + 9].map((edge) => ({ x: edge, y: height / 2 + 1 }));
  let nearest = Infinity;
  for (const start of starts) {
    const [across, down] = [end.x - start.x - 0.5, end.y - start.y - 0.5];
    // A lane is straight, but the land is bent, and more so away from the lane's start.
    const bend = Math.min(1, Math.abs(x - start.x) / 8) * Math.sin((x - end.x) / 3.1);
    const [east, south] = [x - start.x - 0.5, y + bend - start.y - 0.5];
    const along = clamp((east * across + south * down) / (across * across + down * down || 1), 0, 1);
    nearest = Math.min(nearest, Math.hypot(east - along * across, south - along * down));
  }
  return nearest - LANE_HALF_WIDTH;
}

/** How far a place is, in tiles, from trodden earth: a yard or a lane. Below 0 it is on it. */
function gapToEarth(land: Land, x: number, y: number): number {
  let gap = gapToLane(land, x, y);
  for (const plot of land.plots) gap = Math.min(gap, gapTo(plot, x, y) - 0.2 - plot.width / 6);
  return gap;
}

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

function paintNoDrop(patch: Picture, { noDrop }: Land, { x, y }: Point): void {
  const isBarred = (across: number, down: number): boolean => noDrop[y + down]?.[x + across] === NO_DROP;
  if (!isBarred(0, 0)) return;
  const [left, top] = [x * TILE, y * TILE];
  patch.recolour({ x: left, y: top, width: TILE, height: TILE }, (shade, column, row) =>
    (column + row) % 8 < 2 ? darker(shade) : shade,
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
const MAX_KEPT_PATCHES = 400;
const patches = new Map<string, Picture>();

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
};

export function paintLand(brush: Brush, land: Land): void {
  const { visible } = brush;
  const village = JSON.stringify([land.width, land.height, land.plots, land.gates, land.noDrop]);
  const first = (pixel: number): number => PATCH * Math.floor(pixel / TILE / PATCH);
  if (patches.size > MAX_KEPT_PATCHES) patches.clear();
  for (let top = first(visible.y); top * TILE < visible.y + visible.height; top += PATCH) {
    for (let left = first(visible.x); left * TILE < visible.x + visible.width; left += PATCH) {
      const key = `${left},${top}${village}`;
      const patch = patches.get(key) ?? paintPatch(land, left, top);
      patches.set(key, patch);
      brush.stamp(patch, left * TILE, top * TILE);
    }
  }
  if (land.spell) brush.recolour(visible, enchantments[land.spell]);
}
