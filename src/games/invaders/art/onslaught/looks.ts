import type { Point } from "../../../../core/maths.ts";
import { type Colour, colour, darker, lighter } from "../../../../stage/palette.ts";
import type { Art } from "../../../../stage/scene.ts";
import type { AlienKind } from "../../levels/onslaught/species.ts";
import type { UpgradeName } from "../../levels/onslaught/upgrades.ts";
import type { ActName, AlienColour, TwistName, Weapon } from "../../rules/onslaught/rows.ts";
import type { BombKind } from "../../rules/onslaught/state.ts";
import type { OnslaughtAlien } from "../../rules/onslaught/view.ts";

// Lengths are in units. An `age` runs from 0 to 1, and a `to` is measured from the thing itself.

export type OnslaughtLooks = {
  space: { twist: TwistName };
  /** A species, a rock or a part of a boss. With only a kind it is a portrait. */
  foe: { kind: AlienKind } & Partial<{
    colour: AlienColour | null;
    /** Without one, it goes by the clock. */
    frame: number;
    /** The hits that it can still take. */
    health: number;
    guard: OnslaughtAlien["guard"];
    windUp: ActName;
    /** Its boss is past the first phase. */
    angry: boolean;
    flinching: boolean;
    /** It is flying in with its wave. */
    entering: boolean;
    /** Its boss is moving fast. */
    swift: boolean;
  }>;
  /** All that shows of an alien in the dark. */
  eyes: { colour: AlienColour | null; phase: number };
  /** The arc that shots cannot pass, under a bearer or a sealed core. */
  ward: { reach: number };
  /** A whole boss, for its portrait. */
  boss: { kind: AlienKind };
  limb: { boss: AlienKind; to: Point };
  stump: { boss: AlienKind };
  wreck: { kind: AlienKind; age: number };
  bossBar: { title: string; health: number; phase: number; phases: number; sealed: boolean };

  fighter: { seat: number } & Partial<{
    /** Its pilot's, where there are two. */
    name: string;
    lean: number;
    /** The colour of the chain, which its cockpit shows. */
    chain: AlienColour | null;
    /** How much of its next dash has come back. */
    dash: number;
    shielded: boolean;
    safe: boolean;
    dashing: boolean;
    charged: boolean;
    anchored: boolean;
  }>;
  /** The ghost of a ship: a decoy, or a moment of a dash. */
  double: { seat: number; age: number };
  drone: { seat: number };
  /** `slant` is the units that it goes sideways for each that it rises. */
  bolt: { weapon: Weapon | null; heavy: boolean; slant: number };
  gift: { power: Weapon };
  upgrade: { name: UpgradeName; caption?: string };

  /** `slant` is the units that it goes sideways for each that it falls. */
  missile: { kind: Exclude<BombKind, "beam">; slant: number; waiting: boolean };
  /** Placed where it meets the ground. */
  beam: { to: Point; waiting: boolean };
  /** Marked ground. `wait` is in seconds, and `way` is that of a sweep. */
  danger: { sign: "spot" | "dive" | "theft" | "sweep" | "lane"; reach: number; wait: number; way: number };
  /** The line that the formation must not reach. */
  deadline: { words: string; urgent: boolean };

  wind: { way: number };
  /** The path that the wind would give a shot. `bend` times the square of its height is how far it strays. */
  sight: { bend: number };
  glow: { radius: number };
  arc: { to: Point; colour: Colour; age: number };
};

/** How some of the looks are drawn, in both front ends. */
export interface Drawings<Name extends keyof OnslaughtLooks> {
  sprites: Pick<Art<OnslaughtLooks>["sprites"], Name>;
  glyphs: Pick<Art<OnslaughtLooks>["glyphs"], Name>;
}

export interface Hue {
  light: Colour;
  middle: Colour;
  dark: Colour;
  /** Tells it from the others where there is no colour: as a glyph, and in pixels. */
  mark: string;
  badge: string;
}

// biome-ignore format: a table
export const hues: Record<AlienColour, Hue> = {
  red: { light: colour.salmon, middle: colour.red, dark: colour.crimson, mark: "●", badge: ".###.\n#####\n#####\n.###." },
  green: { light: colour.lime, middle: colour.leaf, dark: colour.green, mark: "▲", badge: "..#..\n.###.\n.###.\n#####" },
  blue: { light: colour.sky, middle: lighter(colour.blue), dark: darker(colour.blue), mark: "≈", badge: "#####\n.....\n#####\n....." },
  gold: { light: colour.cream, middle: colour.gold, dark: colour.orange, mark: "★", badge: "..#..\n#####\n.###.\n.#.#." },
};

/** Whatever can take a life is in these colours, and nothing else is. */
export const harm = { core: colour.white, bright: colour.pink, middle: colour.magenta, dark: colour.plum } as const;

export const weapons: Record<Weapon, { name: string; hue: Hue; about: string }> = {
  blast: { name: "Blast", hue: hues.red, about: "Shots explode, and hurt the neighbours." },
  spread: { name: "Spread", hue: hues.green, about: "Two more shots fan out with each." },
  pierce: { name: "Pierce", hue: hues.blue, about: "Shots pass through aliens and bearers' shields." },
  shield: { name: "Shield", hue: hues.gold, about: "Nothing can hurt you, and bombs bounce back as shots." },
};
