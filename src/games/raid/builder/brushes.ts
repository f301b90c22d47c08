import { type Colour, colour } from "../../../stage/palette.ts";
import type { Shelf, TileBrush } from "../../editor/tiles/workshop.ts";
import { expeditionTuning } from "../levels/expedition.ts";
import { type BuildingKind, buildingKinds, buildingRows, isStructure, isWall } from "../rules/kinds.ts";
import { type Terrain, terrainRows } from "../rules/map.ts";
import type { BuilderThing } from "./art.ts";

export interface VillageBrush extends TileBrush {
  letter: string;
  /** Absent for ground. */
  kind?: BuildingKind;
  portrait: BuilderThing;
}

function building(kind: BuildingKind, shade: Colour): VillageBrush {
  const { title, about, letter, stats } = buildingRows[kind];
  return {
    title,
    about,
    letter,
    kind,
    glyph: letter,
    colour: shade,
    portrait: { look: "portrait", x: 0, y: 0, of: kind },
    size: { width: stats.width, height: stats.height },
    drag: isWall(kind) ? "line" : undefined,
  };
}

function ground(terrain: Terrain, shade: Colour, about: string): VillageBrush {
  const { title, letter } = terrainRows[terrain];
  const portrait: BuilderThing = { look: "swatch", x: 0, y: 0, terrain };
  return { title, about, letter, glyph: letter, colour: shade, portrait, drag: "paint" };
}

function shelf(title: string, shade: Colour, holds: (kind: BuildingKind) => boolean): Shelf<VillageBrush> {
  return { title, brushes: buildingKinds.filter(holds).map((kind) => building(kind, shade)) };
}

const isArmed = (kind: BuildingKind): boolean => Boolean(expeditionTuning.buildings[kind]?.weapon);

/** The wardstone, which few villages want, comes last. */
const unarmed = buildingKinds
  .filter((kind) => isStructure(kind) && !isArmed(kind))
  .sort((one, other) => Number(one === "wardstone") - Number(other === "wardstone"));

export const shelves: Shelf<VillageBrush>[] = [
  { title: "Buildings", brushes: unarmed.map((kind) => building(kind, colour.sand)) },
  shelf("Defences", colour.orange, (kind) => isStructure(kind) && isArmed(kind)),
  shelf("Walls and traps", colour.silver, (kind) => isWall(kind) || buildingRows[kind].role === "trap"),
  {
    title: "Ground",
    brushes: [
      ground("water", colour.sky, "Only flyers cross it."),
      ground("bridge", colour.tan, "A way over water, on which nobody can be dropped."),
      ground("cliff", colour.stone, "Only flyers cross it."),
      ground("street", colour.sand, "Only for its looks."),
      ground("field", colour.lime, "Only for its looks."),
    ],
  },
];

const byLetter = new Map(shelves.flatMap(({ brushes }) => brushes).map((brush) => [brush.letter, brush]));

/** Undefined for grass. */
export function brushOf(letter: string): VillageBrush | undefined {
  return byLetter.get(letter);
}
