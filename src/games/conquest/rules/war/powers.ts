import { at, retain } from "../../../../core/lists.ts";
import { squaredDistance } from "../../../../core/maths.ts";
import { capture, loseOne, strike } from "../cities.ts";
import type { Power } from "../commands.ts";
import { isFriend } from "../seats.ts";
import { CENTRE, type Side, toTicks } from "../setup.ts";
import type { Clock, State } from "../state.ts";
import { hurt } from "../troops.ts";
import { chargeOf, realmOf } from "./realms.ts";
import { type Commander, commanders } from "./rows.ts";
import { isShielded } from "./sieges.ts";
import type { Feat, War } from "./state.ts";

/** What a power does on each tick for which it lasts. */
type Effect = (state: State, war: War, feat: Feat, strength: number, clock: Clock) => void;

const effects: Readonly<Record<Commander, Effect>> = {
  storm(state, _, feat, radius, clock) {
    for (const troop of state.troops) {
      const isUnder = troop.health > 0 && squaredDistance(troop, feat) <= radius * radius;
      if (isUnder && !isFriend(state, troop.owner, feat.owner)) hurt(state, troop, troop.health, "rain", clock);
    }
  },
  march(_, war, feat, pace) {
    realmOf(war, feat.owner).haste = pace;
  },
  // Attackers ask for it as they arrive.
  shield() {},
  turn(state, war, { city: id, owner }, most, clock) {
    const city = at(state.cities, id ?? 0);
    if (isFriend(state, city.owner, owner) || isShielded(war, city)) return;
    const traitors = Math.min(Math.floor(most), city.population);
    const loyal = city.population - traitors;
    if (traitors > loyal || loyal === 0) {
      capture(state, city, owner, clock);
      city.population = traitors - loyal;
      return;
    }
    for (let traitor = 0; traitor < traitors; traitor++) loseOne(city);
    strike(state, city, owner, traitors, clock);
  },
};

export function refusePower(state: State, war: War, side: Side, { to }: Power): string | null {
  const realm = realmOf(war, side);
  if (!realm.commander || chargeOf(war, realm) < 1) return "Your power is not charged yet: losses charge it";
  const { aim } = commanders[realm.commander];
  if (aim === "nothing") return null;
  const city = typeof to === "number" ? state.cities[to] : undefined;
  if (typeof to === "number" && !city) return "There is no such city";
  if (aim === "place") return to === undefined ? "Choose a place for it" : null;
  const isOurs = city !== undefined && isFriend(state, city.owner, side);
  if (aim === "friend") return isOurs ? null : "Choose a city of yours, or an ally's";
  if (!city || isOurs || city.owner === "neutral") return "Choose an enemy's city";
  return isShielded(war, city) ? "That city is shielded" : null;
}

export function usePower(state: State, war: War, owner: Side, command: Power, clock: Clock): void {
  const realm = realmOf(war, owner);
  const power = realm.commander;
  if (!power) return;
  const { to = CENTRE } = commanders[power].aim === "nothing" ? {} : command;
  const city = typeof to === "number" ? to : null;
  const { x, y } = typeof to === "number" ? at(state.cities, to) : to;
  const { warning, seconds } = war.tuning.powers[power];
  const timing = { warning: Math.max(1, toTicks(warning)), ticks: Math.max(1, toTicks(seconds)) };
  realm.losses = 0;
  war.feats.push({ id: state.nextId++, power, owner, city, x, y, ...timing });
  clock.emit({ type: "power", owner, power, city, x, y });
}

export function stepPowers(state: State, war: War, clock: Clock): void {
  for (const realm of war.realms) realm.haste = 1;
  retain(war.feats, (feat) => {
    const { owner, power, city, x, y } = feat;
    // A shield does not pass to whoever takes the city before it is up.
    if (power === "shield" && !isFriend(state, at(state.cities, city ?? 0).owner, owner)) return false;
    if (feat.warning > 0) {
      if (--feat.warning > 0) return true;
      clock.emit({ type: "unleashed", owner, power, city, x, y });
    }
    effects[power](state, war, feat, war.tuning.powers[power].strength, clock);
    return --feat.ticks > 0;
  });
}
