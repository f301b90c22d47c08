import * as v from "valibot";
import type { Opened } from "../../../core/game.ts";
import { at } from "../../../core/lists.ts";
import { Problem } from "../../../core/problem.ts";
import { check, list, whole, words } from "../../../core/schema.ts";
import { fields, parseTypedJson, word } from "../../../core/typed-json.ts";
import { groundNames, groundOf, grounds, LAND } from "../rules/land.ts";
import {
  buildings,
  duelOwners,
  growthFields,
  kinds,
  type Level,
  MAX_CITIES,
  MAX_LEVEL,
  MAX_NAME,
  MAX_POPULATION,
  numberOf,
  type Owner,
  placeFields,
  type Side,
  type Site,
  seasons,
  sides,
} from "../rules/setup.ts";
import { sideColours } from "../rules/war/rows.ts";
import { defaultPopulation, isWarLevel, tidied } from "./layout.ts";
import { readPlanetWars } from "./planet-wars.ts";

/** Characters: twenty times what the largest level needs. */
const MAX_FILE_LENGTH = 256_000;

export interface BuiltLevel extends Level {
  /** Only ever shown: it is no part of the setup. */
  author?: string;
}

/** A level as its file gives it, before defaults. */
type Draft = Omit<BuiltLevel, "name" | "cities"> & {
  name?: string;
  cities: (Omit<Site, "population"> & { population?: number })[];
};

const cityFields = {
  ...placeFields,
  owner: word(duelOwners),
  kind: v.optional(word(kinds), "standard"),
  population: v.optional(whole(0, MAX_POPULATION)),
  ...growthFields,
};

const yesOrNo = v.boolean("should be true or false");

const headFields = {
  format: v.picklist([1, 2], "should be 1 or 2, the formats that this release reads"),
  game: word(["conquest"]),
  name: v.optional(words(MAX_NAME)),
  author: v.optional(words(MAX_NAME)),
  season: word(seasons, new Map([["fall", "autumn"]])),
};

function formatOf(data: unknown): unknown {
  return Object.entries(data ?? {}).find(([key]) => key.toLowerCase() === "format")?.[1];
}

function readFormat1(data: unknown): Draft {
  const newer = Object.keys(data ?? {}).find((key) => /^(land|teams)$/i.test(key));
  if (newer && formatOf(data) === 1) throw new Problem(`${newer} belongs to format 2: change "format" to 2.`);
  const cities = list(fields(cityFields), 0, MAX_CITIES);
  return check(fields({ ...headFields, neutralsGrow: v.optional(yesOrNo, true), cities }), data);
}

/** Format 2 calls the sides by their colours, since there may be several players and several enemies. */
function readFormat2(data: unknown): Draft {
  const synonyms = new Map(
    Object.entries({ player: "blue", enemy: "red", yellow: "gold", grey: "neutral", gray: "neutral" }),
  );
  const sideIn = (colour: (typeof sideColours)[number]): Side => at(sides, sideColours.indexOf(colour));
  const city = fields({
    ...cityFields,
    owner: word([...sideColours, "neutral"], synonyms),
    building: v.optional(word(buildings)),
    level: v.optional(whole(1, MAX_LEVEL)),
    hill: v.optional(yesOrNo),
  });
  const { land, teams, cities, ...head } = check(
    fields({
      ...headFields,
      neutralsGrow: v.optional(yesOrNo, false),
      teams: v.optional(list(list(word(sideColours, synonyms), 1, sides.length), 0, sides.length)),
      cities: list(city, 0, MAX_CITIES),
      land: v.optional(v.array(v.string("should be a row of letters in quotes"), "should be a list of rows in [ ]")),
    }),
    data,
  );
  const twice = teams?.flat().find((colour, index, all) => all.indexOf(colour) < index);
  if (twice) throw new Problem(`teams names ${twice} twice; a side can be in only one team.`);
  const sites = cities.map(({ owner, hill, ...site }, index) => {
    if ((site.level ?? 1) > 1 && (site.building ?? "town") !== "town") {
      throw new Problem(`cities[${index}].level is for a town, and this is a ${site.building}.`);
    }
    return { ...site, owner: owner === "neutral" ? owner : sideIn(owner), ...(hill && { hill }) };
  });
  return { ...head, cities: sites, land: land && readLand(land), teams: teams?.map((team) => team.map(sideIn)) };
}

function readLand(rows: string[]): string[] {
  if (rows.length !== LAND.rows) throw new Problem(`land should have ${LAND.rows} rows, not ${rows.length}.`);
  return rows.map((text, index) => {
    const letters = [...text.trim()];
    const column = letters.findIndex((letter) => !groundOf(letter.toUpperCase()));
    if (column >= 0) {
      const legend = groundNames.map((name) => `${grounds[name].letter} ${name}`).join(", ");
      const letter = JSON.stringify(letters[column]);
      throw new Problem(`row ${index + 1} of land has ${letter} in column ${column + 1}. Use ${legend}.`);
    }
    if (letters.length !== LAND.columns) {
      throw new Problem(`row ${index + 1} of land should have ${LAND.columns} letters, not ${letters.length}.`);
    }
    return letters.join("").toUpperCase();
  });
}

function readLevelFile(text: string, fileName: string): BuiltLevel {
  const data = parseTypedJson(text);
  const read = formatOf(data) === 2 ? readFormat2 : readFormat1;
  const { name, author, season, neutralsGrow, cities, land, teams } = read(data);
  const sites = cities.map((city): Site => ({ ...city, population: city.population ?? defaultPopulation(city.owner) }));
  const level = tidied({ name: name?.trim() || fileName, season, neutralsGrow, cities: sites, land, teams });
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

/** One city or row to a line, for people who go on to edit it by hand. It takes the oldest format that will hold it. */
export function writeLevel(built: BuiltLevel): string {
  const { name, season, neutralsGrow, cities, land, teams } = tidied(built);
  const isWar = isWarLevel(built);
  const named = (owner: Owner): string => (isWar && owner !== "neutral" ? at(sideColours, numberOf(owner)) : owner);
  const pairs = (data: object): string[] =>
    Object.entries(data).flatMap(([key, value]) => (value === undefined ? [] : `"${key}": ${JSON.stringify(value)}`));
  const lines = (key: string, rows: string[]): string =>
    `"${key}": [${rows.map((row) => `\n    ${row}`).join(",")}\n  ]`;

  const head = pairs({
    format: isWar ? 2 : 1,
    game: "conquest",
    name,
    author: built.author,
    season,
    // Each format leaves out its own default.
    neutralsGrow: neutralsGrow === isWar ? neutralsGrow : undefined,
    teams: teams?.map((team) => team.map(named)),
  });
  const rows = cities.map(({ x, y, owner, kind, population, growth, cap, building, level, hill }) => {
    return `{ ${pairs({ x, y, owner: named(owner), kind, population, growth, cap, building, level, hill }).join(", ")} }`;
  });
  const map = land
    ? [
        lines(
          "land",
          land.map((row) => `"${row}"`),
        ),
      ]
    : [];
  return `{\n  ${[...head, lines("cities", rows), ...map].join(",\n  ")}\n}\n`;
}
