import { at, least, retain, sum } from "../../../../core/lists.ts";
import { scoreLeft, sideOf } from "../seats.ts";
import { type Side, sides, TICKS_PER_SECOND, toTicks } from "../setup.ts";
import type { Clock, State } from "../state.ts";
import { isBeaten } from "./despair.ts";
import { handOver } from "./estates.ts";
import { census, realmOf } from "./realms.ts";
import { sideColours } from "./rows.ts";
import type { Ending, Realm, War } from "./state.ts";

function isFighting({ status }: Realm): boolean {
  return status === "fighting";
}

function isPerson({ temper }: Realm): boolean {
  return temper === null;
}

/** A side leaves the battle. Its cities and troops go to an ally; with none, the cities turn neutral. */
export function retire(state: State, war: War, side: Side, status: "fallen" | "surrendered", clock: Clock): void {
  const realm = realmOf(war, side);
  const surrendered = status === "surrendered";
  Object.assign(realm, { status, mark: null, undoing: surrendered ? "You surrendered." : "The last city fell." });
  const heir = sides[war.realms.findIndex((other) => isFighting(other) && other.team === realm.team)];
  for (const city of state.cities) {
    if (city.owner !== side) continue;
    city.owner = heir ?? "neutral";
    city.columns = [];
    handOver(state, war, city);
  }
  if (heir) for (const troop of state.troops) if (troop.owner === side) troop.owner = heir;
  retain(state.troops, ({ owner }) => owner !== side);
  retain(war.feats, ({ owner }) => owner !== side);
  clock.emit({ type: "out", owner: side, surrendered });
}

/** Once a second. The computer fights on beside a person, and while it holds the hill. */
export function loseHeart(state: State, war: War, clock: Clock): void {
  const contenders = census(state, war).map(({ strength, growth }, side) => {
    const { team, might } = at(war.realms, side);
    return { strength, growth, team, might };
  });
  const king = war.hill === null ? "neutral" : at(state.cities, war.hill).owner;
  for (const [side, realm] of war.realms.entries()) {
    if (!isFighting(realm)) continue;
    const isNeeded = war.realms.some((other) => other.team === realm.team && isPerson(other) && isFighting(other));
    const hasHill = king !== "neutral" && realmOf(war, king).team === realm.team;
    const isHopeless = !isNeeded && !hasHill && isBeaten(contenders, realm.team, state.elapsed / TICKS_PER_SECOND);
    realm.despair = isHopeless ? realm.despair + 1 : 0;
    if (realm.despair >= war.tuning.despair) retire(state, war, sideOf(side), "surrendered", clock);
  }
}

/** A team of null is nobody. An ally that has fallen shares a win, but one that gave up does not. */
function end(war: War, team: number | null, ending: Ending): true {
  war.ending = ending;
  war.winners = war.realms.flatMap((realm, side) =>
    realm.team === team && realm.status !== "surrendered" ? side : [],
  );
  const colour = sideColours[war.winners[0] ?? -1];
  const byTime = colour ? `Time ran out with ${colour} the strongest.` : "Time ran out with nobody ahead.";
  for (const realm of war.realms) realm.undoing ??= ending === "hill" ? `The hill went to ${colour}.` : byTime;
  return true;
}

function strongestTeam(state: State, war: War): number | null {
  const holdings = census(state, war);
  const strengthOf = (team: number): number =>
    sum(war.realms.entries(), ([side, realm]) => (realm.team === team ? at(holdings, side).strength : 0));
  const teams = war.realms.filter(isFighting).map(({ team }) => team);
  const best = least(teams, (team) => -strengthOf(team)) ?? 0;
  return teams.some((team) => team !== best && strengthOf(team) === strengthOf(best)) ? null : best;
}

/** Puts out any side that has lost its last city. Returns whether the battle is over. */
export function judgeWar(state: State, war: War, clock: Clock): boolean {
  const { realms, tuning } = war;
  let team: number | null = null;
  let isContested = false;
  let hasPeople = false;
  for (let number = 0; number < realms.length; number++) {
    const realm = at(realms, number);
    const side = sideOf(number);
    if (isFighting(realm) && !state.cities.some(({ owner }) => owner === side))
      retire(state, war, side, "fallen", clock);
    if (!isFighting(realm)) continue;
    isContested ||= team !== null && team !== realm.team;
    hasPeople ||= isPerson(realm);
    team = realm.team;
  }

  if (!isContested || !hasPeople) {
    const gaveUp = realms.some((realm) => realm.team !== team && realm.status === "surrendered");
    return end(war, isContested ? null : team, gaveUp ? "surrender" : "conquest");
  }
  const king = war.hill === null ? undefined : realms.find(({ held }) => held >= toTicks(tuning.hill));
  if (king) return end(war, king.team, "hill");
  const isLate = state.elapsed >= toTicks(tuning.limits.until) || scoreLeft(state) <= 0;
  return isLate && end(war, strongestTeam(state, war), "time");
}
