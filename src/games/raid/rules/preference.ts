import { least } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { squaredGap, tileAt } from "./geometry.ts";
import { buildingRows, isStructure } from "./kinds.ts";
import type { Plot } from "./map.ts";
import type { TroopStats, Weapon } from "./stats.ts";

interface Candidate extends Plot {
  health: number;
  enclosed: boolean;
  warded?: boolean;
  weapon: Weapon | null;
}

export function isPreferred({ prefers }: TroopStats, { kind }: Plot, armed: boolean, enclosed: boolean): boolean {
  if (prefers === "defence") return armed;
  if (prefers === "loot") return buildingRows[kind].role === "store";
  return prefers === "any" || enclosed === (prefers === "enclosed");
}

/** Which of a view's buildings a troop that was dropped here would go for. A healer goes for none. */
export function wouldGoFor<Seen extends Candidate>(
  buildings: readonly Seen[],
  stats: TroopStats,
  place: Point,
): Seen | undefined {
  if (stats.heals) return undefined;
  const standing = buildings.filter(({ kind, health, warded }) => health > 0 && isStructure(kind) && !warded);
  const preferred = standing.filter((each) => isPreferred(stats, each, each.weapon !== null, each.enclosed));
  const tile = tileAt(place);
  return least(preferred.length > 0 ? preferred : standing, (building) => squaredGap(tile, building));
}
