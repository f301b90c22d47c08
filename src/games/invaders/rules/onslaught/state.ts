import type { Point } from "../../../../core/maths.ts";
import type { Result, Tick } from "../../../../core/rules.ts";
import type { AlienKind } from "../../levels/onslaught/species.ts";
import type { UpgradeName } from "../../levels/onslaught/upgrades.ts";
import type { Barrier } from "../barriers.ts";
import type { Helm } from "../helm.ts";
import type { AlienColour, Attack, Sector, Trait, Weapon } from "./rows.ts";
import type { Setup } from "./setup.ts";

// Times are in ticks, and speeds in units a tick.

/** A journey out of rank, along a cubic Bézier curve. */
export interface Flight {
  /** What happens at its end is in flights.ts. */
  kind: "enter" | "rejoin" | "dive" | "plunge" | "steal" | "flee" | "sweep" | "drift";
  curve: [Point, Point, Point, Point];
  /** Below 0 while it waits to set off. */
  age: number;
  ticks: number;
}

export interface Alien extends Point {
  id: number;
  kind: AlienKind;
  colour: AlienColour | null;
  trait: Trait | null;
  halfWidth: number;
  halfHeight: number;
  health: number;
  fullHealth: number;
  /** Nothing for one that was summoned or mended, so that points cannot be farmed. */
  worth: number;
  /** Its place in the formation, from the formation's middle. */
  home: Point;
  flight: Flight | null;
  /** Until it next begins an attack of its own. */
  rest: number;
  /** The attack that it is winding up, and the time until it comes. */
  attack: Attack | null;
  windUp: number;
  /** Time left of a mirror's shine, or of a furnace's open doors. */
  pose: number;
  /** Time left for which gunfire shows it, in the dark. */
  glow: number;
  /** What a thief has stolen. */
  loot: Weapon | null;
  /** Its place among the parts of the boss, or -1. */
  part: number;
}

export type BombKind = "bomb" | "dart" | "orb" | "mine" | "beam" | "meteor";

/** Whatever the aliens throw. A beam is the spot where it meets the ground. */
export interface Bomb extends Point {
  id: number;
  kind: BombKind;
  drift: number;
  speed: number;
  /** Until it sets off, and can hurt. */
  wait: number;
  /** How long a beam burns, or a mine lies on the ground. */
  life: number;
  /** The alien that it came from: a beam ends with it. */
  source: number;
  by: AlienKind | null;
  /** It has been counted as a near miss. */
  grazed: boolean;
}

export interface Shot extends Point {
  id: number;
  seat: number;
  drift: number;
  speed: number;
  damage: number;
  /** The player aimed it: until its first hit it can add to a chain or break one. Other shots can only add. */
  aimed: boolean;
  piercing: boolean;
  explosive: boolean;
  /** It passes shields and mirrors. */
  charged: boolean;
  /** The aliens that it has gone through. */
  struck: number[];
}

export interface Ship extends Helm {
  /** The way it last moved, which a dash from a standstill takes. */
  facing: -1 | 1;
  /** Time since it last moved, and since it last fired. */
  still: number;
  quiet: number;
  /** Ticks of recharging in hand: a bullet costs `recharge`, and a dash `dashRest`. */
  gun: number;
  engine: number;
  /** Time left of a dash, and the way that it goes. */
  dash: number;
  dashing: -1 | 1;
  safety: number;
  volleys: number;
  /** Time left of each. */
  weapons: Record<Weapon, number>;
  /** The strength of each upgrade that it has. */
  kit: Partial<Record<UpgradeName, number>>;
  /** In the order that they were picked. */
  build: UpgradeName[];
  offer: UpgradeName[];
  decoy: { x: number; left: number } | null;
}

export interface Formation extends Point {
  direction: -1 | 1;
  strides: number;
  /** Strides since it last turned. */
  sinceTurn: number;
  /** Until the next stride. */
  rest: number;
  /** How many it began with. */
  size: number;
}

export interface Fight {
  /** Indexes into the setup's bosses, that boss's phases, and that phase's script. */
  boss: number;
  phase: number;
  move: number;
  /** Until the next move. */
  rest: number;
  age: number;
  /** Where a hopping boss is bound. */
  goal: number;
  /** How far it moved in the last tick. */
  speed: number;
}

export interface Chain {
  colour: AlienColour | null;
  links: number;
  /** Wrong colours that a wild card has let pass. */
  forgiven: number;
  /** Chains finished with no break between them. */
  streak: number;
  /** Chains finished in the whole game. */
  total: number;
}

export interface Pickup extends Point {
  id: number;
  power: Weapon;
}

/** What ended a life, or the game. */
export interface Blow {
  by: AlienKind | null;
  how: BombKind | "dive" | "landing";
}

export interface State {
  setup: Setup;
  sector: Sector<AlienKind>;
  sectorsCleared: number;
  /** From 0; the boss comes after the last. */
  wave: number;
  /** The wave's vanguard is on the field, and the rest are still to come. */
  vanguard: boolean;
  /** Ships move in all but `hit`, and aliens only in `battle`. While `approaching`, all waits for upgrades to be picked. */
  phase: "approaching" | "arriving" | "battle" | "hit" | "cleared";
  wait: number;
  /** Offers still to be made before the sector begins. */
  picks: number;
  result: Result | null;
  lastBlow: Blow | null;
  score: number;
  lives: number;
  maxLives: number;
  hits: number;
  ships: Ship[];
  /** The species, in the order that this game brings them in. */
  roster: AlienKind[];
  /** Indexes into the setup, of those not yet used in this game. */
  freshFormations: number[];
  bossesMet: AlienKind[];
  formation: Formation;
  fight: Fight | null;
  aliens: Alien[];
  /** Those that a mender could bring back. */
  fallen: Pick<Alien, "kind" | "colour" | "home">[];
  shots: Shot[];
  bombs: Bomb[];
  pickups: Pickup[];
  barriers: Barrier[];
  chain: Chain;
  frenzy: number;
  stasis: number;
  /** What the wind adds to a shot's drift in a tick. */
  wind: number;
  /** Until the sector's twist next does something. */
  twistWait: number;
  nextId: number;
}

export type Event =
  | { type: "sector"; number: number }
  | { type: "wave"; number: number }
  | { type: "debut"; kind: AlienKind }
  | { type: "boss"; kind: AlienKind }
  | { type: "enraged"; kind: AlienKind }
  | { type: "waveCleared"; bonus: number }
  | { type: "sectorCleared"; number: number; bonus: number; repaired: boolean }
  | { type: "stride"; dropped: boolean }
  | { type: "gust"; wind: number }
  | { type: "sinking" }
  | { type: "frenzy" }
  | { type: "salvaged" }
  | { type: "upgraded"; seat: number; upgrade: UpgradeName }
  | ({ type: "fired"; seat: number; charged: boolean } & Point)
  | ({ type: "dashed" | "grazed" | "ablated"; seat: number } & Point)
  | ({ type: "missed" | "chipped" | "parried" | "splashed" | "deflected" | "exploded" | "slammed" } & Point)
  | ({ type: "dented" | "blocked" | "mirrored" | "mended"; id: number } & Point)
  | ({ type: "attacked"; act: Attack["act"] } & Point)
  | ({ type: "killed"; kind: AlienKind; colour: AlienColour | null; points: number } & Point)
  | ({ type: "toppled"; kind: AlienKind } & Point)
  | { type: "glanced"; from: Point; to: Point }
  | ({ type: "linked"; colour: AlienColour; links: number } & Point)
  | ({ type: "chained" | "broken" | "nova"; colour: AlienColour } & Point)
  | ({ type: "empowered" | "robbed"; seat: number; power: Weapon } & Point)
  | ({ type: "wrecked"; seat: number } & Point)
  | ({ type: "landed" } & Point);

export type OnslaughtTick = Tick<Event>;
