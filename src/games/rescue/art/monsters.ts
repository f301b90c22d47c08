import type { Sound } from "../../../stage/audio.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { Facing } from "../rules/facing.ts";
import type { MonsterKind } from "../rules/kinds.ts";
import { type Blade, club, halberd } from "./blades.ts";
import { actor, type Figure } from "./figure.ts";
import { greatBat, vampire } from "./figures/bosses.ts";
import { sounds } from "./sounds.ts";

// The frames are: a step, the other step, and the wind-up. Side views face right.

const skeletonFront = actor(
  `...wwwwww... ............ ...wwwwww...
   ..wwwwwwwv.. ...wwwwww... w.wwwwwwwv.w
   .wwwwwwwwvv. ..wwwwwwwv.. vwwwwwwwwvvv
   .wkkkwwkkkv. .wwwwwwwwvv. vwkkwwwwkkvv
   .wkEkwwkEkv. .wkkkwwkkkv. vwkrkwwkrkvv
   .vwwwkkwwvv. .wkEkwwkEkv. vvwwwkkwwvvv
   ..vwwwwwvt.. .vwwwkkwwvv. v.vwkwkwkt.v
   ...wkwkwk... ..vwwwwwvt.. .v.kkkkkk.v.
   ....vvvv.... ...wkwkwk... .v.wvwvwv.v.
   .wvwwwwwvvw. .wvwwwwwvvw. ..vwwwwwvv..
   .v.kkwvkk.v. .v.kkwvkk.v. ...kkwvkk...
   .w.wwwwvv.v. .v.wwwwvv.w. ...wwwwvv...
   ...kkwvkk.w. .w.kkwvkk... ...kkwvkk...
   ...wwvvvv... ...wwvvvv... ...wwvvvv...
   ...w....v... ...w....v... ..w......v..
   ..ww........ ........vv.. .ww......vv.`,
  `.www. .www. .www.
   wkwkw wkwkw wrwrw
   wwwww wwwww wwwww
   .www. .www. vwkwv
   v.v.v v.v.v ..v..
   .vvv. .vvv. .vvv.
   .w.w. w...w w...w`,
  `.wwwww. .wwwww. .wwwww.
   wwwwwww wwwwwww wwwwwww
   wkkwkkw wkkwkkw wrrwrrw
   wwwkwww wwwkwww wwwkwww
   .wwwww. .wwwww. wwkwkww
   ...w... ...w... w..w..w
   wwwwwww wwwwwww .wwwww.
   w..w..w w..w..w ...w...
   ..www.. ..www.. ..www..
   ..w.w.. .w...w. .w...w.`,
);

const skeletonBack = actor(
  `...wwwwww... ............ ...wwwwww...
   ..wwwwwwwv.. ...wwwwww... w.wwwwwwwv.w
   .wwwwwtwwvv. ..wwwwwwwv.. vwwwwwtwwvvv
   .wwwwwwtwvv. .wwwwwtwwvv. vwwwwwwtwvvv
   .wwwwwtwvvv. .wwwwwwtwvv. vwwwwwtwvvvv
   .vwwwwwvvvt. .wwwwwtwvvv. vvwwwwwvvvtv
   ..vvvvvvvt.. .vwwwwwvvvt. v.vvvvvvvt.v
   ....tvvt.... ..vvvvvvvt.. .v..tvvt..v.
   .....wv..... .....wv..... .v...wv...v.
   .wvwwwwwvvw. .wvwwwwwvvw. ..vwwwwwvv..
   .v.kkwvkk.v. .v.kkwvkk.v. ...kkwvkk...
   .w.wwwwvv.v. .v.wwwwvv.w. ...wwwwvv...
   ...kkwvkk.w. .w.kkwvkk... ...kkwvkk...
   ...wwvvvv... ...wwvvvv... ...wwvvvv...
   ...w....v... ...w....v... ..w......v..
   ..ww........ ........vv.. .ww......vv.`,
  `.www. .www. .www.
   wwwww wwwww wwwww
   wwwwv wwwwv wwwwv
   .wvv. .wvv. vwvvv
   v.v.v v.v.v ..v..
   .vvv. .vvv. .vvv.
   .w.w. w...w w...w`,
  `.wwwww. .wwwww. .wwwww.
   wwwwwww wwwwwww wwwwwww
   wwwwtww wwwwtww wwwwtww
   wwwtwww wwwtwww wwwtwww
   .wwwww. .wwwww. wwwwwww
   ...w... ...w... w..w..w
   wwwwwww wwwwwww .wwwww.
   w..w..w w..w..w ...w...
   ..www.. ..www.. ..www..
   ..w.w.. .w...w. .w...w.`,
);

const skeletonSide = actor(
  `...wwwwww... ............ ..wwwwww....
   ..wwwwwwww.. ...wwwwww... .wwwwwwww...
   .wwwwwwwwww. ..wwwwwwww.. wwwwwkwwww..
   .wwwwwkkkww. .wwwwwwwwww. wwwwwkkkww..
   .vwwwwkEkww. .wwwwwkkkww. vwwwwkrkww..
   .vvwwwwwwwk. .vwwwwkEkww. vvwwwwwwwk..
   ..tvvwwwwww. .vvwwwwwwwk. .tvvwwkwkw..
   ....vwkwkw.. ..tvvwwwwww. .w.vvkkkk...
   ....vvvvv... ....vwkwkw.. .v.vvwvwv...
   ...vwwwww... ...vwwwww... ..vwwwww....
   ...vkkkvvvw. ...vkkvk.... ...vkkkk....
   ...vwwww.... ...vwwwvvw.. ...vwwww....
   ...vkkk..... ...vkkk..... ...vkkk.....
   ...wwvv..... ...wwvv..... ...wwvv.....
   ..w....v.... ....wv...... ..w....v....
   ..ww...vv... ....www..... ..ww...vv...`,
  `.www. .www. .www.
   wkwkw wkwkw wrwrw
   wwwww wwwww wwwww
   ..www ..www v.wkw
   ..v.. ..v.. .vv..
   .vvvw wvvv. .vvv.
   .w.w. w...w w...w`,
  `.wwwww. .wwwww. .wwwww.
   wwwwwww wwwwwww wwwwwww
   wkkwkkw wkkwkkw wrrwrrw
   wwwwkww wwwwkww wwwwkww
   ..wwwww ..wwwww w.wkwkw
   ...w... ...w... w..w...
   .wwwwww .wwwww. .wwww..
   ...w... ...w..w ...w...
   ..www.. ..www.. ..www..
   ..w.w.. .w...w. .w...w.`,
);

const catSide = actor(
  `.VV................. .................... ..mV................
   V..V.......m...m.... VV.........m...m.... .mVVV...............
   V..........Vm.mV.... ..V........Vm.mV.... .VVp.m.m.m..........
   Vp........VVVVVVV... ..V.......VVVVVVV... ..VpmVmVmVm.........
   .Vp.......VLkVLkV... .Vp.......VLkVLkV... ..VVVVVVVVVV.m....m.
   .Vp.mmmm..VLkVLkV... .Vp.mmmm..VLkVLkV... ..VVVVVVVVVVVVm..mV.
   ..VmVVVVmmVVVMVVV... ..VmVVVVmmVVVMVVV... ..VVVpppVVVVVVVVVVV.
   ..VVVVVVVVVpwpwp.... ..VVVVVVVVVpwpwp.... ..VVp...pVVVVrkVrkV.
   ..VVVVVVVVVVppp..... ..VVVVVVVVVVppp..... ..VVp....pVVVVVMVVV.
   ..VVpppppVVVp....... ..VVpppppVVVp....... ..Vp......pVpwkkkwp.
   .VVp.p...p.VV....... ...Vpp....Vp........ ..Vp.......VVppppp..
   .ww..v...v..ww...... ...wwv....ww........ ..ww.......wwww.ww..`,
  `...m...m ...m...m m.m.....
   m..mmmmm .m.mmmmm mVVm...m
   V..mLmLm V..mLmLm .VVmmmmm
   .VVVmmm. .VVVmmm. .VVmwmwm
   .VVVVV.. .VVVVV.. .V..mmm.
   .m...m.. ..m.m... .m..m.m.`,
  `....m.....m ....m.....m .mm........
   mm..mm...mm .m..mm...mm mV.........
   .V..mmmmmmm V...mmmmmmm VVVVm.....m
   V...mLLmLLm V...mLLmLLm VVVVmm...mm
   .VVVmmmMmmm .VVVmmmMmmm VVVVmmmmmmm
   .VVVVmmmmm. .VVVVmmmmm. .VV.mwwmwwm
   .VVVVVVV... .VVVVVVV... .V...mmkmm.
   .m.m..m.m.. ..m.m.m.... .m...m...m.`,
);

const armourFront = actor(
  `......rr...... .............. .....rrr......
   .....rrCC..... ......rr...... ....rrCCC.....
   ....vvrCtt.... .....rrCC..... ....vvrCtt....
   ...vwvvvtts... ....vvrCtt.... ...vwvvvtts...
   ...vwvvvtts... ...vwvvvtts... ...vwvvvtts...
   ...kkkkkkkk... ...vwvvvtts... ...kkkkkkkk...
   ...kEEkkEEk... ...kkkkkkkk... ...krrkkrrk...
   ...vvkvtkts... ...kEEkkEEk... vw.vvkvtkts.ts
   .vw.vkvtks.ts. .vwvvkvtktsts. vvt.vkvtks.tts
   vwvvsssssstts. vwvvsssssstts. .vtvssssssttt.
   vvtvwvvvttstts vvtvwvvvttstts ...vwvvvtts...
   .t.vwvvvtts.s. .t.vwvvvtts.s. ...vwvvvtts...
   .v.tvvvttss.t. .v.tvvvttss.t. ...tvvvttss...
   ...bbbggbbb... ...bbbggbbb... ...bbbggbbb...
   ...vvtsstts... ...vvtsstts... ...vvtsstts...
   ...vt....ts... ...vt....ts... ..vt......ts..
   ...vt....tss.. ..vvt....ts... ..vt......ts..
   ..vvt......... .........tss.. .vvt......tss.`,
  `..rr. ..rr. ..rr.
   .vvt. .vvt. .vvt.
   vvvtt vvvtt vvvtt
   kEkEk kEkEk krkrk
   .vvt. .vvt. vvvtt
   tttts tttts .tts.
   .tts. .tts. .tts.
   .t.t. t...t t...t`,
  `...rr.. ...rr.. ...rr..
   ..vrt.. ..vrt.. ..vrt..
   .vvvtt. .vvvtt. .vvvtt.
   .kEkEk. .kEkEk. .krkrk.
   .vvktt. .vvktt. vvvkttt
   vvttttt vvttttt vvttttt
   tvvvttt tvvvttt .vvvtt.
   t.vvt.t t.vvt.t ..vvt..
   .ttttt. .ttttt. .ttttt.
   .t...t. ..t.t.. t.....t`,
);

const armourBack = actor(
  `......rr...... .............. .....rrr......
   .....rrCC..... ......rr...... ....rrCCC.....
   ....vvrCtt.... .....rrCC..... ....vvrCtt....
   ...vwvrCtts... ....vvrCtt.... ...vwvrCtts...
   ...vwvrCtts... ...vwvrCtts... ...vwvrCtts...
   ...vvvvCtts... ...vwvrCtts... ...vvvvCtts...
   ...vvvvttss... ...vvvvCtts... ...vvvvttss...
   ...tvvttsss... ...vvvvttss... vw.tvvttsss.ts
   .vw.ssssss.ts. .vwtssssssts.. vvt.ssssss.tts
   vwvrrrrCCCCts. vwvrrrrCCCCts. .vtrrrrCCCCtt.
   vvtrrCrCCWCtts vvtrrCrCCWCtts ...rrCrCCWC...
   .t.rrCrCCWC.s. .t.rrCrCCWC.s. ...rrCrCCWC...
   .v.rCCrCCWW.t. .v.rCCrCCWW.t. ..rrCCrCCWWW..
   ...rCCCCCWW... ...rCCCCCWW... ..rCCCCCCWWW..
   ...C.CCW.WW... ...CC.CWW.W... ..C.CCW.WW.W..
   ...vt....ts... ...vt....ts... ..vt......ts..
   ...vt....tss.. ..vvt....ts... ..vt......ts..
   ..vvt......... .........tss.. .vvt......tss.`,
  `..rr. ..rr. ..rr.
   .vrt. .vrt. .vrt.
   vvvtt vvvtt vvvtt
   vvttt vvttt vvttt
   .sss. .sss. vssst
   trCCt trCCt .rCC.
   .CCC. .CCC. .CCC.
   .t.t. t...t t...t`,
  `...rr.. ...rr.. ...rr..
   ..vrt.. ..vrt.. ..vrt..
   .vvrtt. .vvrtt. .vvrtt.
   .vvttt. .vvttt. .vvttt.
   .vtttt. .vtttt. vvttttt
   vvttttt vvttttt vvttttt
   trrCCCt trrCCCt .rrCCC.
   trCCCCt trCCCCt .rCCCC.
   .CCCCC. .CCCCC. .CCCCC.
   .t...t. ..t.t.. t.....t`,
);

const armourSide = actor(
  `...rrrr....... .............. ..rrrr........
   ..rCCrrC...... ...rrrr....... .rCCrrC.......
   .rC.vvvvtt.... ..rCCrrC...... rC.vvvvtt.....
   .C.vwvvvttt... .rC.vvvvtt.... C.vwvvvttt....
   ...vwvvvttt... .C.vwvvvttt... ..vwvvvttt....
   ...vvvkkkkkk.. ...vwvvvttt... ..vvvkkkkkk...
   ...vvvtkkEEk.. ...vvvkkkkkk.. ..vvvtkkrrk...
   ...tvvtvkvkt.. ...vvvtkkEEk.. ..tvvtvkvkt...
   ...Cssvvttt... ...Csvvvkvkt.. .vwCssvttt....
   ..rCvwvsss.... ..rCvwvsss.... .vvCvwvsss....
   ..rCvvtvtts... ..rCvvtvtts... ..rCvvtvtts...
   .rCCsttvtts... ..rCsttvtts... .rCCsttvtts...
   .rCWtvvttss... .rCWtvvttss... rrCWtvvttss...
   .CCWbbbbbgb... .CCWbbbbbgb... CCCWbbbbbgb...
   .C.Wvvtstts... ..CWvvtstts... C.W.vvtstts...
   ....vt..ts.... .....vtts..... ...vt....ts...
   ...vt....ts... .....vtts..... ..vt.....ts...
   ...vvt...tss.. .....vvtss.... ..vvt....tss..`,
  `rrr.. rrr.. rrr..
   .vvv. .vvv. .vvv.
   tvvvv tvvvv tvvvv
   tvkEk tvkEk tvkrk
   .tvvv .tvvv .tvvv
   Cttt. Cttt. Cttt.
   Cttt. Cttt. Cttt.
   .t.t. t...t t...t`,
  `.rrr... .rrr... .rrr...
   r.vvv.. r.vvv.. r.vvv..
   .tvvvv. .tvvvv. .tvvvv.
   .tvkEk. .tvkEk. .tvkrk.
   .ttvvv. .ttvvv. .ttvvv.
   .Cttt.. .Cttt.. .Cttt..
   CCvvtt. CCvvtt. CCvvtt.
   CCvttt. CCvttt. CCvttt.
   C.ttt.. C.ttt.. C.ttt..
   ..t.t.. .t...t. .t...t.`,
);

const imp = actor(
  `...c......c... .............. ...c......c...
   ...cr....rc... ...c......c... W..cr....rc..W
   ....rrrrrC.... ...cr....rc... WW..rrrrrC..WW
   W..rRrrrrrC..W ....rrrrrC.... WpWrRrrrrrCWpW
   WW.rggrrggC.WW ...rRrrrrrC... WpWrwkrrkwCWpW
   WpWrgkrrkgCWpW ...rggrrggC... .WWrwwrrwwCWW.
   WppCrrrrrCCppW .WWrgkrrkgCWW. ..rCrwkkwCCr..
   .W.WCwkkwCW.W. WppCrrrrrCCppW ..r.CkkkkC.r..
   ....rrrrCC.... WpWWCwkkwCWWpW ...rrrrrCCr...
   ...rrRRrCCr..r W..rrRRrCCr..W ....rRRrCC...r
   ....rrrCCCCCC. ....rrrCCCCCCr ....rrrCCCCCC.
   ....r...C..... .....r...C.... ...r.....C....`,
  `.c...c. .c...c. .c...c.
   .rrrrr. .rrrrr. CrrrrrC
   CrgrgrC .rgrgr. CrwrwrC
   C.rrr.C CCrrrCC ..rrr..
   ..r.r.. ..r.r.. .r...r.`,
  `..c...c.. ..c...c.. C.c...c.C
   C.rrrrr.C ..rrrrr.. CCrrrrrCC
   CCrgrgrCC ..rgrgr.. CCrwrwrCC
   CCrrrrrCC CCrrrrrCC ..rrrrr..
   C..rwr..C CC.rwr.CC ...wkw...
   ...rrr... C..rrr..C ...rrr...
   ...r.r... ...r.r... ..r...r..`,
);

/** From the front, and edge on. */
export const shield = actor(
  `cgggggggo .cg
   gUUUwUUNo cgU
   gUUUwUUNo gyU
   gwwwwwwvo gyU
   gUUUwUUNo gwv
   gUUUwUNNo gyU
   .gUUwUNo. gUN
   ..gUvNo.. ggN
   ...goo... .go`,
  `yyy yy
   UwU Uy
   UUU Uy
   .U. .y`,
  `yyyyy yy
   UUwUU Uy
   UwwwU Uy
   UUwUU Uy
   .UUU. .y`,
);

export function allRound(down: Figure, up = down, side = down): Readonly<Record<Facing, Figure>> {
  return { down, up, left: side, right: side };
}

/** All that is seen and heard of a kind of monster. */
export interface Appearance {
  figures: Readonly<Record<Facing, Figure>>;
  /** It is drawn only from the side, so going up or down it still looks the way that it aims. */
  sidelong?: boolean;
  /** For terminals without colour or half blocks. */
  letters: [text: string, ink: Colour];
  /** The colours that it bursts into, from light to dark. */
  remains: Colour[];
  /** Without one, it fights with its claws. */
  weapon?: Blade;
  /** In place of the usual sounds. */
  windup?: Sound;
  attack?: Sound;
  /** How it looks in a phase of flight. */
  aloft?: { figure: Figure; letters: string[] };
  hovers?: true;
  /** Stars show when it has lowered its shield. */
  shielded?: true;
  /** A boss: its health is in the bar, and not over its head. */
  towering?: true;
}

/** With what the story says of it. */
interface MonsterArt extends Appearance {
  name: string;
  /** The hint while it is the worst in the room. */
  advice: string;
  /** What is said as a boss is met, before the puppy's name, and when it comes down. */
  boss?: { meeting: string; landing: string };
}

export const monsterArt: Readonly<Record<MonsterKind, MonsterArt>> = {
  skeleton: {
    name: "Skeleton",
    advice: "Slay every skeleton. Strike first: a hit stops its swing.",
    figures: allRound(skeletonFront, skeletonBack, skeletonSide),
    letters: ["(oo)\n/SS\\", colour.white],
    remains: [colour.white, colour.silver, colour.steel],
    weapon: club,
  },
  cat: {
    name: "Cat",
    advice: "Cats charge in a straight line. Step aside, then strike.",
    figures: allRound(catSide),
    sidelong: true,
    letters: ["/\\/\\\n=CC=", colour.magenta],
    remains: [colour.magenta, colour.violet, colour.plum],
    windup: sounds.hiss,
    attack: sounds.yowl,
  },
  armour: {
    name: "Armour",
    advice: "Shields guard the front. Dodge the swing and strike back, or go behind.",
    figures: allRound(armourFront, armourBack, armourSide),
    letters: ["[--]\n|KK|", colour.silver],
    remains: [colour.silver, colour.steel, colour.slate],
    weapon: halberd,
    shielded: true,
  },
  imp: {
    name: "Imp",
    advice: "Imps are quick. Strike first: a hit stops their claws.",
    figures: allRound(imp),
    letters: ["}..{\n ii ", colour.red],
    remains: [colour.orange, colour.red, colour.crimson],
  },
  vampire: {
    name: "Vampire",
    advice: "No bed fools the vampire. Step out of her lunge, then strike while she rests.",
    figures: allRound(vampire),
    letters: ["/\\ .--. /\\\n\\ \\(vv)/ /\n \\ |VV| / \n  /_/\\_\\  ", colour.pink],
    remains: [colour.violet, colour.crimson, colour.plum],
    windup: sounds.hiss,
    aloft: { figure: greatBat, letters: ["/\\/\\(vv)/\\/\\\n     ww     ", " ___(vv)___ \n/\\/  ww  \\/\\"] },
    towering: true,
    boss: { meeting: "She has", landing: "She is down! Finish her!" },
  },
};
