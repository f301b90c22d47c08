import { type Colour, colour } from "../../../../stage/palette.ts";
import type { FurnitureKind } from "../../rules/kinds.ts";
import { Figure } from "../figure.ts";

const barrel = new Figure(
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
  `.SS.
   STTh
   ttss
   TThb
   .hb.`,
);

const bookcase = new Figure(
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
  `TTTh
   rUgb
   TThb
   lCyb
   TThb
   bbbb`,
);

const bust = new Figure(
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
  `.AA.
   .Aa.
   AAAa
   .aa.
   .Aa.
   AAaa`,
);

const candles = new Figure(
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
  `c.g. g.c.
   v.v. v.v.
   uuu. uuu.
   .u.. .u..
   .u.. .u..
   uuu. uuu.`,
);

const cauldron = new Figure(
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
  `..L. .L..
   tlLs tLls
   tsss tsss
   sssd sssd
   .og. .go.`,
);

const chair = new Figure(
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
  `TTh.
   TCh.
   CCC.
   TTh.
   T.h.`,
);

const clock = new Figure(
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
  `.Th. .Th.
   Tcch Tcch
   Tcch Tcch
   TBBh TBBh
   TgBh TBgh
   TThh TThh`,
);

const coffin = new Figure(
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
  `.VVVV...
   VpgppVVV
   VgggggpV
   VpgppVVV
   .dddd...`,
);

const crate = new Figure(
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
  `SSST
   TbTh
   TTbh
   hhhb`,
);

const horse = new Figure(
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
  `..RM ..RM
   RMyM RMyM
   .M.M .M.M
   ThhT hTTh`,
);

const piano = new Figure(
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
  `tssssss.
   ssccsssd
   wkwwkwkw
   wwwwwwww
   sddddddd
   s......s`,
);

const plant = new Figure(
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
  `l.l.
   .lGl
   GlG.
   .uu.
   .ub.`,
);

const sofa = new Figure(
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
  `.EEEEEe.
   EeeeeMeE
   EEEEEEEe
   eeeeeeee
   T......T`,
);

const table = new Figure(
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
  `SSccccST
   TwcrccTh
   hhSSSShb
   T......h`,
);

const vase = new Figure(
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
  `.ii.
   .yy.
   iUyU
   .yU.`,
);

const wardrobe = new Figure(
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
  `STTh
   Thbh
   Thbh
   Tggh
   Thbh
   h..b`,
);

export interface Furnishing {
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
  horse: { figure: horse, letters: ",__P\n\\__/", splinters: [colour.pink, colour.white, colour.tan] },
  piano: { figure: piano, letters: "[______]\n[||||||]", splinters: [colour.steel, colour.white, colour.slate] },
  plant: { figure: plant, letters: "\\||/\n \\/ ", splinters: [colour.leaf, colour.green, colour.rust] },
  sofa: { figure: sofa, letters: " .----. \n[______]", splinters: [colour.teal, colour.white, colour.aqua] },
  table: { figure: table, letters: "========\n||    ||", splinters: wood },
  vase: { figure: vase, letters: " )( \n(__)", splinters: [colour.sky, colour.ice, colour.blue] },
  wardrobe: { figure: wardrobe, letters: "[--]\n[::]", splinters: wood },
};
