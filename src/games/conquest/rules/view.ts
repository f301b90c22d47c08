import { at } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import type { Difficulty } from "../../../core/rules.ts";
import { scoreLeft, seatCount, sideOf } from "./seats.ts";
import { type Kind, type Landscape, type Side, sides, TICKS_PER_SECOND, type Weather } from "./setup.ts";
import type { Phase, State } from "./state.ts";

// Places are in field units: 1000 across and 500 down, from the top left.

/** A side as the view's own seat sees it: that seat is always the "player". */
export type Allegiance = "player" | "enemy";

export interface CityView extends Point {
  /** Also its index in `cities`. */
  id: number;
  owner: Allegiance | "neutral";
  /** The same in every seat's view: 0 is blue, 1 is red, and null is neutral. */
  side: number | null;
  kind: Kind;
  /** Includes the troops in `columns`. */
  population: number;
  /** People a second, up to `cap`. */
  growth: number;
  cap: number;
  /** Troops still to leave, by target: a city's id, or null for open ground. `abreast` leave at a time. */
  columns: { to: number | null; count: number; abreast: number }[];
}

export interface TroopView extends Point {
  id: number;
  owner: Allegiance;
  side: number;
  kind: Kind;
  health: number;
  /** The id of the city that it is bound for, or null for open ground. */
  to: number | null;
  /** Where it is going. A parked troop is there already. */
  goal: Point;
  /** In a blizzard. */
  slowed: boolean;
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
  /** Each side's people, in cities and in the field. */
  strength: Record<Allegiance, number>;
  cities: CityView[];
  troops: TroopView[];
  shots: ShotView[];
  storms: StormView[];
  figures: Figures;
}

export function view(state: State, seat: number): ConquestView {
  const own = sideOf(seat);
  const seen = (side: Side): Allegiance => (side === own ? "player" : "enemy");
  const { name: title, idea: hint = "", season, neutralsGrow } = at(state.levels, state.level);
  const { troops, gate, fire, weather } = state.tuning;
  const strength = { player: 0, enemy: 0 };
  for (const { owner, population } of state.cities) if (owner !== "neutral") strength[seen(owner)] += population;
  for (const { owner } of state.troops) strength[seen(owner)]++;

  return {
    side: seat,
    players: seatCount(state),
    level: { number: state.level + 1, count: state.levels.length, title, hint, season, neutralsGrow },
    phase: state.phase,
    seconds: state.elapsed / TICKS_PER_SECOND,
    score: scoreLeft(state),
    banked: state.banked,
    difficulty: state.difficulty,
    cheated: state.cheated,
    strength,
    cities: state.cities.map(({ id, x, y, owner, kind, population, growth, cap, columns }) => {
      const leaving = columns.map(({ to, count, abreast }) => ({ to, count, abreast }));
      const side = owner === "neutral" ? null : sides.indexOf(owner);
      const holder = owner === "neutral" ? owner : seen(owner);
      return { id, x, y, owner: holder, side, kind, population, growth, cap, columns: leaving };
    }),
    troops: state.troops.map(({ id, x, y, owner, kind, health, to, goalX, goalY, slowed }) => {
      const goal = to === null ? { x: goalX, y: goalY } : { x: at(state.cities, to).x, y: at(state.cities, to).y };
      return { id, x, y, owner: seen(owner), side: sides.indexOf(owner), kind, health, to, goal, slowed };
    }),
    shots: state.shots.map(({ id, x, y, owner }) => ({ id, x, y, owner: seen(owner), side: sides.indexOf(owner) })),
    storms: state.storms.map(({ id, x, y, kind, goalX, goalY }) => {
      return { id, x, y, kind, radius: weather.radius, speed: weather.speed, goal: { x: goalX, y: goalY } };
    }),
    figures: {
      troops: { standard: { ...troops.standard }, strong: { ...troops.strong }, fast: { ...troops.fast } },
      gate: { ...gate },
      fire: { range: fire.range, interval: fire.interval },
    },
  };
}
