import { type Colour, colour } from "../../../../stage/palette.ts";
import type { Sprite } from "../../../../stage/sprite.ts";
import { frames } from "../../../../stage/sprite.ts";
import type { Sign } from "../../rules/haunt/house.ts";
import { mirrored, spinning, unfolded } from "../drawings.ts";
import { Figure, scenery } from "../figure.ts";
import { legend } from "../legend.ts";

function even(large: string, small: string): Figure {
  return new Figure(mirrored(large), unfolded(small));
}

export const key = new Figure(
  `.cg...... .wg......
   c..gcgggg w..gwcggg
   g..o..o.o g..o..o.o
   .oo...o.. .oo...o..`,
  `gg... cg...
   g.ggg g.cgg
   gg..g gg..g`,
);

export const chest = even(
  `..STTTTT
   .STgThhh
   STTgThhh
   SThghhhh
   gggggggc
   STTgTTgk
   SThghhgg
   SThghhhh
   SThghhhh
   gggggggg`,
  `.TTT
   TgTT
   gggc
   TgTT
   TgTT`,
);

export const strongbox = even(
  `..vvvvvv
   .vwUtttt
   vvtUtttt
   vttUttgg
   UUUUUg..
   vvtUtggg
   vttUtggk
   vttUtggk
   vttUtggg
   UUUUUUUU`,
  `.vvv
   vUtg
   UUgg
   vUgk
   vUgg`,
);

export const stairs = even(
  `..vvvvvvvv
   .vtccccccc
   vtcccwwwww
   vtcccwwwww
   vtcccccccc
   vtSSSSSSSS
   vthhhhhhhh
   vtcccccccc
   vtSSSSSSSS
   vthhhhhhhh
   vtbbbbbbbb
   vwvvvvvvvv
   vttttttttt
   vsssssssss
   wvvvvvvvvv
   vttttttttt
   ssssssssss`,
  `.vvvv
   vcccc
   vcccc
   vhhhh
   vSSSS
   vssss
   vvvvv`,
);

/** A kindly owl behind a counter, awake and blinking. */
export const stall = even(
  `..rrwwrrwwrrwwrrww ..rrwwrrwwrrwwrrww
   .rrrwwrrwwrrwwrrww .rrrwwrrwwrrwwrrww
   rrrwwwrrwwrrwwrrww rrrwwwrrwwrrwwrrww
   CCCvvvCCvvCCvvCCvv CCCvvvCCvvCCvvCCvv
   .CT.v..C.v.C.v.C.v .CT.v..C.v.C.v.C.v
   ..T........T...... ..T........T......
   ..T........TTTTTTT ..T........TTTTTTT
   ..T.......TTcccTTT ..T.......TTcccTTT
   ..T.......TcwwwcTT ..T.......TcTTTcTT
   ..T.......TcwkkcTT ..T.......TcTTTcTT
   ..T.......TcwkkcTg ..T.......TckkkcTg
   ..T.......hTcccTTo ..T.......hTcccTTo
   ..T......hhTTTTSSS ..T......hhTTTTSSS
   ..T......hhhTSShSS ..T......hhhTSShSS
   ..T......bhhTSSSSh ..T......bhhTSSSSh
   SSSSSSSSSSSSSSSSSS SSSSSSSSSSSSSSSSSS
   TTTTTTTTTTTTTTTTTT TTTTTTTTTTTTTTTTTT
   .bbbbbeeeeeeeeeeee .bbbbbeeeeeeeeeeee
   .ThhhbeEeeeeeeeegg .ThhhbeEeeeeeeeegg
   .ThhhbeEeeeeeeegcg .ThhhbeEeeeeeeegcg
   .Thhhbeeeeeeeeeegg .Thhhbeeeeeeeeeegg
   .bbbbbgegegegegege .bbbbbgegegegegege`,
  `rrwwrrww rrwwrrww
   T...T... T...T...
   T...TTTT T...TTTT
   T...TwkT T...TTTT
   T...TTTg T...TTTg
   T...TSSS T...TSSS
   SSSSSSSS SSSSSSSS
   TTeeeeeg TTeeeeeg
   TTeeeeee TTeeeeee`,
);

export const chandelier = even(
  `..........t ..........t
   ......c...t ......g...t
   .c....g...t .g....c...t
   .g....w...g .c....w...g
   .w....w..gc .w....w..gc
   .w...ggg..g .w...ggg..g
   ggg...g...g ggg...g...g
   .gg...gg.gg .gg...gg.gg
   ..ggggggggc ..ggggggggc
   ..i..ooooog ..w..ooooog
   .....i...og .....w...og
   ..........i ..........w`,
  `g.g. o.o.
   s.ss s.ss
   .sts .sts
   ...s ...s`,
);

export const wreck = even(
  `...w......
   i..u..o..u
   ..uouuouuo
   .u..w..u..
   ...i...i..`,
  `i.u.
   .uuu`,
);

/** A door that a fight has shut. */
export const bars = even(
  `.w...w..
   .v...v..
   .v...v..
   vvvvvvvv
   stssstss
   .v...v..
   .v...v..
   .v...v..
   .v...v..
   .v...v..
   vvvvvvvv
   stssstss
   .v...v..
   .v...v..
   .t...t..
   .t...t..`,
  `v.v
   ttt
   v.v
   v.v`,
);

/** Room for the longest puppy. */
export const kennel = scenery(
  mirrored(
    `..........cg
     ......gggggg
     ...ggg...g..
     .gg..g......
     g...g.......
     g...g.......
     g...g.......
     g...g.......
     g...g.......
     g...g.......
     g...g.......
     g...g.......
     g...g.......
     g...g.......
     g...g.......
     g...g.......
     cggggggggggg
     oooooooooooo`,
  ),
  `╭─┬───────┬─╮ FFFFFFFFFFFFF .............
   │.│.......│.│ F.F.......F.F .............
   │.│.......│.│ F.F.......F.F .............
   │.│.......│.│ F.F.......F.F .............
   ┗━┷━━━━━━━┷━┛ FFFFFFFFFFFFF .............`,
);

export const padlock = scenery(
  mirrored(`..vvv
   .vt..
   .v...
   cgggg
   cgggk
   ggggk
   ggggg
   ooooo`),
  `┏━┓ FFF kkk
   .♠. .k. FFF`,
);

export const pawLock = scenery(
  mirrored(`...MM.
   ...MM.
   MM.Mm.
   MM....
   Mm..MM
   ...MMM
   ..MMMM
   ..MMmm`),
  `••• kkk MMM
   .▲. .k. MMM`,
);

export const cracks = new Figure(
  `......c.....
   ..c...c.....
   ...c.c....c.
   ....cc..cc..
   .....ccc....
   cc..cwc.....
   ..ccccc.....
   .....c.cc...
   ....c....c..
   ....c.....c.
   ...c........`,
  `c..c
   .cc.
   .wc.
   c..c`,
);

export const orb = even(
  `..mm ..rr
   .mMM .rMM
   mMww rMww
   mMww rMww
   mMww rMww
   .mMM .rMM
   ..mm ..rr`,
  `.m .r
   mw rw
   .m .r`,
);

export const cog = even(
  `....cg .cg...
   .cg.gg .ggg.g
   .ggggg ..gggg
   ..ggrr .gggrr
   cggrrk ggggrk
   gggrrk ggggrk
   ..ggrr .gggrr
   .ggggg ..gggg
   .go.gg .ggg.g
   ....oo .oo...`,
  `gc cg
   cw gw
   gc cg`,
);

export const pot = even(
  `...o.g
   ..ogog
   ..gcgc
   .vvvvv
   ttssss
   .tssss
   .tssss
   ..ssss`,
  `.og
   vvv
   .tt`,
);

export const rubble = new Figure(
  spinning(
    `..vvvA...
     .vwvAAAA.
     vvvAAAAa.
     vvAAAaAaa
     AAAAaAAaa
     AAAAAAaaa
     .AAaAaaa.
     .Aaaaaa..
     ...aaa...`,
  ),
  spinning(
    `wv.
     vvA
     AAA`,
  ),
);

export const boomerang = new Figure(
  spinning(
    `.ccSSESSc
     cSSTTeTTh
     cST......
     STh......
     STh......
     Ee.......
     ST.......
     ST.......
     ch.......`,
  ),
  spinning(
    `ccE
     c..
     E..`,
  ),
);

export const flame = new Figure(
  `..r... ...r..
   ..or.. ..ro.r
   .roo.r r.oor.
   rogor. .rogor
   ogcgor rogcgo
   ogwcgo ogcwgo
   .ogco. .ocgo.`,
  `r. .r
   og go`,
);

const [boss, puppy, shop, keyRoom, fight, treasure, secret] = frames(
  `r.....r ..M.M.. ..ggg.. ....... w.....w .STTTh. ..EEE..
   rrrrrrr M.M.M.M .gcggg. cgg.... .w...w. STTTThh .E...E.
   rkkrkkr M.....M gcgoggg g.ggggg ..w.w.. ggggggg .....E.
   rkkrkkr ..MMM.. gcgoggg ggg.g.g ...w... STTcThh ...EE..
   rrrkrrr .MMMMM. gggoggo ....g.g .gw.wg. STTTThh ...E...
   .rrrrr. .MMMMM. .ggggo. ....... .Tg.gT. ggggggg .......
   .r.r.r. ..M.M.. ..ooo.. ....... T.....T ....... ...E...`,
  legend,
);

/** Over a door and on the map: a picture, and for a terminal a word of up to four letters and a mark. */
export const signs: Readonly<Partial<Record<Sign, { picture?: Sprite; word: string; mark: string; ink: Colour }>>> = {
  boss: { picture: boss, word: "BOSS", mark: "B", ink: colour.red },
  puppy: { picture: puppy, word: "PUP!", mark: "P", ink: colour.pink },
  shop: { picture: shop, word: "SHOP", mark: "$", ink: colour.gold },
  key: { picture: keyRoom, word: "KEY", mark: "K", ink: colour.gold },
  fight: { picture: fight, word: "FOES", mark: "!", ink: colour.white },
  treasure: { picture: treasure, word: "LOOT", mark: "L", ink: colour.sand },
  secret: { picture: secret, word: "????", mark: "?", ink: colour.aqua },
};
