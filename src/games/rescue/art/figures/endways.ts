import type { FurnitureKind } from "../../rules/kinds.ts";
import { mirrored } from "../drawings.ts";
import { Figure } from "../figure.ts";

/** Rows of a left half, each with how many times it comes. Only a picture is ever turned, so one size will do. */
function lengthy(...rows: [half: string, times: number][]): Figure {
  const drawing = mirrored(rows.flatMap(([half, times]) => new Array<string>(times).fill(half)).join("\n"));
  return new Figure(drawing, drawing);
}

/** The wide furniture from one end, for a room that is turned. */
// biome-ignore format: a piece to a paragraph
export const endways: Readonly<Partial<Record<FurnitureKind, Figure>>> = {
  coffin: lengthy(
    ["...VVVV", 1], ["..Vpppp", 2], [".Vppppp", 2], ["Vpppppg", 3], ["Vppgggg", 2], ["Vpppppg", 4], [".Vppppg", 4],
    [".Vppppp", 3], ["..Vpppp", 4], ["..VVVVV", 1], ["..ddddg", 2], ["...nnnn", 1],
  ),
  piano: lengthy(
    [".tsssss", 1], ["tsddddd", 3], ["sdnnnnn", 1], ["sdndddd", 5], ["sdndccS", 1], ["sdndckS", 2], ["sdndccS", 1],
    ["sdndddd", 5], ["sdnnnnn", 1], ["tssssss", 1], ["swkwkww", 3], ["swwvwwv", 1], ["sdddddd", 2], [".sd...g", 3],
  ),
  sofa: lengthy(
    [".gggggg", 1], ["gEEEEEE", 2], ["gePPPPP", 2], ["gePEEEE", 1], ["gePEeee", 7], ["gePPPPP", 1], ["gePEEEE", 1],
    ["gePEeee", 7], ["gEEEEEE", 2], ["geeeeee", 3], ["ggggggg", 1], [".Tb....", 1],
  ),
  table: lengthy(
    ["SSSSSSS", 1], ["STTTTTT", 2], ["STTTTww", 1], ["STTTwwg", 1], ["STTTTvv", 1], ["STTTTTT", 2], ["ccccccc", 3],
    ["cccccrr", 2], ["ccccccc", 3], ["STTTTTT", 2], ["STTTTww", 2], ["STTTTTT", 3], ["Thhhhhh", 1], ["bbbbbbb", 1],
    [".Thb...", 3],
  ),
};
