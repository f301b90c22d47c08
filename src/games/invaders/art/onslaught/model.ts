import { at } from "../../../../core/lists.ts";
import { clamp, type Point, type Size } from "../../../../core/maths.ts";
import { dither } from "../../../../pixels/texture.ts";
import { CLEAR, type Colour, darker } from "../../../../stage/palette.ts";
import { outlined, type Sprite } from "../../../../stage/sprite.ts";

// Large things are modelled from a few solids, so that one model serves a browser, a phone and any large terminal.
// Lengths are in units from the thing's middle.

/** From dark to light. One colour alone is flat paint, with no edge and no shading. */
export type Ramp = readonly Colour[];

export interface Solid {
  ramp: Ramp;
  /** How much light a point of it catches, from 0 to 1; null outside it. Its mirror image has a `side` of -1. */
  light(x: number, y: number, side: number): number | null;
}

/** The light on a round surface, at a point that is so far across and down from its middle; 1 is its rim. */
function rounded(across: number, down: number): number | null {
  const depth = 1 - across * across - down * down;
  return depth < 0 ? null : 0.2 - 0.3 * across - 0.42 * down + 0.48 * Math.sqrt(depth);
}

export function ball(ramp: Ramp, x: number, y: number, radiusX: number, radiusY = radiusX): Solid {
  return { ramp, light: (px, py, side) => rounded((side * (px - x)) / radiusX, (py - y) / radiusY) };
}

/** A round bar with round ends. */
export function rod(ramp: Ramp, radius: number, x1: number, y1: number, x2: number, y2: number): Solid {
  const [dx, dy] = [x2 - x1, y2 - y1];
  return {
    ramp,
    light(x, y, side): number | null {
      const along = clamp(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy), 0, 1);
      return rounded((side * (x - x1 - along * dx)) / radius, (y - y1 - along * dy) / radius);
    },
  };
}

/** A polygon with a bevelled edge. Its corners are given as x, y, x, y. */
export function plate(ramp: Ramp, ...corners: number[]): Solid {
  const heights = corners.filter((_, index) => index % 2 === 1);
  const [top, foot] = [Math.min(...heights), Math.max(...heights)];
  const holds = (x: number, y: number): boolean => {
    let inside = false;
    for (let to = 0, from = corners.length - 2; to < corners.length; from = to, to += 2) {
      const [y1, y2] = [at(corners, from + 1), at(corners, to + 1)];
      if (y1 > y === y2 > y) continue;
      if (x < at(corners, from) + ((y - y1) / (y2 - y1)) * (at(corners, to) - at(corners, from))) inside = !inside;
    }
    return inside;
  };
  return {
    ramp,
    light(x, y, side): number | null {
      if (y < top || y > foot || !holds(x, y)) return null;
      if (!holds(x, y - 1) || !holds(x - side, y)) return 1;
      return holds(x, y + 1) && holds(x + side, y) ? 0.7 - (0.4 * (y - top)) / (foot - top) : 0.1;
    },
  };
}

/** By its top left corner. */
export function slab(ramp: Ramp, x: number, y: number, width: number, height: number): Solid {
  return plate(ramp, x, y, x + width, y, x + width, y + height, x, y + height);
}

/** Each solid, and its mirror image. */
export function both(...solids: Solid[]): Solid[] {
  return solids.flatMap((solid) => [solid, { ...solid, light: (x, y, side) => solid.light(-x, y, -side) }]);
}

/** Room round a model's stated size, for horns and smoke. */
const MARGIN = 5;

/** Paints the solids from back to front. Where there are pixels to spare, each is dithered and edged with a shadow. */
export function cast(solids: Solid[], size: Size, scale: Point): Sprite {
  const width = 2 * Math.ceil((size.width / 2 + MARGIN) * scale.x);
  const height = 2 * Math.ceil((size.height / 2 + MARGIN) * scale.y);
  const fine = scale.x >= 1;
  const pixels = new Uint8Array(width * height);
  const owners = new Int16Array(width * height).fill(-1);
  for (let index = 0; index < pixels.length; index++) {
    const [column, row] = [index % width, Math.floor(index / width)];
    const [x, y] = [(column + 0.5 - width / 2) / scale.x, (row + 0.5 - height / 2) / scale.y];
    for (let owner = solids.length - 1; owner >= 0 && pixels[index] === CLEAR; owner--) {
      const { ramp, light } = at(solids, owner);
      const level = light(x, y, 1);
      if (level === null) continue;
      // Bands of flat colour, dithered only where they meet.
      const step = clamp(level, 0, 1) * (ramp.length - 1);
      const band = Math.floor(step) + clamp(((step % 1) - 0.5) * (fine ? 3 : 1e6) + 0.5, 0, 1);
      pixels[index] = dither(ramp, band / Math.max(1, ramp.length - 1), column, row);
      owners[index] = owner;
    }
  }
  if (!fine) return { width, height, pixels };
  const edged = pixels.map((shade, index) => {
    const isOver = (other = -1): boolean => other > at(owners, index) && at(solids, other).ramp.length > 1;
    const shadowed = [-width, -1, 1, width].some((step) => isOver(owners[index + step]));
    return shade !== CLEAR && shadowed ? darker(darker(at(at(solids, at(owners, index)).ramp, 0))) : shade;
  });
  return outlined({ width, height, pixels: edged });
}
