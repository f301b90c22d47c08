import { frames, type Legend, outlined, type Sprite } from "../../../stage/sprite.ts";
import { cast } from "./cast.ts";

/** The line keeps each figure of a crowd apart from the next. */
function outlinedFrames(drawing: string, legend: Legend): Sprite[] {
  return frames(drawing, legend).map((frame) => outlined(frame));
}

/** For a tile of four pixels a side. */
export const largeCast = cast(outlinedFrames, {
  buildings: {
    hall: `.......yrr......
           .......12.......
           ......1122......
           .....112223.....
           ......swwt......
           ...111swkt223...
           .1.1122222223.1.
           1221222222223123
           1222222222222223
           sttllllllllllstl
           sktsytsbbttytskl
           sttsOtnbbBtOtstl
           sttsstnbyBtttstl
           sttsstnbbBtttstl`,
    cannon: `.....sst
             ..ssttll
             sttlll..
             1tnn2222
             12nb2223
             .333333.`,
    wizard: `...m....
             ..mvv.O.
             ..ff..n.
             1.ww.2n3
             11222223
             .122223.
             .sttttl.
             .stmvtl.
             .stvvtl.
             11222223`,
    mortar: `..sstt..
             .skkkkl.
             .sttlll.
             .yyOOuu.
             nttllldb
             1ntlldb3
             12222223`,
    airDefence: `...rr...
                 r..ws..r
                 w..ws..s
                 w..rR..s
                 11222223
                 ..n..b..
                 .n.nb.b.
                 11222223`,
    hut: `..12..
          .1222.
          112223
          .fbfy.
          .fbff.`,
  },
  troops: {
    barbarian: `.yy.w .yy.w .yy...
                .ff.w .ff.w .ff...
                122fy 122fy 122fww
                .22.. .22.. .22...
                b..b. .bb.. b..b..`,
    archer: `.12n. .12n. .12.n.
             .1f.n .1f.n .1f..n
             122fn 122fn 122ccw
             122n. 122n. 122.n.
             b..b. .bb.. b..b..`,
    balloon: `.123. .123. .123.
              12233 12233 12233
              12233 12233 12233
              .yOO. .yOO. .yOO.
              .n.n. .nOn. .n.n.
              .nbb. .nbb. .nbbl`,
    giant: `..ff.. ..ff.. ..ff...
            .1uu3. .1uu3. .1uu3ff
            f1223f f1223f f1223ff
            f1223f f1223f f1223..
            .bbbb. .bbbb. .bbbb..
            .f..f. ..ff.. .f..f..`,
    breaker: `..y ..O ..y
              .tl .tl .tl
              .ll .ll .ll
              .ww .ww .ww
              w.s .w. w.s`,
  },
  heroes: {
    king: `..y.y.y..w ..y.y.y..w ..y.y.y...
           ..yyryy..w ..yyryy..w ..yyryy...
           ..fkfkf..w ..fkfkf..w ..fkfkf...
           .wfbbbfw.s .wfbbbfw.s .wfbbbfw..
           1wwbbbws.y 1wwbbbws.y 1wwbbbyy..
           1122b223fb 1122b223fb 1122bfwwww
           122yyy223. 122yyy223. 122yyyy23.
           122222233. 122222233. 122222233.
           ..tt.tt... .tt...tt.. ..tt.tt...`,
    queen: `..y.y.y... ..y.y.y... ..y.y.y...
            .Oyyeyy.y. .Oyyeyy.y. .Oyyeyy.y.
            .Ofkfkf..y .Ofkfkf..y .Ofkfkfs.y
            OOffrff..y OOffrff..y OOffrfs..y
            Ou1222fffb Ou1222fffb Ou122wwwww
            ..1yyy...y ..1yyy...y ..1yyys..y
            .112223.y. .112223.y. .112223sy.
            1122w223.. 1122w223.. 1122w223..
            122www23.. .22www233. 122www23..`,
  },
});
