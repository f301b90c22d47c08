import { memoised } from "../../../../stage/cache.ts";
import { colour, darker, lighter } from "../../../../stage/palette.ts";
import { frames, outlined, type Sprite, sprite } from "../../../../stage/sprite.ts";
import { type ClimateName, legendWith, plainLegend } from "../looks.ts";
import { climates } from "./climates.ts";

// What lies about a village. All of it is low and softly outlined, since troops walk over it.

const soft = (drawing: string, legend = plainLegend): Sprite[] =>
  frames(drawing, legend).map((frame) => outlined(frame, darker(colour.bark)));

/** Barrels, a crate, sacks, a cart, a well, a stall, a woodpile and a haystack. */
export const chattels = soft(
  `............ ........ ......... ............. ..bbbbbbb.. .rrwwrrwwrr. .......... ....fn....
   ............ ........ ......... ............. .bnnnnnnbB. rrwwrrwwrrwR .......... ...fnnn...
   .fnnb....... fffffffn ...n..... ..ggGggg..... ..n..s..b.. RRssRRssRRsR .......... ..fnfnnb..
   fBBBnb.fnnb. fnnnnnnb ..cff.... .nnnnnnbb.... ..n..s..b.. .n........b. ...fnfn... .fnnfnnnb.
   nfnnbbfBBBnb fnbnnbnb .cfffn.n. fnnnnnnnnb... .ssssstttt. .n.rO.2y..b. ..fnnbnbn. .nnnnnnbb.
   ttllllnfnnbb fnnbbnnb .cfffncff nnBBBnnnnbnnn stdeedddttl .nrrO22yyOb. .fnfnfnfnb fnnbnfnnbb
   nfnnbbttllll fnbnnbnb .ffffnffn .BbnbBbbbb... sttttttttll .ffffffffnn. .nbnbnbnbB nnfnnbnbbB
   ttllllnfnnbb fnnnnnnb ..nnn.nnn .BbbbB....... .tltltlldl. .nbbbbbbbbB. fnfnfnfnbB nbnbbbbBbB
   .nnbb..nnbb. nbbbbbbB ......... ..BBB........ ..lllllld.. .n........b. nbnbnbnbB. .BBBBBBBB.`,
);

export const sheep = soft(
  `..wwww.... ...wwww...
   .wwwwwwdd. ..wwwwww..
   wwwwwwsddd .wwwwwwws.
   wwwwwss... ddwwwwwss.
   .sssss.... dd.sssss..
   .d...d.... ...d...d..`,
);

export const plants = {
  wheat: frames(
    `.c...y.. ...c..c.
     cy.c.ycc .y.y.cy.
     yycy.yyy cycyyyyc
     yOyyyOyy yyyOyyOy
     yOyyOOyO OyyOyOOy
     nOnOOnOn OnOnOnOn`,
    { c: darker(colour.gold), y: lighter(colour.olive), O: colour.olive, n: darker(colour.olive) },
  ),
  cabbages: frames(
    `........ ........
     ..222... ........
     .21123.. ...22...
     .21223.. ..2123..
     .3233B.. ..323B..
     ..BBB... ...BB...`,
    plainLegend,
  ),
  flax: frames(
    `.v...m.. ...m....
     .m.v.v.. .v.v..m.
     .v.m.3.. .m.3..v.
     .3.v.3.. .3.3..3.
     .333.33. .333.33.
     ..B..B.. ..B...B.`,
    plainLegend,
  ),
  pumpkins: frames(
    `........ ........
     ...3.... ........
     .yOuOu.. ....3...
     .OOuOu.3 .3.323..
     .OOuuu3. ..3..33.
     ..BBB... ........`,
    plainLegend,
  ),
};

export const flowers = frames(
  `....... ....... ....... ....... .......
   ..w.... .....y. ....... ....... .p...p.
   .wyw... .y...3. ..so... ..rwr.. .3.p.3.
   ..w..w. .3..... .sooa.. .rrrrr. ...3...
   ..3..3. ....... ..aaa.. ...c... .......`,
  plainLegend,
);

const trees = {
  oak: `........112.........
        .....11111222.......
        ....1111112222......
        ...1111111222223....
        ..111111222112223...
        ..1111222211112223..
        .11122222211122233..
        .11112222222222333..
        1111112232222233333.
        1111222233223332333.
        .122222222333322233.
        .222223222333333333.
        ..22333333333333333.
        ...333333333333333..
        .....3333bB3333.....
        ........bbB.........
        .......bbbBB........`,
  fir: `.......1........
        ......112.......
        ......1123......
        .....111123.....
        ....11222333....
        ......2233......
        ....1111123.....
        ...111121233....
        ..112222223333..
        .....222333.....
        ...111111233....
        ..11112112233...
        .1122222223333..
        1222222223333333
        ...3333bB3333...
        .......bB.......
        ......bbBB......`,
  dead: `...1......2.....
         ...1..1...2..2..
         1..12.1..22.2...
         .1..212..2.22...
         .12..22.2222....
         ..122122223....3
         ....212223...23.
         ......122322233.
         ......12233.....
         ......1223......
         ......1223......
         .....112233.....
         ....11.22.33....`,
};

/** A climate's tree, and its bushes. The last bush bears fruit. */
export const greeneryOf = memoised((name: ClimateName) => {
  const { leaves, tree } = climates[name];
  const legend = legendWith(leaves);
  return {
    // The woods are only a frame for the village, so they stand in shade.
    tree: outlined(sprite(trees[tree], legendWith([darker(leaves[0]), darker(leaves[1]), darker(leaves[2])]))),
    bushes: frames(
      `............ ........ ....1112....
       ...112...... ........ ..11111222..
       ..11122.12.. ........ .11r1122r23.
       .1112221122. ..112... .1112222223.
       .1122231223. .11222.. 11222r223333
       112222322233 1122233. .2222233r33.
       122223323333 1222333. ..33333333..
       .3333333333. .33333.. .....bB.....`,
      legend,
    ).map((frame) => outlined(frame, darker(darker(leaves[2])))),
  };
});

/** What a cliff is heaped with. */
export const cragsOf = memoised((name: ClimateName) =>
  frames(
    `.......11......... .................. ..................
     ......1112........ .................. ..................
     .....111223....... ...........11..... ..................
     .....1122233...... ....11....1123.... ..................
     ....111222333..... ...1112..111233... .....111112.......
     ...1111223233..... ..111223.1122333.. ...1111111222.....
     ...11122232333.... ..11222311222333.. ..111112222233....
     ..1112222232333... .111222312223333.. ..112222222333.12.
     ..11223222233333.. .1122233122232333. .1122232222333112.
     .112223222323333.. 11222233222232333. .11222232233331223
     .1222322223333333. 122232333222333333 122222322333332233
     122223222333333333 122322333223333333 .2222322333333233.`,
    legendWith(climates[name].rock),
  ).map((frame) => outlined(frame, darker(darker(climates[name].rock[2])))),
);
