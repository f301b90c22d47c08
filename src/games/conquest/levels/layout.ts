import { at } from "../../../core/lists.ts";
import { distance, type Point } from "../../../core/maths.ts";
import { columnOf, groundAt, grounds, openLand, rowOf, tileAt } from "../rules/land.ts";
import { CITY_RADIUS, FIELD, type Level, numberOf, type Owner, type Side, type Site, sides } from "../rules/setup.ts";
import { sideColours } from "../rules/war/rows.ts";
import { costsOf, searchOver } from "../rules/war/ways.ts";
import { warTuning } from "./war.ts";

/** A castle and its label need this much of the field to be read in a terminal of 80x24. */
export const ELBOW_ROOM = { x: 90, y: 82 } as const;
export const MARGIN = { x: 45, y: 42 } as const;

export function crowds(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) < ELBOW_ROOM.x && Math.abs(a.y - b.y) < ELBOW_ROOM.y;
}

export function overlaps(a: Point, b: Point): boolean {
  return distance(a, b) < 2 * CITY_RADIUS;
}

export function defaultPopulation(owner: Owner): number {
  return owner === "neutral" ? 8 : 30;
}

/** "flip" reflects left and right; "turn" is half a turn about the middle. */
export type Symmetry = "flip" | "turn";

export function opposite({ x, y }: Point, symmetry: Symmetry): Point {
  return { x: FIELD.width - x, y: symmetry === "turn" ? FIELD.height - y : y };
}

const RIVAL: Readonly<Record<Owner, Owner>> = {
  player: "enemy",
  enemy: "player",
  green: "gold",
  gold: "green",
  neutral: "neutral",
};

/** The same city, for the other side. */
export function twin(site: Site, symmetry: Symmetry): Site {
  return { ...site, ...opposite(site, symmetry), owner: RIVAL[site.owner] };
}

/** Adds every city's twin, except where there is no room for it. */
export function mirrored(sites: readonly Site[], symmetry: Symmetry): Site[] {
  const twins = sites.map((site) => twin(site, symmetry));
  return [...sites, ...twins.filter((other) => !sites.some((site) => overlaps(site, other)))];
}

/** The level without those of War's fields that say nothing, such as a town of level 1 or a team of one. */
export function tidied({ land, teams = [], cities, ...rest }: Level): Level {
  const sites = cities.map(({ building = "town", level = 1, hill, ...site }): Site => {
    const form = building === "town" ? level > 1 && { level } : { building };
    return { ...site, ...form, ...(hill && { hill }) };
  });
  const alliances = teams.filter((team) => team.length > 1);
  return { ...rest, cities: sites, ...(land && { land }), ...(alliances.length > 0 && { teams: alliances }) };
}

/** Whether a level uses anything of War's. If so, it is played by War's rules and written in format 2. */
export function isWarLevel(level: Level): boolean {
  const { land, teams, cities } = tidied(level);
  const isNew = (site: Site): boolean =>
    site.owner === "green" || site.owner === "gold" || "building" in site || "level" in site || "hill" in site;
  return land !== undefined || teams !== undefined || cities.some(isNew);
}

function placeOf({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

function whyNoSides({ cities, teams = [] }: Level): string | null {
  const present = sides.filter((side) => cities.some(({ owner }) => owner === side));
  const colourOf = (side: Side): string => at(sideColours, numberOf(side));
  const skipped = sides.slice(0, Math.max(2, present.length)).find((side) => !present.includes(side));
  if (skipped) return `it has no ${colourOf(skipped)} city; sides are used in the order ${sideColours.join(", ")}`;
  const absent = teams.flat().find((side) => !present.includes(side));
  if (absent) return `${colourOf(absent)} is in a team, but has no city`;
  return teams.some((team) => team.length === present.length)
    ? "every side is in one team, so nobody has an enemy"
    : null;
}

/** The cities that troops cannot walk to from the first. Ice does not count, since it thaws. */
export function strandedCities({ cities, land = openLand() }: Level): Site[] {
  const isBarred = (city: Site): boolean => grounds[groundAt(land, city)].barrier;
  const costs = costsOf(land.join(""), warTuning.pace, false);
  const sources = cities.filter((city) => !isBarred(city)).slice(0, 1);
  const search = searchOver(costs)
    .begin(sources.map(({ x, y }) => tileAt(x, y)))
    .finish();
  return cities.filter(({ x, y }) => search.costTo(tileAt(x, y)) === Infinity);
}

function whyNoWay(level: Level): string | null {
  const { cities, land = openLand() } = level;
  const stranded = strandedCities(level);
  const [city] = stranded;
  if (!city) return null;
  const tile = tileAt(city.x, city.y);
  const where = `the city at ${placeOf(city)}, in row ${rowOf(tile) + 1} and column ${columnOf(tile) + 1} of the land,`;
  const ground = grounds[groundAt(land, city)];
  const start = cities.find((other) => !stranded.includes(other));
  if (ground.barrier || !start) return `${where} stands on ${ground.letter} (${ground.title.toLowerCase()})`;
  return `${where} cannot be reached from the one at ${placeOf(start)}; give it a bridge or a pass`;
}

function whyCrowded({ cities }: Level): string | null {
  for (const [index, city] of cities.entries()) {
    const other = cities.slice(index + 1).find((later) => overlaps(city, later));
    if (!other) continue;
    return `the cities at ${placeOf(city)} and ${placeOf(other)} overlap; keep their centres ${2 * CITY_RADIUS} apart`;
  }
  return null;
}

/** Why a level cannot be played, or null if it can. */
export function whyUnplayable(level: Level): string | null {
  const { cities } = level;
  if (isWarLevel(level)) {
    const hills = cities.filter(({ hill }) => hill).slice(0, 2);
    if (hills.length > 1) return `the cities at ${hills.map(placeOf).join(" and ")} are both the hill; choose one`;
    return whyNoSides(tidied(level)) ?? whyCrowded(level) ?? whyNoWay(level);
  }
  if (!cities.some((city) => city.owner === "player")) return "it has no blue city; blue is the player";
  if (cities.every((city) => city.owner === "player")) return "it has no red or neutral city to conquer";
  return whyCrowded(level);
}
