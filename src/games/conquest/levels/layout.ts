import { distance, type Point } from "../../../core/maths.ts";
import { CITY_RADIUS, FIELD, type Level, type Owner, type Site } from "../rules/setup.ts";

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

/** Whether a level uses anything of War's. If so, it is played by War's rules and written in format 2. */
export function isWarLevel({ land, teams, cities }: Level): boolean {
  const isNew = ({ owner, building = "town", level = 1, hill }: Site): boolean =>
    owner === "green" || owner === "gold" || building !== "town" || level > 1 || hill === true;
  return land !== undefined || (teams ?? []).some((team) => team.length > 1) || cities.some(isNew);
}

/** Why a level cannot be played, or null if it can. */
export function whyUnplayable({ cities }: Level): string | null {
  if (!cities.some((city) => city.owner === "player")) return "it has no player city";
  if (cities.every((city) => city.owner === "player")) return "it has no enemy or neutral city to conquer";
  for (const [index, city] of cities.entries()) {
    const other = cities.slice(index + 1).find((later) => overlaps(city, later));
    if (!other) continue;
    const places = `(${city.x}, ${city.y}) and (${other.x}, ${other.y})`;
    return `the cities at ${places} overlap; keep their centres ${2 * CITY_RADIUS} apart`;
  }
  return null;
}
