import { at } from "../../../core/lists.ts";
import { distance, type Point } from "../../../core/maths.ts";
import type { Offer } from "../../../core/offer.ts";
import type { Difficulty } from "../../../core/rules.ts";
import { isFriend, levelCount, scoreLeft, seatCount, sideOf } from "./seats.ts";
import {
  type Building,
  CITY_RADIUS,
  type Kind,
  type Landscape,
  numberOf,
  type Side,
  TICKS_PER_SECOND,
  type Weather,
} from "./setup.ts";
import type { City, Phase, State, Troop } from "./state.ts";
import { speedOf } from "./troops.ts";
import { fabricOf } from "./war/estates.ts";
import { haste } from "./war/realms.ts";
import type { Work } from "./war/rows.ts";
import { type Allegiance, calledStorms, offerFor, type WarView, warView } from "./war/view.ts";

// Places are in field units: 1000 across and 500 down, from the top left.

export type { Allegiance };

export interface CityView extends Point {
  /** Also its index in `cities`. */
  id: number;
  owner: Allegiance | "neutral";
  /** The same in every seat's view: 0 is blue, 1 red, 2 green, 3 gold, and null is neutral. */
  side: number | null;
  kind: Kind;
  /** Includes the troops in `columns`. */
  population: number;
  /** People a second, up to `cap`. In War, a town that is nearly empty has only a share of it. */
  growth: number;
  cap: number;
  /** Troops still to leave, by target: a city's id, or null for open ground. `abreast` leave at a time. */
  columns: { to: number | null; count: number; abreast: number }[];
  /** Outside War, always a town of level 1. */
  building: Building;
  level: number;
  /** How fast its land grows people, where 1 is usual. Its level multiplies that. */
  worth: number;
  /** The attackers that it takes to kill one defender, before either side's `might`. */
  walls: number;
  /** How far it shoots, once a side holds it. */
  range: number;
  /** What is being built, and the seconds that it still needs. Meanwhile the city does not grow. */
  works: { work: Work; seconds: number } | null;
  /** Its standing order. Hidden from enemies. */
  supply: { to: number; keep: number } | null;
}

export interface TroopView extends Point {
  id: number;
  owner: Allegiance;
  side: number;
  kind: Kind;
  health: number;
  /** The id of the city that it left. */
  from: number;
  /** The same for all that left one city in one column, and for no others. */
  army: number;
  /** The id of the city that it is bound for, or null for open ground. */
  to: number | null;
  /** Where it is going. A parked troop is there already. */
  goal: Point;
  /** In a blizzard. */
  slowed: boolean;
  /** The end of the straight stretch that it is on. */
  via: Point;
  /** Seconds until it arrives, at its present pace. */
  eta: number;
  /** In woods, where nothing can shoot it. */
  covered: boolean;
}

export interface ShotView extends Point {
  id: number;
  owner: Allegiance;
  side: number;
}

export interface StormView extends Point {
  id: number;
  kind: Weather;
  radius: number;
  /** Units a second, in a straight line to `goal`, where it ends. */
  speed: number;
  goal: Point;
  /** The side whose commander called it, and whose team it spares; null for the weather's own. */
  side: number | null;
}

/** The figures that a player learns by playing. */
export interface Figures {
  /** Speeds are in units a second. */
  troops: Record<Kind, { speed: number; health: number }>;
  /** Seconds between ranks leaving a city, and the largest army that leaves in single file. */
  gate: { interval: number; rank: number };
  /** A city's reach from its centre, and the seconds between its shots. */
  fire: { range: number; interval: number };
}

export interface ConquestView {
  /** The side whose view this is. */
  side: number;
  /** How many sides are played from seats. The computer has the rest. */
  players: number;
  /** `number` is from 1, of `count` in this game. With `neutralsGrow` false, a city grows only once taken. */
  level: { number: number; count: number; title: string; hint: string; season: Landscape; neutralsGrow: boolean };
  /** A campaign's level begins with a "briefing", which ends by itself or at the first order, and ends in "victory". */
  phase: Phase;
  /** Seconds of battle on this level. */
  seconds: number;
  /** What is left of this level's score. At 0 the game is lost. */
  score: number;
  /** The score from earlier levels. */
  banked: number;
  difficulty: Difficulty;
  cheated: boolean;
  /** People in cities and in the field. All enemies are counted together, as are all allies. */
  strength: Record<Allegiance, number>;
  cities: CityView[];
  troops: TroopView[];
  shots: ShotView[];
  storms: StormView[];
  figures: Figures;
  /** The choice of a commander, before each battle of War. */
  offer: Offer | null;
  /** Null in the other modes. */
  war: WarView | null;
}

function cityView(state: State, city: City, owner: CityView["owner"]): CityView {
  const { id, x, y, kind, population, growth, cap, columns, estate } = city;
  const { tuning, war } = state;
  const fabric = war && estate && fabricOf(war.tuning, estate);
  const site = at(at(state.levels, state.level).cities, id);
  return {
    id,
    x,
    y,
    owner,
    side: city.owner === "neutral" ? null : numberOf(city.owner),
    kind,
    population,
    growth,
    cap,
    columns: columns.map(({ to, count, abreast }) => ({ to, count, abreast })),
    building: estate?.building ?? "town",
    level: estate?.level ?? 1,
    worth: site.growth === undefined || tuning.growth === 0 ? 1 : site.growth / tuning.growth,
    walls: fabric?.walls ?? 1,
    range: (fabric ?? tuning.fire).range,
    works: estate?.works ? { work: estate.works.work, seconds: estate.works.ticks / TICKS_PER_SECOND } : null,
    supply: estate?.supply && owner !== "enemy" ? { ...estate.supply } : null,
  };
}

function troopView(state: State, troop: Troop, owner: Allegiance): TroopView {
  const { id, x, y, kind, health, to, slowed, trail } = troop;
  const city = to === null ? undefined : state.cities[to];
  const goal = city ? { x: city.x, y: city.y } : { x: troop.goalX, y: troop.goalY };
  const left = trail ? trail.left : distance(troop, goal) - (city ? CITY_RADIUS : 0);
  const eta = Math.max(0, left) / (speedOf(state.tuning.troops, kind) * haste(state, troop.owner));
  const via = trail ? { x: trail.x, y: trail.y } : { x: goal.x, y: goal.y };
  const side = numberOf(troop.owner);
  const { from, army } = troop.unhashed;
  const covered = trail?.covered ?? false;
  return { id, x, y, owner, side, kind, health, from, army, to, goal, slowed, via, eta, covered };
}

export function view(state: State, seat: number): ConquestView {
  const own = sideOf(seat);
  const seen = (side: Side): Allegiance => (side === own ? "player" : isFriend(state, side, own) ? "ally" : "enemy");
  const { name: title, idea: hint = "", season, neutralsGrow } = at(state.levels, state.level);
  const { troops, gate, fire, weather } = state.tuning;
  const strength = { player: 0, ally: 0, enemy: 0 };
  for (const { owner, population } of state.cities) if (owner !== "neutral") strength[seen(owner)] += population;
  for (const { owner } of state.troops) strength[seen(owner)]++;
  const storms = state.storms.map(({ id, x, y, kind, goalX, goalY }): StormView => {
    return { id, x, y, kind, radius: weather.radius, speed: weather.speed, goal: { x: goalX, y: goalY }, side: null };
  });
  const { war } = state;

  return {
    side: seat,
    players: seatCount(state),
    level: { number: state.level + 1, count: levelCount(state), title, hint, season, neutralsGrow },
    phase: state.phase,
    seconds: state.elapsed / TICKS_PER_SECOND,
    score: scoreLeft(state),
    banked: state.banked,
    difficulty: state.difficulty,
    cheated: state.cheated,
    strength,
    cities: state.cities.map((city) => cityView(state, city, city.owner === "neutral" ? "neutral" : seen(city.owner))),
    troops: state.troops.map((troop) => troopView(state, troop, seen(troop.owner))),
    shots: state.shots.map(({ id, x, y, owner }) => ({ id, x, y, owner: seen(owner), side: numberOf(owner) })),
    storms: war ? [...storms, ...calledStorms(war)] : storms,
    figures: {
      troops: { standard: { ...troops.standard }, strong: { ...troops.strong }, fast: { ...troops.fast } },
      gate: { ...gate },
      fire: { range: fire.range, interval: fire.interval },
    },
    offer: war ? offerFor(state, war, seat) : null,
    war: war ? warView(state, war, seen) : null,
  };
}
