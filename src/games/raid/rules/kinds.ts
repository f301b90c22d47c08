import { sum } from "../../../core/lists.ts";
import type { Roster } from "../../../core/schema.ts";
import type { BuildingStats, TroopStats, Weapon } from "./stats.ts";

export const TICKS_PER_SECOND = 20;

/** The reach that takes in the eight neighbouring tiles. */
export const TOUCHING = 1.5;

// A row is all that the rules know of a kind. Its `stats` go into a setup, where a mode may change them. The rest is
// not stored. Its `behaviours` are tried in order, until one takes the turn.

/** For cards, tooltips and the field guide. */
export interface Words {
  title: string;
  about: string;
}

interface BuildingRow extends Words {
  /** On a map, it is a block of this letter as large as its footprint. Empty for what no map holds. */
  letter: string;
  /** The hall is worth a star, a ward shields it, and a store holds gold. Walls, traps and guards need not be destroyed. */
  role?: "hall" | "ward" | "store" | "wall" | "trap" | "guard";
  /** It is out of the view until it springs. */
  hides?: boolean;
  /** The answer to it, as the end of "Weak to ...". */
  weakTo?: string;
  /** From `defences.ts`. Only a building with a weapon does anything. */
  behaviours: readonly string[];
  stats: BuildingStats;
}

interface TroopRow extends Words {
  plural: string;
  /** As the end of "Goes for ...". */
  goesFor: string;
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

const arrows: Weapon = { ...cannon, damage: 5, reload: 0.7, range: 8, hits: "both", flight: 0.4 };
const beam: Weapon = { ...cannon, damage: 0.5, reload: 0.25, range: 6, hits: "both", flight: 0, growth: 1 };
const sparks: Weapon = { ...cannon, damage: 7, reload: 0.6, range: 5, hits: "both", flight: 0.1 };
const spear: Weapon = { ...cannon, damage: 6, range: 1, square: true, flight: 0 };
const alarm: Weapon = { ...spear, range: 8, square: false };
const bomb: Weapon = { ...spear, damage: 45, splash: 2, flight: 0.8, homing: false };
const spring: Weapon = { ...spear, damage: 1000, flight: 0.6, heavy: 100 };
const mine: Weapon = { ...spear, damage: 80, range: 2, hits: "air", splash: 1, flight: 0.8 };

/** Whatever a mode gives a weapon to fires it. */
const building = { behaviours: ["shoot"] } as const;
const trap = { behaviours: [], role: "trap", hides: true } as const;
const tile = { width: 1, height: 1, points: 0, weapon: null } as const;
const lot = { width: 2, height: 2, points: 150, weapon: null } as const;

/** In the order that a sword prefers them. */
// biome-ignore format: a row to a kind
const buildings = {
  guard: { behaviours: ["shoot", "chase"], letter: "", role: "guard", stats: { ...tile, health: 160, weapon: { ...spear, damage: 7 }, pace: 0.45 },
    title: "Guard", about: "Hunts whoever is on foot, however far from home.", weakTo: "archers and mages, outside the walls" },
  hall: { ...building, letter: "T", role: "hall", stats: { width: 4, height: 3, health: 300, points: 500, weapon: null },
    title: "Town hall", about: "Worth a star." },
  cannon: { ...building, letter: "C", stats: { width: 2, height: 1, health: 50, points: 100, weapon: cannon },
    title: "Cannon", about: "Hits hard, one at a time, and only on the ground.", weakTo: "balloons, or a crowd" },
  wizard: { ...building, letter: "W", stats: { ...lot, health: 50, weapon: wizard },
    title: "Wizard tower", about: "Burns a crowd, on the ground or in the air.", weakTo: "giants" },
  mortar: { ...building, letter: "M", stats: { ...lot, health: 120, weapon: mortar },
    title: "Mortar", about: "Shells a crowd from afar, and is blind up close.", weakTo: "riders, and whoever gets near" },
  airDefence: { ...building, letter: "A", stats: { ...lot, health: 200, weapon: airDefence },
    title: "Air defence", about: "Brings down balloons and healers.", weakTo: "anyone on foot" },
  archerTower: { ...building, letter: "R", stats: { ...lot, health: 460, weapon: arrows },
    title: "Archer tower", about: "Picks off the frail from afar, on the ground or in the air.", weakTo: "giants" },
  beam: { ...building, letter: "B", stats: { ...lot, health: 720, points: 250, weapon: beam },
    title: "Beam tower", about: "Grows ever hotter on one target. It melts giants and heroes.", weakTo: "a crowd, or a freeze" },
  hiddenTower: { ...building, letter: "Z", hides: true, stats: { ...lot, health: 320, weapon: sparks, ambush: 3 },
    title: "Hidden tower", about: "Rises from an empty lot when someone comes near.", weakTo: "archers, once it is up" },
  guardhouse: { behaviours: ["muster"], letter: "G", stats: { ...lot, health: 540, weapon: alarm, garrison: 6 },
    title: "Guardhouse", about: "Sends its guards after anyone on foot in its range.", weakTo: "one troop that lures them out" },
  wardstone: { ...building, letter: "O", role: "ward", stats: { ...lot, health: 1300, points: 250 },
    title: "Wardstone", about: "Nothing can harm the hall while any wardstone stands." },
  storehouse: { ...building, letter: "S", role: "store", stats: { ...lot, health: 860, points: 100 },
    title: "Storehouse", about: "Spills gold into your purse at every blow.", weakTo: "looters" },
  house: { ...building, letter: "H", stats: { ...lot, health: 400, points: 50 },
    title: "House", about: "Harmless, but it draws troops aside." },
  hut: { ...building, letter: "h", stats: { ...tile, health: 20, points: 50 },
    title: "Hut", about: "Counts as much towards the stars as any building." },
  wall: { ...building, letter: "#", role: "wall", stats: { ...tile, health: 10 },
    title: "Wall", about: "Holds troops up under fire.", weakTo: "wall breakers" },
  rampart: { ...building, letter: "%", role: "wall", stats: { ...tile, health: 750 },
    title: "Rampart", about: "A far stronger wall.", weakTo: "a quake, riders and balloons" },
  bomb: { ...trap, letter: "b", stats: { ...tile, health: 1, weapon: bomb },
    title: "Bomb", about: "A trap that blows up a crowd.", weakTo: "one troop sent ahead" },
  spring: { ...trap, letter: "s", stats: { ...tile, health: 1, weapon: spring },
    title: "Spring", about: "A trap that throws a giant or a rider out of the battle.", weakTo: "light troops" },
  mine: { ...trap, letter: "m", stats: { ...tile, health: 1, weapon: mine },
    title: "Air mine", about: "A trap that bursts among whatever flies over.", weakTo: "one balloon sent ahead" },
} as const satisfies Record<string, BuildingRow>;

export type BuildingKind = keyof typeof buildings;
export type WallKind = {
  [Kind in BuildingKind]: (typeof buildings)[Kind] extends { role: "wall" } ? Kind : never;
}[BuildingKind];
export type BuildingBehaviour = (typeof buildings)[BuildingKind]["behaviours"][number];
export const buildingRows: typeof buildings & Record<BuildingKind, Pick<BuildingRow, "role" | "hides" | "weakTo">> =
  buildings;
export const buildingKinds = Object.keys(buildings) as BuildingKind[];

const wallKinds = buildingKinds.filter((kind) => buildingRows[kind].role === "wall");

export function isWall(kind: BuildingKind): kind is WallKind {
  return wallKinds.includes(kind);
}

const structureKinds = new Set(
  buildingKinds.filter((kind) => !["wall", "trap", "guard"].includes(buildingRows[kind].role ?? "")),
);

/** Whether it counts towards the stars. */
export function isStructure(kind: BuildingKind): boolean {
  return structureKinds.has(kind);
}

const raider = { behaviours: ["rally", "attack", "advance"], goesFor: "whatever is nearest" } as const;
const onFoot = { reach: TOUCHING, flies: false, prefers: "unenclosed", blast: 0, wallFactor: 1 } as const;

// biome-ignore format: a row to a kind
export const troopRows = {
  barbarian: { ...raider, title: "Barbarian", plural: "barbarians",
    about: "Cheap and stubborn. A crowd swamps a cannon or a beam.",
    stats: { ...onFoot, health: 30, damage: 3, pace: 0.5, ragePace: 0.1 } },
  archer: { ...raider, title: "Archer", plural: "archers",
    about: "Shoots over walls, and dies if anything shoots back.",
    stats: { ...onFoot, health: 15, damage: 1.5, pace: 0.25, ragePace: 0.25, reach: 12 } },
  balloon: { ...raider, title: "Balloon", plural: "balloons", goesFor: "defences",
    about: "Floats over walls and water to bomb the defences. Little use against anything else.",
    stats: { ...onFoot, health: 30, damage: 6, pace: 0.25, ragePace: 0.25, reach: 0, flies: true, prefers: "defence" } },
  giant: { behaviours: ["rally", "hurl", "attack", "advance"], title: "Giant", plural: "giants", goesFor: "defences",
    about: "Very hard to kill, and a poor fighter. Send it first, to draw the fire.",
    stats: { ...onFoot, health: 300, damage: 4, pace: 0.8, ragePace: 0.4, prefers: "defence" } },
  breaker: { ...raider, title: "Wall breaker", plural: "wall breakers", goesFor: "walls",
    about: "Runs at a wall and blows a hole in it.",
    stats: { ...onFoot, health: 12, damage: 5, pace: 0.25, ragePace: 0.125, prefers: "enclosed", blast: 2.3, wallFactor: 20 } },
  healer: { behaviours: ["rally", "mend", "attack", "advance"], title: "Healer", plural: "healers", goesFor: "the wounded",
    about: "Flies behind those on foot, and heals them.",
    stats: { ...onFoot, health: 125, damage: 1, pace: 0.5, ragePace: 0.3, reach: 4, flies: true, prefers: "any", heals: 4.3 } },
  mage: { ...raider, title: "Mage", plural: "mages",
    about: "Throws fire that hits walls, guards and buildings together. Frail.",
    stats: { ...onFoot, health: 48, damage: 13, pace: 0.7, ragePace: 0.45, reach: 3.2, prefers: "any", splash: 2 } },
  rider: { ...raider, title: "Rider", plural: "riders", goesFor: "defences",
    about: "Jumps walls, and rides at the defences. Little use against anything else.",
    stats: { ...onFoot, health: 155, damage: 5, pace: 0.35, ragePace: 0.25, prefers: "defence", leaps: true, unarmedFactor: 0.05 } },
  looter: { ...raider, title: "Looter", plural: "looters", goesFor: "storehouses",
    about: "Runs for the storehouses, and finds twice the gold in them.",
    stats: { ...onFoot, health: 24, damage: 1.5, pace: 0.25, ragePace: 0.15, prefers: "loot", greed: 2 } },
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
  // Every view has two of these, and a second spread in one object is many times slower than the first.
  return Object.assign({ ...regulars }, counts);
}

/** The kinds of which an army has any. */
export function kindsIn(counts: Roster<TroopKind, number>): TroopKind[] {
  return troopKinds.filter((kind) => counts[kind]);
}

export function headcount(counts: Roster<TroopKind, number>): number {
  return sum(Object.values(counts), (count) => count);
}

export const heroRows = {
  king: { title: "King", about: "Tough, and fights close. His axe strikes all round him." },
  queen: { title: "Queen", about: "Frail, and shoots over walls. Her eagle strikes far ahead." },
} as const satisfies Record<string, Words>;
export type HeroKind = keyof typeof heroRows;
export const heroKinds = Object.keys(heroRows) as HeroKind[];

export const spellRows = {
  rage: { title: "Rage", about: "Whoever stands in it moves faster and strikes twice as hard." },
  heal: { title: "Heal", about: "Mends whoever stands in it." },
  freeze: { title: "Freeze", about: "Stops the defences and guards under it, and cools a beam." },
  quake: { title: "Quake", about: "Brings down every wall under it, and cracks the buildings that are whole." },
} as const satisfies Record<string, Words>;
export type SpellKind = keyof typeof spellRows;
export const spellKinds = Object.keys(spellRows) as SpellKind[];
/** Every view lists these, if only with none left. */
export const commonSpells = ["rage", "heal"] as const;

/** Whatever can damage a building. */
export type Striker = TroopKind | HeroKind | SpellKind | BuildingKind;

export function isHero(kind: string): kind is HeroKind {
  return kind === "king" || kind === "queen";
}

export function isTroop(kind: string): kind is TroopKind {
  return Object.hasOwn(troopRows, kind);
}

export function isSpell(kind: string): kind is SpellKind {
  return Object.hasOwn(spellRows, kind);
}

/** Not rounded: timers carry fractions of a tick. */
export function ticks(seconds: number): number {
  return seconds * TICKS_PER_SECOND;
}
