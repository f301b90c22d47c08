import { colour } from "../../../../stage/palette.ts";
import type { FoeKind } from "../../levels/haunt/monsters.ts";
import { mirrored, stepping, unfolded } from "../drawings.ts";
import { Figure } from "../figure.ts";
import { grandfather, ratKing } from "../figures/bosses.ts";
import { type Appearance, allRound, monsterArt } from "../monsters.ts";
import { sounds } from "../sounds.ts";
import { hauntSounds } from "./sounds.ts";

// Each is drawn at rest and winding up, large and small.

/** Seen from the front. Only its left halves are drawn. */
function headOn(large: string, small: string): Pick<Appearance, "figures"> {
  return { figures: allRound(new Figure(stepping(mirrored(large)), stepping(unfolded(small), false))) };
}

/** Seen from the side, facing right. */
function sideOn(large: string, small: string): Pick<Appearance, "figures" | "sidelong"> {
  return { figures: allRound(new Figure(stepping(large), stepping(small, false))), sidelong: true };
}

const ooze = [colour.lime, colour.leaf, colour.green];

export const bestiary: Readonly<Record<FoeKind, Appearance>> = {
  ...monsterArt,
  rat: {
    ...sideOn(
      `.........MM.... .M.......MM....
       M...tttt.MMt... M...t.t..MMt...
       M..tvvttttttt.. M..ttttt.ttttt.
       .M.tvttttttrtt. .Mtvvtttttrrttt
       ..MtttttttttttM ..tvttttttttttM
       ...sttsssttsw.. ..sttttsttkwkw.
       ...MM....MM.... ..MM....MMttt..`,
      `....M.. M...M..
       M.ttttt M.tttrt
       .Mtttrt .ttttww
       ..t.t.. .t..t..`,
    ),
    letters: ["~rr>", colour.silver],
    remains: [colour.silver, colour.steel, colour.slate],
    windup: hauntSounds.squeak,
  },
  slime: {
    ...headOn(
      `......lll ..........
       ....llLLl ..........
       ...lLwLll ..........
       ..lLwLlll ..........
       ..lLLllll .....lllll
       .llLlwwll ...llLwLll
       .lllwwkll ..lLLkklll
       .lllwkkll .llLllrkll
       lllllllll llllllllll
       llGlllPPP lllGllPPPP
       lGGGlllll lGGGGllPPP
       .GGGGGGGG .GGGGGGGGG`,
      `..ll .....
       .lLl .....
       llkl ..lll
       llll lLlrl
       GGGG GGGGG`,
    ),
    letters: [".--.\n(LL)", colour.lime],
    remains: ooze,
    windup: hauntSounds.squelch,
  },
  slimelet: {
    ...headOn(
      `...LL ......
       ..LwL ......
       .LwLL ...LLL
       .LLkL .LLwLL
       LLLkL LLLrLL
       lLLLL lLLLLG
       .llll .lllll`,
      `.LL ...
       LkL LrL
       lll lll`,
    ),
    letters: ["(dd)", colour.lime],
    remains: ooze,
    windup: hauntSounds.squelch,
  },
  archer: {
    ...sideOn(
      `....UUUU........ ....UUUU........
       ..UUyyUUU....... ..UUyyUUU...T...
       .UUyUUUUUU..T... .UUyUUUUUU.v.T..
       UUUUUwwwww..vT.. UUUUUwwwwwv...T.
       .UUUwwkkkw..v.T. .UUUwwkkkv....T.
       .NUUwwkEkw..v.T. .NUUwwkrvw.....T
       ..NUvwwwwk..v..T ..NUvwwvwk.....T
       .r.NUwkwkw..v..T .r.NUwvkww.....T
       rTUUUUUU....v..T rTUUUwSSSSSSSSSw
       .TUyUUUvvvvww..T .TUyUUvUvvvvvwwT
       .TUyUUU.....v..T .TUyUUUv.......T
       ..UUUUUU....v.T. ..UUUUUUv.....T.
       ..NNbgbN....v.T. ..NNbgbN.vv...T.
       ...w..v.....vT.. ...w..v....vvT..
       ...w..v.....T... ..w....v....T...
       ...ww.vv........ ..ww...vv.......`,
      `.yyy.T. .yyy.T.
       yywww.T yywww.T
       ywkwk.T ywrwr.T
       .ywww.T .ySSSSw
       .yyywT. .yyy..T
       .UUU... .UUU.T.
       .w.w... w...w..`,
    ),
    letters: ["(oo)\n/AA}", colour.sky],
    remains: [colour.white, colour.sky, colour.blue],
    windup: hauntSounds.draw,
    attack: hauntSounds.twang,
  },
  pumpkin: {
    ...headOn(
      `......l .......g
       ......G ....ooou
       ..ooouo ..oogguo
       .ogouoo .oggouoo
       ogokuoo ogowwuoo
       ookckoo ogwwwwoo
       ookkkou oooouoow
       oouoook oowouooo
       ookokoo oowwowow
       uookkkk uoowwwww
       .uuokok .uoowoww
       ..uuuuu ..uuuuuu
       ...GG.. ...GG...`,
      `...l ...g
       .ooo oooo
       okko owwo
       oooo oooo
       .okk owww
       ..u. .ooo`,
    ),
    letters: [" _|_\n(PP)", colour.orange],
    remains: [colour.gold, colour.orange, colour.rust],
    windup: hauntSounds.fuse,
  },
  cook: {
    ...sideOn(
      `...wwwww....... ...wwwww..ogo..
       ..wwwwwwv...... ..wwwwwwvsgcgs.
       ..wwwwwvv...... ..wwwwwvvtssss.
       ...wvwvv....... ...wvwvv.tssss.
       ...lllllG...... ...lllllG.lss..
       ..tllklkl...... ..tllrlrl.l....
       ..tllllllll.... ..tllllllll....
       ...lGkwkl...... ...lGkkklm.....
       ..mmlllG...ogo. ..mmlllGmm.....
       .mmmwwwmm.sgcgs .mmmwwwmm......
       .mVwwwwwmltssss .mVwwwwwm......
       mmVwwrwwv.tssss mmVwwrwwv......
       mmVwwwwwv..sss. mmVwwwwwv......
       mVVwwwwvvV..... mVVwwwwvvV.....
       VVVVvvvvVV..... VVVVvvvvVV.....
       ..bb....bb..... ..bb....bb.....`,
      `wwww... wwww.oo
       .www... .www.tt
       .lklk.. .lrlrl.
       .llll.o .llll..
       mwwwmtt mwwwm..
       mwwwm.. mwwwm..
       .m.m... .m.m...`,
    ),
    letters: ["{~~}\n(OO)", colour.magenta],
    remains: [colour.white, colour.magenta, colour.green],
    attack: hauntSounds.toss,
  },
  ghost: {
    ...headOn(
      `....www w....www
       ..wwwww ww.wwwww
       .wwwwww wwwwwwww
       .wwkkww iwwkkkww
       .wwkkww .iwkrkww
       .wwkkww ..wwkkww
       wwwwwwk ..wwwwkk
       wiwwwwk ..wwwkkk
       i.wwwww ..wwwkkk
       ..wwwww ..wwwwkk
       ..wiwww ..wiwwww
       .iwiiwi .iwiiwii
       .iiyiii .iiyiiiy
       .y..y.y .y..y.y.`,
      `..ii i.ii
       .iii iiii
       .iki .iri
       iiii .iik
       .iii .iik
       .y.y .y.y`,
    ),
    letters: [".oo.\n|GG|", colour.ice],
    remains: [colour.white, colour.ice, colour.sky],
    windup: sounds.boo,
    hovers: true,
  },
  mimic: {
    ...headOn(
      `........ .STTTTTT
       ........ STggThhh
       .STTTTTT STgkThhh
       STggThhh bbbbbbbg
       STgkThhh wWwWwWwW
       Shhhhhhg wWwWWWWW
       bbbbbbbg .WWWWWWW
       wWwWwWwW .WWWWrrr
       WwWwWwrr WWWWrrRr
       SwTwTwrr WwWwWwrr
       STTTTTrR SwTwTwrR
       SThhhhhr SThhhhhr
       bbbbbbbb bbbbbbbb
       .tt..... .tt.....`,
      `.... TTTT
       TTTT TgTT
       TgTT wCwC
       wCwC CCCC
       TTTr wCwr
       TTTT TTTT
       t... t...`,
    ),
    letters: ["[VV]\n[MM]", colour.sand],
    remains: [colour.sand, colour.tan, colour.crimson],
    attack: hauntSounds.chomp,
  },
  bat: {
    figures: allRound(
      new Figure(
        mirrored(
          `m........ ......... mm.......
           Vm....m.. ......m.. VVm...m..
           VVm...VV. ......VV. VCVm..VV.
           VpVm.VVVV ..mm.VVVV VCCVmVVVV
           .VpVVVgkV .mVVVVgkV .VCCVVrrV
           ..p.pVVVV mVppVVVVV ..C.CVVVV
           ......VwV Vp.p..VwV ......Vwk
           .......VV V......VV .......VV`,
        ),
        unfolded(
          `m..m. ...m. mm.m.
           Vm.VV ...VV VVmVV
           .VVgV mmVgV .VVrV
           ...VV V..VV ...VV`,
        ),
      ),
    ),
    letters: ["^BB^", colour.magenta],
    remains: [colour.magenta, colour.violet, colour.plum],
    windup: hauntSounds.squeak,
    hovers: true,
  },
  gargoyle: {
    ...headOn(
      `A....v... v....v...
       Av...vA.. Av...vA..
       AAv..AAvv AAv..AAvv
       AaAv.AAAA AaAv.AkAA
       AaaAAkkAA AaaAArrkA
       AaaaAkEAA AaaaArrAA
       AaaaAAAAa AaaaAAAAa
       Aa.aAAwkk Aa.aAwkmm
       A..aaAAAA A..aAkmMM
       ...AAaaaa ...AAwkmm
       ..AvAAaAA ..AvAAAAA
       ..AvAaaAA ..AvAaaAA
       ..vvvavvA ..vvvavvA
       .tttttttt .tttttttt
       .tsssssss .tsssssss
       ttttttttt ttttttttt`,
      `A..v. v..v.
       AA.AA AA.AA
       AAAEA AAArA
       A.AAk A.AmM
       ..AAA ..AAA
       .tttt .tttt
       .ssss .ssss`,
    ),
    letters: ["^..^\n[YY]", colour.stone],
    remains: [colour.silver, colour.stone, colour.ash],
    attack: hauntSounds.spit,
  },
  witch: {
    ...headOn(
      `.......V ........V
       ......VV .......VV
       ......Vm .......Vm
       .....VVm .L....VVm
       .....ggg LwL...ggg
       ..VVmmVV .L.VVmmVV
       VVVVpppp .VVVVpppp
       ...ollll .l..ollll
       ...olkll .l..olrll
       ..oollll .VVoollll
       ..oo.lkG ..VVo.lkk
       ..oVVVll ...VVVVll
       ..VVmVVp ....VmVVp
       .lVVmVVg ....VmVVg
       ..VmVVVp ...VmVVVp
       ..VmVVVp ...VmVVVp
       .VVVVVpp ..VVVVVpp
       ...bb... ....bb...`,
      `...V L..V
       ..VV l.VV
       VVVV VVVV
       .okl .orl
       .oll .oll
       .VVV .VVV
       lVVg .VVg
       .V.. .V..`,
    ),
    letters: ["_/\\_\n/WW\\", colour.violet],
    remains: [colour.lime, colour.violet, colour.plum],
    windup: hauntSounds.cackle,
    attack: hauntSounds.spit,
  },
  wisp: {
    ...headOn(
      `.....E ..E..w
       ....EE ....Ew
       ..E.Ei .E.Eiw
       ...EEi ..EEiw
       ..EEii .EEiww
       .EEiww EEiwww
       .EiwNw EiwrNw
       .EiwNw EiwNNw
       .EEiww EEiwww
       ..EEii .EEiiN
       ...eEE ..eEEE
       ....e. ...e.e`,
      `..E E.w
       .EE .Ew
       Eww Eww
       ENw Erw
       .EE EEE
       .e. .e.`,
    ),
    letters: [" )) \n(HH)", colour.aqua],
    remains: [colour.white, colour.aqua, colour.teal],
    hovers: true,
  },
  ratKing: {
    figures: allRound(ratKing),
    letters: ["()\\WWW/()\n ( o o ) \n/ \\_v_/ \\\n\\_(QQQ)_/", colour.silver],
    remains: [colour.gold, colour.steel, colour.crimson],
    windup: hauntSounds.snarl,
    towering: true,
  },
  grandfather: {
    figures: allRound(grandfather.front, grandfather.back, grandfather.side),
    letters: [" /^^^^\\ \n|( \\/ )|\n | FF | \n |_()_| ", colour.gold],
    remains: [colour.gold, colour.tan, colour.brown],
    windup: hauntSounds.ratchet,
    attack: hauntSounds.gong,
    shielded: true,
    towering: true,
  },
};
