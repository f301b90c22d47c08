import { type Box, contains, type Point } from "../../../core/maths.ts";
import { overwritten, tilesIn } from "../../editor/tiles/tools.ts";
import type { Built, Piece } from "../../editor/tiles/workshop.ts";
import { plotsOf, type VillageLevel } from "../levels/village.ts";
import { footprint } from "../rules/geometry.ts";
import { isStructure } from "../rules/kinds.ts";
import { GRASS, sizeOf } from "../rules/map.ts";
import { brushOf, type VillageBrush } from "./brushes.ts";

type VillagePiece = Piece<VillageBrush>;

/** Whether left and right trade places, and whether top and bottom do. */
export type Flip = { x: boolean; y: boolean };

/** A run on another map, or with another purse, proves nothing, so the mark goes. */
export function revised(village: VillageLevel, changes: Partial<Pick<VillageLevel, "map" | "purse">>): VillageLevel {
  const { best: _best, ...next } = { ...village, ...changes };
  return next.purse === village.purse && next.map.every((row, y) => row === village.map[y]) ? village : next;
}

function brushAt({ map }: VillageLevel, { x, y }: Point): VillageBrush | undefined {
  return brushOf(map[y]?.[x] ?? GRASS);
}

export function pieceAt(village: VillageLevel, tile: Point): VillagePiece | undefined {
  const brush = brushAt(village, tile);
  const plot = brush?.kind && isStructure(brush.kind) && plotsOf(village).find((each) => contains(each, tile));
  return brush && { brush, box: plot ? footprint(plot) : { ...tile, width: 1, height: 1 } };
}

function holds(village: VillageLevel, { brush, box }: VillagePiece): boolean {
  const found = pieceAt(village, box);
  return found?.brush === brush && found.box.x === box.x && found.box.y === box.y;
}

/** It takes the place of ground, walls and traps, but never of a building. */
export function build(village: VillageLevel, piece: VillagePiece): Built<VillageLevel> {
  const { brush, box } = piece;
  const { width, height } = sizeOf(village.map);
  if (box.width > width || box.height > height) return "The map is too small for that";
  if (holds(village, piece)) return village;
  const obstacle = tilesIn(box)
    .map((tile) => brushAt(village, tile))
    .find((other) => other?.kind && isStructure(other.kind));
  if (brush.kind === "hall" && village.map.some((row) => row.includes(brush.letter)))
    return "A village has only one town hall. Choose something else to build";
  if (obstacle) return `The ${obstacle.title.toLowerCase()} is in the way`;
  return revised(village, { map: overwritten(village.map, box, brush.letter) });
}

/** Does nothing unless that very piece is there. */
export function erase(village: VillageLevel, piece: VillagePiece): VillageLevel {
  return holds(village, piece) ? revised(village, { map: overwritten(village.map, piece.box, GRASS) }) : village;
}

export function twinOf({ map }: VillageLevel, { brush, box }: VillagePiece, flip: Flip): VillagePiece {
  const { width, height } = sizeOf(map);
  const twin: Box = {
    ...box,
    x: flip.x ? width - box.x - box.width : box.x,
    y: flip.y ? height - box.y - box.height : box.y,
  };
  return { brush, box: twin };
}

/** Builds those that there is room for. */
export function withAll(village: VillageLevel, pieces: VillagePiece[]): VillageLevel {
  return pieces.reduce((level, piece) => {
    const built = build(level, piece);
    return typeof built === "string" ? level : built;
  }, village);
}

/** Gives all that is built a twin, wherever there is only grass. */
export function mirrored(village: VillageLevel, flip: Flip): VillageLevel {
  const plots = plotsOf(village).map(footprint);
  const ground = tilesIn({ x: 0, y: 0, ...sizeOf(village.map) }).filter((tile) => !brushAt(village, tile)?.kind);
  const twins = [...plots, ...ground.map((tile) => ({ ...tile, width: 1, height: 1 }))].flatMap((box) => {
    const brush = brushAt(village, box);
    return brush ? twinOf(village, { brush, box }, flip) : [];
  });
  return withAll(
    village,
    twins.filter(({ box }) => tilesIn(box).every((tile) => !brushAt(village, tile))),
  );
}
