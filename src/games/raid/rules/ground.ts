import { at, range } from "../../../core/lists.ts";
import type { Box } from "../../../core/maths.ts";
import { edgeOf, fits, grown, tilesOf } from "./geometry.ts";
import { isWall } from "./kinds.ts";
import { GRASS, hasBarrier, isBarrier } from "./map.ts";
import { BARRIER, type Battle, type Building, NOBODY } from "./state.ts";

export const NO_DROP = "x";
/** Tiles kept clear round every building and wall. */
export const DROP_MARGIN = 1;

export function isFree(battle: Battle, box: Box): boolean {
  return fits(battle, box) && tilesOf(battle, box).every((tile) => battle.owners[tile] === NOBODY);
}

export function isEnclosed(battle: Battle, building: Building): boolean {
  return battle.outside[building.y * battle.width + building.x] === 0;
}

/** Lets the outside in at these tiles. Walls only ever fall, so a whole battle visits each tile once. */
function spreadOutside(battle: Battle, frontier: number[]): void {
  const { width, outside, owners, buildings } = battle;
  for (let tile = frontier.pop(); tile !== undefined; tile = frontier.pop()) {
    if (outside[tile] === 1) continue;
    const owner = owners[tile] as number;
    if (owner === BARRIER || (owner !== NOBODY && isWall(at(buildings, owner).kind))) continue;
    outside[tile] = 1;
    if (tile % width > 0 && outside[tile - 1] === 0) frontier.push(tile - 1);
    if (tile % width < width - 1 && outside[tile + 1] === 0) frontier.push(tile + 1);
    if (tile >= width && outside[tile - width] === 0) frontier.push(tile - width);
    if (tile + width < outside.length && outside[tile + width] === 0) frontier.push(tile + width);
  }
}

export function layGround(battle: Battle, map: readonly string[]): void {
  const { width, height } = battle;
  battle.owners = hasBarrier(map)
    ? [...map.join("")].map((letter) => (isBarrier(letter) ? BARRIER : NOBODY))
    : new Array<number>(width * height).fill(NOBODY);
  battle.outside = new Array<number>(width * height).fill(0);
  for (const building of battle.buildings) {
    for (const tile of tilesOf(battle, building)) battle.owners[tile] = building.id;
  }
  spreadOutside(battle, edgeOf(battle));
}

export function clearGround(battle: Battle, building: Building): void {
  const { width, outside } = battle;
  for (const tile of tilesOf(battle, building)) battle.owners[tile] = NOBODY;
  const tile = building.y * width + building.x;
  const onTheEdge = !fits(battle, grown(building, 1));
  if (onTheEdge || [-1, 1, -width, width].some((step) => outside[tile + step] === 1)) spreadOutside(battle, [tile]);
}

/** All that walls enclose, and a margin round everything. It is drawn once: ruins do not shrink it. */
export function drawNoDropZone(battle: Battle): string[] {
  const { width, height } = battle;
  const letters: string[] = battle.outside.map((open) => (open ? GRASS : NO_DROP));
  for (const building of battle.buildings) {
    for (const tile of tilesOf(battle, grown(building, DROP_MARGIN))) letters[tile] = NO_DROP;
  }
  return range(height).map((y) => letters.slice(y * width, (y + 1) * width).join(""));
}

export function canDrop(noDrop: readonly string[], box: Box): boolean {
  return range(box.height).every((row) => range(box.width).every((x) => noDrop[box.y + row]?.[box.x + x] === GRASS));
}
