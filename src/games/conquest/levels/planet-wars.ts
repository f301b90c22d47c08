import { hashText } from "../../../core/hash.ts";
import { at } from "../../../core/lists.ts";
import { Problem, within } from "../../../core/problem.ts";
import { amount, check, whole } from "../../../core/schema.ts";
import { type Level, MAX_CITIES, MAX_GROWTH, MAX_POPULATION, type Site, seasons } from "../rules/setup.ts";
import { fitToField } from "./fitting.ts";

/** Planets have no limit; this one is seldom reached and still fits a label. */
const CAP = 999;
const OWNERS = ["neutral", "player", "enemy"] as const;
const FARTHEST = 1_000_000;

function readPlanet(words: string[]): Site {
  if (words.length !== 5) {
    throw new Problem(`a planet is "P x y owner ships growth", but this one has ${words.length} values after the P.`);
  }
  // Number() alone would take "0x10" and "1e999"; anything else stays text, for the schema to quote.
  const [x, y, owner, ships, growth] = words.map((word) =>
    /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d\d?)?$/i.test(word) ? Number(word) : word,
  );
  return {
    x: check(amount(-FARTHEST, FARTHEST), x, "x"),
    y: check(amount(-FARTHEST, FARTHEST), y, "y"),
    owner: at(OWNERS, check(whole(0, 2), owner, "owner")),
    kind: "standard",
    population: check(whole(0, MAX_POPULATION), ships, "ships"),
    growth: check(amount(0, MAX_GROWTH), growth, "growth"),
    cap: CAP,
  };
}

/** Reads a map of the 2010 Google AI Challenge. */
export function readPlanetWars(text: string, name: string): { level: Level; notices: string[] } {
  const planets: Site[] = [];
  let fleets = 0;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [letter = "", ...words] = at(line.split("#"), 0).trim().split(/\s+/);
    within(`line ${index + 1}`, () => {
      if (/^p$/i.test(letter)) planets.push(readPlanet(words));
      else if (/^f$/i.test(letter)) fleets++;
      else if (letter !== "") {
        const start = JSON.stringify(letter.slice(0, 20));
        throw new Problem(`a Planet Wars line starts with P, F or #, and a level file with {, not with ${start}.`);
      }
      if (planets.length > MAX_CITIES) throw new Problem(`a map may have at most ${MAX_CITIES} planets.`);
    });
  }
  if (planets.length === 0) throw new Problem('it has no planets: lines of the form "P x y owner ships growth".');

  const { cities, notices } = fitToField(planets);
  if (fleets > 0) notices.unshift(fleets === 1 ? "1 fleet was left out." : `${fleets} fleets were left out.`);
  // From the map and not its name, so that a renamed copy is the same level.
  const season = at(seasons, (hashText(planets.map((planet) => planet.population).join()) >>> 8) % seasons.length);
  return { level: { name, season, neutralsGrow: false, cities }, notices };
}
