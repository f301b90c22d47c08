import type { Box, Point, Size } from "../../../core/maths.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { Legend } from "../../../stage/sprite.ts";
import type { BuildingKind, HeroKind, SpellKind, TroopKind, WallKind } from "../rules/kinds.ts";
import type { HeroView } from "../rules/view.ts";

/** Any building but a wall. */
export type Structure = Exclude<BuildingKind, WallKind>;
export type Missile = "arrow" | "ball" | "fireball" | "shell" | "rocket" | "eagle";

interface Mortal {
  /** Of what it began with; more than 1 after healing. */
  health: number;
  /** It has just been hit. */
  flinching: boolean;
}

interface Walker extends Mortal {
  facesLeft: boolean;
  walking: boolean;
  raging: boolean;
}

/** Units are tiles. Whatever has a size is placed by its top left corner, and all else by its middle. */
export type RaidLooks = {
  land: Size & {
    /** Where buildings stand or stood, the town hall first. */
    plots: Box[];
    gates: Point[];
    /** As in the view; empty when the zone is not to be shown. */
    noDrop: string[];
    /** The spell that has turned the whole village its colour. */
    spell: SpellKind | null;
  };
  rubble: Size;
  wall: Mortal & { joinsEast: boolean; joinsSouth: boolean };
  /** `aim` is a unit vector. */
  building: Size & Mortal & { kind: Structure; aim: Point };
  flag: object;
  /** A building's name. It is `far` in the overview, where the picture is shrunk. */
  name: { text: string; far: boolean };
  /** The keys that send troops in at a flag. */
  keys: { text: string };
  /** `band` is how many of its kind it leads, itself included, or 0 if it stands in another's band. */
  troop: Walker & { kind: TroopKind; striking: boolean; beat: number; band: number };
  /** Points the hero to the nearest building; `heading` is a unit vector. */
  compass: { heading: Point };
  hero: Size & Walker & { kind: HeroKind; pose: HeroView["pose"] };
  corpse: { kind: TroopKind | HeroKind };
  /** `heading` is a unit vector, and `lift` the height above its shadow. */
  missile: { kind: Missile; heading: Point; lift: number };
  /** The ground within `radius` of a box: a range, an aim or a spell. */
  zone: Size & { radius: number; colour: Colour; filled: boolean };
  cursor: Size & { allowed: boolean };
  /** `age` runs from 0 to 1. */
  blast: { colour: Colour; radius: number; age: number };
  /** The sweep of the leviathan axe. */
  whirl: { radius: number; age: number };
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

export const spellColours: Record<SpellKind, Colour> = {
  rage: colour.pink,
  heal: colour.gold,
  freeze: colour.ice,
  quake: colour.tan,
};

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
    e: colour.sky, i: colour.ice,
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
