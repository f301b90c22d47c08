import { sum } from "../../../core/lists.ts";
import type { ConquestView } from "./view.ts";

/** Times the enemy's people, and its growth. Three quarters of all strength is three times. */
const LEAD = { strength: 3, growth: 2 };

/** Whether the enemy can no longer hope to win, so that only mopping up is left. In War it would surrender instead. */
export function isEnemyHopeless({ phase, strength, cities }: ConquestView): boolean {
  if (phase !== "battle") return false;
  const growthOf = (owner: string): number => sum(cities, (city) => (city.owner === owner ? city.growth : 0));
  return strength.player >= LEAD.strength * strength.enemy && growthOf("player") >= LEAD.growth * growthOf("enemy");
}
