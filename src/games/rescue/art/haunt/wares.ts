import type { Sound } from "../../../../stage/audio.ts";
import { colour } from "../../../../stage/palette.ts";
import type { Ware, WeaponKind } from "../../levels/haunt/gear.ts";
import { type Blade, sword } from "../blades.ts";
import { mirrored } from "../drawings.ts";
import { Figure } from "../figure.ts";
import { sounds } from "../sounds.ts";
import { hauntSounds } from "./sounds.ts";

/** A card has room for the large drawing, in a terminal too. */
function icon(drawing: string): Figure {
  return new Figure(drawing, drawing);
}

/** How a weapon looks and sounds in the hand. A thrown one has no blade. */
export const arms: Readonly<Record<WeaponKind, { blade?: Blade; swing: Sound; hit?: Sound }>> = {
  sword: { blade: sword, swing: sounds.swing },
  poker: {
    blade: { ...sword, edge: colour.silver, flat: colour.slate, streak: [colour.cream, colour.orange], head: "hook" },
    swing: hauntSounds.thrust,
  },
  pan: {
    blade: { ...sword, edge: colour.silver, flat: colour.slate, hilt: colour.brown, head: "pan" },
    swing: hauntSounds.heave,
    hit: hauntSounds.bong,
  },
  fork: {
    blade: { ...sword, edge: colour.cream, flat: colour.gold, hilt: colour.tan, head: "prongs" },
    swing: hauntSounds.jab,
  },
  boomerang: { swing: hauntSounds.whirl },
};

export const icons: Readonly<Record<Ware, Figure>> = {
  heart: icon(
    mirrored(
      `.rrr..
       rwRrr.
       rRrrrr
       rrrrrr
       rrrrrr
       .rrrrr
       ..rrrr
       ...rrr
       ....rr
       .....r`,
    ),
  ),
  key: icon(
    `.cgg........
     cg.gg.......
     g...gcgggggg
     gg.goooooooo
     .ooo....go.g
     ........go.o`,
  ),
  sword: icon(
    `..........ww
     .........wiy
     ........wiy.
     .......wiy..
     ......wiy...
     ..g..wiy....
     ..ggwiy.....
     ...ggy......
     ...bgo......
     ..bb.oo.....
     gbb.........
     go..........`,
  ),
  poker: icon(
    `...........c
     .......o..go
     .......u.ou.
     ........vu..
     .......vs...
     ......vs....
     .....vs.....
     ....vs......
     .gggs.......
     g..g........
     g..o........
     .oo.........`,
  ),
  pan: icon(
    `.....vvvvt..
     ....vssssst.
     ...vsswwwsst
     ...vswwgwwst
     ...vswggowst
     ...vsswwwsst
     ....tssssst.
     ...Tbttttt..
     ..Tb........
     .Tb.........
     Tb..........`,
  ),
  fork: icon(
    `.......c....
     ......c..c..
     .....c..g...
     .....g.g..g.
     .....gg..o..
     .....gooo...
     ....go......
     ...go.......
     ..Tb........
     .Tb.........
     Tb..........`,
  ),
  boomerang: icon(
    `.SSSSESSESS.
     SSTTTeTTeTTh
     STThhehhehh.
     STh.........
     STh.........
     Eee.........
     STh.........
     STh.........
     Eee.........
     STh.........
     .h..........`,
  ),
  ember: icon(
    `.....r....
     ....rr....
     ...ror..r.
     .r.roor.r.
     .rrogorrr.
     rroggoorrC
     roggcgoorC
     rogcwcgorC
     rogcwcgorC
     .roggggrC.
     ..CrrrCC..`,
  ),
  icicle: icon(
    `wwwwwwwwiii
     wiiwiiywiyy
     wiywiiywiy.
     .iywiiy.iy.
     .iy.wiy.i..
     .i..wiy.i..
     ....wiy....
     ....wy.....
     .....y.....
     .....i.....`,
  ),
  spark: icon(
    `..STTTTh..
     ..ThhhhB..
     .iiiiiiyy.
     iNNNNcgNNy
     iNNNcgNNNy
     iNNcgNNNNy
     iNcgggggNy
     iNNNNcgNNy
     iNNNcgNNNy
     iNNNgNNNNy
     .yyyyyyyy.`,
  ),
  moonbeam: icon(
    `...ccc.....
     .ccwc....w.
     .cwc....wiw
     cwcc.....w.
     cwcS.......
     cccS..i....
     cccSS......
     ccccSS....S
     .ccccSSSSS.
     .SScccccSS.
     ...SSSSS...`,
  ),
  feather: icon(
    `........MMMM
     ......MMMwMm
     .....MMMwMmm
     ....MMMwMmm.
     ...M.MwMm...
     ...MMwMmmm..
     ..MMwMmmm...
     ..MwMm......
     ..wmmm......
     .w..........
     w...........`,
  ),
  mirror: icon(
    mirrored(
      `..ggg
       .giii
       giwwi
       giwii
       giiiy
       giiyy
       .gyyy
       ..ggg
       ....g
       ....g
       ...gr
       ....g`,
    ),
  ),
  burr: icon(
    mirrored(
      `.....L
       .L...l
       ..l.ll
       ...lLl
       ..lLlG
       LlllGl
       ..lGll
       ...llG
       ..l.GG
       .L...l
       .....L`,
    ),
  ),
  slippers: icon(
    `.......w..w.
     .......wM.wM
     .......wM.wM
     ......MMMMM.
     .....MMMkMkM
     MmmmMMMMMMMr
     MMMMMMMMMMMM
     mMMMMMMMMMmm
     .wwwwwwwvvv.`,
  ),
  hourglass: icon(
    mirrored(
      `STTTT
       .i...
       .iggg
       ..igg
       ...ig
       ....c
       ...i.
       ..i.g
       .i.gg
       .iggg
       STTTT`,
    ),
  ),
  whistle: icon(
    `..........y.
     ........y..y
     ............
     ..wwwwkkwwwv
     rwvvvvvvvvvt
     rwvvvvvttttt
     .wvvsvvt....
     .vvvvvvt....
     ..ttttt.....`,
  ),
  collar: icon(
    mirrored(
      `...CCC
       w.CWWW
       .rW...
       wr....
       .rr...
       w.rrrr
       ..rwrw
       ...v.v
       .....g
       ....gc
       .....g`,
    ),
  ),
  treat: icon(
    `..ww.w.....
     ..www.SS...
     .STwwSSSTh.
     ..SrrrrTh..
     .STTTTTTTh.
     STTTTTTTThh
     STwTTTTwThh
     STTwwwwTThh
     STwTTTTwThh
     STTTTTTThhh
     .hhhhhhhhb.`,
  ),
  locket: icon(
    mirrored(
      `.v....
       ..v...
       ...v..
       ....vv
       .ggg.g
       gcrrgg
       grRrrr
       grrrrr
       .grrrr
       ..grrr
       ...ggr
       .....g`,
    ),
  ),
  garlic: icon(
    mirrored(
      `.....l
       .....L
       .....w
       ....ww
       ..wwMw
       .wwMww
       wwMwww
       wwMwww
       wwMwww
       .wwMww
       ...S.S`,
    ),
  ),
  piggy: icon(
    `....cg......
     ....go..M...
     ..MMkkMMMm..
     mMMwMMMMMMM.
     .MwMMMMMkMMR
     .MMMMMMMMMRr
     .MMMMMMMMMmR
     ..mMMMMMmm..
     ..mm...mm...`,
  ),
  cracker: icon(
    `.....g..c...
     ..c...g.....
     r..........r
     rr.llwllw.rr
     rrgllwllwgrC
     rrglwllwlgrC
     rC.GvGGvG.CC
     C..........C
     ....c..g....`,
  ),
  boots: icon(
    `.wvvvvt....
     .tssssd....
     ..vvtts....
     ..vwtts....
     ..gggoo....
     ..vvtts....
     ..vvtttvv..
     .vvttttvwvt
     .vtttttvvtt
     .ssd.ssssdd`,
  ),
  horseshoe: icon(
    mirrored(
      `wvv...
       .wv...
       wvt...
       wk....
       wv....
       wv....
       wkt...
       wvv...
       .vvkvv
       ..vvvk`,
    ),
  ),
};
