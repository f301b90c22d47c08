import { range } from "../../../core/lists.ts";
import type { Box, Point } from "../../../core/maths.ts";
import type { Thing } from "../../../stage/scene.ts";
import { terrainOf } from "../art/land/terrain.ts";
import type { ClimateName, RaidLooks, Structure } from "../art/looks.ts";
import { ALARM_SECONDS } from "../art/villagers.ts";
import type { StyleName } from "../rules/expedition/setup.ts";
import { footprint } from "../rules/geometry.ts";
import type { RaidView } from "../rules/index.ts";
import { type BuildingKind, buildingRows, isStructure, isWall } from "../rules/kinds.ts";
import { GRASS, type Plot } from "../rules/map.ts";
import { middleOf } from "./camera.ts";

// A village as things to be drawn, whether it is being raided or being built.

export type RaidThing = Thing<RaidLooks>;
export type LandThing = Thing<RaidLooks, "land">;

export const styleClimates: Readonly<Record<StyleName, ClimateName>> = {
  rings: "meadow",
  compartments: "autumn",
  lure: "forest",
  twins: "snow",
  river: "valley",
  cliff: "desert",
  moat: "marsh",
  citadel: "waste",
};

/** Of the villages that are drawn by hand, by their titles. The rest stand in meadows. */
const titleClimates = new Map<string, ClimateName>([
  ["Ravenwatch", "autumn"],
  ["Ironhollow", "snow"],
  ["Mortar Hill", "autumn"],
  ["Clear Skies", "valley"],
  ["The Honeycomb", "desert"],
  ["Wizards' Ring", "marsh"],
  ["The Citadel", "snow"],
]);

/** The ground of a map that has its own streets and fields. */
export function landOf(plan: readonly string[], climate: ClimateName = "meadow"): LandThing {
  const [width, height] = [plan[0]?.length ?? 0, plan.length];
  return { look: "land", x: 0, y: 0, width, height, plan, bare: false, climate, gates: [], noDrop: [], glow: null };
}

/** It stays the same all through a battle: ruins keep their plots, and what was hidden gets none. */
export function landIn({ width, height, ground, buildings, gates, title, expedition }: RaidView): LandThing {
  const letters = range(height).map((y) => [...(ground[y] ?? GRASS.repeat(width))]);
  for (const { kind, x, y, ...size } of buildings) {
    const { letter, hides } = buildingRows[kind];
    if (letter && !hides) for (const row of letters.slice(y, y + size.height)) row.fill(letter, x, x + size.width);
  }
  const climate = expedition?.style ? styleClimates[expedition.style] : titleClimates.get(title);
  return {
    ...landOf(
      letters.map((row) => row.join("")),
      climate,
    ),
    bare: ground.length === 0,
    gates,
  };
}

function isBuilt(kind: BuildingKind): kind is Structure {
  return isStructure(kind);
}

/** A wall or a building, with all that a battle has done to it. */
export interface Standing extends Plot {
  /** Of what it began with. */
  health?: number;
  flinching?: boolean;
  frozen?: boolean;
  /** The way that it aims. */
  heading?: Point;
}

export function standingThings(plots: readonly Standing[]): RaidThing[] {
  // More than any board is wide, so that the end of one row does not join the start of the next.
  const tileOf = ({ x, y }: Point): number => 1000 * y + x;
  const walls = new Set(plots.filter(({ kind }) => isWall(kind)).map(tileOf));
  const things: RaidThing[] = [];
  // Loops, here and below: over hundreds of walls on every frame, `flatMap` is several times slower.
  for (const plot of plots) {
    const { kind, x, y, width, height, health = 1, flinching = false, frozen = false, heading = { x: 1, y: 0 } } = plot;
    if (isWall(kind)) {
      const tile = tileOf(plot);
      const joins = [walls.has(tile - 1000), walls.has(tile + 1), walls.has(tile + 1000), walls.has(tile - 1)];
      things.push({ look: "wall", stands: true, x, y, width, height, kind, health, flinching, joins });
    } else if (isBuilt(kind)) {
      things.push({ look: "building", stands: true, x, y, width, height, kind, health, flinching, frozen, heading });
    }
  }
  return things;
}

/** They go over all that stands, so that no roof hides another building's name. */
export function plateThings(plots: readonly Standing[], far = false): RaidThing[] {
  const things: RaidThing[] = [];
  for (const { kind, x, y, width, height, health = 1, frozen = false } of plots) {
    if (isBuilt(kind)) things.push({ look: "plate", x, y, width, height, kind, health, frozen, far });
  }
  return things;
}

/** The hall's shield, while any wardstone stands. */
export function wardThings(plots: readonly Plot[]): RaidThing[] {
  const hall = plots.find(({ kind }) => kind === "hall");
  if (!hall) return [];
  const from = middleOf(hall);
  return plots
    .filter(({ kind }) => kind === "wardstone")
    .map(middleOf)
    .map(({ x, y }) => ({ look: "ward", ...footprint(hall), to: { x: x - from.x, y: y - from.y } }));
}

const MOST_VILLAGERS = 14;

/** `alarm` is the seconds since the battle began, or null before it. */
export function villagerThings(land: LandThing, alarm: number | null): RaidThing[] {
  if (alarm !== null && alarm > ALARM_SECONDS) return [];
  const doorsteps = terrainOf(land).doorsteps.filter(({ stroll }) => Math.hypot(stroll.x, stroll.y) > 1);
  const every = Math.ceil(doorsteps.length / MOST_VILLAGERS);
  return doorsteps.flatMap(({ x, y, stroll }, folk): RaidThing[] =>
    folk % every === 0 ? [{ look: "villager", x: x + 0.5, y: y + 0.5, to: stroll, folk: x + y, alarm }] : [],
  );
}

export function rubbleThing(plot: Box): RaidThing {
  return { look: "rubble", ...footprint(plot) };
}
