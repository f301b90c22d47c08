import { sum } from "../../../../../core/lists.ts";
import { type BuildingKind, buildingRows, isStructure } from "../../kinds.ts";
import type { Plot } from "../../map.ts";

export interface Weakness {
  /** What the scouts say. It points the way, and leaves the finding to the player. */
  hint: string;
  /** What the village does without. It is a weakness only at a depth that could have had the first of them. */
  lacks?: readonly BuildingKind[];
  /** Its defences crowd the east, its storehouses stand outside, or its outer wall has a gap. */
  flaw?: "flank" | "stores" | "gap";
}

export const weaknesses: readonly Weakness[] = [
  { hint: "Scouts say that nobody here watches the sky.", lacks: ["airDefence", "mine", "hiddenTower"] },
  { hint: "Scouts say that nothing here could stop a crowd.", lacks: ["mortar", "wizard", "bomb"] },
  { hint: "Scouts say that nothing here could stop a giant.", lacks: ["guardhouse", "beam", "spring"] },
  { hint: "Scouts say that the towers all watch one side.", flaw: "flank" },
  { hint: "Scouts say that the gold is kept outside the walls.", flaw: "stores" },
  { hint: "Scouts say that the wall was never finished.", flaw: "gap" },
];

/** The weakness of a village with an open gate. */
export const backDoor: Weakness = { hint: "Scouts do not trust that gate. Look at the back.", flaw: "flank" };

/** Whether more of the defences stand east of the middle of the buildings than west of it. */
export function leansEast(plots: readonly Plot[]): boolean {
  const buildings = plots.filter(({ kind }) => isStructure(kind));
  const middle = sum(buildings, ({ x }) => x) / buildings.length;
  return sum(buildings, ({ kind, x }) => (buildingRows[kind].stats.weapon ? Math.sign(x - middle) : 0)) > 0;
}
