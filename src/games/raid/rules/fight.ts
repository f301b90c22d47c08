import { stepDefences } from "./defences.ts";
import { stepHero } from "./hero.ts";
import { stepShots } from "./shots.ts";
import { stepAuras } from "./spells.ts";
import type { Raid, RaidTick } from "./state.ts";
import { stepTroops } from "./troops.ts";

/** One tick of fighting, alike in every mode. */
export function fight(raid: Raid, tick: RaidTick): void {
  const { reins, siege } = raid;
  if (reins) stepHero(raid, reins, tick);
  if (siege?.partner) stepHero(raid, siege.partner, tick);
  stepTroops(raid, tick);
  stepDefences(raid, raid.standing, tick);
  if (siege) stepDefences(raid, siege.guards, tick);
  stepShots(raid, tick);
  stepAuras(raid);
  raid.clock++;
}
