import { at } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { Picture } from "../../../pixels/picture.ts";
import { noise } from "../../../pixels/texture.ts";
import { type Colour, colour, darker, lighter } from "../../../stage/palette.ts";
import { frames, outlined, type Sprite, sprite } from "../../../stage/sprite.ts";
import { type Brush, linePoints } from "../../../stage/surface.ts";
import { type Condition, plainLegend, type Ramp } from "./looks.ts";

// The large buildings are laid brick by brick and tile by tile.

const stone: Ramp = [colour.silver, colour.steel, colour.slate];

/** Lit on the left and shaded on the right; `across` runs from 0 to 1. */
function lit(ramp: Ramp, across: number): number {
  return at(ramp, across < 0.22 ? 0 : across < 0.74 ? 1 : 2);
}

export function masonry(site: Picture, x: number, y: number, width: number, height: number): void {
  site.recolour({ x, y, width, height }, (_, column, row) => {
    const course = Math.floor((row - y) / 4);
    const along = column + 3 * (course & 1);
    const brick = lit(stone, (column - x) / width);
    if ((row - y) % 4 === 3 || along % 6 === 0) return darker(brick);
    return noise(Math.floor(along / 6), course) < 0.25 ? lighter(brick) : brick;
  });
  site.recolour({ x, y, width, height: 2 }, darker);
}

/** A roof about the column `middle`, which widens from its ridge to its eaves. */
export function roof(
  site: Picture,
  ramp: Ramp,
  middle: number,
  y: number,
  height: number,
  ridge: number,
  eaves: number,
): void {
  for (let row = 0; row < height; row++) {
    const half = Math.round((ridge + ((eaves - ridge) * row) / (height - 1)) / 2);
    site.recolour({ x: middle - half, y: y + row, width: 2 * half, height: 1 }, (_, column) => {
      const shade = row === 0 ? ramp[0] : lit(ramp, (column - middle + half) / (2 * half));
      const seam = (height - row) % 4 === 1 || (column + 2 * (Math.floor((height - row + 2) / 4) & 1)) % 4 === 0;
      return row === height - 1 ? darker(ramp[2]) : seam && row > 0 ? darker(shade) : shade;
    });
  }
}

export function fitting(drawing: string): Sprite {
  return outlined(sprite(drawing, plainLegend), colour.dusk);
}

export const pane = fitting(`.cy.
                      ccyy
                      cyyO
                      yyOO
                      yOOO`);

export const gate = fitting(`...nnbb...
                      .nnbnbbbB.
                      nnnbnBbbBB
                      ttttlBtlll
                      nbnbnBbBbB
                      nbnbyBybbB
                      nbnbnBbBbB
                      ttttlBtlll
                      nbnbnBbBbB
                      nbnbnBbBbB`);

const clockFace = fitting(`..yyy..
                           .ywkwO.
                           ywwkwwO
                           ywwkkwO
                           ywwwwwO
                           .OwwwO.
                           ..OOO..`);

const wizard = outlined(
  sprite(
    `....mv......
     ...mvv......
     ...mvvP.....
     ..mvyvP.....
     mmvvvvPPP..n
     ..fkfkf....n
     ..wfffs....n
     .mwwwwsP..fn
     mvvwwsvvvvPn
     mvvvwvPP...n
     mvvvvvPP...n`,
    plainLegend,
  ),
);

export function hall(ramp: Ramp): Sprite {
  const site = new Picture(64, 62);
  masonry(site, 8, 41, 48, 20);
  roof(site, ramp, 32, 20, 22, 38, 56);
  masonry(site, 24, 14, 16, 15);
  site.recolour({ x: 40, y: 20, width: 3, height: 10 }, darker);
  site.recolour({ x: 25, y: 29, width: 15, height: 1 }, darker);
  roof(site, ramp, 32, 2, 13, 2, 22);
  site.sprite(clockFace, 32, 22);
  for (const x of [0, 52]) {
    masonry(site, x + 1, 40, 10, 22);
    roof(site, ramp, x + 6, 27, 14, 2, 12);
    site.fill(x + 5, 25, 2, 2, colour.gold);
    site.fill(x + 5, 48, 2, 5, colour.night);
  }
  site.sprite(gate, 32, 55);
  for (const x of [18, 46]) site.sprite(pane, x, 51);
  return site;
}

export function wizardTower(ramp: Ramp): Sprite {
  const site = new Picture(30, 44);
  masonry(site, 5, 22, 20, 18);
  masonry(site, 3, 38, 24, 6);
  site.fill(3, 11, 24, 4, darker(ramp[2]));
  site.sprite(wizard, 16, 8);
  roof(site, ramp, 15, 15, 9, 28, 24);
  for (const x of [1, 9, 17, 25]) site.fill(x, 12, 4, 3, lit(ramp, x / 28));
  site.sprite(outlined(sprite(".p.\npwm\nmmv\nmvv\nvvP", plainLegend), colour.dusk), 15, 31);
  return site;
}

/** Black cracks that run down from a few places, the more the worse. */
export function cracked(image: Sprite, condition: Condition): Sprite {
  const { width, height } = image;
  const pixels = image.pixels.slice();
  const cracks = { sound: 0, battered: 1, failing: 2 }[condition] * Math.ceil((width * height) / 500);
  for (let crack = 0; crack < cracks; crack++) {
    let x = Math.floor(width * (0.2 + 0.6 * noise(crack, width)));
    const top = Math.floor(height * (0.25 + 0.45 * noise(height, crack)));
    for (let y = top; y < Math.min(height, top + 7); y++) {
      x += Math.floor(3 * noise(x, y)) - 1;
      if (pixels[y * width + x]) pixels[y * width + x] = colour.ink;
    }
  }
  return { width, height, pixels };
}

export const pennants = frames(
  `yrrrr..... yrr....rr.
   nrrrrrrR.. nrrrrrrR..
   nrryyrrRRR nrryyrRR..
   nrrrrrRR.. nRRrrRRRR.
   nRRR...... n..RR.....
   n......... n.........
   n......... n.........
   n......... n.........
   b......... b.........
   b......... b.........
   b......... b.........`,
  plainLegend,
).map((frame) => outlined(frame));

export function barrel(brush: Brush, pivot: Point, aim: Point, length: number): void {
  const muzzle = { x: pivot.x + aim.x * length, y: pivot.y + aim.y * length * 0.7 - 2 };
  const bore = linePoints({ x: pivot.x - aim.x * 3, y: pivot.y - aim.y * 2 }, muzzle);
  const layers: [radius: number, rise: number, shade: Colour][] = [
    [5, 0, colour.ink],
    [4, 0, colour.dusk],
    [3, 1, colour.slate],
    [1, 2, colour.steel],
  ];
  for (const [radius, rise, shade] of layers) {
    for (const [step, { x, y }] of bore.entries()) {
      const girth = Math.max(1, radius - (step > 5 && step < bore.length - 2 ? 1 : 0));
      brush.disc(x, y - rise, girth, girth, shade);
    }
  }
  if (aim.y > -0.4) brush.disc(muzzle.x + aim.x, muzzle.y, 2, 2, colour.ink);
  for (const [radius, shade] of [
    [4, colour.ink],
    [3, colour.tan],
    [1, colour.bark],
  ] as const) {
    brush.disc(pivot.x, pivot.y + 5, radius, radius, shade);
  }
}

export function smoke(brush: Brush, x: number, y: number, size: number, shade: Colour): void {
  for (let puff = 0; puff < 3; puff++) {
    const age = (brush.time * 0.6 + puff / 3) % 1;
    const radius = size * (3.4 - 4 * Math.abs(age - 0.4));
    brush.disc(x + 7 * age + Math.sin(9 * age), y - 4 - 16 * size * age, radius, radius, shade);
  }
}
