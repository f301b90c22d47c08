import { at } from "../../../../core/lists.ts";
import type { Point } from "../../../../core/maths.ts";
import type { Offer } from "../../../../core/offer.ts";
import { openLand } from "../land.ts";
import { isContest, sideOf } from "../seats.ts";
import { numberOf, type Side, TICKS_PER_SECOND } from "../setup.ts";
import type { State } from "../state.ts";
import { iceChangesIn } from "./ice.ts";
import { census, chargeOf, type Holdings } from "./realms.ts";
import { type Commander, commanderNames, commanders, type MapKind, type TemperName } from "./rows.ts";
import type { WarFigures } from "./setup.ts";
import type { Ending, Status, War } from "./state.ts";

/** Seconds between the entries of a side's history. */
export const HISTORY_SECONDS = 3;

/** A side as the view's own seat sees it: that seat is always the "player". */
export type Allegiance = "player" | "ally" | "enemy";

export interface SideView extends Holdings {
  /** Also its index in `sides`. */
  side: number;
  owner: Allegiance;
  /** The same for allies. */
  team: number;
  status: Status;
  /** Null for a person. */
  temper: TemperName | null;
  /** Null until it is chosen; an enemy's, until everybody has chosen. */
  commander: Commander | null;
  /** From 0 to 1, when its power can be used. */
  charge: number;
  /** What one of its people counts for in a fight. Forges raise it. */
  might: number;
  /** Times its troops' usual speed. */
  haste: number;
  /** Seconds for which its team has held the hill. */
  held: number;
  /** The city that it has marked for its allies. Hidden from enemies. */
  mark: number | null;
  /** Its strength every `historyInterval` seconds, from the start of the battle. */
  history: number[];
}

/** A power that has been used, and is yet to end. */
export interface PowerView extends Point {
  id: number;
  power: Commander;
  owner: Allegiance;
  side: number;
  city: number | null;
  /** Seconds until it acts; 0 once it does. */
  startsIn: number;
  /** Seconds for which it will then last. */
  seconds: number;
}

export interface WarView {
  /** Null on a level that somebody built. */
  map: MapKind | null;
  /** 20 rows of 40 letters, a letter for each square of 25 units. */
  land: string[];
  /** Null where no river freezes. */
  ice: { frozen: boolean; changesIn: number } | null;
  /** `journeys[from][to]`, over a troop's speed, is the seconds from one city's gate to another's walls. */
  journeys: number[][];
  sides: SideView[];
  powers: PowerView[];
  /** The city to hold, and for how many seconds in all. */
  hill: { city: number; seconds: number } | null;
  /** Seconds left to choose commanders, while several people are choosing; else null. */
  choosing: number | null;
  /** Seconds until the fighting begins by itself, once commanders are chosen. */
  beginsIn: number;
  /** Seconds until the limits on cities fall, and until the strongest wins. */
  limitsFallIn: number;
  endsIn: number;
  historyInterval: number;
  /** The match's tick at which this battle's fighting began, for finding a moment of the history in a replay. */
  began: number;
  /** The sides that have won, and how. Empty and null until the battle is over. */
  winners: number[];
  ending: Ending | null;
  figures: WarFigures;
}

export function isChoosing(state: State, war: War): boolean {
  return state.phase === "briefing" && war.realms.some(({ commander, status }) => !commander && status === "fighting");
}

export function offerFor(state: State, war: War, seat: number): Offer | null {
  const { commander, status } = at(war.realms, seat);
  if (commander || status !== "fighting" || state.phase !== "briefing" || state.result) return null;
  const options = commanderNames.map((id) => ({ id, title: commanders[id].title, text: commanders[id].about }));
  return { title: "Choose a commander", options };
}

/** A commander's storm is rain that stands still. */
export function calledStorms(
  war: War,
): (Point & { id: number; kind: "rain"; radius: number; speed: number; goal: Point; side: number })[] {
  const radius = war.tuning.powers.storm.strength;
  return war.feats
    .filter(({ power, warning }) => power === "storm" && warning === 0)
    .map(({ id, x, y, owner }) => ({
      id,
      x,
      y,
      kind: "rain",
      radius,
      speed: 0,
      goal: { x, y },
      side: numberOf(owner),
    }));
}

function figuresOf({ towns, tower, forge, sparse, building, might, pace, powers }: WarFigures): WarFigures {
  const { storm, march, shield, turn } = powers;
  return {
    towns: towns.map((town) => ({ ...town })),
    tower: { ...tower },
    forge: { ...forge },
    sparse: { ...sparse },
    building,
    might: might.slice(),
    pace: { ...pace },
    powers: { storm: { ...storm }, march: { ...march }, shield: { ...shield }, turn: { ...turn } },
  };
}

export function warView(state: State, war: War, seen: (side: Side) => Allegiance): WarView {
  const { tuning, country } = war;
  const { map = null, land = openLand() } = at(state.levels, state.level);
  const seconds = state.elapsed / TICKS_PER_SECOND;
  const choosing = isChoosing(state, war);
  const iceTicks = iceChangesIn(state, war);
  return {
    map,
    land: land.slice(),
    ice: iceTicks === null ? null : { frozen: country.frozen, changesIn: iceTicks / TICKS_PER_SECOND },
    journeys: country.journeys.map((row) => row.slice()),
    sides: census(state, war).map(({ strength, cities, growth }, side) => {
      const realm = at(war.realms, side);
      const { team, status, temper, might, haste } = realm;
      const owner = seen(sideOf(side));
      const commander = choosing && owner === "enemy" ? null : realm.commander;
      const mark = realm.mark && owner !== "enemy" ? realm.mark.city : null;
      const [charge, held, history] = [chargeOf(war, realm), realm.held / TICKS_PER_SECOND, realm.history.slice()];
      // biome-ignore format: one line of names
      return { side, owner, team, status, temper, commander, charge, strength, cities, growth, might, haste, held, mark, history };
    }),
    powers: war.feats.map(({ id, x, y, power, owner, city, warning, ticks }) => {
      const timing = { startsIn: warning / TICKS_PER_SECOND, seconds: ticks / TICKS_PER_SECOND };
      return { id, x, y, power, owner: seen(owner), side: numberOf(owner), city, ...timing };
    }),
    hill: war.hill === null ? null : { city: war.hill, seconds: tuning.hill },
    choosing: choosing && isContest(state) ? war.choosing / TICKS_PER_SECOND : null,
    beginsIn: state.phase === "briefing" ? state.lull / TICKS_PER_SECOND : 0,
    limitsFallIn: Math.max(0, tuning.limits.from - seconds),
    endsIn: Math.max(0, tuning.limits.until - seconds),
    historyInterval: HISTORY_SECONDS,
    began: war.began,
    winners: war.winners.slice(),
    ending: war.ending,
    figures: figuresOf(tuning),
  };
}
