// The shapes of Haunt's rows. Distances are in tiles, speeds in tiles a second, times in ticks, and damage to monsters
// in sword blows.

/** What cards, hints and the field guide say of a row. A setup leaves them out. */
export interface Words {
  title: string;
  about: string;
}

/** Half a second: no harm comes with less warning. */
export const LEAST_WARNING = 30;

/** Each is a function in `attacks.ts`. */
export const patterns = [
  "lunge",
  "charge",
  "slam",
  "explode",
  "leap",
  "blink",
  "shoot",
  "lob",
  "sweep",
  "summon",
] as const;
export type Pattern = (typeof patterns)[number];

/** A `pot` and `rubble` come down from above. The others fly level. */
export const missileKinds = ["arrow", "bolt", "cog", "swarm", "pot", "rubble"] as const;
export type MissileKind = (typeof missileKinds)[number];

export interface Attack<Kind = string> {
  pattern: Pattern;
  /** It is begun once the hero is this near. */
  range: number;
  windup: number;
  recover: number;
  /** In hearts. */
  damage: number;
  /** It hurts a hero whose middle comes this near. */
  radius: number;
  /** How far a lunge or a missile goes, and how fast. */
  length: number;
  speed: number;
  /** Missiles or minions. */
  count: number;
  /** Between two missiles: in turns for a shot, and in tiles for a lob. */
  spread: number;
  /** How often it is wound up and made before the monster rests. */
  times: number;
  missile?: MissileKind;
  minion?: Kind;
}

/** Each is a function in `behaviours.ts`. While a monster chases they are tried in order, until one takes the tick. */
export const behaviourNames = ["attack", "pursue", "keepAway", "circle", "escort"] as const;
export type BehaviourName = (typeof behaviourNames)[number];

export const traits = [
  /** A hit does not stop its attack. */
  "steady",
  /** Blows from the front are blocked, except while it recovers. */
  "shielded",
  /** It goes straight over pits, furniture and inner walls, and nothing on the ground hurts it. */
  "airborne",
  /** Nothing touches it between attacks, except by a puppy's lantern. */
  "ethereal",
  /** It waits as a piece of furniture. */
  "disguised",
  /** Its death is a blast. */
  "bursts",
  /** Other kinds near it cannot be hurt. */
  "wards",
  /** It comes in threes. */
  "swarms",
] as const;
export type Trait = (typeof traits)[number];

/** The digit that stands in a room's map for any brawler, shooter or trickster. */
export const slots = ["1", "2", "3"] as const;
export type Slot = (typeof slots)[number];

/** As a bat it is out of reach until its minions are dead. As mist it is out of reach until sunlight catches it. */
export const guises = ["bat", "mist"] as const;
export type Guise = (typeof guises)[number];

export interface Phase<Kind = string> {
  /** It ends at this share of the monster's health. */
  until: number;
  speed: number;
  attacks: Attack<Kind>[];
  guise?: Guise;
  /** Who is called as it begins. */
  minions?: Kind[];
}

/** A kind of monster. A boss is one with more than one phase. */
export interface Species<Kind = string> {
  health: number;
  /** The radius of its body. A hero's is 0.375. */
  size: number;
  sight: number;
  /** Knockback is divided by this. */
  weight: number;
  /** Between one turn and the next, while it chases. */
  turn: number;
  /** From the end of one attack until it may begin the next. */
  reload: number;
  behaviours: BehaviourName[];
  traits: Trait[];
  phases: Phase<Kind>[];
  /** What it leaves two of when it dies. */
  splits?: Kind;
  /** Where the seed may put it, and what that takes from a room's budget. */
  slot?: Slot;
  cost: number;
  coins: number;
  points: number;
}

export interface Weapon {
  /** From the hero's middle to the edge of a body of the hero's size; for a thrown one, how far it flies. */
  reach: number;
  /** The cosine of half the arc that it sweeps: 1 is a line and -1 a full circle. */
  arc: number;
  /** A whole swing, and the tick of it at which it begins to cut. */
  swing: number;
  cut: number;
  damage: number;
  /** Multiplies the damage to a monster that is resting after an attack, or dazed. */
  punish: number;
  knockback: number;
  /** 0 stops no attack, 1 that of a monster that is not steady, and 2 goes through shields as well. */
  force: number;
  thrown: boolean;
  price: number;
}

/** What a breed's job takes and gives. `jobs.ts` says what `strength` means for each. */
export interface Talent {
  rest: number;
  strength: number;
}

export interface Charm {
  strength: number;
  price: number;
}

export const storeys = ["cellar", "house", "tower"] as const;
export type Storey = (typeof storeys)[number];

/** How one floor is made. */
export interface Recipe<Kind = string> {
  /** From 1. */
  number: number;
  theme: Storey;
  rooms: [least: number, most: number];
  /** Brought in one to a room, in an order that the seed decides. */
  newcomers: Kind[];
  /** Known from the start. */
  regulars: Kind[];
  /** What the first fight's monsters may cost, and how much more each later one's. */
  budget: number;
  rise: number;
  /** What the monsters that come at once may cost. */
  wave: number;
  /** Multiplies the health of all but the boss. */
  toughness: number;
  /** Multiplies the shop's prices, since more monsters drop more coins. */
  markup: number;
}

/** `Object.keys`, for a table whose keys are its kinds. */
export function kindsOf<Kind extends string>(rows: Readonly<Partial<Record<Kind, unknown>>>): Kind[] {
  return Object.keys(rows) as Kind[];
}
