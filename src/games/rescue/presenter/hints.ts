import { least } from "../../../core/lists.ts";
import { monsterArt } from "../art/monsters.ts";
import { house } from "../levels/house.ts";
import { lab, WAY_TO_THE_MAZE } from "../levels/lab.ts";
import type { RescueView } from "../rules/index.ts";
import { monsterRows } from "../rules/kinds.ts";

/** More shields than this are too many to get behind. */
const FEW_SHIELDS = 3;

const builtInTips = new Set([...house, ...lab].map(({ tip }) => tip));

export function leadsOn({ room }: RescueView): boolean {
  return room.doors.some(({ leads }) => leads === "onward");
}

/** How to get on. A built-in tip speaks of its room as first entered, in the whole house, so it is worked out afresh. */
export function hintOf(view: RescueView): string {
  const { hint, mode, monsters, items, inventory } = view;
  if (!builtInTips.has(hint)) return hint;
  if (mode === "lab") return leadsOn(view) ? hint : hint.replace(WAY_TO_THE_MAZE, "");
  if (items.some(({ kind }) => kind === "bed")) return "Fetch the little bed. Under it, no monster can find you.";
  const shields = monsters.filter(({ kind }) => monsterRows[kind].breed.shielded).length;
  if (inventory.bed && shields > FEW_SHIELDS) {
    return "Too many shields! Hide under the bed, then spring out: an ambush fells any.";
  }
  const worst = least(monsters, ({ kind }) => -monsterRows[kind].breed.points);
  return worst ? monsterArt[worst.kind].advice : hint;
}
