import { at, least, range } from "../../../../core/lists.ts";
import { type Box, clamp, type Point, type Size } from "../../../../core/maths.ts";
import { noise, swell } from "../../../../pixels/texture.ts";
import { Cache } from "../../../../stage/cache.ts";
import { cycle } from "../../../../stage/sprite.ts";
import { fits, grown, pointOf, tileAt, tilesOf } from "../../rules/geometry.ts";
import { type BuildingKind, buildingKinds, buildingRows, isStructure, isWall } from "../../rules/kinds.ts";
import { type Terrain as Ground, terrainOf as groundOf } from "../../rules/map.ts";
import type { RaidLooks } from "../looks.ts";
import { type Crop, climates } from "./climates.ts";

// The lie of the land round a village's plan, which both front ends paint. Only water and cliffs bar the way.

export type Land = RaidLooks["land"];

export type Cover = Ground | "yard" | "lane" | "court" | "wood";

export interface Field extends Box {
  crop: Crop;
}

/** The tile before a door, and how far somebody can stroll from it in a straight line. */
export interface Doorstep extends Point {
  stroll: Point;
}

export interface Terrain {
  /** Of any tile: beyond the board there are woods, through which lanes, rivers and cliffs run on. */
  coverAt(x: number, y: number): Cover;
  /** No building or wall stands on it, or ever did. */
  isVacant(x: number, y: number): boolean;
  fields: Field[];
  doorsteps: Doorstep[];
}

const lettersOf = (is: (kind: BuildingKind) => boolean): string[] =>
  buildingKinds.filter(is).map((kind) => buildingRows[kind].letter);
const [wallLetters, houseLetters] = [lettersOf(isWall), lettersOf(isStructure)];

// biome-ignore format: east, west, south, north
const steps = [[1, 0], [-1, 0], [0, 1], [0, -1]] as const;
/** A lane goes this many tiles round a wall or a building sooner than under it. */
const DETOUR = 25;
const LONGEST_STROLL = 6;
/** Tiles of the board for each try at placing a field. */
const TILES_TO_A_FIELD = 12;

/** A plan, and the covers that have been laid on it so far. Tiles are numbered in reading order. */
class Survey implements Size {
  readonly width: number;
  readonly height: number;
  readonly letters: string[];
  readonly covers: Cover[];

  constructor({ plan, width, height }: Land) {
    [this.width, this.height] = [width, height];
    this.letters = [...plan.join("")];
    this.covers = this.letters.map((letter) => groundOf(letter) ?? "grass");
  }

  round(tile: number, reach = 1): number[] {
    return tilesOf(this, grown(tileAt(pointOf(this, tile)), reach));
  }

  readonly isHouse = (tile: number): boolean => houseLetters.includes(this.letters[tile] ?? "");
  readonly isWall = (tile: number): boolean => wallLetters.includes(this.letters[tile] ?? "");
  readonly isWild = (tile: number): boolean => this.covers[tile] === "water" || this.covers[tile] === "cliff";
  readonly isOpen = (tile: number): boolean => !this.isHouse(tile) && !this.isWall(tile) && !this.isWild(tile);
}

/** Paves whatever a cart three tiles wide could not reach from the edge, so that an open gate still has a court. */
function paveCourts(survey: Survey): void {
  const { covers, width, height } = survey;
  const outside = new Set<number>();
  const carts = new Set(range(covers.length).filter((tile) => survey.round(tile).length < 9));
  for (const tile of carts) {
    const round = survey.round(tile);
    if (round.some((each) => survey.isWall(each) || covers[each] === "cliff")) continue;
    for (const each of round) {
      outside.add(each);
      carts.add(each);
    }
  }
  for (const tile of range(width * height)) {
    const round = survey.round(tile);
    const isInside = survey.isWall(tile) || (!outside.has(tile) && round.length === 9);
    if (covers[tile] === "street" && !isInside) covers[tile] = "lane";
    if (covers[tile] !== "grass") continue;
    if (isInside) covers[tile] = "court";
    else if (round.some(survey.isHouse)) covers[tile] = "yard";
  }
}

/** For each tile, the next on the easiest way to the goal. The going is uneven, so lanes wind and join. */
function waysTo(survey: Survey, goal: number): Map<number, number> {
  const { width, height, covers } = survey;
  const goings = covers.map((cover, tile) => {
    const { x, y } = pointOf(survey, tile);
    return !survey.isOpen(tile) ? DETOUR : cover === "court" ? 1 : 1 + 2 * swell(x / 5, y / 5, 3);
  });
  const costs = new Float64Array(width * height).fill(Infinity);
  const onwards = new Map<number, number>();
  const queue = [goal];
  const reach = (next: number, from: number): void => {
    const cost = (costs[from] ?? 0) + (goings[from] ?? 0);
    if (cost >= (costs[next] ?? 0)) return;
    costs[next] = cost;
    onwards.set(next, from);
    queue.push(next);
  };
  costs[goal] = 0;
  for (const tile of queue) {
    if (tile % width < width - 1) reach(tile + 1, tile);
    if (tile % width > 0) reach(tile - 1, tile);
    if (tile + width < costs.length) reach(tile + width, tile);
    if (tile >= width) reach(tile - width, tile);
  }
  return onwards;
}

/** Lanes run to the town hall from every door, and from the gates or else from the two ends of the board. */
function layLanes(survey: Survey, doors: number[], gates: Point[]): void {
  const { width, height, covers, letters } = survey;
  const goal = doors.find((tile) => letters[tile - width] === buildingRows.hall.letter) ?? doors[0];
  if (goal === undefined) return;
  const ends =
    width > height
      ? [0, width - 1].map((x) => ({ x, y: height >> 1 }))
      : [0, height - 1].map((y) => ({ x: width >> 1, y }));
  const onwards = waysTo(survey, goal);
  const laid = new Set<number>();
  for (const start of [...(gates.length > 0 ? gates : ends).map(({ x, y }) => y * width + x), ...doors]) {
    const lane: number[] = [];
    for (let tile: number | undefined = start; tile !== undefined; tile = onwards.get(tile)) {
      lane.push(tile);
      // It ends on meeting an older lane, so that no two run side by side.
      const here = tile;
      if (steps.some(([east, south]) => laid.has(here + east + south * width))) break;
    }
    for (const tile of lane.filter(survey.isOpen)) {
      laid.add(tile);
      covers[tile] = covers[tile] === "court" ? "street" : "lane";
    }
  }
}

function sowFields(survey: Survey): void {
  const { width, height, covers } = survey;
  for (const turn of range(Math.floor((width * height) / TILES_TO_A_FIELD))) {
    const roll = (sides: number, die: number): number => Math.floor(sides * noise(turn, die));
    const field = { x: roll(width, 1), y: roll(height, 2), width: 3 + roll(7, 3), height: 2 + roll(4, 4) };
    const hasRoom = tilesOf(survey, grown(field, 1)).every(
      (tile) => covers[tile] === "grass" || covers[tile] === "lane",
    );
    const tiles = tilesOf(survey, field);
    // Farms gather in some parts, and leave the others wild.
    if (!fits(survey, field) || !hasRoom || swell(field.x / 13, field.y / 9, 5) < 0.4) continue;
    if (tiles.length < 8 || tiles.some((tile) => covers[tile] !== "grass")) continue;
    for (const tile of tiles) covers[tile] = "field";
  }
}

/** The farmland, cut into rectangles. */
function fieldsOf(survey: Survey, crops: readonly Crop[]): Field[] {
  const left = new Set(range(survey.covers.length).filter((tile) => survey.covers[tile] === "field"));
  const fields: Field[] = [];
  const isLeft = (box: Box): boolean => fits(survey, box) && tilesOf(survey, box).every((tile) => left.has(tile));
  for (const first of left) {
    const box = { ...pointOf(survey, first), width: 1, height: 1 };
    while (isLeft({ ...box, width: box.width + 1 })) box.width++;
    while (isLeft({ ...box, height: box.height + 1 })) box.height++;
    for (const tile of tilesOf(survey, box)) left.delete(tile);
    fields.push({ ...box, crop: cycle(crops, fields.length) });
  }
  return fields;
}

function doorstepAt(survey: Survey, door: number): Doorstep {
  const { x, y } = pointOf(survey, door);
  const strolls = steps.slice(0, 3).map(([east, south]) => {
    const isClear = (far: number): boolean =>
      fits(survey, { x: x + east * far, y: y + south * far, width: 1, height: 1 }) &&
      survey.isOpen(door + far * (east + south * survey.width));
    const far = range(LONGEST_STROLL).find((step) => !isClear(step + 1)) ?? LONGEST_STROLL;
    return { x: east * far, y: south * far };
  });
  const stroll = least(strolls, (way) => noise(door, way.x) * 3 - Math.hypot(way.x, way.y)) ?? { x: 0, y: 0 };
  return { x, y, stroll };
}

function surveyed(land: Land): Terrain {
  const survey = new Survey(land);
  const { width, height, covers, letters } = survey;
  const doors = range(width * height).filter(
    (tile) =>
      survey.isHouse(tile - width) && survey.isOpen(tile) && letters[tile - width + 1] !== letters[tile - width],
  );
  paveCourts(survey);
  if (land.bare) {
    layLanes(survey, doors, land.gates);
    sowFields(survey);
  }
  return {
    fields: fieldsOf(survey, climates[land.climate].crops),
    doorsteps: doors.map((door) => doorstepAt(survey, door)),
    isVacant: (x, y) => !survey.isHouse(y * width + x) && !survey.isWall(y * width + x),
    coverAt(x, y): Cover {
      const cover = at(covers, clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1));
      const onBoard = x >= 0 && y >= 0 && x < width && y < height;
      return onBoard || cover === "water" || cover === "cliff" || cover === "lane" ? cover : "wood";
    },
  };
}

/** What tells one terrain from another. */
export function keyOf({ plan, gates, climate, bare }: Land): string {
  return JSON.stringify([plan, gates, climate, bare]);
}

const terrains = new Cache<Terrain>(8);

export function terrainOf(land: Land): Terrain {
  return terrains.get(keyOf(land), () => surveyed(land));
}
