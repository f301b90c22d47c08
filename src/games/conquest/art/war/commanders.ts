import { Picture } from "../../../../pixels/picture.ts";
import { memoised } from "../../../../stage/cache.ts";
import { type Colour, colour } from "../../../../stage/palette.ts";
import { outlined, type Sprite, sprite } from "../../../../stage/sprite.ts";
import type { Commander } from "../../rules/war/rows.ts";

// Heads and shoulders, 16 by 16: as large as a card in a terminal. A B C: the costume, lit to shaded. f F: skin.
const busts: Readonly<
  Record<Commander, { costume: [Colour, Colour, Colour]; skin: [Colour, Colour]; drawing: string }>
> = {
  storm: {
    costume: [colour.magenta, colour.violet, colour.plum],
    skin: [colour.sand, colour.tan],
    drawing: `
      .......AB.....yy
      ......ABBC...yy.
      ......ABBC..yyyy
      .....ABBBBC...y.
      .....yyyyoo..y..
      ..AAABBBBBBCCb..
      ....wffffFFs.b..
      ....wfkffkFs.b..
      ....wffffFFs.b..
      ....wwwFFwss.b..
      ....wwwkkwss.b..
      ...ABwwwwssCCf..
      ..ABBBwwwsBBCF..
      .ABBBBBwsBBCCb..
      .ABBCBBBBBCCCb..
      AABBCBBByBCCCb..`,
  },
  march: {
    costume: [colour.leaf, colour.green, colour.pine],
    skin: [colour.tan, colour.brown],
    drawing: `
      ..........www...
      ........wwws....
      ......AAwsB.....
      ....AAABBBBC....
      ..AAABBBBBBCCC..
      ....bffffffb....
      ...bbfkffkFb...y
      ...bbfffffFb..yy
      ...b.fffffF..yyo
      ...b.fffyyyyyyyo
      ..bb..fFFf..ooyo
      ..b.ABBFBFC...oo
      ...ABBBBBBCC...o
      ..ABbBBBBBCCC...
      .AABBbbBBBCCC...
      .ABBBBBbbyCCCC..`,
  },
  shield: {
    costume: [colour.aqua, colour.teal, colour.navy],
    skin: [colour.sand, colour.tan],
    drawing: `
      ......AABB......
      .....AB..BB.....
      .....wwsss.B....
      ....wwssssS.....
      ....wsssssS.....
      ....kkkskkk.....
      ....wfksfkS.....
      ....wffsfFwwwwws
      ....wsfffFwAAyBs
      .....wssSSwAAyBs
      ..wwsSSSSSwyyyys
      .wwssABBBCwABybs
      .wssSABBBCwABybs
      .wsSSABBBC.wBys.
      .wsS.ABBBC..wys.
      .ffF.AByBC...s..`,
  },
  turn: {
    costume: [colour.red, colour.crimson, colour.wine],
    skin: [colour.cream, colour.sand],
    drawing: `
      .......AB.......
      .....AABBBC.....
      ....AABBBBBC....
      ...AABCCCCBCC...
      ...ABCffffCCC...
      ...ABkkkkkkCC...
      ...ABkwkkwkCC...
      ...ABCffffFCC.y.
      ...ABCfffkFCCywo
      ....ABCkkFCC..o.
      ...AABBCCCCCC...
      ..AABBByBBCCC.f.
      .AABBBCBCBCCCffF
      .ABBBCBBBCCCCCF.
      AABBBCBBBCCCCC..
      ABBBCBBBBBCCC...`,
  },
};

export const bust = memoised((power: Commander): Sprite => {
  const { costume, skin, drawing } = busts[power];
  const [A, B, C] = costume;
  const [f, F] = skin;
  const metal = { w: colour.white, s: colour.silver, S: colour.steel, y: colour.gold, o: colour.orange };
  return sprite(drawing, { A, B, C, f, F, ...metal, b: colour.brown, k: colour.ink });
});

/** The bust in a gilt frame, for the browser's cards. */
export const medallion = memoised((power: Commander): Sprite => {
  const picture = new Picture(22, 21);
  picture.fill(0, 0, 22, 21, colour.orange);
  picture.fill(0, 0, 21, 20, colour.gold);
  picture.fill(1, 1, 20, 19, colour.dusk);
  picture.disc(11, 10, 9, 9, colour.slate);
  picture.stamp(outlined(bust(power)), 2, 3);
  return outlined(picture);
});
