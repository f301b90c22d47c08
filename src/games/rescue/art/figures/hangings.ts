import { Figure } from "../figure.ts";

// What hangs on the back wall of a room.

export const hangings = {
  window: new Figure(
    `ggggggggggggggggoo
     rCWtttttttttttsrCW
     rCWNNNNNtNNNNNsrCW
     rCWNiNNNtNccNNsrCW
     rCWNNNNNtcccSNsrCW
     rCWNNNNNtccSSNsrCW
     rCWNNNiNtNSSNNsrCW
     rCttttttttttttssCW
     ggtNNNNNtNNNNiNsgo
     rCtUNNkNtNNNNNNsCW
     rCtUUkUUtUUUUkUsCW
     rCtUkkkUtUUkkkksCW
     rWvvvvvvvvvvtttsWW`,
    `CNiNC
     CUNUC
     .ttt.`,
  ),
  portrait: new Figure(
    `cggggggggggo cggggggggggo
     gPPPPPPPPPPo gPPPPPPPPPPo
     gPPPwwwvPPPo gPPPwwwvPPPo
     gPPwwiiwvPPo gPPwwiiwvPPo
     gPPwriirvPPo gPPwirirvPPo
     gPPwiiiivPPo gPPwiiiivPPo
     gPrviCCivrPo gPrviCCivrPo
     gPrrviivrrPo gPrrviivrrPo
     gPVVVggVVpPo gPVVVggVVpPo
     gVVVVrrVpppo gVVVVrrVpppo
     gooooooooooo gooooooooooo`,
    `uuuu
     uiVu
     uuuu`,
  ),
  hearth: new Figure(
    `....y.........cg......w..... ....y.........cg......w.....
     ...iyU.......cggo.....v..... ...iyU.......cggo.....v.....
     vvvvvvvvvvvvvvvvvvvvvvvvvAAA vvvvvvvvvvvvvvvvvvvvvvvvvAAA
     AAAAAAAAAAAAAAAAAAAAAAAAAaaa AAAAAAAAAAAAAAAAAAAAAAAAAaaa
     .AvAaAAAaAAAAaAAAAaAAAaAAaa. .AvAaAAAaAAAAaAAAAaAAAaAAaa.
     .AAAaAkkkkkkkkkkkkkkkkaAAaa. .AAAaAkkkkkkkkkkkkkkkkaAAaa.
     .aaaakkkkkkkokkkkkkkkkkaaaa. .aaaakkkkkkkkkkkokkkkkkaaaa.
     .AvAakkkkkkkkkkukkkkkkkAAaa. .AvAakkkkkukkkkkkkkkkkkAAaa.
     .AAAakkkkkukkkoukkkkkkkAAaa. .AAAakkkkkkkuokkkukkkkkAAaa.
     .aaaakkkkuoukogoukukkkkaaaa. .aaaakkkkkuuogokuokkkkkaaaa.
     .AvAakkkuogoogcgououkkkAAaa. .AvAakkkuoogcgooogukkkkAAaa.
     .AAAakkkuogcgcccgogukkkAAaa. .AAAakkkuoggccgcggoukkkAAaa.
     .aaaakkuoggcccwccggoukkaaaa. .aaaakkuoggccwcccggoukkaaaa.
     .AvAakkbThbbggggbbThbkkAAaa. .AvAakkbThbbggggbbThbkkAAaa.
     vAAAaaBBbbbBBuuBBbbbBBaAAaaa vAAAaaBBbbbBBuuBBbbbBBaAAaaa`,
    `AAAAAAA AAAAAAA
     akkokka akokkka
     akogoka akgooka
     aogcgoa aogcgga`,
  ),
  pans: new Figure(
    `STTTTTTTTTTTTTTTTTTTTTTh
     ..t......t.....l.....t..
     ..b......b....lGl....v..
     ..b......b....GlG....v..
     ..b....ooouu...w.....v..
     .vvts.oRoouub.wwv...vvt.
     vwtts.oooouub.wvv...vtt.
     vttss.ooouuub..wv.......
     .tss...uuubb..wwv.......
     ..............wvv.......`,
    `TTTTTT
     v.o.l.
     t.uu..`,
  ),
  jars: new Figure(
    `..TT.....ww.............
     .iiiy...vwwv...TT...gg..
     .ilLy...wkkw..iiiy.cggo.
     .iLky...wwwv..irry.gogo.
     .illy...vwvt..irCy.gggo.
     STTTTTTTTTTTTTTTTTTTTTTh
     ..hb................hb..
     ..b..................b..`,
    `l.v.r.
     TTTTTT`,
  ),
  map: new Figure(
    `STTTTTTTTTTTTTTTTh
     TccccccccccccccSSb
     TcyyyllcccyyyyyySb
     TcyylllGcyyyllyySb
     TcyyylGyyyyllGGySb
     TcyyyyryyrylrGyySb
     TcyllyyyryyyGyyySb
     TcylGGyyyyyyyyyySb
     TSSSSSSSSSSSSSSSSb
     hbbbbbbbbbbbbbbbbb`,
    `TTTTT
     TUlUT
     TTTTT`,
  ),
  bunting: new Figure(
    `vv..........................vv
     rrvvv....................vvvll
     rrrC.vvvvvv........vvvvvv.lllG
     .rC..ggggo.vvvvvvvv.MMMMm..lG.
     .C....ggo...yyyyyU...MMm...G..
     .......o.....yyyU.....m.......
     ..............yU..............`,
    `r.g.y.M
     .......`,
  ),
  arms: new Figure(
    `w..............w
     vw............wt
     .vw.cggggggo.wt.
     ..vwgrrrwwvowt..
     ...vgrrrwwvot...
     ....grrrwwvo....
     ....gwwwrrCo....
     ..g.gwwwrrCo.g..
     ...gvgwwrCotg...
     ..b.g.gvCo.g.b..
     .b.....go.....b.`,
    `v...v
     .rvr.
     ..r..`,
  ),
  banner: new Figure(
    `cggggggggggo
     .rrrrrCCCCW.
     .rCCCCCCCCW.
     .rkCCkkCCkW.
     .rkkkkkkkkW.
     .rCkkkkkkCW.
     .rCkCkkCkCW.
     .rCCCCCCCCW.
     .rCCCCCCCCW.
     .rCCCggCCCW.
     .rCCg..gCCW.
     .rCg....gCW.
     .gg......go.`,
    `uuu
     CkC
     C.C`,
  ),
  torch: new Figure(
    `..o.. ...o.
     .ogo. ..go.
     .gcgo .ogg.
     ogcco ogcgo
     .gwg. .gwg.
     .tts. .tts.
     ..b.. ..b..
     .tts. .tts.
     ..b.. ..b..`,
    `o g
     g o
     b b`,
  ),
  board: new Figure(
    `STTTTTTTTTTTTTTTTTTTTTTTTTTh
     TPPPPPPPPPPPPPPPPPPPPPPPPPPb
     TPPwwPPPPPPPPPPPPPPPPPwPPPPb
     TPPwPPPvvvPPwwwPPPvPPPwPPPPb
     TPwwwPPPPPPPwPwPPvvvPPwwwPPb
     TPPwPPPvvvPPwwwPPPvPPPwPwPPb
     TPPwPPPPPPPPPPwPPPPPPPwPwPPb
     TPPPPPPPPPPPwwwPPPPPPPPPPPPb
     TPPPPPPPPPPPPPPPPPPPPPwwPPPb
     hbbbbbbbbbbbbbbbbbbbbbbbbbbb`,
    `TTTTTTT
     TvPvPvT
     TTTTTTT`,
  ),
};

export type HangingKind = keyof typeof hangings;
