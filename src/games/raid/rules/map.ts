import { at } from "../../../core/lists.ts";
import type { Box, Point, Size } from "../../../core/maths.ts";
import { Problem } from "../../../core/problem.ts";
import { listed, type Roster } from "../../../core/schema.ts";
import { pointOf, tilesOf } from "./geometry.ts";
import { type BuildingKind, buildingKinds, buildingRows } from "./kinds.ts";

export const GRASS = ".";

/** What a tile can be when nothing stands on it. Only flyers cross what `blocks`; the rest differ only in looks. */
export const terrainRows = {
  grass: { letter: GRASS, title: "Grass", blocks: false },
  street: { letter: ":", title: "Street", blocks: false },
  field: { letter: ",", title: "Field", blocks: false },
  bridge: { letter: "=", title: "Bridge", blocks: false },
  water: { letter: "~", title: "Water", blocks: true },
  cliff: { letter: "^", title: "Cliff", blocks: true },
} as const;
export type Terrain = keyof typeof terrainRows;
const terrains = Object.keys(terrainRows) as Terrain[];

const terrainByLetter = new Map<string, Terrain>(terrains.map((name) => [terrainRows[name].letter, name]));
const kindByLetter = new Map<string, BuildingKind>(buildingKinds.map((kind) => [buildingRows[kind].letter, kind]));

/** Undefined for a building's letter. */
export function terrainOf(letter: string): Terrain | undefined {
  return terrainByLetter.get(letter);
}

export const barrierLetters = terrains.flatMap((name): string[] =>
  terrainRows[name].blocks ? [terrainRows[name].letter] : [],
);

export function isBarrier(letter: string): boolean {
  return barrierLetters.includes(letter);
}

export function hasBarrier(map: readonly string[]): boolean {
  return barrierLetters.some((letter) => map.some((row) => row.includes(letter)));
}

export interface Plot extends Box {
  kind: BuildingKind;
}

export function sizeOf(map: readonly string[]): Size {
  return { width: at(map, 0).length, height: map.length };
}

/** Something wrong with a map. `cause` follows "has", as in "has an unknown letter". */
interface Flaw {
  at: Point;
  cause: string;
}

/** The buildings on a map whose rows are all as wide, in reading order, and the letters that make no building. */
export function scanMap(map: readonly string[], sizes: Roster<BuildingKind, Size>): { plots: Plot[]; flaws: Flaw[] } {
  const board = sizeOf(map);
  const letters = map.join("");
  const taken = new Uint8Array(letters.length);
  const plots: Plot[] = [];
  const flaws: Flaw[] = [];
  for (let tile = 0; tile < letters.length; tile++) {
    const letter = letters.charAt(tile);
    if (letter === GRASS || taken[tile] || terrainOf(letter)) continue;
    const { x, y } = pointOf(board, tile);
    const kind = kindByLetter.get(letter);
    if (!kind) {
      flaws.push({ at: { x, y }, cause: `an unknown letter ${JSON.stringify(letter)} at (${x},${y})` });
      continue;
    }
    const { width, height } = listed(sizes, kind);
    const plot = { kind, x, y, width, height };
    const tiles = tilesOf(board, plot).filter((part) => letters[part] === letter && !taken[part]);
    for (const part of tiles) taken[part] = 1;
    if (tiles.length === width * height) plots.push(plot);
    else flaws.push({ at: { x, y }, cause: `a ${kind} at (${x},${y}) that is not a block of ${width}x${height}` });
  }
  return { plots, flaws };
}

/** The buildings on a map, in reading order. */
export function readMap(map: readonly string[], sizes: Roster<BuildingKind, Size>): Plot[] {
  const { width } = sizeOf(map);
  const ragged = map.findIndex((row) => row.length !== width);
  if (ragged >= 0) throw new Problem(`has a row ${ragged} that is not ${width} tiles wide like the first`);
  const { plots, flaws } = scanMap(map, sizes);
  if (flaws[0]) throw new Problem(`has ${flaws[0].cause}`);
  return plots;
}

/** A map with only its terrain. A street or a field runs on under what stands on it, so that no gap betrays a trap. */
export function groundOf(map: readonly string[]): string[] {
  const { street, field } = terrainRows;
  const under = (x: number, y: number): string => {
    const sides = [map[y]?.[x - 1], map[y]?.[x + 1], map[y - 1]?.[x], map[y + 1]?.[x]];
    return [street, field].find(({ letter }) => sides.filter((side) => side === letter).length > 1)?.letter ?? GRASS;
  };
  return map.map((row, y) => [...row].map((letter, x) => (terrainOf(letter) ? letter : under(x, y))).join(""));
}
