import { type Charm, kindsOf, type Weapon, type Words } from "../../rules/haunt/rows.ts";

const sword = {
  reach: 1.7,
  arc: 0.17,
  swing: 20,
  cut: 2,
  damage: 1,
  punish: 1,
  knockback: 11,
  force: 1,
  thrown: false,
  price: 12,
};

export const weapons = {
  sword: { ...sword, title: "Sword", about: "A quick, wide swing that stops a light monster's attack." },
  poker: {
    ...sword,
    title: "Poker",
    about: "A long thrust that runs through everything in a line.",
    reach: 2.8,
    arc: 0.88,
    swing: 30,
    cut: 4,
    damage: 1.125,
    price: 16,
  },
  pan: {
    ...sword,
    title: "Frying pan",
    about: "A slow, heavy swing all round you. No shield stops it.",
    reach: 1.5,
    arc: -1,
    swing: 56,
    cut: 9,
    damage: 2,
    knockback: 17,
    force: 2,
    price: 16,
  },
  fork: {
    ...sword,
    title: "Toasting fork",
    about: "Short, fast jabs that stop nothing, and count double on a resting monster.",
    reach: 1.6,
    arc: 0.6,
    swing: 13,
    damage: 0.6875,
    punish: 2,
    knockback: 2,
    force: 0,
    price: 16,
  },
  boomerang: {
    ...sword,
    title: "Boomerang",
    about: "Thrown. It hits on the way out and on the way back.",
    reach: 5,
    swing: 16,
    damage: 1,
    knockback: 4,
    thrown: true,
    price: 18,
  },
} satisfies Record<string, Weapon & Words>;

export type WeaponKind = keyof typeof weapons;
export const weaponKinds = kindsOf(weapons);

/** The comment on each says what its `strength` is. */
export const charms = {
  /** Ticks of burning. */
  ember: { title: "Ember", about: "Your blows set monsters alight.", strength: 120, price: 22 },
  /** Ticks of chill. */
  icicle: {
    title: "Icicle",
    about: "Your blows chill monsters, which move and attack at half speed.",
    strength: 70,
    price: 18,
  },
  /** Damage. */
  spark: {
    title: "Storm jar",
    about: "Every third blow sends lightning to two more monsters.",
    strength: 1.25,
    price: 20,
  },
  /** The share of the weapon's damage. */
  moonbeam: {
    title: "Moonbeam",
    about: "While you are unhurt, every swing also throws a blade of light.",
    strength: 0.5,
    price: 22,
  },
  /** Multiplies reach. */
  feather: { title: "Long feather", about: "Every weapon reaches a third farther.", strength: 1.33, price: 20 },
  /** Damage. */
  mirror: { title: "Hand mirror", about: "A swing sends missiles back the way they came.", strength: 2, price: 16 },
  /** Damage. */
  burr: { title: "Burr", about: "A roll strikes every monster that it passes through.", strength: 2, price: 16 },
  /** Multiplies the rest. */
  slippers: { title: "Slippers", about: "You can roll again almost at once.", strength: 0.3, price: 16 },
  /** Ticks in which to strike. */
  hourglass: {
    title: "Hourglass",
    about: "Roll through harm, and your next blow is an ambush.",
    strength: 120,
    price: 18,
  },
  /** How many times as fast they rest. */
  whistle: { title: "Whistle", about: "Puppies are ready again in half the time.", strength: 2, price: 22 },
  /** Damage. */
  collar: {
    title: "Studded collar",
    about: "A puppy at work strikes the monsters round it, with all your charms.",
    strength: 1,
    price: 20,
  },
  /** Damage added. */
  treat: {
    title: "Bag of treats",
    about: "Each job that a puppy does makes your next blow heavier.",
    strength: 1,
    price: 18,
  },
  /** Hearts. */
  locket: { title: "Locket", about: "One more heart.", strength: 1, price: 16 },
  /** Damage. */
  garlic: {
    title: "Garlic",
    about: "When you are hurt, the stink strikes every monster near you.",
    strength: 4,
    price: 14,
  },
  /** Coins that double a blow. */
  piggy: {
    title: "Piggy bank",
    about: "The more coins you carry, the harder you hit, up to half as hard again.",
    strength: 100,
    price: 14,
  },
  /** Damage. */
  cracker: {
    title: "Cracker",
    about: "Slain monsters go off with a bang that strikes their neighbours.",
    strength: 2,
    price: 18,
  },
  /** Multiplies the pace kept during a swing. */
  boots: {
    title: "Iron boots",
    about: "Spikes, fire and slick floors are nothing to you, and a swing does not slow you.",
    strength: 2,
    price: 14,
  },
  /** Damage. */
  horseshoe: {
    title: "Horseshoe",
    about: "Monsters fly farther, and are hurt by the walls that they hit.",
    strength: 1.5,
    price: 18,
  },
} satisfies Record<string, Charm & Words>;

export type CharmKind = keyof typeof charms;
export const charmKinds = kindsOf(charms);

export const supplies = {
  heart: { title: "Heart", about: "Heals a wound, or is kept for the next." },
  key: { title: "Key", about: "Opens a locked door or a strongbox." },
} satisfies Record<string, Words>;

/** All that a shop or a chest can hold. */
export const wares = { ...supplies, ...weapons, ...charms };
export type Ware = keyof typeof wares;
