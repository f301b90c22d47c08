import { noise, swell } from "../../../pixels/texture.ts";
import { type Colour, colour, darker, lighter } from "../../../stage/palette.ts";
import type { Decor, Rug } from "./decor.ts";
import { TILE } from "./figure.ts";

// Each pattern gives the colour of one pixel of a picture.

/** Courses of blocks, each course shifted along from the last. */
function blocks(x: number, y: number, width: number, height: number, [face, other, joint]: Decor["floor"]): Colour {
  const course = Math.floor(y / height);
  const along = x + 1000 * width + ((course * 11) % width);
  if (y - course * height === height - 1 || along % width === 0) return joint;
  const shade = noise(Math.floor(along / width), course) < 0.3 ? other : face;
  return noise(along >> 2, y) < 0.045 ? darker(shade) : shade;
}

export const floorings: Record<Decor["flooring"], (x: number, y: number, colours: Decor["floor"]) => Colour> = {
  planks: (x, y, colours) => blocks(x, y, 46, 6, colours),
  flags: (x, y, colours) => blocks(x, y, 19, 12, colours),
  cobbles(x, y, [face, other, joint]) {
    const course = y >> 3;
    const along = x + 5 * course + Math.floor(6 * noise(0, course));
    const [across, down] = [along % 12, y & 7];
    if (across === 0 || down === 0 || ((across === 1 || across === 11) && (down === 1 || down === 7))) return joint;
    // Damp lies in broad patches.
    const damp = swell(along / 48, y / 32) + 0.3 * noise(Math.floor(along / 12), course) > 0.8;
    const shade = damp ? other : face;
    return down === 7 || across === 11 || noise(x, y) < 0.03 ? darker(shade) : shade;
  },
  checks(x, y, [face, other, joint]) {
    if (x % TILE === 0 || y % TILE === 0) return joint;
    const cracked = noise(x >> 4, y >> 4) < 0.07 && (x % TILE) + Math.round(noise(0, y)) === (y % TILE) + 2;
    return cracked ? joint : ((x >> 4) + (y >> 4)) % 2 ? other : face;
  },
  parquet(x, y, [face, other, joint]) {
    const across = ((x >> 4) + (y >> 4)) % 2 === 1;
    if ((across ? y : x) % 4 === 0 || (across ? x : y) % TILE === 0) return joint;
    return noise(across ? x >> 4 : x >> 2, across ? y >> 2 : y >> 4) < 0.5 ? other : face;
  },
  grid: (x, y, [face, , joint]) => (x % TILE === 0 || y % TILE === 0 ? joint : face),
};

export const papers: Record<Decor["paper"], (x: number, y: number, colours: Decor["wall"]) => Colour> = {
  stripes: (x, y, [face, mark]) => (x % 8 === 0 || (x % 8 === 4 && (y & 3) === 1) ? mark : face),
  diamonds: (x, y, [face, mark]) => (Math.abs((x & 7) - 4) + Math.abs(((y + (x & 8) / 2) & 7) - 4) === 1 ? mark : face),
  tiles: (x, y, [face, mark]) => ((x & 3) === 0 || (y & 3) === 0 ? mark : face),
  stone: (x, y, [face, mark]) => blocks(x, y, 12, 6, [face, darker(face), mark]),
};

/** The top of a wall, as if the storey above had been lifted off. */
export function masonry(x: number, y: number, pale = false): Colour {
  const { dusk, night, slate } = colour;
  return blocks(x, y, 10, 5, pale ? [slate, slate, darker(slate)] : [dusk, darker(slate), night]);
}

/** How far inside a rug's edge a place is, in tiles; negative outside it. */
export function depthIn(rug: Rug, x: number, y: number): number {
  const [across, down] = [Math.abs(x - rug.x - rug.width / 2), Math.abs(y - rug.y - rug.height / 2)];
  if (!rug.round) return Math.min(rug.width / 2 - across, rug.height / 2 - down);
  return ((1 - Math.hypot((2 * across) / rug.width, (2 * down) / rug.height)) * rug.height) / 2;
}

export function weave(rug: Rug, x: number, y: number): Colour | undefined {
  const { field, trim } = rug;
  const depth = Math.floor(depthIn(rug, (x + 0.5) / TILE, (y + 0.5) / TILE) * TILE);
  if (depth < 0) return undefined;
  if (depth === 0) return darker(field);
  if (depth === 1 || depth === 7) return trim;
  if (depth < 7) return depth > 2 && depth < 6 && (x + y) % 6 < 2 ? darker(trim) : darker(field);
  if (rug.round) return depth % 10 === 5 && (x + y) % 2 ? darker(trim) : field;
  const lozenge = Math.abs((x % 12) - 6) + Math.abs((y % 12) - 6);
  return lozenge === 0 ? trim : lozenge === 4 ? lighter(field) : field;
}
