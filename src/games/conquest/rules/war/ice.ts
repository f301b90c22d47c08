import { at } from "../../../../core/lists.ts";
import { grounds, tileAt } from "../land.ts";
import { toTicks } from "../setup.ts";
import type { Clock, State } from "../state.ts";
import { hurt } from "../troops.ts";
import { survey } from "./country.ts";
import type { War } from "./state.ts";
import { reroute } from "./trails.ts";

/** Ticks until the rivers next freeze or thaw; null where they never do. */
export function iceChangesIn(state: State, { tuning, country }: War): number | null {
  if (at(state.levels, state.level).season !== "winter" || !country.letters.includes(grounds.river.letter)) return null;
  const open = toTicks(tuning.ice.open);
  const round = open + toTicks(tuning.ice.frozen);
  return (country.frozen ? round - (state.elapsed % round) : open - (state.elapsed % round)) % round;
}

export function stepIce(state: State, war: War, clock: Clock): void {
  const ticks = iceChangesIn(state, war);
  const { letters, frozen } = war.country;
  if (frozen && ticks === toTicks(war.tuning.ice.warning)) clock.emit({ type: "ice", change: "crack" });
  if (ticks !== 0) return;
  war.country = survey(letters, state.cities, war.tuning.pace, !frozen);
  clock.emit({ type: "ice", change: frozen ? "thaw" : "freeze" });
  for (const troop of state.troops) {
    const drowns = frozen && letters.charAt(tileAt(troop.x, troop.y)) === grounds.river.letter;
    if (drowns && troop.health > 0) hurt(state, troop, troop.health, "thaw", clock);
    else reroute(state, troop);
  }
}
