import * as v from "valibot";
import { sum } from "../../../../core/lists.ts";
import { type Difficulty, difficulties } from "../../../../core/rules.ts";
import { amount, faultless, list, type Roster, roster, whole, words } from "../../../../core/schema.ts";
import { type CharmKind, charmKinds, type WeaponKind, weaponKinds } from "../../levels/haunt/gear.ts";
import { type FoeKind, foeKinds } from "../../levels/haunt/monsters.ts";
import { type BreedKind, breedKinds } from "../../levels/haunt/puppies.ts";
import { type HouseRoom, legend, misdrawn, ROOM, signOf } from "./house.ts";
import {
  behaviourNames,
  type Charm,
  guises,
  kindsOf,
  LEAST_WARNING,
  missileKinds,
  patterns,
  type Recipe,
  type Species,
  slots,
  storeys,
  type Talent,
  traits,
  type Weapon,
} from "./rows.ts";

/** Distances are in tiles, speeds in tiles a second, times in ticks and chances in percent. */
export interface Tuning {
  /** `stroll` multiplies the speed in a cleared room, and `blink` is the time of safety after a wound. */
  hero: { health: number; speed: number; creep: number; stroll: number; blink: number };
  roll: { ticks: number; speed: number; rest: number };
  /** Hiding for `wait` adds `damage` to a blow within `window` of coming out, which goes through any shield. */
  ambush: { wait: number; window: number; damage: number };
  /** Multiply the health of monsters, the budgets of rooms, and how fast monsters reload. */
  toughness: number;
  crowding: number;
  tempo: number;
  /** That a fight leaves a heart. */
  heartChance: number;
  /** The hearts that a rescued puppy licks better, and that the stairs restore. */
  lick: number;
  landing: number;
  prices: { heart: number; key: number };
  /** A win scores for each second by which it beats `par`. */
  points: { puppy: number; coin: number; second: number; par: number };
}

export interface Tables {
  players: number;
  difficulty: Difficulty;
  /** Floors that are taken as played: each brings two puppies, some charms and some coins. */
  headStart: number;
  recipes: Recipe<FoeKind>[];
  species: Roster<FoeKind, Species<FoeKind>>;
  breeds: Roster<BreedKind, Talent>;
  weapons: Roster<WeaponKind, Weapon>;
  charms: Roster<CharmKind, Charm>;
  tuning: Tuning;
}

/** Only tables: the floors of one game are laid out from them by its dice. */
export interface HauntSetup extends Tables {
  mode: "haunt";
  /** Templates for the floors; with `start`, the rooms of somebody's house, as they are. */
  rooms: HouseRoom[];
  /** The index of the room in which a house is entered. */
  start?: number;
}

export const MOST_ROOMS = 100;
export const MOST_PUPPIES = 24;
/** Columns and rows on the plan of a floor. */
export const PLAN_SIDE = 12;
export const LONGEST_TITLE = 40;

/** A floor is laid out from templates with these signs. Those with monsters must be of its own theme. */
export const OWN_SIGNS = ["fight", "puppy", "boss"] as const;
const SHARED_SIGNS = ["start", "shop", "treasure", "secret"] as const;

function kindsUsedBy({ rooms, recipes, species }: HauntSetup): FoeKind[] {
  const letters = new Set(rooms.flatMap(({ map }) => [...map.join("")]));
  const drawn = [...letters].flatMap((letter) => (legend[letter]?.is === "monster" ? [legend[letter].kind] : []));
  const called = Object.values(species).flatMap(({ phases, splits }) => [
    splits ?? [],
    ...phases.flatMap(({ minions = [], attacks }) => [minions, ...attacks.map(({ minion }) => minion ?? [])]),
  ]);
  return [drawn, ...called, ...recipes.flatMap(({ newcomers, regulars }) => [newcomers, regulars])].flat();
}

function faultIn(setup: HauntSetup): string | null {
  const { rooms, start, recipes, species, breeds, weapons } = setup;
  for (const [index, { map, puppy }] of rooms.entries()) {
    const fault = misdrawn(map);
    if (fault) return `has a room (number ${index + 1}) that ${fault.message}`;
    if (puppy && !breeds[puppy]) return `needs the breed "${puppy}", which it does not list`;
  }
  const unlisted = kindsUsedBy(setup).find((kind) => !species[kind]);
  if (unlisted) return `needs the kind "${unlisted}", which it does not list`;
  if (Object.values(species).some(({ splits }) => splits && species[splits]?.splits))
    return "has a kind that splits twice";
  if (!weapons.sword || kindsOf(breeds).length === 0) return "needs a sword and a breed of puppy";
  const puppies = rooms.map(({ map }) => map.join("").split("&").length - 1);
  if (start === undefined ? Math.max(...puppies) > 1 : sum(puppies, (count) => count) > MOST_PUPPIES)
    return "has too many puppies";
  if (start !== undefined) return start < rooms.length ? null : "starts in a room that it does not have";
  for (const { theme } of recipes) {
    const has = (sign: string, own: boolean): boolean =>
      rooms.some((room) => signOf(room) === sign && (!own || room.theme === theme));
    const missing = OWN_SIGNS.find((sign) => !has(sign, true)) ?? SHARED_SIGNS.find((sign) => !has(sign, false));
    if (missing) return `has no ${missing} room for the ${theme}`;
  }
  return null;
}

/** Built when it is first wanted, so that it costs the other modes nothing at start-up. */
export function hauntSchema(): v.GenericSchema<unknown, HauntSetup> {
  // Collisions hold only for steps of well under a tile a tick.
  const speed = amount(0, 20);
  const span = amount(0, 40);
  const ticks = whole(1, 600);
  const points = whole(0, 10_000);
  const factor = amount(0.1, 5);
  const kind = v.picklist(foeKinds);
  const theme = v.picklist(storeys);
  const attack = v.strictObject({
    pattern: v.picklist(patterns),
    range: span,
    windup: whole(LEAST_WARNING, 600),
    recover: ticks,
    damage: whole(0, 12),
    radius: amount(0.1, 6),
    length: span,
    speed: amount(1, 20),
    count: whole(1, 16),
    spread: amount(0, 10),
    times: whole(1, 5),
    missile: v.exactOptional(v.picklist(missileKinds)),
    minion: v.exactOptional(kind),
  });
  const phase = v.strictObject({
    until: amount(0, 1),
    speed,
    attacks: list(attack, 1, 6),
    guise: v.exactOptional(v.picklist(guises)),
    minions: v.exactOptional(list(kind, 1, 8)),
  });
  const species = v.strictObject({
    health: whole(1, 2000),
    size: amount(0.2, 1.5),
    sight: span,
    weight: amount(0.8, 20),
    turn: ticks,
    reload: ticks,
    behaviours: list(v.picklist(behaviourNames), 0, 5),
    traits: list(v.picklist(traits), 0, 8),
    phases: list(phase, 1, 4),
    splits: v.exactOptional(kind),
    slot: v.exactOptional(v.picklist(slots)),
    cost: whole(1, 50),
    coins: whole(0, 12),
    points,
  });
  const weapon = v.strictObject({
    reach: amount(0.5, 10),
    arc: amount(-1, 1),
    swing: whole(10, 120),
    cut: whole(1, 9),
    damage: amount(0.1, 50),
    punish: factor,
    knockback: speed,
    force: whole(0, 2),
    thrown: v.boolean(),
    price: points,
  });
  const recipe = v.strictObject({
    number: whole(1, 9),
    theme,
    rooms: v.strictTuple([whole(7, 11), whole(7, 11)]),
    newcomers: list(kind, 0, 20),
    regulars: list(kind, 1, 20),
    budget: whole(1, 100),
    rise: whole(0, 20),
    wave: whole(1, 100),
    markup: whole(1, 10),
    toughness: factor,
  });
  const tuning = v.strictObject({
    hero: v.strictObject({
      health: whole(1, 12),
      speed: amount(0, 10),
      creep: amount(0, 10),
      stroll: amount(1, 2),
      blink: ticks,
    }),
    roll: v.strictObject({ ticks: whole(1, 60), speed, rest: ticks }),
    ambush: v.strictObject({ wait: ticks, window: ticks, damage: whole(1, 200) }),
    toughness: factor,
    crowding: factor,
    tempo: factor,
    heartChance: whole(0, 100),
    lick: whole(0, 12),
    landing: whole(0, 12),
    prices: v.strictObject({ heart: points, key: points }),
    points: v.strictObject({ puppy: points, coin: points, second: points, par: points }),
  });
  const room = v.strictObject({
    title: words(LONGEST_TITLE),
    x: whole(1, PLAN_SIDE),
    y: whole(1, PLAN_SIDE),
    theme,
    dark: v.boolean(),
    map: list(words(ROOM.width), ROOM.height, ROOM.height),
    puppy: v.exactOptional(v.picklist(breedKinds)),
  });
  return v.pipe(
    v.strictObject({
      mode: v.literal("haunt"),
      players: whole(1, 2),
      difficulty: v.picklist(difficulties),
      headStart: whole(0, 2),
      recipes: list(recipe, 1, 3),
      species: roster(foeKinds, species),
      breeds: roster(breedKinds, v.strictObject({ rest: whole(0, 100_000), strength: whole(1, 600) })),
      weapons: roster(weaponKinds, weapon),
      charms: roster(charmKinds, v.strictObject({ strength: amount(0.1, 600), price: points })),
      tuning,
      rooms: list(room, 1, MOST_ROOMS),
      start: v.exactOptional(whole(0, MOST_ROOMS - 1)),
    }),
    faultless(faultIn),
  );
}
