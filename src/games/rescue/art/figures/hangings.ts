import { scenery } from "../figure.ts";

// What hangs on the back wall of a room.

export const hangings = {
  window: scenery(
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
    `▐*│·▌ mctim .NNN.
     ▝▀▀▀▘ mtttm .....`,
    `mUUtUUm
     mUitUUm
     mtttttm
     mUUtUUm
     .ttttt.`,
  ),
  portrait: scenery(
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
    `▐▲▴•▌ OlGcO .UUU.
     ▝▀▀▀▘ OOOOO .....`,
    `OOOOO
     OntnO
     OnVnO
     OVVVO
     OOOOO`,
  ),
  hearth: scenery(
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
    `▀▀▀▀▀▀▀ AAAAAAA akkkkka ▀▀▀▀▀▀▀ AAAAAAA akkkkka
     ..▲▲▲.. ..oFo.. akkkkka ..▲▲▲.. ..FoF.. akkkkka`,
    `AAAAAAAAAAA AAAAAAAAAAA
     .aaaaaaaaa. .aaaaaaaaa.
     .akkkokkka. .akkokkkka.
     .akkoFokka. .akkoFkoka.
     .akoFFFoka. .akoFFFoka.`,
  ),
  pans: scenery(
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
    `┬─┬─┬ TTTTT .....
     ●.●.▼ t.u.t .....`,
  ),
  jars: scenery(
    `..TT.....ww.............
     .iiiy...vwwv...TT...gg..
     .ilLy...wkkw..iiiy.cggo.
     .iLky...wwwv..irry.gogo.
     .illy...vwvt..irCy.gggo.
     STTTTTTTTTTTTTTTTTTTTTTh
     ..hb................hb..
     ..b..................b..`,
    `▗▖▄.▖ llt.u .....
     ▀▀▀▀▀ TTTTT .....`,
  ),
  map: scenery(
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
    `▄▄▄▄▄ TTTTT .....
     ▌≈♣≈▐ TUlUT nnnnn`,
  ),
  bunting: scenery(
    `vv..........................vv
     rrvvv....................vvvll
     rrrC.vvvvvv........vvvvvv.lllG
     .rC..ggggo.vvvvvvvv.MMMMm..lG.
     .C....ggo...yyyyyU...MMm...G..
     .......o.....yyyU.....m.......
     ..............yU..............`,
    `▼▼▼▼▼▼▼ MgyMgyM .......
     ....... ....... .......`,
  ),
  arms: scenery(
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
    `.╲╱. .tt. ....
     .╱╲. .OO. ....`,
  ),
  banner: scenery(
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
    `.▼. .g. CCC
     ▛▀▜ CCC ...`,
  ),
  torch: scenery(
    `..o.. ...o.
     .ogo. ..go.
     .gcgo .ogg.
     ogcco ogcgo
     .gwg. .gwg.
     .tts. .tts.
     ..b.. ..b..
     .tts. .tts.
     ..b.. ..b..`,
    `♦ F . ♦ o .
     ┃ T . ┃ T .`,
  ),
  chains: scenery(
    `vt......vt
     .t......t.
     t.s....t.s
     .t......t.
     t.s....t.s
     .t......t.
     t.s....vts
     .t.....t.s
     vts....tss
     t.s.......
     tss.......`,
    `§.§ t.t ...
     o.§ t.t ...`,
  ),
  casks: scenery(
    `........STTh........
     .......SThhTb.......
     .......ThbbhB.......
     .......ThbghB.......
     ..STTh..hbbB..STTh..
     .SThhTb.STTh.SThhTb.
     .ThbbhBSThhTbThbbhB.
     .ThbghBThbghBThbghB.
     ..hbbB..hbbB..hbbB..
     bbbbbbbbbbbbbbbbbbbB`,
    `.(•). .TOT. .....
     (•|•) TOTOT .....`,
  ),
  grate: scenery(
    `...AAAAAa...
     .AAktkktkaa.
     AAkktkktkkaa
     Akkktkktkkka
     Attttttttssa
     Akkktkktkkka
     AkkltlLtlkka
     aaaalLllaaaa
     ....lLGl....
     ....l.G.....
     ....l.......`,
    `╭┬┬╮ AAAA kkkk
     ╰┴┴╯ AllA kkkk`,
  ),
  cogs: scenery(
    `....gg.............. .g.....g............
     .g.gggo.o........... .gg.go.oo...........
     .ggggggoo....vt..... ..gggggo...v...t....
     ..ggkkgo...v.vt.t... .gggkkgoo..vvvtt....
     gggkttkooo.vvvttt... .ggkttkoo...vkkt....
     gggktskooo..vkkt.... .ggktskoo.vvvkktss..
     ..gokkoo..vvvkktss.. .ggokkooo...vtts....
     .gooooooo...vtts.... ..oooooo...vt..ss...
     .o.oooo.o..vt.tss... .oo.oo.oo..t....s...
     ....oo.....t..s..... .o.....o............`,
    `☼.☼. O.t. ....
     .☼.☼ .t.O ....`,
  ),
  bell: scenery(
    `STTTTTTTTTTh
     .....go.....
     ....cggo....
     ...cgggoo...
     ...cgggoo...
     ...cgggoo...
     ..cggggooo..
     .cgggggoooo.
     .oooooouuuu.
     .....ts.....`,
    `.▟▙. .OO. ....
     ▝▀▀▘ OOOO ....`,
  ),
  board: scenery(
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
    `▌f=g+h▐ TvvvvvT PPPPPPP
     ▀▀▀▀▀▀▀ TTTTTTT .......`,
  ),
};

export type HangingKind = keyof typeof hangings;
