import type { Choice } from "../../../../core/game.ts";
import type { Difficulty } from "../../../../core/rules.ts";
import type { House, HouseRoom } from "../../rules/haunt/house.ts";
import { entranceOf, signOf } from "../../rules/haunt/house.ts";
import { kindsOf, type Recipe } from "../../rules/haunt/rows.ts";
import { type HauntSetup, OWN_SIGNS, type Tables, type Tuning } from "../../rules/haunt/setup.ts";
import { charms, weapons } from "./gear.ts";
import { readHouse } from "./house-file.ts";
import { type FoeKind, foes } from "./monsters.ts";
import { breeds } from "./puppies.ts";
import { templates } from "./rooms/index.ts";

export const floorTitles = ["The Cellar", "The House", "The Tower"];

const recipes: Recipe<FoeKind>[] = [
  {
    number: 1,
    theme: "cellar",
    rooms: [9, 11],
    regulars: ["skeleton"],
    newcomers: ["rat", "archer", "slime", "pumpkin"],
    budget: 19,
    wave: 13,
    rise: 4,
    toughness: 1,
    markup: 1,
  },
  {
    number: 2,
    theme: "house",
    rooms: [10, 11],
    regulars: ["skeleton", "archer"],
    newcomers: ["cat", "armour", "cook", "ghost", "mimic"],
    budget: 37,
    wave: 21,
    rise: 4,
    toughness: 1.4,
    markup: 2,
  },
  {
    number: 3,
    theme: "tower",
    rooms: [10, 11],
    regulars: ["skeleton", "archer", "pumpkin"],
    newcomers: ["bat", "imp", "gargoyle", "witch", "wisp"],
    budget: 52,
    wave: 28,
    rise: 4,
    toughness: 2.4,
    markup: 3,
  },
];

const medium: Tuning = {
  hero: { health: 6, speed: 5, creep: 0.6, stroll: 1.5, blink: 80 },
  roll: { ticks: 18, speed: 10, rest: 42 },
  // The window allows for a terminal, where a held key gets going only once it repeats.
  ambush: { wait: 45, window: 150, damage: 4 },
  toughness: 1,
  crowding: 1,
  tempo: 1.8,
  heartChance: 5,
  lick: 1,
  landing: 1,
  prices: { heart: 20, key: 10 },
  points: { puppy: 500, coin: 10, second: 5, par: 600 },
};

const tunings: Record<Difficulty, Tuning> = {
  easy: {
    ...medium,
    hero: { ...medium.hero, health: 8 },
    toughness: 0.85,
    crowding: 0.8,
    tempo: 0.7,
    heartChance: 60,
    landing: 2,
  },
  medium,
  hard: {
    ...medium,
    hero: { ...medium.hero, health: 4 },
    crowding: 1.15,
    tempo: 2,
    heartChance: 0,
    lick: 0,
  },
};

/** A table's rows without their words, which no rule reads from a setup. */
function figuresOf<Kind extends string, Row extends object>(rows: Readonly<Record<Kind, Row>>): Record<Kind, Row> {
  const words = ["title", "about", "name", "letter", "hints"];
  const figures = (row: Row): object =>
    Object.fromEntries(Object.entries(row).filter(([field]) => !words.includes(field)));
  return Object.fromEntries(kindsOf(rows).map((kind) => [kind, figures(rows[kind])])) as Record<Kind, Row>;
}

function tablesFor(
  { difficulty = "medium", players = 1 }: Choice,
  played: Recipe<FoeKind>[],
): Omit<Tables, "headStart"> {
  const tuning = tunings[difficulty];
  return {
    players,
    difficulty,
    recipes: played,
    species: figuresOf(foes),
    breeds: figuresOf(breeds),
    weapons: figuresOf(weapons),
    charms: figuresOf(charms),
    tuning: { ...tuning, points: { ...tuning.points, par: tuning.points.par * played.length } },
  };
}

/** A setup goes into every run, and a comment is no part of play. */
function uncommented({ comments: _comments, ...room }: HouseRoom): HouseRoom {
  return room;
}

export function hauntSetup(choice: Choice): HauntSetup {
  const played = recipes.filter(({ number }) => number === (choice.level ?? number));
  const rooms = templates.flatMap((text) => readHouse(text, "").rooms.map(uncommented));
  return {
    mode: "haunt",
    ...tablesFor(choice, played),
    headStart: (choice.level ?? 1) - 1,
    rooms: rooms.filter(
      (room) => played.some(({ theme }) => theme === room.theme) || !OWN_SIGNS.some((sign) => sign === signOf(room)),
    ),
  };
}

/** Somebody's house, entered at the room with the `@`, or at the room of index `start`. It need not be winnable. */
export function houseSetup({ rooms }: House, choice: Choice, start?: number): HauntSetup {
  const entrance = start ?? entranceOf(rooms);
  // Its slots are filled from the monsters of the floor whose look its entrance has.
  const played = recipes
    .filter(({ theme }) => theme === rooms[entrance]?.theme)
    .map((recipe) => ({ ...recipe, number: 1, toughness: 1, markup: 1 }));
  return { mode: "haunt", ...tablesFor(choice, played), headStart: 0, rooms: rooms.map(uncommented), start: entrance };
}
