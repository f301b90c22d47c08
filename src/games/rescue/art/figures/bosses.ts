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
