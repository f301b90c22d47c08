import { pick, shuffled } from "../../../../core/dice.ts";
import { at, range } from "../../../../core/lists.ts";
import type { Difficulty } from "../../../../core/rules.ts";
import { loseOne } from "../cities.ts";
import { openLand, tileAt } from "../land.ts";
import { enlist, idle } from "../orders.ts";
import { isContest, seatCount, sideOf } from "../seats.ts";
import { numberOf, TICKS_PER_SECOND, toTicks } from "../setup.ts";
import type { City, Clock, State } from "../state.ts";
import { view } from "../view.ts";
import { obeyCommand, refuseCommand } from "./commands.ts";
import { survey, wayIn } from "./country.ts";
import { estateOn, formAfter, limitShare, refit } from "./estates.ts";
import { stepIce } from "./ice.ts";
import { loseHeart } from "./judge.ts";
import { decide } from "./minds/index.ts";
import { stepPowers } from "./powers.ts";
import { census, chargeOf, realmOf } from "./realms.ts";
import { commanderNames, temperNames } from "./rows.ts";
import { sideCount, type WarTuning } from "./setup.ts";
import type { Fixture, Realm, War } from "./state.ts";
import { HISTORY_SECONDS } from "./view.ts";

/** On the hill, and everywhere once the limits have fallen, this share of a city's people above its limit leaves each second. */
const DESERTION = 0.1;
/** The share of a skill's `distraction` that two teams of allies are to each other. */
const ALLIED_DISTRACTION = 0.4;

function sidesWithPerson({ realms }: War, { team }: Realm): boolean {
  return realms.some((other) => other.team === team && other.temper === null);
}

/** An easy game must not mean a feeble ally. */
function difficultyOf({ difficulty }: State, war: War, realm: Realm): Difficulty {
  return difficulty === "easy" && sidesWithPerson(war, realm) ? "medium" : difficulty;
}

function levy(state: State, war: War): void {
  for (const city of state.cities) {
    const realm = city.owner === "neutral" ? null : realmOf(war, city.owner);
    if (realm && !sidesWithPerson(war, realm)) city.population += war.tuning.skills[state.difficulty].levy;
  }
}

/** Adds War's own affairs to a level that has just been laid out. */
export function declareWar(state: State, tuning: WarTuning, ahead: Fixture[], clock: Clock): void {
  const level = at(state.levels, state.level);
  const { land = openLand(), teams = [] } = level;
  const tempers = shuffled(clock, temperNames);
  const commanders = shuffled(clock, commanderNames);
  const realms = range(sideCount(level)).map((side): Realm => {
    const allies = teams.find((team) => team.includes(sideOf(side))) ?? [];
    const isComputer = side >= seatCount(state);
    return {
      team: Math.min(side, ...allies.map((ally) => numberOf(ally))),
      temper: isComputer ? at(tempers, side % tempers.length) : null,
      commander: isComputer ? at(commanders, side) : null,
      losses: 0,
      charged: false,
      might: 1,
      haste: 1,
      status: "fighting",
      held: 0,
      despair: 0,
      mark: null,
      history: [],
      undoing: null,
    };
  });
  for (const city of state.cities) city.estate = estateOn(at(level.cities, city.id));
  const country = survey(land.join(""), state.cities, tuning.pace, false);
  const first = at(state.cities, 0);
  const hill = level.cities.findIndex((site) => site.hill);
  state.war = {
    ahead,
    tuning,
    realms,
    country,
    mainland: wayIn(country, tileAt(first.x, first.y)),
    feats: [],
    hill: hill < 0 ? null : hill,
    choosing: toTicks(tuning.choosing),
    began: 0,
    winners: [],
    ending: null,
  };
  if (level.map) levy(state, state.war);
  refit(state, state.war);
  record(state, state.war);
}

/** One person may think for ever. Among several, the dice choose for whoever keeps the others waiting. */
export function awaitChoices(state: State, war: War, clock: Clock): void {
  if (!isContest(state) || --war.choosing > 0) return;
  for (const [side, { commander }] of war.realms.entries()) {
    if (!commander) obeyCommand(state, sideOf(side), { type: "choose", option: pick(clock, commanderNames) }, clock);
  }
}

function record(state: State, war: War): void {
  for (const [side, { strength }] of census(state, war).entries()) at(war.realms, side).history.push(strength);
}

/** Between one computer side's decisions. */
export function thinkingTicks(state: State, { tuning, realms }: War, difficulty: Difficulty): number {
  // A team is numbered after its first side.
  const teams = realms.reduce((count, { team }, side) => count + Number(team === side), 0);
  const share = teams > 2 ? 1 : realms.length > 2 ? ALLIED_DISTRACTION : 0;
  return toTicks(state.tuning.thinking[difficulty] + share * tuning.skills[difficulty].distraction);
}

/** The computer sees what a seat would, and meets the same checks. All its sides decide before any of them acts. */
function computersTurn(state: State, war: War, clock: Clock): void {
  const isDue = (difficulty: Difficulty): boolean => (state.elapsed - 1) % thinkingTicks(state, war, difficulty) === 0;
  if (!isDue(state.difficulty) && !isDue("medium")) return;
  const decisions = war.realms.map((realm, side) => {
    const { temper, status } = realm;
    const difficulty = difficultyOf(state, war, realm);
    if (!temper || status !== "fighting" || !isDue(difficulty)) return [];
    return decide(view(state, side), war.tuning.skills[difficulty], war.tuning.tempers[temper], clock);
  });
  for (const [side, commands] of decisions.entries()) {
    for (const command of commands) {
      if (refuseCommand(state, sideOf(side), command) === null) obeyCommand(state, sideOf(side), command, clock);
    }
  }
}

function stepWorks(state: State, war: War, { id, x, y, owner, estate }: City, clock: Clock): void {
  if (!estate?.works || owner === "neutral" || --estate.works.ticks > 0) return;
  const { work } = estate.works;
  Object.assign(estate, formAfter(estate, work), { works: null });
  refit(state, war);
  clock.emit({ type: "built", owner, city: id, work, x, y });
}

/** A standing order sends its people quietly: they are nobody's news. */
function sendSurplus(state: State, war: War, city: City): void {
  const supply = city.estate?.supply;
  if (!supply) return;
  const { batch } = war.tuning.supply;
  // A limit that has fallen below `keep` must not stop the flow.
  const surplus = idle(city) - Math.min(supply.keep, Math.max(0, city.cap - batch));
  if (surplus >= batch) enlist(state, city, supply.to, surplus);
}

/** The smaller armies that are left could never pass a tower, so those fall with the limits. */
function fallOfLimits(state: State, clock: Clock): void {
  for (const { estate } of state.cities) {
    if (estate?.building === "tower") estate.building = "town";
    if (estate?.works?.work === "tower") estate.works = null;
  }
  clock.emit({ type: "limits" });
}

function everySecond(state: State, war: War, clock: Clock): void {
  if (state.elapsed === toTicks(war.tuning.limits.from)) fallOfLimits(state, clock);
  const hasFallen = limitShare(state, war) < 1;
  if (hasFallen) refit(state, war);
  for (const city of state.cities) {
    sendSurplus(state, war, city);
    const deserters =
      city.owner !== "neutral" && (hasFallen || city.id === war.hill)
        ? Math.ceil((idle(city) - city.cap) * DESERTION)
        : 0;
    for (let gone = 0; gone < deserters; gone++) loseOne(city);
  }
  loseHeart(state, war, clock);
  if (state.elapsed % toTicks(HISTORY_SECONDS) === 0) record(state, war);
}

function stepRealms(state: State, war: War, clock: Clock): void {
  const king = war.hill === null ? "neutral" : at(state.cities, war.hill).owner;
  for (let side = 0; side < war.realms.length; side++) {
    const realm = at(war.realms, side);
    if (king !== "neutral" && realmOf(war, king).team === realm.team) realm.held++;
    if (realm.mark && --realm.mark.ticks <= 0) realm.mark = null;
    const wasCharged = realm.charged;
    realm.charged = chargeOf(war, realm) === 1;
    if (realm.charged && !wasCharged && realm.commander) {
      clock.emit({ type: "charged", owner: sideOf(side), power: realm.commander });
    }
  }
}

/** War's part of a tick, before cities, weather and troops have theirs. */
export function stepWar(state: State, war: War, clock: Clock): void {
  if (state.elapsed === 1) war.began = clock.number;
  stepIce(state, war, clock);
  computersTurn(state, war, clock);
  stepPowers(state, war, clock);
  for (const city of state.cities) stepWorks(state, war, city, clock);
  if (state.elapsed % TICKS_PER_SECOND === 0) everySecond(state, war, clock);
  stepRealms(state, war, clock);
}
