import { sum } from "../../../core/lists.ts";
import type { Roster } from "../../../core/schema.ts";
import type { BuildingStats, TroopStats, Weapon } from "./stats.ts";

export const TICKS_PER_SECOND = 20;

/** The reach that takes in the eight neighbouring tiles. */
export const TOUCHING = 1.5;

// A row is all that the rules know of a kind. Its `stats` go into a setup, where a mode may change them. The rest is
// not stored. Its `behaviours` are tried in order, until one takes the turn.

interface BuildingRow {
  /** On a map, it is a block of this letter as large as its footprint. */
  letter: string;
  /** The hall is worth a star. Walls enclose, and need not be destroyed. */
  role?: "hall" | "wall";
  /** From `defences.ts`. Only a building with a weapon does anything. */
  behaviours: readonly string[];
  stats: BuildingStats;
}

interface TroopRow {
  plural: string;
  /** From `behaviours.ts`. */
  behaviours: readonly string[];
  stats: TroopStats;
}

const cannon: Weapon = {
  damage: 10,
  reload: 1,
  range: 10,
  square: false,
  blind: 0,
  hits: "ground",
  splash: 0,
  flight: 0.2,
  homing: true,
};
const wizard: Weapon = { ...cannon, range: 16, hits: "both", splash: 1 };
const mortar: Weapon = {
  ...cannon,
  damage: 30,
  reload: 3.5,
  range: 12,
  blind: 3,
  splash: 1,
  flight: 1.5,
  homing: false,
};
const airDefence: Weapon = { ...cannon, damage: 45, range: 9, hits: "air" };

/** Whatever a mode gives a weapon to fires it. */
const building = { behaviours: ["shoot"] } as const;

/** In the order that a sword prefers them. */
// biome-ignore format: a row to a kind
const buildings = {
  hall: { ...building, letter: "T", role: "hall", stats: { width: 4, height: 3, health: 300, points: 500, weapon: null } },
  cannon: { ...building, letter: "C", stats: { width: 2, height: 1, health: 50, points: 100, weapon: cannon } },
  wizard: { ...building, letter: "W", stats: { width: 2, height: 2, health: 50, points: 150, weapon: wizard } },
  mortar: { ...building, letter: "M", stats: { width: 2, height: 2, health: 120, points: 150, weapon: mortar } },
  airDefence: { ...building, letter: "A", stats: { width: 2, height: 2, health: 200, points: 150, weapon: airDefence } },
  hut: { ...building, letter: "h", stats: { width: 1, height: 1, health: 20, points: 50, weapon: null } },
  wall: { ...building, letter: "#", role: "wall", stats: { width: 1, height: 1, health: 10, points: 0, weapon: null } },
} as const satisfies Record<string, BuildingRow>;

export type BuildingKind = keyof typeof buildings;
export type WallKind = {
  [Kind in BuildingKind]: (typeof buildings)[Kind] extends { role: "wall" } ? Kind : never;
}[BuildingKind];
export type BuildingBehaviour = (typeof buildings)[BuildingKind]["behaviours"][number];
export const buildingRows: typeof buildings & Record<BuildingKind, Pick<BuildingRow, "role">> = buildings;
export const buildingKinds = Object.keys(buildings) as BuildingKind[];

const wallKinds = buildingKinds.filter((kind) => buildingRows[kind].role === "wall");

export function isWall(kind: BuildingKind): kind is WallKind {
  return wallKinds.includes(kind);
}

const raider = { behaviours: ["attack", "advance"] } as const;
const onFoot = { reach: TOUCHING, flies: false, prefers: "unenclosed", blast: 0, wallFactor: 1 } as const;

export const troopRows = {
  barbarian: { ...raider, plural: "barbarians", stats: { ...onFoot, health: 30, damage: 3, pace: 0.5, ragePace: 0.1 } },
  archer: {
    ...raider,
    plural: "archers",
    stats: { ...onFoot, health: 15, damage: 1.5, pace: 0.25, ragePace: 0.25, reach: 12 },
  },
  balloon: {
    ...raider,
    plural: "balloons",
    stats: { ...onFoot, health: 30, damage: 6, pace: 0.25, ragePace: 0.25, reach: 0, flies: true, prefers: "defence" },
  },
  giant: {
    ...raider,
    plural: "giants",
    stats: { ...onFoot, health: 300, damage: 4, pace: 0.8, ragePace: 0.4, prefers: "defence" },
  },
  breaker: {
    ...raider,
    plural: "wall breakers",
    stats: {
      ...onFoot,
      health: 12,
      damage: 5,
      pace: 0.25,
      ragePace: 0.125,
      prefers: "enclosed",
      blast: 2.3,
      wallFactor: 20,
    },
  },
} as const satisfies Record<string, TroopRow>;

export type TroopKind = keyof typeof troopRows;
export type TroopBehaviour = (typeof troopRows)[TroopKind]["behaviours"][number];
export const troopKinds = Object.keys(troopRows) as TroopKind[];

/** Who joins a hero that uses Iron Fist. */
export const FIST_GUARD: TroopKind = "barbarian";

/** The numbers of these kinds, for a mode's tuning. */
export function statsOf<Rows extends Record<Kind, { stats: unknown }>, Kind extends string>(
  rows: Rows,
  kinds: Kind[],
): { [Each in Kind]: Rows[Each]["stats"] } {
  return Object.fromEntries(kinds.map((kind) => [kind, rows[kind].stats])) as { [Each in Kind]: Rows[Each]["stats"] };
}

/** Bots count on finding these in every army, if only as 0. */
const regulars = { barbarian: 0, archer: 0, balloon: 0, giant: 0, breaker: 0 };
export type Army = typeof regulars & Roster<TroopKind, number>;

export function army(counts: Roster<TroopKind, number>): Army {
  return { ...regulars, ...counts };
}

/** The kinds of which an army has any. */
export function kindsIn(counts: Roster<TroopKind, number>): TroopKind[] {
  return troopKinds.filter((kind) => counts[kind]);
}

export function headcount(counts: Roster<TroopKind, number>): number {
  return sum(Object.values(counts), (count) => count);
}

export const heroKinds = ["king", "queen"] as const;
export type HeroKind = (typeof heroKinds)[number];

export const spellKinds = ["rage", "heal"] as const;
export type SpellKind = (typeof spellKinds)[number];

export function isHero(kind: BuildingKind | TroopKind | HeroKind): kind is HeroKind {
  return kind === "king" || kind === "queen";
}

export function isTroop(kind: string): kind is TroopKind {
  return Object.hasOwn(troopRows, kind);
}

/** Not rounded: timers carry fractions of a tick. */
export function ticks(seconds: number): number {
  return seconds * TICKS_PER_SECOND;
}
