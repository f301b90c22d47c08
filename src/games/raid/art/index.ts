import { colour } from "../../../stage/palette.ts";
import type { Art, Thing } from "../../../stage/scene.ts";
import { buildingKinds, buildingRows, heroKinds, isWall, troopKinds } from "../rules/kinds.ts";
import { glyphs, zoom } from "./glyphs.ts";
import { TILE } from "./land.ts";
import type { RaidLooks } from "./looks.ts";
import { sprites } from "./sprites.ts";

type Sample = Thing<RaidLooks>;

const here = { x: 0, y: 0 };
const fresh = { ...here, health: 1, flinching: false };
const walker = { ...fresh, facesLeft: false, walking: true, raging: false };
const east = { x: 1, y: 0 };

const land: Sample = {
  look: "land",
  ...here,
  width: 40,
  height: 20,
  plots: [{ ...here, width: 1, height: 1 }],
  gates: [],
  noDrop: [],
  spell: null,
};

const samples: Sample[] = [
  ...buildingKinds.flatMap((kind) => {
    if (isWall(kind)) return [];
    const { width, height } = buildingRows[kind].stats;
    return [1, 0.4, 0.1].map(
      (health): Sample => ({ look: "building", ...fresh, kind, width, height, health, aim: east }),
    );
  }),
  ...troopKinds.flatMap((kind): Sample[] => [
    { look: "troop", ...walker, kind, striking: false, beat: 0, band: 1 },
    { look: "troop", ...walker, kind, striking: true, beat: 0, band: 3 },
    { look: "corpse", ...here, kind },
  ]),
  ...heroKinds.flatMap((kind) =>
    (["rest", "attack", "special"] as const).map(
      (pose): Sample => ({ look: "hero", ...walker, kind, pose, width: 3, height: 2 }),
    ),
  ),
  ...(["arrow", "ball", "fireball", "shell", "rocket", "eagle"] as const).map(
    (kind): Sample => ({ look: "missile", ...here, kind, heading: east, lift: 0.5 }),
  ),
  { look: "wall", ...fresh, joinsEast: false, joinsSouth: false },
  { look: "rubble", ...here, width: 2, height: 2 },
  { look: "flag", ...here },
  { look: "compass", ...here, heading: east },
  { look: "name", ...here, text: "Hut", far: false },
  { look: "keys", ...here, text: "I B Z" },
  { look: "zone", ...here, width: 1, height: 1, radius: 1, colour: colour.pink, filled: true },
  { look: "cursor", ...here, width: 1, height: 1, allowed: true },
  { look: "blast", ...here, colour: colour.orange, radius: 1.5, age: 0.3 },
  { look: "whirl", ...here, radius: 2, age: 0.4 },
  land,
];

export const art: Art<RaidLooks> = {
  sprites,
  glyphs,
  density: () => TILE,
  zoom,
  samples,
  sampleScene: { width: 40, height: 20, ground: land, things: [] },
};
