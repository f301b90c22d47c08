import type { Point } from "../../../core/maths.ts";
import type { Roster } from "../../../core/schema.ts";
import type { Breed } from "./breed.ts";

export const TICKS_PER_SECOND = 60;

/** A stage of a boss's fight. It ends at its `floor`, or once all that it `summons` are dead. */
export interface Phase<Kind = MonsterKind> {
  /** Its name in the state. Every monster starts in the form "first", on foot. */
  form: string;
  /** The share of its health below which no blow takes it. */
  floor?: number;
  /** It flits about, where no sword can touch it. */
  flying?: boolean;
  /** `at` is in tiles from the middle of the room. */
  summons?: { kind: Kind; at: readonly Point[] };
  hint?: string;
}

/** All that the rules know of a kind of monster. Its `breed` goes into a setup; the rest is not stored. */
interface MonsterRow<Kind> {
  /** In a room's map. One without a letter can only be summoned. */
  letter?: string;
  /** From `behaviours.ts`. While it chases they are tried in order, until one takes the tick. */
  behaviours: readonly string[];
  /** No bed hides the hero from it, and it cannot be ambushed. */
  keen?: boolean;
  /** A boss is a monster with phases. */
  phases?: readonly Phase<Kind>[];
  breed: Breed;
}

// No wind-up is shorter than half a second, which leaves time to see it and step aside.
const plain: Breed = {
  health: 4,
  speed: 2.4,
  sight: 4.5,
  range: 1.3,
  reach: 1.2,
  damage: 1,
  windup: 30,
  strike: 6,
  recover: 30,
  lunge: 4,
  turn: 1,
  weight: 1,
  steady: false,
  charges: false,
  shielded: false,
  coins: 1,
  points: 50,
};

const brawler = { behaviours: ["windUp", "pursue"] } as const;

const rows = {
  skeleton: { ...brawler, letter: "S", breed: plain },
  cat: {
    ...brawler,
    letter: "C",
    breed: {
      ...plain,
      speed: 2.8,
      sight: 5.5,
      range: 4.5,
      reach: 0.8,
      windup: 45,
      strike: 33,
      recover: 50,
      lunge: 10,
      weight: 1.4,
      steady: true,
      charges: true,
      coins: 2,
      points: 80,
    },
  },
  armour: {
    ...brawler,
    letter: "K",
    breed: {
      ...plain,
      health: 4,
      speed: 1.6,
      range: 1.5,
      reach: 1.4,
      windup: 42,
      recover: 75,
      turn: 40,
      weight: 2.2,
      steady: true,
      shielded: true,
      coins: 3,
      points: 120,
    },
  },
  imp: { ...brawler, breed: { ...plain, health: 3, speed: 3.1, sight: 20, points: 60 } },
  vampire: {
    ...brawler,
    letter: "V",
    keen: true,
    phases: [
      { form: "first", floor: 0.5 },
      {
        form: "bat",
        flying: true,
        summons: { kind: "imp", at: [-2, 2].flatMap((y) => [-5, 5].map((x) => ({ x, y }))) },
        hint: "No sword can touch the bat. Slay her imps to bring her down.",
      },
      { form: "last" },
    ],
    breed: {
      ...plain,
      health: 24,
      speed: 3.2,
      sight: 20,
      range: 2.4,
      windup: 36,
      strike: 10,
      recover: 45,
      lunge: 10,
      weight: 1.3,
      steady: true,
      coins: 10,
      points: 1000,
    },
  },
} as const satisfies Record<string, MonsterRow<string>>;

export type MonsterKind = keyof typeof rows;
export type MonsterBehaviour = (typeof rows)[MonsterKind]["behaviours"][number];
export const monsterRows: Readonly<
  Record<MonsterKind, MonsterRow<MonsterKind> & { behaviours: readonly MonsterBehaviour[] }>
> = rows;
export const monsterKinds = Object.keys(rows) as MonsterKind[];

const bossKinds = monsterKinds.filter((kind) => monsterRows[kind].phases);

export function isBoss({ kind }: { kind: MonsterKind }): boolean {
  return bossKinds.includes(kind);
}

export function phaseOf({ kind, form }: { kind: MonsterKind; form: string }): Phase | undefined {
  return monsterRows[kind].phases?.find((phase) => phase.form === form);
}

export function isFlying(monster: { kind: MonsterKind; form: string }): boolean {
  return monster.form !== "first" && phaseOf(monster)?.flying === true;
}

/** These kinds, and all that they can bring into a room. */
export function withMinions(kinds: MonsterKind[]): Set<MonsterKind> {
  const all = new Set(kinds);
  for (const kind of all) for (const { summons } of monsterRows[kind].phases ?? []) if (summons) all.add(summons.kind);
  return all;
}

/** The numbers of these kinds, for a mode's tuning. */
export function breedsOf(kinds: MonsterKind[]): Roster<MonsterKind, Breed> {
  return Object.fromEntries(kinds.map((kind) => [kind, rows[kind].breed]));
}

export type ItemKind = "coin" | "gem" | "heart" | "bed" | "puppy";

export const themes = ["parlour", "kitchen", "library", "nursery", "armoury", "crypt", "lab", "chart"] as const;
export type Theme = (typeof themes)[number];

/** Each piece's letter in a room's map. A piece two tiles wide is written with its letter twice. */
export const FURNITURE = {
  barrel: { letter: "o", width: 1 },
  bookcase: { letter: "b", width: 1 },
  bust: { letter: "g", width: 1 },
  candles: { letter: "l", width: 1 },
  cauldron: { letter: "u", width: 1 },
  chair: { letter: "c", width: 1 },
  clock: { letter: "k", width: 1 },
  coffin: { letter: "f", width: 2 },
  crate: { letter: "x", width: 1 },
  curtain: { letter: "r", width: 1 },
  horse: { letter: "h", width: 1 },
  keg: { letter: "e", width: 1 },
  piano: { letter: "n", width: 2 },
  plant: { letter: "p", width: 1 },
  sofa: { letter: "s", width: 2 },
  table: { letter: "t", width: 2 },
  vase: { letter: "v", width: 1 },
  wardrobe: { letter: "w", width: 1 },
} as const;
export type FurnitureKind = keyof typeof FURNITURE;
export const furnitureKinds = Object.keys(FURNITURE) as FurnitureKind[];
