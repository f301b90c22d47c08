import { at } from "../../../core/lists.ts";
import { colour } from "../../../stage/palette.ts";
import { frames, type Sprite } from "../../../stage/sprite.ts";
import type { Pen } from "../../../stage/surface.ts";
import { type Bestiary, bestiary } from "./bestiary.ts";
import { saucerLegend, shipLegend } from "./looks.ts";

/** Everything that flies, at one size. */
interface Cast {
  /** The least pixels to a unit that it fits at. */
  scale: number;
  aliens: Bestiary;
  ship: Sprite[];
  saucer: Sprite[];
}

const hull = { ...shipLegend, o: colour.orange };

/** From the smallest, for 80x24, to the largest. */
export const casts: Cast[] = [
  {
    scale: 0.25,
    aliens: bestiary({
      seer: `.AAA. .AAA.
             AwkwA AwkwA
             aaaaa aaaaa
             b.b.b .b.b.`,
      moth: `A...A .....
             AAyAA .AyA.
             .AaA. AAaAA
             b.a.b b.a.b`,
      gnasher: `w...w .w.w.
                AAAAA AAAAA
                akkka awkwa
                .aaa. baaab`,
    }),
    ship: frames(
      `..w.. ..w..
       .isb. .isb.
       issbb issbb
       s.y.b s.o.b`,
      hull,
    ),
    saucer: frames(
      `..iis.. ..iis..
       ayayaya yayayay
       .bbbbb. .bbbbb.`,
      saucerLegend,
    ),
  },
  {
    scale: 0.35,
    aliens: bestiary({
      seer: `..HAA.. ..HAA..
             .AwwwA. .AwwwA.
             AAwkwAB AAwkwAB
             aaaaaab aaaaaab
             a.a.a.a .a.a.a.
             b..b..b .b.b.b.`,
      moth: `H.y.y.A ..y.y..
             AA.a.AA ...a...
             AAwawAA .AwawA.
             .AaaaA. AAaaaAA
             .b.a.b. AA.a.AA
             b..b..b A..b..A`,
      gnasher: `.w...w. .......
                .HAAAA. .w...w.
                AwkwkwA .HAAAA.
                akkrkka AwkwkwA
                .aaaaa. aaaaaaa
                b.....b .b...b.`,
    }),
    ship: frames(
      `...w... ...w...
       ..isb.. ..isb..
       r.iyb.r r.iyb.r
       iisssbb iisssbb
       s..y..b s..o..b`,
      hull,
    ),
    saucer: frames(
      `...iiis... ...iiis...
       .hhaaaaab. .hhaaaaab.
       yaayaayaay ayaayaayab
       ..bbbbbb.. ..bbbbbb..`,
      saucerLegend,
    ),
  },
  {
    scale: 0.5,
    aliens: bestiary({
      seer: `...HHAAA... ...........
             .HHAwwwAAB. ..HHAAAAB..
             .HAwwkwwAB. HHAAwwwAAAB
             haaawwwaabb haawwkwwabb
             bbaaaaaabbb .baawwwabb.
             .a.h.a.h.a. ..abbbbba..
             .a.h.a.h.a. .a.h.a.h.a.
             ..a..a..a.. a..h...h..a`,
      moth: `HH.y...y.AA ...y...y...
             HAA.y.y.AAB ....y.y....
             AyAAhaaAAyB ....haa....
             AAAAwawAAAB .HHAwawAAB.
             .BBAaaaABB. HAAAaaaAAAB
             ..aabhbaa.. AyABbhbBAyB
             .hab.a.bab. AAB..a..BAB
             .b...b...b. .B...b...B.`,
      gnasher: `.wk.....kw. ...........
                ..HHAAAAB.. ..wk...kw..
                .HAAAAAAAB. .HHAAAAAAB.
                HAwkwkwkwAB HAAAAAAAAAB
                aakkrrrkkab hawkwkwkwab
                .aawkwkwab. aaaaaaaaabb
                ..bbbbbbb.. .bbbbbbbbb.
                .aa.....aa. ..aa...aa..`,
    }),
    ship: frames(
      `.....w..... .....w.....
       ....wis.... ....wis....
       .r..iyb..r. .r..iyb..r.
       .w.iissb.s. .w.iissb.s.
       wiiissssbbb wiiissssbbb
       is..byb..bb is..bob..bb
       .....o..... ...........`,
      hull,
    ),
    saucer: frames(
      `.....iiss..... .....iiss.....
       ....iiggss.... ....iiggss....
       .hhhaaaaaaabb. .hhhaaaaaaabb.
       hyaayaayaayaab haayaayaayaayb
       ..bbbbbbbbbb.. ..bbbbbbbbbb..`,
      saucerLegend,
    ),
  },
];

export function castFor({ scale }: Pen): Cast {
  return casts.findLast((cast) => cast.scale <= Math.min(scale.x, scale.y) + 1e-9) ?? at(casts, 0);
}
