import { between, chance, type Dice, pick, shuffled } from "../../../../core/dice.ts";
import { at, least, range } from "../../../../core/lists.ts";
import type { Point } from "../../../../core/maths.ts";
import { AHEAD, type Facing, facings } from "../facing.ts";
import { lay, OPEN, openPlaces } from "../floor.ts";
import { doorOn, type HouseRoom, letterAt, MIDDLE, neighbourOf, type Sign, signOf } from "./house.ts";
import type { Recipe } from "./rows.ts";
import { OWN_SIGNS } from "./setup.ts";

// A floor is a tree. Fights grow from the start, and the other rooms hang from them as dead ends, so that a lock shuts
// off only its own room and no key can lie behind one.

/** The rooms that hang from the fights, each with the letter of its door. */
const DEAD_ENDS = [
  ["boss", "%"],
  ["shop", "+"],
  ["treasure", "="],
  ["secret", "?"],
] as const;

interface Site extends Point {
  sign: Sign;
  /** Doors from the start. */
  depth: number;
  door: { side: Facing; letter: string } | null;
}

function sitesBeside(sites: Site[], parent: Site, sign: Sign, letter: string): Site[] {
  return facings.flatMap((side) => {
    const place = { x: parent.x - AHEAD[side].x, y: parent.y - AHEAD[side].y };
    return neighbourOf(sites, place, side) >= 0 && !sites.some(({ x, y }) => x === place.x && y === place.y)
      ? [{ ...place, sign, depth: parent.depth + 1, door: { side, letter } }]
      : [];
  });
}

function crowding(sites: Site[], site: Site): number {
  return facings.filter((side) => neighbourOf(sites, site, side) >= 0).length;
}

function plot(count: number, dice: Dice): Site[] {
  const sites: Site[] = [{ x: 0, y: 0, sign: "start", depth: 0, door: null }];
  const add = (sign: Sign, letter: string, cost: (site: Site) => number): void => {
    const parents = sites.filter((site) => site.sign === "fight" || site.sign === "puppy" || site.sign === "start");
    const options = shuffled(
      dice,
      parents.flatMap((parent) => sitesBeside(sites, parent, sign, letter)),
    );
    // There is always an option: five rooms have ten free places round them at least, and three have seven.
    sites.push(least(options, (site) => 10 * crowding(sites, site) + cost(site)) as Site);
  };
  const fights = count - 1 - DEAD_ENDS.length;
  // One puppy is next to the start, so that nobody is long without a companion, and the other is far in.
  add("puppy", "+", () => 0);
  for (const _ of range(fights - 2)) add("fight", "+", ({ depth }) => (depth === 1 ? dice.roll(3) : 0));
  add("puppy", "+", ({ depth }) => -Math.min(depth, 3));
  for (const [sign, letter] of DEAD_ENDS)
    add(sign, letter, ({ depth }) => (sign === "boss" ? -3 * depth : depth === 1 ? 15 : 0));
  return sites;
}

/** Curtains hang on the back wall, so a boss's room is never turned over. */
function mirrored(map: readonly string[], sign: Sign, dice: Dice): string[] {
  const rows = chance(dice, 50) ? map.map((row) => [...row].reverse().join("")) : [...map];
  return sign !== "boss" && chance(dice, 50) ? rows.reverse() : rows;
}

/** On bare floor, and off the lines between the doors. */
function leave(letter: string, { map }: HouseRoom, dice: Dice): void {
  const bare = openPlaces(map).filter(({ x, y }) => x !== MIDDLE.x && y !== MIDDLE.y);
  const roomy = bare.filter(({ x, y }) =>
    facings.every((side) => letterAt(map, { x: x + AHEAD[side].x, y: y + AHEAD[side].y }) === OPEN),
  );
  const places = roomy.length > 0 ? roomy : bare;
  if (places.length === 0) return;
  const { x, y } = pick(dice, places);
  lay(map, Math.floor(x), Math.floor(y), letter);
}

/** One floor, from these templates. Its first room is the start. */
export function layOut(recipe: Recipe, templates: readonly HouseRoom[], dice: Dice): HouseRoom[] {
  const { theme } = recipe;
  const sites = plot(between(dice, ...recipe.rooms), dice);
  const [left, top] = [Math.min(...sites.map(({ x }) => x)), Math.min(...sites.map(({ y }) => y))];
  const stock = shuffled(dice, templates).map((room) => ({ room, sign: signOf(room), used: 0 }));
  const rooms = sites.map(({ x, y, sign, door }): HouseRoom => {
    const own = OWN_SIGNS.some((kind) => kind === sign);
    const fitting = stock.filter((template) => template.sign === sign && (!own || template.room.theme === theme));
    // The setup's schema sees to it that there is one.
    const chosen = least(
      fitting,
      ({ room, used }) => used + (room.theme === theme ? 0 : 0.5),
    ) as (typeof stock)[number];
    chosen.used++;
    const map = mirrored(chosen.room.map, sign, dice);
    if (door) lay(map, Math.floor(doorOn(door.side).x), Math.floor(doorOn(door.side).y), door.letter);
    return { title: chosen.room.title, x: x - left + 1, y: y - top + 1, theme, dark: chosen.room.dark, map };
  });
  const fights = shuffled(
    dice,
    rooms.filter((_, index) => at(sites, index).sign === "fight"),
  );
  leave("/", fights[0] ?? at(rooms, 1), dice);
  leave("[", fights[1] ?? at(rooms, 1), dice);
  return rooms;
}
