import { type Colour, colour } from "../../../../stage/palette.ts";
import type { FurnitureKind } from "../../rules/kinds.ts";
import { mirrored } from "../drawings.ts";
import { type Figure, scenery } from "../figure.ts";

const barrel = scenery(
  `...SSSSSST...
   .SSTTThTTTTh.
   STTTTThTTTThb
   STTTTThTTTThb
   TSSTTThTThhbb
   TThSSSTThhbbB
   vtThTThThbbss
   TvttttttsssbB
   TSThTThThbhbB
   TSThTThThbhbB
   vtThTThThbbss
   .vttttttsssB.
   .TThTThhbbbB.
   ...hhhbbbB...`,
  `▗▄▄▖ SSSS ....
   ━━━━ bbbb TTTh
   ▜━━▛ TbbT .TT.`,
  `.SSSS.
   STTTTS
   TSSSSh
   bbbbbb
   TTTThh
   bbbbbb
   .TThh.`,
);

const bookcase = scenery(
  `STTTTTTTTTTTTh STTTTTTTTTTTTh STTTTTTTTTTTTh
   Thhhhhhhhhhhhb Thhhhhhhhhhhhb Thhhhhhhhhhhhb
   TBBBBBBBBBBBBb TBBBBBBBBBBBBb TBBBBBBBBBBBBb
   TBrBBBlBBBByBb TBrrBBBBMBBlBb TBBBUBBBBBCBBb
   TBrUUBlgBCCyBb TBrrlBSSMBylBb TBSBUgGGBVCBBb
   TBgUUBGgVCCcBb TBggBlSSmCygBb TBSrNgGGBVgyBb
   TBCNNSGoVWWUBb TBCCBGTTmCUGBb TBTCNoPPBpWUBb
   TTTTTTTTTTTThb TTTTTTTTTTTThb TTTTTTTTTTTThb
   TBBBBBBBBBBBBb TBBBBBBBBBBBBb TBBBBBBBBBBBBb
   TBBBUBBBBBCBBb TByBBBBlBBBrBb TBEBBBBBwwBBBb
   TBSBUgGGBVCBBb TByCCBglBUUrBb TBEVrBBwkwkUBb
   TBSrNgGGBVgyBb TBcCCVgGBUUgBb TBeVrgBwwwvUBb
   TBTCNoPPBpWUBb TBUWWVoGSNNCBb TBepCoBBvvBNBb
   TTTTTTTTTTTThb TTTTTTTTTTTThb TTTTTTTTTTTThb
   TBBBBBBBBBBBBb TBBBBBBBBBBBBb TBBBBBBBBBBBBb
   TBlBBMBBBBrrBb TBBCBBBBBUBBBb TByBBBBlBBBrBb
   TBlyBMSSBlrrBb TBBCVBGGgUBSBb TByCCBglBUUrBb
   TBgyCmSSlBggBb TBygVBGGgNrSBb TBcCCVgGBUUgBb
   TBGUCmTTGBCCBb TBUWpBPPoNCTBb TBUWWVoGSNNCBb
   TTTTTTTTTTTThb TTTTTTTTTTTThb TTTTTTTTTTTThb
   hbbbbbbbbbbbbB hbbbbbbbbbbbbB hbbbbbbbbbbbbB`,
  `▄▄▄▄ SSSS .... ▄▄▄▄ SSSS .... ▄▄▄▄ SSSS ....
   ▌┃║┃ TuOu BBBB ▌║┃╱ TUUO BBBB ▌┃┃║ TEuu BBBB
   ▀▀▀▀ TTTT hhhh ▀▀▀▀ TTTT hhhh ▀▀▀▀ TTTT hhhh`,
  `SSSSSS SSSSSS SSSSSS
   TBUBBh TuBBeh TBBOBh
   TuUOeh TuOUeh TeuOUh
   TTTTTh TTTTTh TTTTTh
   TeBBuh TBUBBh TOBBUh
   TeOUuh TOUeuh TOeuUh
   TTTTTh TTTTTh TTTTTh
   hhhhhh hhhhhh hhhhhh`,
);

const bust = scenery(
  `....vvvA....
   ...vwvvAA...
   ...vvvvAa...
   ...vavaAa...
   ...vvvAAa...
   ....vaAa....
   .....AA.....
   ..vvvvAAAa..
   .vvvvAAAAaa.
   ...AAAaaa...
   .vvvvvvAAAa.
   .AAAAAAaaaa.
   ..AvAAaAaa..
   ..AvAAaAaa..
   ..AvAAaAaa..
   ..AvAAaAaa..
   ..AvAAaAaa..
   .vvvvvvAAAa.
   .AAAAAAaaaa.`,
  `.··. .kk. .AA.
   ▗▟▙▖ AAAA ....
   ▐║║▌ abba .aa.`,
  `..tt..
   .tttt.
   .ttts.
   ..ts..
   .tttts
   ..ss..
   .sssd.
   .sssd.
   ssssss`,
);

const candles = scenery(
  `.....c..... .....g.....
   .....g..... g....c....c
   c....o....g c....o....g
   g....w....c o....w....o
   o....w....o w....w....w
   w....v....w w....v....w
   w...ggo...w v...ggo...v
   v....g....v go...g...go
   go...g...go .gg..g..go.
   .ggggggooo. ..gggggoo..
   .....g..... .....g.....
   .....g..... .....g.....
   ....ggo.... ....ggo....
   .....g..... .....g.....
   .....o..... .....o.....
   .....o..... .....o.....
   ....ggo.... ....ggo....
   ..ggggooo.. ..ggggooo..`,
  `♦♦♦ FoF ... ♦♦♦ oFo ...
   ┗╋┛ OOO ... ┗╋┛ OOO ...
   ╺┻╸ OOO ... ╺┻╸ OOO ...`,
  `..F.. ..o..
   F.c.F o.c.o
   c.c.c c.c.c
   O.O.O O.O.O
   .OOO. .OOO.
   ..O.. ..O..
   ..O.. ..O..
   .OOO. .OOO.`,
);

const cauldron = scenery(
  `........L..... ....L.........
   .............. .........L....
   ....L......... ..............
   ..tttLLttsss.. ..tttttLLsss..
   .tllLllllLlGs. .tlLllLllllGs.
   .tGllllLllGGs. .tGlllllLlGGs.
   ..ttGGGGGGss.. ..ttGGGGGGss..
   .dstttsssssdd. .dstttsssssdd.
   dstsssssddddnn dstsssssddddnn
   dstssssdddddnn dstssssdddddnn
   dsssssdddddnnn dsssssdddddnnn
   .ddddddddnnnn. .ddddddddnnnn.
   ..dnognnognn.. ..dnnognnogn..
   .bbogcoogcobb. .bbooogcoocbb.`,
  `▄▄▄▄ AllA .... ▄▄▄▄ AllA ....
   ▟..▙ A..A .AA. ▟..▙ A..A .AA.
   ▝▀▀▘ AAAA .ou. ▝▀▀▘ AAAA .uo.`,
  `..l... ....l.
   ...... ......
   tllllt tllllt
   .tttt. .tttt.
   ssssss ssssss
   ssssss ssssss
   .ssss. .ssss.
   .uouo. .ouou.`,
);

const chair = scenery(
  `.SSTTTTTh.
   .ThCCCCWb.
   .TCrrCCWb.
   .TCrCCCWb.
   .ThCCCWWb.
   .Thhhhhhb.
   .T......b.
   TrrrrrCCWb
   TrCCCCCWWb
   STTTTThhhb
   Tb......hb
   Tb......hb
   hb......bB`,
  `▗... S... ....
   ▐▄▄▖ Suuu ....
   ▐▀▀▌ TTTT ....`,
  `S....
   S....
   S....
   Suuuu
   TTTTT
   T...T
   h...h`,
);

const clock = scenery(
  `....STTh.... ....STTh....
   ..STTgThhb.. ..STTgThhb..
   .STTTTThhhb. .STTTTThhhb.
   .TbbcccSbbb. .TbbcccSbbb.
   .TbcckccSbb. .TbcckccSbb.
   .TbcckccSbb. .TbcckccSbb.
   .TbcckkkSbb. .TbcckkkSbb.
   .TbbcccSbbb. .TbbcccSbbb.
   .STTTTThhhb. .STTTTThhhb.
   ..TbBBBBbb.. ..TbBBBBbb..
   ..TBBgBBBb.. ..TBBBgBBb..
   ..TBBgBBBb.. ..TBBBgBBb..
   ..TBBgBBBb.. ..TBBBgBBb..
   ..TBgBBBBb.. ..TBBBBgBb..
   ..TcgoBBBb.. ..TBBBcgob..
   ..TgooBBBb.. ..TBBBgoob..
   ..TBBBBBBb.. ..TBBBBBBb..
   ..Thhhhhhb.. ..Thhhhhhb..
   .STTTTThhhb. .STTTTThhhb.
   .ThhhhhhbbB. .ThhhhhhbbB.
   .hbbbbbbbBB. .hbbbbbbbBB.`,
  `▗▄▄▖ SSSS .... ▗▄▄▖ SSSS ....
   ▐└.▌ Tk.T .cc. ▐└.▌ Tk.T .cc.
   ▐♦.▌ Tg.T .bb. ▐.♦▌ T.gT .bb.`,
  `.SSS. .SSS.
   TcccT TcccT
   TckkT TckkT
   TcccT TcccT
   TTTTT TTTTT
   TBOBT TBOBT
   TgBBT TBBgT
   TBBBT TBBBT
   hhhhh hhhhh`,
);

const coffin = scenery(
  `.....VVVVVVVVV................
   ...VVpppppppppVVVVVVVV........
   .VVpppppppppppppppppppVVVVVVV.
   Vpppppppgppppppppppppppppppppn
   Vpppppppgppppppppppppppppppppn
   Vppppcggggggggggoppppppppppppn
   Vpppppppoppppppppppppppppppppn
   Vpppppppoppppppppppppppppppppn
   dVVpppppppppppppppppppVVVVVVVn
   dddVVpppppppppVVVVVVVVdddddddn
   .ddddVVVVVVVVVddddddddddggddn.
   ...ddddggddddddddggddddnnnn...
   .....nnnnnnnnnnnnnnnnn........`,
  `▟╺╋━━╸▄▖ VgggggVV .VVVVV..
   ▝▀▀▀▀▀▀▘ pVVVVVpp .ppppp..`,
  `..pppp......
   .ppgppppppp.
   pggggggppppp
   sppgppppppps
   .sppppsssss.
   ..ssss......`,
);

const crate = scenery(
  `SSSSSSSSSSSSST
   STTTTTTTTTTTTh
   ShhhhhhhhhhhTh
   STTTTTTTTTTTTh
   SSSSSSSSSSSSTh
   TtTTTTTTTTTThb
   TTShbhhbhhbThb
   TThTShhbhhbThb
   TThhbTSbhhbThb
   TThhbhhTShbThb
   TThhbhhbhTSThb
   TtTTTTTTTTTtbb
   hbbbbbbbbbbbbB`,
  `▄▄▄▄ SSSS ....
   ▌╲╱▐ TTTT bbbb
   ▌╱╲▐ TTTT bbbb`,
  `SSSSSS
   TTTTTh
   TSbbbh
   TbSbbh
   TbbSbh
   TbbbSh
   TTTTTh`,
);

const horse = scenery(
  `.........r.w.. ..........r.w.
   ........rrwww. .........rrwww
   ........rwwkww ........rrwwkw
   .......rrwwwwM .......rrwwwwM
   .r.....rwwv.vv .......rwwv.vv
   rr.wwUUwwwv... .r.wwUUwwwv...
   r.wwwUyUwwv... rrwwwUyUwwv...
   ..wwwvggvwv... r.wwwvggvwv...
   ..wvv....wv... ..wvv....wv...
   ..wv......wv.. T.wv......wv..
   T.wv......wv.T .Twv......wv..
   .TThh....hhhb. ..Thh....hhhbb
   ...hhhhbbbb... ....hhhbbbb...`,
  `...▙▖ ...MM .....
   ▞███. uMmM. .....
   ╰┸─┸╯ SSSSS .....`,
  `....uM.
   ....MMM
   uMmmM..
   .MMMM..
   .M..M..
   SM..M.S
   .SSSSS.`,
);

const piano = scenery(
  `...................Mr.........
   ...................rC.........
   ....................l.........
   .ttssssssssssssssssiysssssssd.
   .sdddddddddddddddddyUdddddddn.
   .sddddddddcccSccccddddddddddn.
   .sdnnnnnndckcSckkcdnnnnnnnndn.
   .sdnddddndcccScccSdnddddddndn.
   .sdnddddndckkSckcSdnddddddndn.
   .sdnnnnnndssssssssdnnnnnnnndn.
   tsssssssssssssssssssssssssssdn
   swkwkwwkwkwkwwkwkwwkwkwkwwkwdn
   swkwkwwkwkwkwwkwkwwkwkwkwwkwdn
   swwvwwvwwvwwvwwvwwvwwvwwvwwvdn
   sddddddddddddddddddddddddddddn
   .sdnnnnnnnnnnnnnnnnnnnnnnnsdn.
   .sdnnnnnnnnngngngnnnnnnnnnsdn.
   .gg........................go.`,
  `▄▄▄▄▄▄▄▄ tttccttt ........
   ▐▘▘.▘▘▘▌ skk.kkks .vvvvvv.
   ▐▀▀▀▀▀▀▌ ssssssss ........`,
  `tttttttttttt
   sssssccsssss
   sssssccsssss
   svkvkvvkvkvs
   svvvvvvvvvvs
   ssssssssssss
   s..........s`,
);

const plant = scenery(
  `......L.......
   ..L...lL...l..
   .Lll..lG..llG.
   Ll.lG.lG.lG.G.
   l...lLlGlG...G
   ..LllGlGGllG..
   .Ll.GlGGGP.lG.
   .l..lGGPGGP.G.
   ...lG.GPP.G...
   ...oooouuuu...
   ...ouuuuuub...
   ....ouuuub....
   ....ouuuub....
   .....uubb.....`,
  `▗▄▖ lll ...
   ▜♣▛ lPl .l.
   ▜█▛ uuu ...`,
  `..l..
   l.l.l
   .lGl.
   lGGGl
   ..G..
   uuuuu
   .uuu.
   .uuu.`,
);

const sofa = scenery(
  `....ggggggggggggggggggggoo....
   ..ggEEEEEEEEeeEEEEEEEEEeeeoo..
   ..gEeeeeeeeeePEeeeeeeeeeeePo..
   ..gEeePeeePeePEeeePeeePeeePo..
   ..gEeeeeeeeeePEeeeeeeMMMmePo..
   EEeEeeeePeeeePEeeeePeMMmmePEee
   EeePeeeeeeeeePeeeeeeemmmmePEeP
   EeePPPPPPPPPPPPPPPPPPPPPPPPEeP
   EeePEEEEEEEEEePEEEEEEEEEEePEeP
   EeePEeeeeeeeeePEeeeeeeeeeePEeP
   eePPeeeeeeeeePPeeeeeeeeeePPePP
   gggggggggggggggggggggggggooooo
   .Tb........................hb.`,
  `.▄▄▄▄▄▄. .EEEEEE. ........
   ▄.·..·.▄ E.P..P.E .eeeeee.
   █▀▀▀▀▀▀█ eEEEEEEe .PPPPPP.`,
  `.EEEEEEEEEE.
   .eeeeeeeeee.
   EeePeeeePeeE
   eEEEEEEEEEEe
   eEEEEEEEEEEe
   ePPPPPPPPPPe
   .T........T.`,
);

const table = scenery(
  `..................ii..........
   SSSSSSSSSSSSSSSSSiwiySSSSSSSST
   STTTTTTTTcccccccciiyyyTTTTTTTh
   STTwwwvTTccccccccSyySSTTTwwTTh
   SThwgovThcccrrcccccccShhTwbwTh
   STTvvvtTTccrrClccccccSTTTvvTTh
   STTTTTTTTcccCCcccccccSTTTTTTTh
   SThhhTTTTccccccccccccSTTThhhTh
   ThhhhhhhhccccccccccccShhhhhhhb
   bbbbbbbbbSrSrSrSrSrSrSbbbbbbbB
   .Thb......................Thb.
   .Thb......................Thb.
   .hbB......................hbB.`,
  `.●.▪..●. .c.u..c. TTTTTTTT
   ▐▀▀▀▀▀▀▌ hhhhhhhh ........`,
  `SSSSSSSSSSSS
   TTccTTuTccTT
   TTTTTTTTTTTT
   hhhhhhhhhhhh
   .h........h.
   .h........h.`,
);

const vase = scenery(
  `..iiiiyy..
   ..iNNNNy..
   ...iiyy...
   ...wiiy...
   ..wwiiiy..
   .wwiiiiyy.
   wUUiUUiUNy
   wiUUiUUyNy
   wwiiiiiyyy
   .iiiiiyyy.
   ..iUUUNy..
   ..iiyyyy..`,
  `.**. .MM. ....
   .▜▛. .UU. ....
   ▐≈≈▌ UiiU .UU.`,
  `.yyy.
   ..U..
   .UUU.
   UyiyU
   UUUUU
   .UUU.`,
);

const wardrobe = scenery(
  `....SSTTTh....
   SSSSTTggTThhhb
   Thhhhhhhhhhhbb
   .TTTTThbTTTTb.
   .TbbbThbTbbbb.
   .TbhhThbTbhhb.
   .TbhhThbTbhhb.
   .TbhhThbTbhhb.
   .TbhhThbTbhhb.
   .TTTTThbTTTTb.
   .TTTTghbgTTTb.
   .TbbbThbTbbbb.
   .TbhhThbTbhhb.
   .TbhhThbTbhhb.
   .TTTTThbTTTTb.
   .bbbbbbbbbbbB.
   .TTTTTggTTThb.
   .ThhhhhhhhhhB.
   .hb........bB.`,
  `▄▄▄▄ SSSS ....
   ┌┐┌┐ bbbb TTTT
   └┘└┘ bbbb TTTT`,
  `SSSSSS
   TTTTTh
   ThbhTh
   ThbhTh
   TgbgTh
   ThbhTh
   ThbhTh
   TTTTTh
   h....h`,
);

/** Hanging, and torn down. */
const curtain = scenery(
  mirrored(
    `cggggggggg cggggggggg
     .rCCWrCCWr .rCcwwwwwg
     .rCCWrCCWr .rCcwwwwwg
     .rCCWrCCWr .rWcwwwwwg
     .rCCWrCCWc .r.cwwwwwg
     .rCCWrCCWc .C.cwwwwwg
     .rCCWrCCWc ...ggggggg
     .rCCWrCCWr ...cwwwwwg
     .rCCWrCCWr ...cwwwwwg
     .rCCWrCCWr ...ccccccg
     .rCCWrCCWc ...ccccccg
     .rCCWrCCWc ...ccccccg
     .rCCWrCCWc ...ggggggg
     .rCCWrCCWc ..........
     .rCCWrCCWr ..........
     .rCCWrCCWr ..........
     rCCWrrCCWr ..........
     rCCWrCCCWc ..........
     rCCWrCCWWc ..........
     rCCWrCCWcc ....rr....
     rCWrrCCWcc ..rrCCrr..
     rCWrCCCWcg .rCCWCCCrr
     gogogogog. gogCCWWCCg`,
  ),
  `━━━━━━ FFFFFF ...... ━━━━━━ FFFFFF ......
   ║║▐▌║║ rrFFrr CCCCCC .┌┬┬┐. .OOOO. .FFFF.
   ║║▐▌║║ rrFFrr CCCCCC .└┴┴┘. .OOOO. .FFFF.
   ╨╨╨╨╨╨ FFFFFF CCCCCC ▄▄..▄▄ CC..CC ......`,
);

const keg = scenery(
  `.......gc...
   ......S.....
   ...rrrSrC...
   ..rRRrrrrC..
   .sttttsssdd.
   .rRrwwwwrCC.
   rRrwkwwkwrCC
   rRrwwwwwwrCC
   rRrrwkkwrrCC
   rRrrwwwwrrCC
   .sttttsssdd.
   .rRrrrrrCCW.
   ..CCCCCCWW..`,
  // Not red, which in cells would be taken for ground that is about to hurt.
  `▄▄*▄ ttFt ....
   ▐××▌ tFFt .kk.
   ▀▀▀▀ tttt ....`,
);

interface Furnishing {
  figure: Figure;
  /** Two rows of letters, for a terminal that cannot show pixels. */
  letters: string;
  /** The first is also the colour of its letters. */
  splinters: Colour[];
}

const wood = [colour.tan, colour.sand, colour.brown];

export const furnishings: Readonly<Record<FurnitureKind, Furnishing>> = {
  barrel: { figure: barrel, letters: ".--.\n(==)", splinters: wood },
  bookcase: { figure: bookcase, letters: "[||]\n[||]", splinters: [colour.tan, colour.cream, colour.red] },
  bust: { figure: bust, letters: " () \n_||_", splinters: [colour.stone, colour.silver, colour.ash] },
  candles: { figure: candles, letters: "i,,i\n_||_", splinters: [colour.orange, colour.gold, colour.rust] },
  cauldron: { figure: cauldron, letters: ".~~.\n\\__/", splinters: [colour.leaf, colour.lime, colour.slate] },
  chair: { figure: chair, letters: "|__ \n|  |", splinters: wood },
  clock: { figure: clock, letters: "[()]\n[||]", splinters: [colour.tan, colour.gold, colour.brown] },
  coffin: { figure: coffin, letters: "/-+----\\\n\\______/", splinters: [colour.violet, colour.gold, colour.plum] },
  crate: { figure: crate, letters: "[\\/]\n[/\\]", splinters: wood },
  curtain: { figure: curtain, letters: "====\n))((", splinters: [colour.red, colour.crimson, colour.gold] },
  keg: { figure: keg, letters: ".-*.\n(XX)", splinters: [colour.red, colour.orange, colour.brown] },
  horse: { figure: horse, letters: ",__P\n\\__/", splinters: [colour.pink, colour.white, colour.tan] },
  piano: { figure: piano, letters: "[______]\n[||||||]", splinters: [colour.steel, colour.white, colour.slate] },
  plant: { figure: plant, letters: "\\||/\n \\/ ", splinters: [colour.leaf, colour.green, colour.rust] },
  sofa: { figure: sofa, letters: " .----. \n[______]", splinters: [colour.teal, colour.white, colour.aqua] },
  table: { figure: table, letters: "========\n||    ||", splinters: wood },
  vase: { figure: vase, letters: " )( \n(__)", splinters: [colour.sky, colour.ice, colour.blue] },
  wardrobe: { figure: wardrobe, letters: "[--]\n[::]", splinters: wood },
};
