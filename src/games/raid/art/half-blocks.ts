import { colour, lighter } from "../../../stage/palette.ts";
import { frames, type Sprite, sprite } from "../../../stage/sprite.ts";
import type { HeroKind, TroopKind } from "../rules/kinds.ts";
import type { HeroView } from "../rules/view.ts";
import {
  type Condition,
  healthRamps,
  legendWith,
  mapValues,
  poseRamps,
  type Ramp,
  type Structure,
  troopRamps,
} from "./looks.ts";

/** Everything that stands, at one size. Fighters face right, in three frames: two of walking and one of striking. */
export interface Cast {
  buildings: Record<Condition, Partial<Record<Structure, Sprite>>>;
  troops: Record<TroopKind, Sprite[]>;
  heroes: Record<HeroKind, Record<HeroView["pose"], Sprite[]>>;
}

/** In sixteen colours lime is yellow, which would speak of damage. */
const roofs: Record<Condition, Ramp> = { ...healthRamps, sound: [lighter(colour.leaf), colour.leaf, colour.green] };

function cast<Drawn extends Structure>(
  buildings: Record<Drawn, string>,
  troops: Record<TroopKind, string>,
  heroes: Record<HeroKind, string>,
): Cast {
  return {
    buildings: mapValues(roofs, (ramp) => mapValues(buildings, (text) => sprite(text, legendWith(ramp)))),
    troops: mapValues(troops, (text, kind) => frames(text, legendWith(troopRamps[kind]))),
    heroes: mapValues(heroes, (text) => mapValues(poseRamps, (ramp) => frames(text, legendWith(ramp)))),
  };
}

/** For a tile of two pixels a side, as at 80x24. Its cannon is made of glyphs. */
export const smallCast = cast(
  {
    hall: `...yr...
           ...12...
           ..1122..
           .112222.
           11222222
           .sssstt.
           .ysbbty.
           .ssbbtt.`,
    wizard: `.mv.
             .ffO
             1222
             sttl
             smvl
             1222`,
    mortar: `skkt
             sttl
             1tl2
             1222`,
    airDefence: `r..r
                 w..w
                 w..w
                 1222
                 .nb.
                 1222`,
    hut: `.12.
          1222
          fbfn`,
  },
  {
    barbarian: `.y.w .y.w .y...
                .f.w .f.w .f...
                2222 2222 222ww
                3.3. .33. 3.3..`,
    archer: `.1.. .1.. .1...
             .f.y .f.y .f..y
             122y 122y 1222y
             3.3. .33. 3.3..`,
    balloon: `.22. .22. .22.
              1223 1223 1223
              .23. .23. .23.
              .nb. .bn. .nO.`,
    giant: `.ff. .ff. .ff..
            1222 1222 122ff
            f22f f22f f22..
            b..b .bb. b..b.`,
    breaker: `.y .O .y
              tt tt tt
              w. .w ww`,
  },
  {
    king: `.y.y.w .y.y.w .y.y..
           .yyy.w .yyy.w .yyy..
           .fff.w .fff.w .fff..
           12b22y 12b22y 12bwww
           12222. 12222. 12222.
           .t.t.. t...t. .t.t..`,
    queen: `.y.y.. .y.y.. .y.y..
            Oyyy.. Oyyy.. Oyyyy.
            Offfy. Offfy. Offf.y
            .122.y .122.y .12www
            11222y 11222y 11222y
            12222. .2222. 12222.`,
  },
);

/** For a tile of four pixels a side. */
export const largeCast = cast(
  {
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
  {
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
  {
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
);
