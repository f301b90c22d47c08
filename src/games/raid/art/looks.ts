import type { Point, Size } from "../../../core/maths.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { Legend } from "../../../stage/sprite.ts";
import type { BoonName } from "../rules/expedition/boons.ts";
import type { BuildingKind, buildingRows, HeroKind, SpellKind, TroopKind, WallKind } from "../rules/kinds.ts";
import type { HeroView } from "../rules/view.ts";

/** A picture's pixels to a tile. */
export const TILE = 16;

export type TrapKind = {
  [Kind in BuildingKind]: (typeof buildingRows)[Kind] extends { role: "trap" } ? Kind : never;
}[BuildingKind];
/** Whoever is drawn as a small figure: a troop, or one of the village's guards. */
export type Footman = TroopKind | "guard";
export type Structure = Exclude<BuildingKind, WallKind | TrapKind | Footman>;
export type Missile = "arrow" | "ball" | "fireball" | "shell" | "rocket" | "eagle" | "bolt" | "axe" | "flame";
export type ClimateName = "meadow" | "autumn" | "forest" | "marsh" | "snow" | "valley" | "desert" | "waste";
/** Whatever has no shape on the field, and so has an emblem. */
export type Emblem = SpellKind | BoonName | "flag" | "retreat" | "axe" | "eagle" | "ironFist";

interface Mortal {
  /** Of what it began with; more than 1 after healing. */
  health: number;
  /** It has just been hit. */
  flinching: boolean;
}

interface Walker extends Mortal {
  heading: Point;
  walking: boolean;
  raging: boolean;
}

/**
 * Units are tiles. Whatever has a size is placed by its top left corner, and all else by its middle.
 * A `heading` is a unit vector, and `to` is a place measured from the thing itself.
 */
/** By seat. */
export const seatColours = [colour.gold, colour.aqua];

/** Whose hero or cursor it is, where there are two. */
export interface Player {
  name: string;
  colour: Colour;
}

export type RaidLooks = {
  land: Size & {
    /** A village's map, with whatever stands or has stood on it. */
    plan: readonly string[];
    /** The plan has no streets or fields of its own, so some are made up. */
    bare: boolean;
    climate: ClimateName;
    gates: Point[];
    /** As in the view; empty when the zone is not to be shown. */
    noDrop: readonly string[];
    /** The colour that a spell has turned the whole village. */
    glow: Colour | null;
  };
  rubble: Size;
  /** `joins` tells whether there is a wall to the north, east, south and west. */
  wall: Size & Mortal & { kind: WallKind; joins: boolean[] };
  building: Size & Mortal & { kind: Structure; heading: Point; frozen: boolean };
  /** Tells a building's health, and its kind where the picture is too small to. It is `far` in the overview. */
  plate: Size & { kind: Structure; health: number; frozen: boolean; far: boolean };
  /** The shield round a hall, and what feeds it from one wardstone. `to` is that stone, from the hall's middle. */
  ward: Size & { to: Point };
  trap: { kind: TrapKind; state: "set" | "sprung" | "spent" };
  /** Strolls between a door and `to`. `alarm` is the seconds since the battle began, or null before it. */
  villager: { to: Point; folk: number; alarm: number | null };
  flag: { rally: boolean };
  /** The keys that send troops in at a flag. */
  keys: { text: string };
  /** Words about what is in hand or pointed at. A terminal has them on its last row, or on its first if `high`. */
  tip: Size & { title: string; text: string; colour: Colour; high: boolean };
  /** `band` is how many of its kind it leads, itself included, or 0 if it stands in another's band. */
  troop: Walker & { kind: Footman; striking: boolean; beat: number; band: number; frozen?: boolean };
  /** Points the hero to the nearest building. */
  compass: { heading: Point };
  hero: Size & Walker & { kind: HeroKind; pose: HeroView["pose"]; player?: Player };
  corpse: { kind: Footman | HeroKind };
  /** `lift` is the height above its shadow. */
  missile: { kind: Missile; heading: Point; lift: number };
  /** A line of aim, or with `power`, from 0 to 1, a beam. */
  ray: { to: Point; colour: Colour; power: number | null };
  /** The ground within `radius` of a box: a range, an aim or a spell. */
  zone: Size & { radius: number; colour: Colour; filled: boolean };
  cursor: Size & { allowed: boolean; holding?: Footman | HeroKind | Emblem; player?: Player };
  /** Marks a building that the troop in hand would go for; `first` is the one from the cursor. */
  quarry: Size & { colour: Colour; first: boolean };
  /** `age` runs from 0 to 1. */
  blast: { colour: Colour; radius: number; age: number };
  /** The sweep of the leviathan axe. */
  whirl: { radius: number; age: number };
  /** For a card or the guide. */
  portrait: { of: BuildingKind | Footman | HeroKind | Emblem };
  /** A village in small, for its card. */
  chart: { plan: readonly string[]; climate: ClimateName; danger: number; loot: number };
};

export type Ramp = readonly [light: Colour, middle: Colour, dark: Colour];

export type Condition = "sound" | "battered" | "failing";

export function conditionOf(health: number): Condition {
  return health < 0.2 ? "failing" : health < 0.5 ? "battered" : "sound";
}

const red: Ramp = [colour.salmon, colour.red, colour.crimson];

export const healthRamps: Record<Condition, Ramp> = {
  sound: [colour.lime, colour.leaf, colour.green],
  battered: [colour.cream, colour.gold, colour.orange],
  failing: red,
};

export const poseRamps: Record<HeroView["pose"], Ramp> = {
  rest: [colour.pink, colour.magenta, colour.violet],
  attack: red,
  special: [colour.sky, colour.blue, colour.navy],
};

/** A terminal flashes only a roof or a robe, since a whole figure in white is a blot. */
export const struckRamp: Ramp = [colour.white, colour.white, colour.silver];

export const spellColours: Record<SpellKind, Colour> = {
  rage: colour.pink,
  heal: colour.gold,
  freeze: colour.ice,
  quake: colour.tan,
};

/** On their cards in a terminal. */
export const spellGlyphs: Record<SpellKind, string> = { rage: "!", heal: "+", freeze: "*", quake: "≈" };

export function healthColour(health: number): Colour {
  return healthRamps[conditionOf(health)][1];
}

/** One legend for every drawing. The digits are a ramp: a roof's health, or a fighter's livery. */
export function legendWith([light, middle, dark]: Ramp): Legend {
  // biome-ignore format: one family of colours to a line
  return {
    1: light, 2: middle, 3: dark,
    k: colour.ink, d: colour.dusk, l: colour.slate, t: colour.steel, s: colour.silver, w: colour.white,
    a: colour.ash, o: colour.stone,
    B: colour.bark, b: colour.brown, n: colour.tan, f: colour.sand,
    u: colour.rust, O: colour.orange, y: colour.gold, c: colour.cream,
    R: colour.crimson, r: colour.red,
    P: colour.plum, v: colour.violet, m: colour.magenta, p: colour.pink,
    N: colour.navy, E: colour.blue, e: colour.sky, i: colour.ice,
    G: colour.green, g: colour.leaf, T: colour.teal, q: colour.aqua,
  };
}

export const plainLegend = legendWith(healthRamps.sound);

/** A table with the same keys, such as a drawing in each of several ramps. */
export function mapValues<Key extends string, From, To>(
  table: Record<Key, From>,
  change: (value: From, key: Key) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(table).map(([key, value]) => [key, change(value, key as Key)]);
  return Object.fromEntries(entries);
}
