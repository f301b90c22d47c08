import { Picture } from "../../../pixels/picture.ts";
import { colour, darker } from "../../../stage/palette.ts";
import { type Sprite, sprite } from "../../../stage/sprite.ts";
import { fitting, gate, masonry, pane, roof } from "./architecture.ts";
import { legendWith, type Ramp } from "./looks.ts";

// The buildings that an expedition meets, each on a plot of two tiles by two.

function planks(site: Picture, x: number, y: number, width: number, height: number): void {
  site.recolour({ x, y, width, height }, (_, column, row) => {
    const wood = column - x > 0.74 * width ? colour.brown : colour.tan;
    return (column - x) % 4 === 3 || row - y < 2 ? darker(wood) : wood;
  });
}

const bowman = fitting(`..RRR...n.
                        .rrRRR...n
                        .rfkfk...n
                        .rffffwwwb
                        rrRRRff..n
                        rRRRR...n.`);

export function archerTower(ramp: Ramp): Sprite {
  const site = new Picture(28, 42);
  masonry(site, 3, 37, 22, 5);
  for (const [from, to] of [
    [6, 21],
    [21, 6],
  ] as const) {
    for (const y of [0, 1]) site.line({ x: from, y: 24 + y }, { x: to, y: 35 + y }, y ? colour.bark : colour.tan);
  }
  for (const x of [4, 21]) planks(site, x, 8, 3, 30);
  site.fill(7, 9, 14, 9, colour.bark);
  site.sprite(bowman, 14, 14);
  planks(site, 1, 17, 26, 7);
  site.fill(1, 17, 26, 1, colour.sand);
  roof(site, ramp, 14, 0, 10, 4, 28);
  return site;
}

export function beamTower(ramp: Ramp): Sprite {
  const site = new Picture(28, 40);
  masonry(site, 1, 33, 26, 7);
  roof(site, ramp, 14, 16, 18, 12, 22);
  const crystal = `..........pr..........
                   .........pwrR.........
                   ........pwrrRR........
                   y.......pwrrRR.......O
                   yO.....pwrrrRRR.....yO
                   yO.....prrrrRRR.....yO
                   yO.....prrrrRRR.....yO
                   yyO.....rrrrRR.....yOO
                   .yO.....rrrRRR.....yO.
                   .yyO.....rrRR.....yOO.
                   ..yyyO....rR....yOOO..
                   ...yyyyyyyyyOOOOOOu...
                   .....yyyyyyOOOOuu.....`;
  site.stamp(sprite(crystal, legendWith(ramp)), 3, 4);
  site.fill(13, 20, 2, 11, colour.red);
  return site;
}

export function hiddenTower(ramp: Ramp): Sprite {
  const site = new Picture(28, 38);
  roof(site, ramp, 14, 28, 10, 20, 28);
  site.fill(12, 8, 4, 24, colour.slate);
  for (const [turn, y] of [12, 17, 22, 27].entries()) {
    site.disc(14, y + 1, 5 + turn, 2, colour.brown);
    site.disc(14, y, 5 + turn, 2, colour.orange);
    site.fill(10 - turn, y - 1, 4, 1, colour.cream);
  }
  site.disc(14, 5, 5, 5, colour.sky);
  site.disc(13, 4, 3, 3, colour.ice);
  return site;
}

const rune = fitting(`..w..
                      .wpw.
                      w.p.w
                      ..p..
                      .p.p.
                      p...p
                      .p.p.
                      ..p..
                      ..p..
                      .ppp.`);

export function wardstone(ramp: Ramp): Sprite {
  const site = new Picture(28, 44);
  masonry(site, 0, 38, 28, 6);
  masonry(site, 4, 34, 20, 4);
  const [light, middle, dark] = ramp;
  for (let y = 0; y < 35; y++) {
    const half = Math.min(1 + y, 5 + (y >> 3));
    site.fill(14 - half, y, 2 * half, 1, middle);
    site.fill(14 - half, y, Math.min(half, 2), 1, light);
    site.fill(14 + (half >> 1), y, half - (half >> 1), 1, dark);
  }
  site.sprite(rune, 13, 20);
  return site;
}

const shield = fitting(`yyyyy
                        yRRRy
                        yRyRy
                        .yRy.
                        ..y..`);

export function guardhouse(ramp: Ramp): Sprite {
  const site = new Picture(30, 36);
  roof(site, ramp, 15, 0, 14, 8, 26);
  masonry(site, 0, 14, 30, 22);
  for (const x of [0, 6, 13, 20, 26]) site.fill(x, 11, 4, 4, x < 20 ? colour.silver : colour.steel);
  site.sprite(gate, 15, 30);
  for (const x of [4, 25]) site.sprite(shield, x, 22);
  return site;
}

const hoard = fitting(`.......cy.......
                       .....cyyyOy.....
                       ...cyyOycyyO....
                       ..cyycyyyOyyyO..
                       .cyOyyyOyycyOyO.
                       cyyycyyyycyyyOOu
                       yOyyOyOOyOOyOOuu`);

export function storehouse(ramp: Ramp): Sprite {
  const site = new Picture(30, 32);
  planks(site, 2, 13, 26, 18);
  site.fill(7, 18, 16, 13, colour.bark);
  roof(site, ramp, 15, 0, 15, 20, 30);
  site.sprite(fitting(".yy.\nycyO\nyyyO\n.OO."), 15, 8);
  site.sprite(hoard, 15, 28);
  return site;
}

export function house(ramp: Ramp): Sprite {
  const site = new Picture(28, 31);
  site.fill(2, 16, 24, 15, colour.cream);
  site.fill(20, 16, 6, 15, colour.sand);
  for (const x of [2, 13, 25]) site.fill(x, 16, 1, 15, colour.brown);
  site.fill(2, 17, 24, 2, colour.tan);
  site.fill(2, 29, 24, 2, colour.stone);
  roof(site, ramp, 14, 3, 15, 20, 28);
  masonry(site, 19, 0, 4, 7);
  site.sprite(fitting("nnb\nnbb\nnby\nnbb\nnbb\nnbb\nnbb"), 8, 26);
  site.sprite(pane, 19, 24);
  return site;
}
