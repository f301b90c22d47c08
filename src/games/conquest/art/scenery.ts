import { type Colour, colour, darker, lighter } from "../../../stage/palette.ts";
import { type Legend, outlined, type Sprite, sprite } from "../../../stage/sprite.ts";
import type { Season } from "../rules/setup.ts";

// A B C: foliage, lit to shaded. x: blossom or fruit.
const broadleaf = `
  ....AAAB.....
  ..AAAxABBB...
  .AAAABBBxBB..
  .AxABBAABBBC.
  AAABBAABBBCC.
  AABBBBBBCxCCC
  ABBxBBCBBCCCC
  .BBBBCCCCCCC.
  .CBBCCxCCCC..
  ..CCCCbCCC...
  .....tb......
  .....tb......
  ....ttbb.....`;

const sapling = `
  ..AAB...
  .AAxBBC.
  AABBBxCC
  AxBBCCCC
  .BCCCCC.
  ...tb...
  ...tb...`;

const fir = `
  .....A.....
  ....AAB....
  ...AAABC...
  ....BCC....
  ...AAABC...
  ..AAABABC..
  ...BBCCC...
  ..AAAABBC..
  .AAABAABCC.
  ..BBBCCCC..
  .AAAAABABC.
  AAABBABBCCC
  ....tb.....`;

const cypress = `
  ..A..
  .AAB.
  .ABC.
  AABBC
  ABBCC
  AABCC
  ABBCC
  ABCCC
  .BCC.
  ..b..`;

const bare = `
  .w...w..w..
  .t.w.t..t.w
  ..tt.tbt..t
  w..t.tb..b.
  .tt.ttb.b..
  ...t.tbb...
  ....ttb....
  .....tb....
  .....tb....
  ....wtbw...`;

const sheep = `
  .wwww...
  wwwwwwkk
  wwwwwskk
  .sssss..
  .k...k..`;

const haystack = `
  ...cg...
  ..cggo..
  .ccgggo.
  .cggogo.
  cgcgggoo
  gggogooo`;

const sunflowers = `
  .g.....g.
  gbg.g.gbg
  .g.gbg.g.
  .e..g..e.
  ee..e..ee
  .e..ee.e.`;

const pumpkins = `
  ..e......
  .gooo..e.
  gororr.go
  oororrgor
  .orrr..rr`;

const toadstool = `
  .mwm.
  wmmmw
  ..c..
  ..c..`;

const snowman = `
  ..kk...
  .kkkk..
  .wkwk..
  .wwwoo.
  .mmmm..
  wwwkms.
  wwwwws.
  wwwkss.
  .wwss..`;

const boulder = `
  ..ssn..
  .ssnnna
  snnnnaa
  .naaaa.`;

const common: Legend = {
  ...{ t: colour.brown, b: colour.bark, w: colour.white, s: colour.silver, k: colour.dusk, n: colour.stone },
  ...{ a: colour.ash, c: colour.cream, g: colour.gold, o: colour.orange, r: colour.rust, e: colour.green },
  m: colour.crimson,
};

export const treeDrawings = { broadleaf, sapling, fir };

export function tree(drawing: string, A: Colour, B: Colour, C: Colour, x = B): Sprite {
  return outlined(sprite(drawing, { ...common, A, B, C, x }), darker(darker(C)));
}

function prop(drawing: string, line: Colour): Sprite {
  return outlined(sprite(drawing, common), line);
}

export interface Scenery {
  /** From hollows to hilltops. */
  soil: Colour[];
  road: [light: Colour, dark: Colour];
  water: [bank: Colour, shallow: Colour, deep: Colour];
  /** The two stripes of a field. */
  crop: [Colour, Colour];
  tuft: Colour;
  flowers: Colour[];
  trees: Sprite[];
  props: Sprite[];
}

const { leaf, lime, green, pine, pink, white, magenta, olive, gold, orange, rust, crimson, wine, tan, sand } = colour;

export const sceneries: Readonly<Record<Season, Scenery>> = {
  spring: {
    soil: [darker(leaf), leaf, leaf, lighter(leaf)],
    road: [sand, tan],
    water: [green, colour.aqua, darker(colour.aqua)],
    crop: [lime, green],
    tuft: green,
    flowers: [white, pink, gold],
    trees: [
      tree(broadleaf, lighter(pink), pink, magenta, white),
      tree(broadleaf, leaf, green, pine, white),
      tree(sapling, white, pink, magenta, white),
      tree(sapling, lime, leaf, green),
    ],
    props: [prop(sheep, green), prop(sheep, green), prop(boulder, green)],
  },
  summer: {
    soil: [lighter(olive), sand, sand, lighter(sand)],
    road: [colour.cream, tan],
    water: [colour.cream, colour.aqua, colour.teal],
    crop: [gold, darker(gold)],
    tuft: olive,
    flowers: [colour.red, colour.cream],
    trees: [
      tree(cypress, leaf, green, pine),
      tree(broadleaf, leaf, green, pine, orange),
      tree(cypress, green, green, pine),
    ],
    props: [prop(haystack, colour.brown), prop(sunflowers, olive), prop(sunflowers, olive)],
  },
  autumn: {
    soil: [darker(olive), darker(tan), tan, lighter(tan)],
    road: [sand, colour.brown],
    water: [colour.brown, lighter(colour.teal), colour.teal],
    crop: [colour.brown, darker(colour.brown)],
    tuft: colour.brown,
    flowers: [orange, gold, rust],
    trees: [
      tree(broadleaf, gold, orange, rust),
      tree(broadleaf, orange, rust, wine),
      tree(sapling, colour.cream, gold, orange),
      tree(broadleaf, orange, crimson, wine),
    ],
    props: [prop(pumpkins, colour.bark), prop(toadstool, colour.bark), prop(haystack, colour.bark)],
  },
  winter: {
    soil: [colour.silver, lighter(colour.silver), lighter(colour.ice), white],
    road: [colour.silver, lighter(colour.steel)],
    water: [colour.steel, colour.ice, lighter(colour.sky)],
    crop: [white, colour.silver],
    tuft: lighter(colour.steel),
    flowers: [white],
    trees: [tree(fir, white, colour.teal, pine), tree(fir, white, green, pine), sprite(bare, common)],
    props: [prop(snowman, colour.slate), prop(boulder, colour.slate)],
  },
};
