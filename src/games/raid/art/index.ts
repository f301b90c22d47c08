import { colour } from "../../../stage/palette.ts";
import type { Art, Thing } from "../../../stage/scene.ts";
import { buildingRows, heroKinds } from "../rules/kinds.ts";
import { buildingArt } from "./buildings.ts";
import { emblems } from "./emblems.ts";
import { glyphs, zoom } from "./glyphs.ts";
import { type RaidLooks, TILE } from "./looks.ts";
import { sprites } from "./sprites.ts";
import { trapArt } from "./traps.ts";
import { footmanArt } from "./troops.ts";
import { turnable } from "./turning.ts";
import { wallArt } from "./walls.ts";

type Sample = Thing<RaidLooks>;

const kindsOf = <Kind extends string>(table: Record<Kind, unknown>): Kind[] => Object.keys(table) as Kind[];

const here = { x: 0, y: 0 };
const tile = { ...here, width: 1, height: 1 };
const heading = { x: 1, y: 0 };
const fresh = { ...here, health: 1, flinching: false, frozen: false, heading };
const walker = { ...fresh, walking: true, raging: false };

const plan = ["..~~,,,.", ".h~~#CC#", "::==:SS#", "^^~~#SS#"];
const land: Sample = {
  look: "land",
  ...here,
  width: 8,
  height: 4,
  plan,
  bare: false,
  climate: "meadow",
  gates: [],
  noDrop: [],
  glow: null,
};

const samples: Sample[] = [
  ...kindsOf(buildingArt).flatMap((kind) => {
    const { width, height } = buildingRows[kind].stats;
    return [1, 0.4, 0.1].map((health): Sample => ({ look: "building", ...fresh, kind, width, height, health }));
  }),
  ...kindsOf(footmanArt).flatMap((kind): Sample[] => [
    { look: "troop", ...walker, kind, striking: false, beat: 0, band: 1 },
    { look: "troop", ...walker, kind, striking: true, beat: 0, band: 3 },
    { look: "corpse", ...here, kind },
  ]),
  ...heroKinds.flatMap((kind) =>
    (["rest", "attack", "special"] as const).map(
      (pose): Sample => ({ look: "hero", ...walker, kind, pose, width: 3, height: 2 }),
    ),
  ),
  ...(["arrow", "bolt", "ball", "fireball", "flame", "shell", "rocket", "eagle", "axe"] as const).map(
    (kind): Sample => ({ look: "missile", ...here, kind, heading, lift: 0.5 }),
  ),
  ...kindsOf(wallArt).map((kind): Sample => ({ look: "wall", ...fresh, ...tile, kind, joins: [] })),
  ...kindsOf(trapArt).flatMap((kind) =>
    (["set", "sprung"] as const).map((state): Sample => ({ look: "trap", ...here, kind, state })),
  ),
  ...kindsOf(emblems).map((of): Sample => ({ look: "portrait", ...here, of })),
  { look: "plate", ...tile, width: 2, kind: "cannon", health: 0.6, frozen: false, far: false },
  { look: "ward", ...here, width: 4, height: 3, to: { x: 5, y: 1 } },
  { look: "villager", ...here, to: heading, folk: 0, alarm: null },
  { look: "rubble", ...here, width: 2, height: 2 },
  { look: "flag", ...here, rally: true },
  { look: "compass", ...here, heading },
  { look: "keys", ...here, text: "I B Z" },
  { look: "tip", ...tile, title: "Hut", text: "Empty.", colour: colour.gold, high: true },
  { look: "ray", ...here, to: { x: 2.5, y: 0 }, colour: colour.pink, power: 0.5 },
  { look: "zone", ...tile, radius: 1, colour: colour.pink, filled: true },
  { look: "cursor", ...tile, allowed: true, holding: "archer" },
  { look: "quarry", ...tile, colour: colour.gold, first: true },
  { look: "blast", ...here, colour: colour.orange, radius: 1.5, age: 0.3 },
  { look: "whirl", ...here, radius: 2, age: 0.4 },
  { look: "chart", ...here, plan, climate: "meadow", danger: 2, loot: 100 },
  land,
];

export const art: Art<RaidLooks> = {
  sprites: turnable(sprites),
  glyphs,
  density: () => TILE,
  zoom,
  samples,
  sampleScene: { width: 40, height: 20, ground: land, things: [] },
};
