import { at } from "../../../core/lists.ts";
import { dither, noise } from "../../../pixels/texture.ts";
import { type Colour, colour, darker } from "../../../stage/palette.ts";
import { cycle } from "../../../stage/sprite.ts";
import type { Brush } from "../../../stage/surface.ts";
import { CEILING, FLOOR, HEIGHT, WIDTH } from "../rules/field.ts";

/** The night wears on from stage to stage, into a red dawn. */
const glows: Colour[] = [colour.navy, colour.teal, colour.plum, colour.violet, colour.wine];

function paintMoon(brush: Brush, stage: number): void {
  const [x, y, radius] = [
    WIDTH - 44 - ((stage - 1) % 5) * 56,
    52 * brush.scale.y - 10 * Math.sin(((stage - 1) % 5) * 0.8),
    17,
  ];
  brush.recolour({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, (shade, column, row) => {
    if (Math.hypot(column - x, row - y) > radius - 1) return shade;
    const light =
      1 -
      Math.hypot(column - x + 8, row - y + 8) / (1.6 * radius) -
      0.3 * Math.round(noise(column >> 2, row >> 2) - 0.35);
    return dither([colour.night, darker(colour.dusk), colour.dusk, darker(colour.slate)], light, column, row);
  });
}

function paintCity(brush: Brush): void {
  const { x: left, width } = brush.visible;
  const floor = Math.round(FLOOR * brush.scale.y);
  for (const [block, tallest, shade] of [
    [7, 34, colour.night],
    [11, 20, colour.ink],
  ] as const) {
    for (let lot = Math.floor(left / block); lot * block < left + width; lot++) {
      const height = Math.round(6 + noise(lot, block) ** 2 * (tallest * brush.scale.y - 6));
      brush.fill(lot * block, floor - height, block - (lot & 1), height, shade);
      for (let pane = 0; shade === colour.ink && pane < 3 * Math.floor(height / 3 - 1); pane++) {
        const [x, y] = [lot * block + 2 + 3 * (pane % 3), floor - height + 2 + 3 * Math.floor(pane / 3)];
        if (noise(x, y) < 0.22) brush.dot(x, y, darker(darker(colour.gold)));
      }
    }
  }
}

function paintWalls(brush: Brush): void {
  const { x: left, y: top, width, height } = brush.visible;
  const floor = Math.round(FLOOR * brush.scale.y);
  brush.recolour({ x: left, y: floor, width, height: top + height - floor }, (_, x, y) => {
    const depth = y - floor + (y > floor + 1 ? noise(x, y) * 2 : 0);
    return depth < 1
      ? colour.leaf
      : depth < 3.5
        ? colour.green
        : dither([colour.pine, darker(colour.pine), colour.ink], depth / (26 * brush.scale.y ** 2), x, y);
  });
  for (const [row, shade] of [colour.ink, colour.steel, colour.slate, colour.dusk].entries())
    brush.fill(left, row, width, 1, shade);
  for (let lamp = 8; lamp < WIDTH; lamp += 16) brush.fill(lamp - 2, CEILING - 2, 4, 1, colour.aqua);

  // What lies outside the field is in shade, so that its edges are plain to see.
  brush.recolour(brush.visible, (shade, x, y) => (x < 0 || x >= WIDTH || y < 0 ? darker(darker(shade)) : shade));
  for (const x of [-1, WIDTH]) brush.fill(x, CEILING, 1, floor - CEILING, colour.dusk);
}

export function paintSky(brush: Brush, { stage }: { stage: number }): void {
  const tall = HEIGHT * brush.scale.y;
  const glow = cycle(glows, stage - 1);
  const ramp = [colour.ink, darker(colour.night), colour.night, darker(darker(glow)), darker(glow)];
  brush.recolour(brush.visible, (_, x, y) => {
    const star = noise(x, y);
    if (star < 0.004 && y < tall * 0.75)
      return at([colour.steel, colour.slate, colour.dusk, colour.dusk], Math.floor(star * 1000));
    return dither(ramp, (Math.max(0, y) / tall) ** 1.6 + 0.04 * Math.sin(x / 37 + y / 19), x, y);
  });
  paintMoon(brush, stage);
  paintCity(brush);
  paintWalls(brush);
}

export function paintStar(brush: Brush, { phase }: { phase: number }): void {
  const shine = Math.sin(brush.time * 1.3 + phase);
  if (shine > 0.75) {
    brush.fill(-1, 0, 3, 1, colour.slate);
    brush.fill(0, -1, 1, 3, colour.slate);
  }
  brush.dot(0, 0, shine > 0.2 ? colour.silver : colour.slate);
}
