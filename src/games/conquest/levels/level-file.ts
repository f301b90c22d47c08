import * as v from "valibot";
import type { Opened } from "../../../core/game.ts";
import { parseJson } from "../../../core/json.ts";
import { Problem } from "../../../core/problem.ts";
import { check, list, whole, words } from "../../../core/schema.ts";
import { fields, refuseRepeatedFields, word } from "../../../core/typed-json.ts";
import {
  duelOwners,
  growthFields,
  kinds,
  type Level,
  MAX_CITIES,
  MAX_NAME,
  MAX_POPULATION,
  placeFields,
  type Site,
  seasons,
} from "../rules/setup.ts";
import { defaultPopulation } from "./layout.ts";
import { readPlanetWars } from "./planet-wars.ts";

/** Characters: twenty times what the largest level needs. */
const MAX_FILE_LENGTH = 256_000;

export interface BuiltLevel extends Level {
  /** Only ever shown: it is no part of the setup. */
  author?: string;
}

const citySchema = fields({
  ...placeFields,
  owner: word(duelOwners),
  kind: v.optional(word(kinds), "standard"),
  population: v.optional(whole(0, MAX_POPULATION)),
  ...growthFields,
});

const fileSchema = fields({
  format: v.literal(1, "should be 1, the only format that this release reads"),
  game: word(["conquest"]),
  name: v.optional(words(MAX_NAME)),
  author: v.optional(words(MAX_NAME)),
  season: word(seasons, new Map([["fall", "autumn"]])),
  neutralsGrow: v.optional(v.boolean("should be true or false"), true),
  cities: list(citySchema, 0, MAX_CITIES),
});

function readLevelFile(text: string, fileName: string): BuiltLevel {
  const data = parseJson(text);
  refuseRepeatedFields(text);
  const { name, author, season, neutralsGrow, cities } = check(fileSchema, data);
  const sites = cities.map((city): Site => ({ ...city, population: city.population ?? defaultPopulation(city.owner) }));
  const level = { name: name?.trim() || fileName, season, neutralsGrow, cities: sites };
  return author?.trim() ? { ...level, author: author.trim() } : level;
}

/** Whether the text is meant as JSON, well formed or not. */
export function isLevelFile(text: string): boolean {
  return /^\s*([[{"/]|$)/.test(text);
}

/** Whether the text is meant as a level file of this game, or has a line that is meant as a planet. */
export function isConquestLevel(text: string): boolean {
  return (isLevelFile(text) ? /"(conquest|cities)"/i : /^[^\S\r\n\u2028\u2029]*p[^\S\r\n]+\S/im).test(text);
}

/** Reads a level file or a Planet Wars map. The level may be unfinished: ask `whyUnplayable` before playing it. */
export function openLevel(text: string, fileName: string): Opened<BuiltLevel> {
  if (text.length > MAX_FILE_LENGTH) {
    throw new Problem(`it is too long for a level: ${text.length} characters, where the limit is ${MAX_FILE_LENGTH}.`);
  }
  const name = fileName.slice(0, MAX_NAME);
  return isLevelFile(text) ? { level: readLevelFile(text, name), notices: [] } : readPlanetWars(text, name);
}

/** One city to a line, for people who go on to edit it by hand. */
export function writeLevel({ name, author, season, neutralsGrow, cities }: BuiltLevel): string {
  const head = { format: 1, game: "conquest", name, author, season, ...(neutralsGrow ? {} : { neutralsGrow }) };
  const pairs = (data: object): string[] =>
    Object.entries(data).flatMap(([key, value]) => (value === undefined ? [] : `"${key}": ${JSON.stringify(value)}`));
  const rows = cities.map(({ x, y, owner, kind, population, growth, cap }) => {
    return `\n    { ${pairs({ x, y, owner, kind, population, growth, cap }).join(", ")} }`;
  });
  return `{\n  ${pairs(head).join(",\n  ")},\n  "cities": [${rows.join(",")}\n  ]\n}\n`;
}
