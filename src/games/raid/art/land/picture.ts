import { at, range } from "../../../../core/lists.ts";
import type { Point } from "../../../../core/maths.ts";
import { Picture } from "../../../../pixels/picture.ts";
import { noise, swell } from "../../../../pixels/texture.ts";
import { Cache, memoised } from "../../../../stage/cache.ts";
import { brightness, type Colour, colour, darker, lighter, palette } from "../../../../stage/palette.ts";
import { cycle, type Sprite } from "../../../../stage/sprite.ts";
import type { Brush } from "../../../../stage/surface.ts";
import { NO_DROP } from "../../rules/ground.ts";
import { isBarrier } from "../../rules/map.ts";
import { type Ramp, TILE } from "../looks.ts";
import { type Climate, climates } from "./climates.ts";
import { chattels, cragsOf, flowers, greeneryOf, plants, sheep } from "./props.ts";
import { type Cover, type Field, keyOf, type Land, type Terrain, terrainOf } from "./terrain.ts";

// The ground in pixels.

/** Broad drifts of three greens, which still show when the whole village is in view. */
function grassAt([light, middle, dark]: Ramp, x: number, y: number): Colour {
  const blade = noise(x, (y + (x & 1)) >> 1);
  const rise = swell(x / 120, y / 70) + 0.14 * blade;
  if (blade < 0.02) return rise > 0.72 ? middle : light;
  return rise > 0.78 ? light : rise < 0.3 ? dark : middle;
}

function stoneAt([light, middle, dark]: Ramp, x: number, y: number, size: number): Colour {
  const course = Math.floor(y / size);
  const along = x + size * (course & 1);
  const luck = noise(Math.floor(along / (2 * size)), course);
  if (y % size === 0 || along % (2 * size) === 0) return luck < 0.75 ? dark : middle;
  return luck < 0.12 ? light : middle;
}

/** A cover with a soft edge. `depth` is how far inside it a pixel is, from 0 to about a half. */
interface Layer {
  covers: readonly Cover[];
  /** How much of it there must be nearby. At a half, its edge is that of its tiles. */
  from: number;
  paint(climate: Climate, x: number, y: number, depth: number): Colour;
}

/** From the top down. Grass lies under them all. */
const layers: readonly Layer[] = [
  {
    covers: ["water", "bridge"],
    from: 0.3,
    paint({ water, earth }, x, y, depth): Colour {
      if (depth < 0.22) return depth < 0.13 ? earth[0] : colour.ice;
      const ripple = y % 4 === 0 && noise((x + 3 * y) >> 2, y) < 0.1;
      return ripple || depth < 0.34 ? water[0] : swell(x / 26, y / 14) < 0.4 && depth > 0.6 ? water[2] : water[1];
    },
  },
  {
    covers: ["court", "street"],
    from: 0.62,
    paint: ({ paving }, x, y, depth) => (depth < 0.06 ? darker(paving[2]) : stoneAt(paving, x, y, 4)),
  },
  {
    covers: ["lane", "yard", "street"],
    from: 0.42,
    paint({ earth, grass }, x, y, depth): Colour {
      if (depth < 0.12) return depth < 0.05 ? grass[2] : earth[2];
      const grit = noise(x >> 1, y);
      return grit < 0.04 ? earth[0] : grit > 0.97 ? earth[2] : earth[1];
    },
  },
  { covers: ["wood"], from: 0.6, paint: ({ grass }) => darker(grass[2]) },
];

/** How much of the four tiles round a pixel has one of the covers, from 0 to 1, with a ragged edge. */
function shareOf({ coverAt }: Terrain, covers: readonly Cover[], x: number, y: number): number {
  const [across, down] = [x / TILE - 0.5, y / TILE - 0.5];
  const [column, row] = [Math.floor(across), Math.floor(down)];
  const has = (east: number, south: number): number => Number(covers.includes(coverAt(column + east, row + south)));
  const along = (south: number): number => has(0, south) + (has(1, south) - has(0, south)) * (across - column);
  return along(0) + (along(1) - along(0)) * (down - row) + 0.2 * (swell(x / 6, y / 6) - 0.5);
}

/** In pixels: the height of a cliff's face. */
const DROP = 11;

/** Null beside the cliff. Its top is seen from above, and its southern face from the front. */
function cliffAt(terrain: Terrain, { rock }: Climate, x: number, y: number): Colour | null {
  const share = shareOf(terrain, ["cliff"], x, y);
  if (share < 0.45) return null;
  if (share < 0.52) return colour.ink;
  const below = shareOf(terrain, ["cliff"], x, y + DROP);
  if (below < 0.5) return noise(x >> 1, (y + 5 * (x >> 1)) >> 3) < 0.4 ? darker(rock[2]) : rock[2];
  if (below < 0.62 || share < 0.64) return lighter(rock[0]);
  return swell(x / 9, y / 6, 2) < 0.45 ? rock[2] : rock[1];
}

function paintSoil(patch: Picture, terrain: Terrain, climate: Climate, tile: Point): void {
  const near = new Set(
    range(9).map((step) => terrain.coverAt(tile.x + (step % 3) - 1, tile.y + Math.floor(step / 3) - 1)),
  );
  const present = layers.filter(({ covers }) => covers.some((cover) => near.has(cover)));
  const own = terrain.coverAt(tile.x, tile.y);
  const flags: Ramp = [lighter(climate.paving[0]), climate.paving[0], climate.paving[1]];
  const spansEast = [-1, 1].some((side) => terrain.coverAt(tile.x, tile.y + side) === "water");
  patch.recolour({ x: tile.x * TILE, y: tile.y * TILE, width: TILE, height: TILE }, (_, x, y) => {
    if (own === "street") return stoneAt(flags, x, y, 8);
    if (own === "bridge") return (spansEast ? x : y) % 4 === 0 ? colour.brown : colour.tan;
    const rock = near.has("cliff") ? cliffAt(terrain, climate, x, y) : null;
    if (rock !== null) return rock;
    for (const { covers, from, paint } of present) {
      const depth = (near.size === 1 ? 1 : shareOf(terrain, covers, x, y)) - from;
      if (depth > 0) return paint(climate, x, y, depth);
    }
    return grassAt(climate.grass, x, y);
  });
}

function stand(patch: Picture, image: Sprite, x: number, y: number): void {
  patch.shadow(x + 2, y + image.height / 2 - 1, image.width >> 1, 3);
  patch.sprite(image, x, y);
}

function paintFence(patch: Picture, left: number, top: number, width: number, height: number): void {
  for (const y of [top, top + height]) {
    patch.fill(left, y - 3, width, 1, colour.tan);
    patch.fill(left, y - 2, width, 1, colour.bark);
    for (let x = left; x <= left + width; x += TILE / 2) patch.fill(x, y - 5, 1, 6, colour.sand);
  }
  for (const x of [left, left + width]) patch.fill(x, top - 3, 1, height, colour.tan);
}

function paintField(patch: Picture, { climate }: Land, { x, y, width, height, crop }: Field): void {
  const box = { x: x * TILE, y: y * TILE, width: width * TILE, height: height * TILE };
  const spots = (step: number): Point[] =>
    range(box.height / step).flatMap((row) =>
      range(box.width / step).map((column) => ({ x: box.x + column * step, y: box.y + row * step })),
    );
  if (crop === "orchard") {
    const tree = at(greeneryOf(climate).bushes, 2);
    for (const spot of spots(TILE)) stand(patch, tree, spot.x + 8, spot.y + 7);
  } else if (crop === "pasture") {
    paintFence(patch, box.x, box.y, box.width, box.height);
    for (const spot of spots(TILE)) {
      const luck = noise(spot.y, spot.x);
      if (luck < 0.3) stand(patch, cycle(sheep, 99 * luck), spot.x + 6 + 12 * luck, spot.y + 9 - 12 * luck);
    }
  } else {
    patch.recolour(box, (_, __, row) => (row % 8 > 5 ? darker(colour.brown) : climates[climate].grass[2]));
    for (const spot of spots(TILE / 2)) patch.stamp(cycle(plants[crop], 2 * noise(spot.y, spot.x)), spot.x, spot.y + 1);
    paintFence(patch, box.x, box.y, box.width, box.height);
  }
}

function paintProps(patch: Picture, terrain: Terrain, { climate }: Land, { x, y }: Point): void {
  const cover = terrain.coverAt(x, y);
  const { tree, bushes } = greeneryOf(climate);
  const [luck, which] = [noise(x, y), 97 * noise(y, x, 1)];
  const [across, down] = [(x + 0.3 + 0.4 * noise(x, y, 2)) * TILE, (y + 0.3 + 0.3 * noise(x, y, 3)) * TILE];
  if (cover === "wood") {
    if ((x + y) & 1 || luck < 0.5) stand(patch, tree, across, down);
  } else if (cover === "cliff") {
    if (terrain.coverAt(x, y + 1) === "cliff" && luck < 0.8) patch.sprite(cycle(cragsOf(climate), which), across, down);
  } else if (cover === "grass") {
    if (luck < 3 * (swell(x / 4, y / 3, 7) - 0.72)) stand(patch, cycle(bushes.slice(0, 2), which), across, down);
    else if (luck > 0.88) patch.sprite(cycle(flowers, which), across, down);
  } else if (
    (cover === "yard" || cover === "court") &&
    terrain.isVacant(x, y) &&
    luck < (cover === "yard" ? 0.24 : 0.09)
  ) {
    stand(patch, cycle(chattels, which), across, down);
  }
}

/** The land is painted in patches of this many tiles a side, and kept: a moving camera asks for it every frame. */
const PATCH = 8;
const lands = new Cache<Cache<Picture>>(4);

function paintPatch(land: Land, terrain: Terrain, left: number, top: number): Picture {
  const patch = new Picture(PATCH * TILE, PATCH * TILE);
  patch.moveTo(-left * TILE, -top * TILE);
  const tiles = (margin: number): Point[] =>
    range(PATCH + 2 * margin).flatMap((row) =>
      range(PATCH + 2 * margin).map((column) => ({ x: left + column - margin, y: top + row - margin })),
    );
  for (const tile of tiles(0)) paintSoil(patch, terrain, climates[land.climate], tile);
  for (const field of terrain.fields) {
    const { x, y, width, height } = field;
    if (x <= left + PATCH && y <= top + PATCH && x + width >= left && y + height >= top) paintField(patch, land, field);
  }
  for (const tile of tiles(1)) paintProps(patch, terrain, land, tile);
  return patch;
}

function paintNoDrop(brush: Brush, { noDrop, plan }: Land): void {
  const isBarred = (x: number, y: number): boolean => (noDrop[y]?.[x] ?? NO_DROP) === NO_DROP;
  for (const [y, row] of noDrop.entries()) {
    for (const x of range(row.length).filter((column) => isBarred(column, y))) {
      if (isBarrier(plan[y]?.[x] ?? "")) continue;
      const [left, top] = [x * TILE, y * TILE];
      if (range(9).some((step) => !isBarred(x + (step % 3) - 1, y + Math.floor(step / 3) - 1))) {
        brush.recolour({ x: left, y: top, width: TILE, height: TILE }, (shade, column, line) =>
          (column + line) % 8 === 0 ? darker(darker(shade)) : shade,
        );
      }
      if (!isBarred(x - 1, y)) brush.fill(left, top, 1, TILE, colour.red);
      if (!isBarred(x + 1, y)) brush.fill(left + TILE - 1, top, 1, TILE, colour.red);
      if (!isBarred(x, y - 1)) brush.fill(left, top, TILE, 1, colour.red);
      if (!isBarred(x, y + 1)) brush.fill(left, top + TILE - 1, TILE, 1, colour.red);
    }
  }
}

/** A tint alone would turn green to grey, so under a spell each colour gives way to as bright a one of the spell's. */
const enchanted = memoised((glow: Colour): Colour[] => {
  const ramp = [colour.night, darker(darker(glow)), darker(glow), glow, lighter(glow)];
  return palette.map((rgb) =>
    at(
      ramp,
      [40, 96, 140, 190, 256].findIndex((most) => brightness(rgb) < most),
    ),
  );
});

export function paintLand(brush: Brush, land: Land): void {
  const { visible } = brush;
  const terrain = terrainOf(land);
  const patches = lands.get(keyOf(land), () => new Cache(400));
  const first = (pixel: number): number => PATCH * Math.floor(pixel / TILE / PATCH);
  for (let top = first(visible.y); top * TILE < visible.y + visible.height; top += PATCH) {
    for (let left = first(visible.x); left * TILE < visible.x + visible.width; left += PATCH) {
      const patch = patches.get(`${left},${top}`, () => paintPatch(land, terrain, left, top));
      brush.stamp(patch, left * TILE, top * TILE);
    }
  }
  paintNoDrop(brush, land);
  const swaps = land.glow === null ? null : enchanted(land.glow);
  if (swaps) brush.recolour(visible, (shade) => swaps[shade] ?? shade);
}
