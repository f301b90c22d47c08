import * as v from "valibot";
import type { Opened } from "../../../core/game.ts";
import { parseJson } from "../../../core/json.ts";
import { Problem } from "../../../core/problem.ts";
import { check, list, whole, words } from "../../../core/schema.ts";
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

/** One of some fixed words, in any letter case. */
function word<const Word extends string>(
  options: readonly Word[],
  synonyms: ReadonlyMap<string, string> = new Map(),
): v.GenericSchema<unknown, Word> {
  const message = `should be ${options.map((option) => `"${option}"`).join(" or ")}`;
  const plain = (text: string): string => synonyms.get(text.trim().toLowerCase()) ?? text.trim().toLowerCase();
  return v.pipe(v.string(message), v.transform(plain), v.picklist(options, message));
}

/** An object with just these fields, whose names may be in any letter case. */
function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  const names = Object.keys(entries);
  const isObject = (value: unknown): boolean => typeof value === "object" && value !== null && !Array.isArray(value);
  const respell = (given: object): object => {
    const spelt = (key: string): string => names.find((name) => name.toLowerCase() === key.toLowerCase()) ?? key;
    return Object.fromEntries(Object.entries(given).map(([key, value]) => [spelt(key), value]));
  };
  return v.pipe(
    v.custom<object>(isObject, "should be an object in { }"),
    v.transform(respell),
    v.strictObject(entries),
  );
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

/** JSON.parse keeps the last of two fields with one name, which would hide a typing slip. The text is valid JSON. */
function refuseRepeatedFields(text: string): void {
  const open: Set<string>[] = [];
  for (const { 0: token, 1: name, 2: colon, index } of text.matchAll(/"((?:[^"\\]|\\.)*)"(\s*:)?|[{}]/g)) {
    if (token === "{") open.push(new Set());
    else if (token === "}") open.pop();
    if (name === undefined || !colon) continue;
    if (open.at(-1)?.has(name.toLowerCase())) {
      const line = text.slice(0, index).split("\n").length;
      throw new Problem(`line ${line} gives the field ${JSON.stringify(name.slice(0, 40))} a second time.`);
    }
    open.at(-1)?.add(name.toLowerCase());
  }
}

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
