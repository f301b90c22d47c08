import { at, least } from "../../../../core/lists.ts";
import { isFriend } from "../seats.ts";
import type { City, Clock, State, Troop } from "../state.ts";
import { fabricOf } from "./estates.ts";
import { mightOf, mourn } from "./realms.ts";
import type { War } from "./state.ts";
import { reroute } from "./trails.ts";

export function isShielded(war: War, city: City): boolean {
  return war.feats.some((feat) => feat.power === "shield" && feat.city === city.id && feat.warning === 0);
}

/** A shield sends an attacker back to the nearest friendly city. Returns whether it has. */
export function isRepelled(state: State, war: War, city: City, troop: Troop, clock: Clock): boolean {
  if (!isShielded(war, city)) return false;
  const journeys = at(war.country.journeys, city.id);
  const home = least(state.cities, ({ id, owner }) =>
    isFriend(state, owner, troop.owner) ? at(journeys, id) : Infinity,
  );
  if (home) {
    troop.to = home.id;
    reroute(state, troop);
  } else {
    troop.health = 0;
  }
  clock.emit({ type: "repelled", owner: troop.owner, city: city.id, x: troop.x, y: troop.y });
  return true;
}

/** A troop dies on the walls. Returns the defenders that it takes with it; any part of one is left for the next. */
export function batter(state: State, war: War, { estate, owner }: City, troop: Troop): number {
  if (!estate) return 1;
  // Dying for a neutral charges nothing, or every side would have its power before the fighting began.
  if (owner !== "neutral") mourn(state, troop.owner);
  estate.breach += mightOf(war, troop.owner) / (mightOf(war, owner) * fabricOf(war.tuning, estate).walls);
  const blows = Math.floor(estate.breach + 1e-9);
  estate.breach -= blows;
  return blows;
}
