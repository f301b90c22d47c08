// The shapes of the rows in levels/onslaught/. Times are in ticks, and speeds in units a tick.

export const colours = ["red", "green", "blue", "gold"] as const;
export type AlienColour = (typeof colours)[number];

export type Weapon = "blast" | "spread" | "pierce" | "shield";
/** What a chain of each colour drops. */
export const weaponOf: Readonly<Record<AlienColour, Weapon>> = {
  red: "blast",
  green: "spread",
  blue: "pierce",
  gold: "shield",
};

/** Each has its behaviour in acts.ts. */
// biome-ignore format: a list
export const actNames = [
  "bomb", "aim", "fan", "curtain", "hose", "mine", "lance", "ray", "dive", "steal", "mend", "pose", "summon",
] as const;
export type ActName = (typeof actNames)[number];

export interface Attack {
  act: ActName;
  /** The warning that it gives: never under half a second. */
  windUp: number;
  speed?: number;
  /** How many, or for how long: each act says which. */
  amount?: number;
}

/**
 * - `splits` in two when it dies.
 * - `covers` the aliens behind it, which cannot be hurt.
 * - `mirrors` shots while it poses.
 * - `vents`: it can be hurt only while it poses.
 * - `guards` the core of its boss, which cannot be hurt.
 * - `inert`: it is scenery that stops both sides' fire, and need not be destroyed.
 */
export const traits = ["splits", "covers", "mirrors", "vents", "guards", "inert"] as const;
export type Trait = (typeof traits)[number];

export const lines = ["front", "middle", "back"] as const;

/** Anything that can be shot: a species, a rock, or a part of a boss. */
export interface Species {
  health: number;
  worth: number;
  /** By default, the size of a classic alien. */
  width?: number;
  height?: number;
  trait?: Trait;
  /** `every` is its rest between attacks. The parts of a boss follow its script instead. */
  attack?: Attack & { every: number };
  /** What it takes from a wave's budget, where it stands, and the most that one wave may have. */
  muster?: { cost: number; line: (typeof lines)[number]; most: number };
}

export interface Part<Kind extends string = string> {
  kind: Kind;
  /** From the middle of the boss. */
  x: number;
  y: number;
  colour?: AlienColour;
  /** It swings round its place by this much, `lag` turns behind the boss's clock. */
  swing?: { x: number; y: number; period: number; lag: number };
}

/** Every living part of that kind attacks, one after another, and then the boss rests. */
export interface Move<Kind extends string = string> extends Attack {
  by: Kind;
  rest: number;
}

/** Each has its behaviour in bosses.ts. */
export const gaits = ["sway", "stalk", "hop"] as const;

export interface BossPhase<Kind extends string = string> {
  /** It begins when the core is down to this share of its health. Lost parts grow back then. */
  from: number;
  gait: (typeof gaits)[number];
  speed: number;
  /** Played in order, round and round, so that it can be learned. */
  script: Move<Kind>[];
}

export interface Boss<Kind extends string = string> {
  /** The first is the core: the fight ends with it. */
  parts: Part<Kind>[];
  phases: BossPhase<Kind>[];
}

/** Each has its behaviour in twists.ts. */
export const twistNames = ["barriers", "rocks", "wind", "dark", "meteors"] as const;
export type TwistName = (typeof twistNames)[number];

export interface Sector<Kind extends string = string> {
  number: number;
  twist: TwistName;
  /** How many species of the roster, besides the marcher, have been met before it. */
  known: number;
  /** With `debut`, the next species of the roster comes first in a small vanguard, and then in the wave. */
  waves: { budget: number; debut: boolean }[];
  /** Ticks between strides while a whole wave is alive. */
  pace: number;
  /** Multiplies how often aliens attack. */
  tempo: number;
  /** One that has not been met yet is drawn, by the kind of its core. */
  bosses: Kind[];
  /** Multiplies the health of the boss and its parts. */
  toughness: number;
}

/** For the field guide, the cards and the cause of death. Words are no part of a setup. */
export interface Words {
  title: string;
  about: string;
}
