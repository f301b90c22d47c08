import { range } from "../../../../core/lists.ts";
import { type Box, clamp, distance, type Point } from "../../../../core/maths.ts";
import { Picture } from "../../../../pixels/picture.ts";
import { noise, swell } from "../../../../pixels/texture.ts";
import { memoised } from "../../../../stage/cache.ts";
import { project, unproject } from "../../../../stage/camera.ts";
import { type Colour, colour, darker, lighter } from "../../../../stage/palette.ts";
import type { Thing } from "../../../../stage/scene.ts";
import { cycle, outlined, type Sprite } from "../../../../stage/sprite.ts";
import type { Brush } from "../../../../stage/surface.ts";
import { type Ground, TILE } from "../../rules/land.ts";
import type { Season } from "../../rules/setup.ts";
import { band, fadeBeyond, feather } from "../land.ts";
import { sceneries, tree, treeDrawings } from "../scenery.ts";
import { height } from "../terrain.ts";
import type { Country, WarLooks } from "./looks.ts";
import { Tiles } from "./tiles.ts";

/** Duller than the other modes' scenery, since four sides' colours have to stand out from it. */
interface Climate {
  soil: Colour[];
  /** The floor of a wood, and of the mountains. */
  undergrowth: Colour;
  scree: Colour;
  road: [light: Colour, dark: Colour];
  trees: Sprite[];
}

const { green, pine, olive, tan, sand, brown, bark, rust, white, silver, steel, teal, ash, stone } = colour;
const { broadleaf, sapling, fir } = treeDrawings;

// biome-ignore format: a table
const climates: Readonly<Record<Season, Climate>> = {
  spring: {
    soil: [olive, lighter(olive)], undergrowth: pine, scree: ash, road: [sand, tan],
    trees: [tree(broadleaf, lighter(green), green, pine, colour.pink), tree(sapling, lighter(green), green, pine, white)],
  },
  summer: {
    soil: [lighter(tan), darker(sand), darker(sand)], undergrowth: darker(olive), scree: brown, road: [lighter(sand), tan],
    trees: [tree(broadleaf, green, darker(green), pine), tree(sapling, olive, green, pine)],
  },
  autumn: {
    soil: [darker(olive), darker(tan), darker(tan)], undergrowth: bark, scree: ash, road: [sand, brown],
    trees: [tree(broadleaf, rust, darker(rust), bark, colour.orange), tree(sapling, tan, brown, bark)],
  },
  winter: {
    soil: [lighter(silver), white], undergrowth: steel, scree: steel, road: [darker(sand), brown],
    trees: [tree(fir, white, teal, pine), tree(fir, silver, darker(teal), pine)],
  },
};

/** Lit from the left of a ridge that wanders. The higher ones, and all in winter, have snow. */
const peak = memoised((size: number, snowy: boolean): Sprite => {
  const [half, rows] = [8 + size, 11 + 2 * size];
  const picture = new Picture(2 * half + 1, rows);
  for (const row of range(rows)) {
    const reach = Math.round((half * (row + 0.6)) / rows);
    const ridge = Math.round(1.5 * Math.sin(row * 0.9 + size));
    for (let x = -reach; x <= reach; x++) {
      const isSnow = row + (x & 1) < (snowy ? 0.55 * rows : 2 * size - 1);
      picture.dot(half + x, row, x <= ridge ? (isSnow ? white : stone) : isSnow ? silver : darker(ash));
    }
  }
  return outlined(picture, colour.night);
});

function drawSurface(brush: Brush, box: Box, tiles: Tiles, country: Country): void {
  const { soil, undergrowth, scree } = climates[tiles.season];
  const [water, sea] = [tiles.cover(["river", "sea"]), tiles.cover(["sea"])];
  const [woods, rock] = [tiles.cover(["woods"]), tiles.cover(["mountain", "pass"])];
  const isWinter = tiles.season === "winter";
  brush.recolour(box, (_, x, y) => {
    const spot = unproject(brush, { x, y });
    // Edges are ragged. Most pixels are far from any, and are spared the work.
    const ragged = (cover: number): number =>
      cover > 0.2 && cover < 0.9 ? cover + 0.16 * swell(x / 5, y / 5) - 0.08 : cover;
    const depth = ragged(water(spot.x, spot.y));
    if (depth > 0.45) {
      const isSea = sea(spot.x, spot.y) > 0.3;
      if (country.ice && !isSea) {
        const isCrack = country.ice === "cracking" && Math.abs(swell(x / 6, y / 6, 1) - 0.5) < 0.06;
        return isCrack ? colour.navy : (x + y) % 9 === 0 && noise(x >> 2, y >> 2) > 0.5 ? white : colour.ice;
      }
      if (depth < 0.52 || noise(x >> 2, y) > 0.975) return lighter(teal);
      return isSea && depth > 0.8 ? darker(darker(teal)) : depth > 0.68 ? darker(teal) : teal;
    }
    if (depth > 0.33) return isWinter ? steel : darker(sand);
    if (ragged(rock(spot.x, spot.y)) > 0.45) return scree;
    if (ragged(woods(spot.x, spot.y)) > 0.45) return undergrowth;
    const shade = band(soil, height(country, spot.x, spot.y) + feather(x, y));
    const speck = noise(x, y, country.seed);
    return speck > 0.998 ? cycle(sceneries[tiles.season].flowers, x) : speck > 0.985 ? darker(shade) : shade;
  });
}

interface Stretch {
  from: Point;
  to: Point;
  ground: Ground;
}

/** In pixels. A road that only turns in a tile cuts the corner, so that a staircase of tiles is one slanting road. */
function stretchesOf(brush: Brush, tiles: Tiles, column: number, row: number): Stretch[] {
  const place = (across: number, down: number): Point =>
    project(brush, { x: (column + 0.5 + across / 2) * TILE, y: (row + 0.5 + down / 2) * TILE });
  const ground = tiles.at(column, row);
  const ends = [-1, 1].flatMap((step) => [
    ...(tiles.isPaved(column + step, row) ? [place(step, 0)] : []),
    ...(tiles.isPaved(column, row + step) ? [place(0, step)] : []),
  ]);
  const [from = place(-1, 0), to = place(1, 0)] = ends;
  const through = ends.length === 0 || ends.length === 2;
  // Four paved tiles together are a square, with no hole in the middle.
  const isSquare =
    tiles.isPaved(column + 1, row) && tiles.isPaved(column, row + 1) && tiles.isPaved(column + 1, row + 1);
  return [
    ...(through ? [{ from, to, ground }] : ends.map((end) => ({ from: place(0, 0), to: end, ground }))),
    ...(isSquare ? [0.6, 1.3].map((down) => ({ from: place(0.5, down), to: place(1.5, down), ground })) : []),
  ];
}

/** `paint` is given how far along the stretch each pixel is. `half` is half its width, in fifteenths of a tile. */
function stroke(brush: Brush, { from, to }: Stretch, half: number, paint: (along: number) => Colour): void {
  const reach = (half * TILE * brush.scale.x) / 15;
  const length = distance(from, to);
  const way = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  const size = length + 2 * reach + 2;
  const box = { x: (from.x + to.x - size) / 2, y: (from.y + to.y - size) / 2, width: size, height: size };
  brush.recolour(box, (shade, x, y) => {
    const along = clamp((x - from.x) * way.x + (y - from.y) * way.y, 0, length);
    const isOn = Math.hypot(x - from.x - way.x * along, y - from.y - way.y * along) <= reach;
    return isOn ? paint(Math.abs(way.x) > 0.5 ? x : y) : shade;
  });
}

function drawRoads(brush: Brush, tiles: Tiles): void {
  const [light, dark] = climates[tiles.season].road;
  const stretches = range(tiles.rows).flatMap((row) =>
    range(tiles.columns).flatMap((column) =>
      tiles.isPaved(column, row) ? stretchesOf(brush, tiles, column, row) : [],
    ),
  );
  const [bridges, roads] = [true, false].map((wanted) =>
    stretches.filter(({ ground }) => (ground === "bridge") === wanted),
  );
  for (const road of roads ?? []) stroke(brush, road, 3.6, () => dark);
  for (const bridge of bridges ?? []) stroke(brush, bridge, 6, () => bark);
  for (const bridge of bridges ?? []) stroke(brush, bridge, 4.6, (along) => (along % 3 === 0 ? brown : tan));
  for (const road of roads ?? []) stroke(brush, road, 2.6, () => (road.ground === "pass" ? stone : light));
}

/** Trees, peaks, and here and there something small. All stand upright, from back to front. */
function drawStanding(brush: Brush, tiles: Tiles, { seed }: Country, sites: readonly Point[]): void {
  const { trees } = climates[tiles.season];
  const { props } = sceneries[tiles.season];
  const standing: (Point & { image: Sprite })[] = [];
  for (const row of range(tiles.rows)) {
    for (const column of range(tiles.columns)) {
      const roll = (salt: number): number => noise(column, row, seed + salt);
      const middle = { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
      const { x, y } = project(brush, middle);
      const put = (image: Sprite, right: number, down: number): void =>
        void standing.push({ image, x: x + right + 4 * roll(1) - 2, y: y + down + 3 * roll(2) });
      const ground = tiles.at(column, row);
      if (ground === "mountain") put(peak(Math.floor(4 * roll(3)), tiles.season === "winter"), 0, 6);
      if (ground === "woods") {
        put(cycle(trees, 1), -3, 0);
        put(cycle(trees, 1.4 * roll(3)), 2, 7);
      }
      const isSpare = ground === "open" && roll(4) < 0.02 && sites.every((site) => distance(site, middle) > 3 * TILE);
      if (isSpare) put(cycle(props, roll(3) * props.length), 0, 2);
    }
  }
  for (const { image, x, y } of standing.sort((a, b) => a.y - b.y))
    brush.stamp(image, x - (image.width >> 1), y - image.height);
}

export function drawCountry(brush: Brush, country: Thing<WarLooks, "country">): void {
  const tiles = new Tiles(country);
  drawSurface(brush, brush.visible, tiles, country);
  drawRoads(brush, tiles);
  drawStanding(brush, tiles, country, country.sites);
  fadeBeyond(brush);
}

export function drawPatch(brush: Brush, patch: Thing<WarLooks, "patch">): void {
  const tiles = new Tiles(patch);
  const [width, tall] = [tiles.columns * TILE * brush.scale.x, tiles.rows * TILE * brush.scale.y];
  brush.moveTo(-brush.visible.x - width / 2, -brush.visible.y - tall / 2);
  drawSurface(brush, { x: 0, y: 0, width, height: tall }, tiles, patch);
  drawRoads(brush, tiles);
  drawStanding(brush, tiles, patch, []);
}
