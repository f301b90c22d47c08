import { heading } from "../../../core/geometry.ts";
import { at } from "../../../core/lists.ts";
import { clamp, distance, type Point } from "../../../core/maths.ts";
import { CENTRE, FIELD, type Site } from "../rules/setup.ts";
import { crowds, ELBOW_ROOM, MARGIN, opposite, type Symmetry } from "./layout.ts";

const ROUNDS = 400;
/** Each city's counterpart on the other side, by index. A city on the line of symmetry is its own. */
interface Pairing {
  symmetry: Symmetry;
  twins: number[];
}

/**
 * Turns the map so that the homes face each other across the middle, then stretches it over the field. Stretched any
 * other way, a map that mirrors about a slanted line would favour one side.
 */
function spread(planets: readonly Site[]): Site[] {
  const player = planets.find((planet) => planet.owner === "player");
  const enemy = planets.find((planet) => planet.owner === "enemy");
  const way = player && enemy ? heading(player, enemy) : { x: 1, y: 0 };
  const turned = planets.map(({ x, y }) => ({ x: x * way.x + y * way.y, y: y * way.x - x * way.y }));
  const stretch = (axis: "x" | "y", index: number): number => {
    const low = Math.min(...turned.map((point) => point[axis]));
    const span = Math.max(...turned.map((point) => point[axis])) - low;
    const share = span < 1e-6 ? 0.5 : (at(turned, index)[axis] - low) / span;
    return MARGIN[axis] + share * 2 * (CENTRE[axis] - MARGIN[axis]);
  };
  return planets.map((planet, index) => ({ ...planet, x: stretch("x", index), y: stretch("y", index) }));
}

function pairUp(cities: readonly Site[]): Pairing | null {
  for (const symmetry of ["turn", "flip"] as const) {
    const twins = cities.map((city) => cities.findIndex((other) => distance(other, opposite(city, symmetry)) < 2));
    if (twins.every((twin, index) => twins[twin] === index)) return { symmetry, twins };
  }
  return null;
}

/** Pushes two crowded cities apart, along the line between them. */
function part(a: Point, b: Point, whim: number): void {
  const across = (b.x - a.x) / (ELBOW_ROOM.x + 3);
  const down = (b.y - a.y) / (ELBOW_ROOM.y + 1);
  const gap = Math.max(Math.abs(across), Math.abs(down));
  if (gap >= 1) return;
  // The whim lets cities that share a spot, or are jammed in a row, slip past each other.
  const way = heading({ x: 0, y: 0 }, { x: across + ((whim % 5) - 2) / 50, y: down + ((whim % 7) - 3) / 50 });
  const push = (1 - gap) * 30 + 0.2;
  a.x -= way.x * push;
  a.y -= way.y * push;
  b.x += way.x * push;
  b.y += way.y * push;
}

/** Gives twins the same place on their own sides, in whole units and on the field. */
function settle(cities: readonly Site[], pairing: Pairing | null, round: (value: number) => number): void {
  for (const [index, city] of cities.entries()) {
    const twin = pairing ? at(cities, at(pairing.twins, index)) : null;
    const image = pairing && twin ? opposite(twin, pairing.symmetry) : city;
    city.x = round(clamp((city.x + image.x) / 2, MARGIN.x, FIELD.width - MARGIN.x));
    city.y = round(clamp((city.y + image.y) / 2, MARGIN.y, FIELD.height - MARGIN.y));
    if (pairing && twin) Object.assign(twin, opposite(city, pairing.symmetry));
  }
}

function relax(start: readonly Site[], pairing: Pairing | null): Site[] | null {
  const cities = start.map((city) => ({ ...city }));
  for (let round = 0; round < ROUNDS; round++) {
    const rounded = cities.map((city) => ({ ...city }));
    settle(rounded, pairing, Math.round);
    if (rounded.every((a, index) => rounded.every((b, other) => other <= index || !crowds(a, b)))) return rounded;
    for (const [index, a] of cities.entries()) {
      for (let other = index + 1; other < cities.length; other++) part(a, at(cities, other), round + index + other);
    }
    settle(cities, pairing, (value) => value);
  }
  return null;
}

/** The last resort: each city takes the nearest free place in a grid, which has room for the largest map. */
function inRows(cities: readonly Site[]): Site[] {
  const free: Point[] = [];
  for (let y = MARGIN.y; y <= FIELD.height - MARGIN.y; y += ELBOW_ROOM.y + 1) {
    for (let x = MARGIN.x; x <= FIELD.width - MARGIN.x; x += ELBOW_ROOM.x + 1) free.push({ x, y });
  }
  return cities.map((city) => {
    free.sort((a, b) => distance(b, city) - distance(a, city));
    return { ...city, ...free.pop() };
  });
}

/** Lays a map of any scale over the field so that every city can be read, keeping whatever symmetry it has. */
export function fitToField(planets: readonly Site[]): { cities: Site[]; notices: string[] } {
  const start = spread(planets);
  const pairing = pairUp(start);
  const fair = relax(start, pairing);
  if (fair) return { cities: fair, notices: [] };
  const cities = (pairing && relax(start, null)) ?? inRows(start);
  return { cities, notices: ["The map is crowded: its cities were moved a long way, perhaps unevenly."] };
}
