export const TICKS_PER_SECOND = 60;

export const monsterKinds = ["skeleton", "cat", "armour", "imp", "vampire"] as const;
export type MonsterKind = (typeof monsterKinds)[number];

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
  horse: { letter: "h", width: 1 },
  piano: { letter: "n", width: 2 },
  plant: { letter: "p", width: 1 },
  sofa: { letter: "s", width: 2 },
  table: { letter: "t", width: 2 },
  vase: { letter: "v", width: 1 },
  wardrobe: { letter: "w", width: 1 },
} as const;
export type FurnitureKind = keyof typeof FURNITURE;
export const furnitureKinds = Object.keys(FURNITURE) as FurnitureKind[];

export const MONSTER_LETTERS: Readonly<Record<string, MonsterKind>> = {
  S: "skeleton",
  C: "cat",
  K: "armour",
  V: "vampire",
};
