import { mirrored, stepping, unfolded } from "../drawings.ts";
import { Figure } from "../figure.ts";

// Only the left halves are drawn: at rest, and winding up.

export const vampire = new Figure(
  stepping(
    mirrored(
      `............vwww m....................vwww
       ..........vwwwww Vm.................vwwwww
       .........vwwwwww VVm...............vwwwwww
       ........vwwwvwww VpVm.............vwwwvwww
       r.......wwwvwwww VpCVm....r.......wwwvwwww
       rr.....vwwvwiiiw VpCCVm...rr.....vwwvwiiiw
       Crr....wwwviiiii VpCCCVVm.Crr....wwwvkkiii
       CCrr...wwvkkiiii VpCWCCVVmCCrr...wwviiikki
       WCCrr..wwviikkii VpCWCCCiVVWCrr..wwvirrrii
       .WCCrr.wwvirrkii VpCWCCiiiVVWCrr.wwvircrii
       .WCCCrrwwvircrii VpCWWCCiiVVWCCrrwwviiiiii
       ..WCCCrwwviiiiii VpCCWCCCnnVVWCCrwwviiiiiv
       ..WCCCCwwviiiiiv VpCCWCCCCnnVVCCCwwviCCCCC
       ...WCCCwwvviCCCC VpCCWWCCCCnnVVCCwwvvCwkkk
       ...WWCCwwvCiCwWW VpCCCWCCCCCnnVVCwwvCCwkkk
       ....WWCwwvCCiwii VpCCCWCCWCCCnnVVwwvCiCCCC
       .....WWvwvCCCvii VpCCCWWCWCCCCnnVvwvCCCvii
       ....VVVVvvVppggg VpCCCCWCWWCCCCnnnvvnnnggg
       ..VVmVVVVvVpnngr VpCCCCWCCWCCCCCCnnvnnnngr
       .VVmVVVVVVpCnnng VpCCCCWCCWCCCCCCCCCnnnnng
       .VmVVVVVVpCCnnnn VpCWWWWCCWWCCCCCCCCCCnnnn
       .VmVVVVVpCCCndnn VpW...WCCCWCCCCWCCCCCndnn
       VVmVVVVpCCCCndnn Vp.....WCCWCCCCWCCCCCndnn
       VmVVVVpiiCCCnndn V......WWWWWCCCWWCCCCnndn
       VmVVVpCiiiCCCnnn .......W...WCCCCWCCCCCnnn
       VmVVVpCiCiCCgggg ............WCCCWCCCCgggg
       VmVVpCCCCCCnndnn ............WWWWWWCCnndnn
       VVVVpCCCCCnndnnn ............W....WCnndnnn
       VVVpCCCCCCnndnnW ..................WnndnnW
       VVVpCCWCCnndnnnW ..................nndnnnW
       VVVpCCWCCnndnnWC ..................nndnnWC
       VVpCCWCCnndnnnWC .................nndnnnWC
       VVpCCWCCnndnnWCC .................nndnnWCC
       VVpCWWCnndnnnWCC ................nndnnnWCC
       VppWW.WnndnnWCCC ................nndnnWCCC
       Vp.W...nnnnnWCCC ...............nnnnnnWCCC
       p.....nn.nnggggg ...............nn.nnggggg`,
    ),
  ),
  stepping(
    unfolded(
      `....vww m.......vww
       r..vwww Vm.....vwww
       rr.wiii VCm.r..wiii
       Crrwrri VCCVrr.wrri
       .Crwiii VCCiVrrwiii
       ..CviwC VCCCnVCvCwk
       .VVVCCg VCCCCnnnCCg
       VmVVCdr VCWCCCCCCdr
       VmVCCdd V..WCCCCCdd
       VViCCgg ...W..CCCgg
       VVCCddd ......W.ddd
       VVCddCC .......ddCC
       VCCddCC .......ddCC
       V.ddCCC ......ddCCC`,
    ),
    false,
  ),
);

/** The vampire on the wing: wings up, level and down. */
export const greatBat = new Figure(
  mirrored(
    `m..................... ...................... ......................
     Vm.................... ...................... ......................
     VVmm.................. ...................... ......................
     VpVVmm..........m..... ................m..... ................m.....
     VpCCVVmm........Vm.... ................Vm.... ................Vm....
     VpCCCCVVm.......VMm... ........mm......VMm... ................VMm...
     VpCWCCCVVm......VMVmmm ....mmmmVVmm....VMVmmm ................VMVmmm
     VpCWCCCCVVm....VVVVVVV .mmmVVVVVVVVm..VVVVVVV ...............VVVVVVV
     .VCCWCCWCVVm...VVkkVVV mVVVCCCVCCCVVm.VVkkVVV ...........mm..VVkkVVV
     .VpCWCCWCCVVm..VVrckVV VpCCCCVCCCVCVVmVVrckVV ........mmmVVmmVVrckVV
     .Vp.WWCCWCCVVmmVVrrVVp VpCCCVCCCCVCCVVVVrrVVp ......mmVVVVVVVVVrrVVp
     .V....WCWCCCVVVpVVVVVV VpWWVCCCCVCCCCVpVVVVVV ....mmVVCCVCCCVpVVVVVV
     .......WWWCCCCVVpVwkkk V...VWWCCVCCCCCVpVwkkk ...mVVCCCVCCCVCVpVwkkk
     .......W..WCCCCVVpwVVV ....V..WWVWCCCCVVpwVVV ..mVCCCCVCCCVCCVVpwVVV
     ...........WWCCVVVpppp .........V.WWCCVVVpppp .mVCCCCVCCCCVCCVVVpppp
     ...........W.WWVVVwwww .............WWVVVwwww .VpCCCVCCCWVWWWVVVwwww
     ................VVVwww ................VVVwww mVCCCCVCWW.V....VVVwww
     .................VVVww .................VVVww VpCWWVWW.........VVVww
     ..................VVVV ..................VVVV VpW..V............VVVV
     ..................g.g. ..................g.g. V.................g.g.`,
  ),
  unfolded(
    `m........ ......... .........
     Vm....m.. ......m.. ......m..
     VCm...VVV .mmm..VVV ......VVV
     VCCm.VrVV mVCVmVrVV ...mmVrVV
     .WCCVVVVV VCCCVVVVV .mmCCVVVV
     ...WCVwkk V.W.CVwkk mVCCCVwkk
     ......VVV ......VVV VCW...VVV
     .......V. .......V. V......V.`,
  ),
);

/** One of a swarm: wings up, and down. */
export const littleBat = new Figure(
  mirrored(
    `m..... ......
     Vm..m. ....m.
     VVm.VV ..mmVV
     .VVVrV mVVVrV
     .p.pVV VVp.VV
     .....V V....V`,
  ),
  unfolded(
    `m.. ...
     VmV mmV
     ..V V.V`,
  ),
);

export const ratKing = new Figure(
  stepping(
    mirrored(
      `..............g..g.g ..............g..g.g
       ....tttt......gg.gcg ....tttt......gg.gcg
       ...ttMMtt.....gcgggg ...ttMMtt.....gcgggg
       ..ttMMMMtt....gcgggr ..ttMMMMtt....gcgggr
       ..ttMMmMtt....oooooo ..ttMMmMtt....oooooo
       ..ttMmmMttttvvvttttt w.wtMmmMttttvvvttttt
       ...ttMMttttvvttttttt MwM.tMMttttkkttttttt
       ....tttttttkkkkttttt MMM.ttttttttkkkktttt
       ........ttttkrrktttt MMt.....tttkrrrkkttt
       ........ttttkrcktvvv .ttt....tttkrcrktvvv
       ....vv..stttttttvvvv .tttvv..stttttttvvMM
       ......vvvstttttvvvvv ..tttCvvvstttttvvvMM
       ....vv...sstttvvvvMM ..CtttC..sstttkkkkkk
       .......wwwsstttvvvMM ..CCttCwwwsstkkwwkww
       .....wwkwwwwssttkkkk .CCCCwwkwwwwskkWWWww
       ....Cwwwwkwwwsssskww .CrCCwwwwkwwwkWWrrrr
       ...CrCwwwwwwkwwwssww .CrCCCwwwwwwkwkwWWWW
       ..CrrCCCwwwwwwwwwwss CrrCCCCCwwwwwwwwssss
       ..CrCCWttsttvvvvgwww CrCCCCWttsttvvvvgwww
       .CrrCWtttstvvvvvvggg CrCCCWtttstvvvvvvggg
       .CrCCWttstvvvvvvvvgE CrCCCWtttttvvvvvvvgE
       .CrCWMMMstvvvvvvvvvg CrCCWWttttvvvvvvvvvg
       CrrCWMMMwtvvvvvvvvvv CrCCWtttttvvvvvvvvvv
       CrCCWwMwstvvvvvvvvvv CrCCWtttttvvvvvvvvvv
       CrCCWsssttvvvvvvvvvv CrCCWsttttvvvvvvvvvv
       CrCCWstttttvvvvvvvvv CrCCWstttttvvvvvvvvv
       CCCWWsttttttvvvvvvvv CCCWWsttttttvvvvvvvv
       CCCWWssttttttvvvvvvv CCCWWssttttttvvvvvvv
       wwkwwwsstttttttttttt wwkwwwsstttttttttttt
       wwwwkw.sssssssssssss wwwwkw.sssssssssssss
       .......MMMMMM....... .......MMMMMM.......
       ......wMwMwMM....... ......wMwMwMM.......`,
    ),
  ),
  stepping(
    unfolded(
      `.tt..g.g .tt..g.g
       tMMt.ggg tMMt.ggg
       .ttttttt .ttttttt
       ...ttrtt M..trrtt
       .v.tttvv Mt.ttvvM
       ..wwttvM .twwtkwk
       .CCwwtkw .CCwwkkk
       CCtvwwww CCtvwwww
       CMMvvvvg CCtvvvvg
       CCtvvvvv CCtvvvvv
       wwttvvvv wwttvvvv
       ..MMM... ..MMM...`,
    ),
    false,
  ),
);

const clockFace = mirrored(
  `..............cg ..............cg
   .......ST.....go .......ST.....go
   ......STTTS.STTT ......STTTS.STTT
   .....STThhTTThhh .....STThhTTThhh
   ....STTTTTTTTTTT ....STTTTTTTTTTT
   ....bbbbbbbggggg gg..bbbbbbbggggg
   .....STTTggcccck gcg..STTTggcccck
   .....SThgccckccc ggo..SThgkkckccc
   .....STgcwwwwccc .t...STgcckkkccc
   .....STgcckkwwcc .t...STgccrrkkcc
   .....SgkcckEkccc .tt..SgkccrcrccC
   .....Sgccccccccg ..t..Sgccccccccg
   .....Sgccccckkkk ..tt.Sgccccckkkk
   .....STgckkkkccc ...ttSTgckkkkWWW
   .....STgkcccccWW ....tSTgkcccWwWw
   .....SThgccckccc .....SThgcccWWWW
   .....STTTggcccck .....STTTggccwWw
   ....STTTTTTggggg ....STTTTTTggggg
   ....bbbbbbbbbbbb ....bbbbbbbbbbbb
   ...tt.STThhhhhhh ......STThhhhhhh
   ..tt..STTgkkkkkg ......STTgkkkkkg
   ..t...SThgknnnng ......SThgkWWWWg
   ..t...SThgkninng ......SThgkWiWWg
   ..t...SThgkinnng ......SThgkiWWWg
   .ggg..SThgknnnng ......SThgkWWWWg
   .gcg..SThgknnnng ......SThgkWWWWg
   .gcg..SThgknnngg ......SThgkWWWgg
   .ggo..SThgknngcc ......SThgkWWgcw
   ..o...SThgknngcg ......SThgkWWgww
   ......SThgknnngo ......SThgkWWWgg
   ......STTggggggg ......STTggggggg
   .....STTTTTTTTTT .....STTTTTTTTTT
   ....STThhhhhhhhh ....STThhhhhhhhh
   ....SThTTTTTTTgg ....SThTTTTTTTgg
   ....bbbbbbbbbbbb ....bbbbbbbbbbbb
   ....ggggo....... ....ggggo.......`,
);

const smallClockFace = unfolded(
  `...T..g ...T..g
   ..TTTTT g.TTTTT
   ..Tcccc t.Tcccc
   ..Tckcc t.Tcrcc
   ..Tcccg .tTcccg
   ..Tckkc ..TckkC
   ..TTccc ..TTccC
   .tTTTTT ..TTTTT
   t..Tnng ...TWWg
   g..Tnng ...TWWg
   g..Tngg ...TWgg
   ...TTTT ...TTTT
   ..TTTTT ..TTTTT
   ..gg... ..gg...`,
);

/** The case turns blows, so which way he faces has to be plain. From behind, his works lie open. */
const clockBack = (drawing: string): string => drawing.replace(/[cwEkrC]/g, "b").replace(/[nWi]/g, "E");
/** From the side, only the half of his face that is ahead shows. */
const clockSide = (drawing: string): string =>
  drawing.replace(/\S+/g, (row) => clockBack(row.slice(0, row.length >> 1)) + row.slice(row.length >> 1));

function clock(seen: (drawing: string) => string): Figure {
  return new Figure(stepping(seen(clockFace)), stepping(seen(smallClockFace), false));
}

export const grandfather = { front: clock((drawing) => drawing), back: clock(clockBack), side: clock(clockSide) };
