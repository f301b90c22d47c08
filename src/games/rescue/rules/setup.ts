import * as v from "valibot";
import { Problem } from "../../../core/problem.ts";
import { amount, faultless, list, listed, type Roster, roster, whole, words } from "../../../core/schema.ts";
import type { Breed } from "./breed.ts";
import {
  type FurnitureKind,
  furnitureKinds,
  type MonsterKind,
  monsterKinds,
  type Theme,
  themes,
  withMinions,
} from "./kinds.ts";
import { checkLabPlan, checkStoryPlan, readPlan } from "./plan.ts";

// Distances are in tiles, speeds in tiles a second, times in ticks and chances in percent.

export interface Tuning {
  seconds: number;
  hero: { health: number; speed: number; creep: number; reach: number; swing: number; blink: number };
  /** The speed at which a hit throws its victim back. */
  knockback: number;
  /** Hiding for `wait` makes a blow within `window` of coming out do `damage`, through any shield. */
  ambush: { wait: number; window: number; damage: number };
  /** The seed puts each monster within this distance of its mark. */
  shuffle: number;
  heartChance: number;
  /** The health that a grateful puppy restores. */
  lick: number;
  gemCoins: number;
  points: { puppy: number; coin: number; second: number };
  breeds: Roster<MonsterKind, Breed>;
  furniture: Roster<FurnitureKind, { health: number; coins: number }>;
}

export interface RoomSetup {
  title: string;
  theme: Theme;
  /** The name of the puppy held here. */
  puppy: string;
  /** The hint while monsters remain. */
  tip: string;
  map: string[];
}

export interface RescueSetup {
  mode: "story" | "lab";
  rooms: RoomSetup[];
  /** Whether the hero sets out with the bed. */
  bed: boolean;
  tuning: Tuning;
}

export const MAX_SIDE = 2048;
const MAX_ROOMS = 12;
const MAX_TILES = MAX_SIDE * MAX_SIDE;

// Collisions hold only for steps of well under a tile a tick.
const speed = amount(0, 20);
const span = amount(0, 40);
const ticks = whole(1, 600);
const points = whole(0, 10_000);

const breedSchema = v.strictObject({
  health: whole(1, 200),
  speed,
  sight: span,
  range: span,
  reach: span,
  damage: whole(0, 20),
  windup: ticks,
  strike: ticks,
  recover: ticks,
  lunge: speed,
  turn: ticks,
  weight: amount(1, 20),
  steady: v.boolean(),
  charges: v.boolean(),
  shielded: v.boolean(),
  coins: whole(0, 12),
  points,
});

const tuningSchema = v.strictObject({
  seconds: whole(1, 3600),
  hero: v.strictObject({ health: whole(1, 12), speed, creep: speed, reach: span, swing: whole(10, 120), blink: ticks }),
  knockback: speed,
  ambush: v.strictObject({ wait: ticks, window: ticks, damage: whole(1, 200) }),
  shuffle: span,
  heartChance: whole(0, 100),
  lick: whole(0, 12),
  gemCoins: whole(1, 100),
  points: v.strictObject({ puppy: points, coin: points, second: points }),
  breeds: roster(monsterKinds, breedSchema),
  furniture: roster(furnitureKinds, v.strictObject({ health: whole(1, 20), coins: whole(1, 5) })),
});

const roomSchema = v.strictObject({
  title: words(40),
  theme: v.picklist(themes),
  puppy: words(12),
  tip: words(160),
  map: list(words(MAX_SIDE), 1, MAX_SIDE),
});

function faultIn({ mode, rooms, tuning }: RescueSetup): string | null {
  let tiles = 0;
  for (const [index, { map }] of rooms.entries()) {
    try {
      for (const row of map) tiles += row.length;
      if (tiles > MAX_TILES) throw new Problem(`brings the house to more than ${MAX_TILES} tiles`);
      const plan = readPlan(map);
      if (index > 0 && !plan.back) throw new Problem("has no door back (<)");
      if (index < rooms.length - 1 && !plan.onward) throw new Problem("has no door onward (>)");
      (mode === "lab" ? checkLabPlan : checkStoryPlan)(plan);
      for (const { kind } of plan.furniture) listed(tuning.furniture, kind);
      for (const kind of withMinions(plan.monsters.map((mark) => mark.kind))) listed(tuning.breeds, kind);
    } catch (error) {
      if (error instanceof Problem) return `has a room (number ${index + 1}) whose map ${error.message}`;
      throw error;
    }
  }
  return null;
}

export const setupSchema: v.GenericSchema<unknown, RescueSetup> = v.pipe(
  v.strictObject({
    mode: v.picklist(["story", "lab"]),
    rooms: list(roomSchema, 1, MAX_ROOMS),
    bed: v.boolean(),
    tuning: tuningSchema,
  }),
  faultless(faultIn),
);
