import { at } from "../../../../core/lists.ts";
import type { Building, Raid } from "../state.ts";

/** While any wardstone stands, nothing harms the hall, and no troop goes for it. */
export function isWarded(raid: Raid, { kind }: Building): boolean {
  return kind === "hall" && raid.standing.some((id) => at(raid.buildings, id).kind === "wardstone");
}
