import { Figure } from "../figure.ts";

/** For the puppies. Each is drawn large, and again for a small terminal. */
export const hats = {
  party: new Figure(
    `..w..
     ..E..
     .EEM.
     .EMM.
     MMMEE`,
    `.M.
     EEE`,
  ),
  wizard: new Figure(
    `....VV.
     ...VV..
     ..VgV..
     ..VVV..
     .ggggg.
     VVVVVVV`,
    `..V.
     .VV.
     VVVV`,
  ),
  crown: new Figure(
    `c..c..g
     cg.g.gg
     cgggggo
     ggyggyo`,
    `g.g
     ggg`,
  ),
};

export type Hat = keyof typeof hats;
