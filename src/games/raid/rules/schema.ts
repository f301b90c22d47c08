import * as v from "valibot";
import { chooseSchema } from "../../../core/offer.ts";
import { Problem } from "../../../core/problem.ts";
import { amount, faultless, list, listed, roster, whole, words } from "../../../core/schema.ts";
import type { RaidCommand } from "./commands.ts";
import { checkExpedition, expeditionSchema } from "./expedition/schema.ts";
import { fits, tileAt, within } from "./geometry.ts";
import {
  buildingKinds,
  buildingRows,
  FIST_GUARD,
  heroKinds,
  isWall,
  kindsIn,
  spellKinds,
  TICKS_PER_SECOND,
  troopKinds,
} from "./kinds.ts";
import { hasBarrier, readMap, sizeOf } from "./map.ts";
import type { RaidSetup, Tuning, Village } from "./setup.ts";

const MAX_WIDTH = 96;
const MAX_HEIGHT = 64;
const MAX_BUILDINGS = 80;
const MAX_WALLS = 1000;
const MAX_OF_A_TROOP = 400;

const point = v.strictObject({ x: whole(0, MAX_WIDTH - 1), y: whole(0, MAX_HEIGHT - 1) });
const size = { width: whole(1, 6), height: whole(1, 6) };
const health = amount(1, 100_000);
const damage = amount(0.1, 10_000);
const seconds = amount(0, 600);
/** Nothing acts twice in one tick. */
const pace = amount(1 / TICKS_PER_SECOND, 60);
const delay = amount(0, 3);
const fighter = { health, pace, ragePace: pace };

const weapon = v.strictObject({
  damage,
  reload: amount(0.25, 60),
  range: whole(1, 30),
  square: v.boolean(),
  blind: whole(0, 30),
  hits: v.picklist(["ground", "air", "both"]),
  splash: whole(0, 4),
  flight: delay,
  homing: v.boolean(),
  growth: v.exactOptional(amount(0, 100)),
  heavy: v.exactOptional(health),
});

const troop = v.strictObject({
  ...fighter,
  damage,
  reach: amount(0, 30),
  flies: v.boolean(),
  prefers: v.picklist(["any", "unenclosed", "enclosed", "defence", "loot"]),
  blast: amount(0, 4),
  wallFactor: amount(1, 100),
  unarmedFactor: v.exactOptional(amount(0.05, 10)),
  splash: v.exactOptional(amount(0, 4)),
  leaps: v.exactOptional(v.boolean()),
  heals: v.exactOptional(damage),
  greed: v.exactOptional(whole(1, 10)),
});

const blow = v.strictObject({
  damage,
  size: whole(0, 20),
  distance: whole(0, 30),
  radius: amount(0, 20),
  single: v.boolean(),
  delay,
  returns: v.exactOptional(v.boolean()),
});

const hero = v.strictObject({
  ...fighter,
  ...size,
  attack: blow,
  special: blow,
  cooldown: amount(0.25, 600),
  ironFist: v.nullable(v.strictObject({ seconds, barbarians: whole(0, 20) })),
});

const tuning = v.strictObject({
  buildings: roster(
    buildingKinds,
    v.strictObject({
      ...size,
      health,
      points: whole(0, 10_000),
      weapon: v.nullable(weapon),
      garrison: v.exactOptional(whole(1, 8)),
      ambush: v.exactOptional(whole(1, 30)),
      pace: v.exactOptional(amount(0.25, 60)),
    }),
  ),
  troops: roster(troopKinds, troop),
  heroes: roster(heroKinds, hero),
  spells: roster(
    spellKinds,
    v.strictObject({ seconds, radius: v.nullable(amount(1, 30)), power: v.exactOptional(amount(0, 1000)) }),
  ),
  lastingRage: v.boolean(),
  nearness: v.picklist(["straight", "manhattan"]),
  reservesCount: v.boolean(),
  timeLimit: v.nullable(whole(1, 3600)),
  aimTime: v.exactOptional(delay),
  detour: v.exactOptional(whole(2, 255)),
  bonus: v.strictObject({ survivor: whole(0, 10_000), second: whole(0, 10_000), par: seconds }),
});

const village = v.strictObject({
  title: words(40),
  hint: words(78),
  map: list(v.pipe(words(MAX_WIDTH), v.nonEmpty("should not be empty")), 1, MAX_HEIGHT),
  gates: list(point, 0, 3),
  heroes: list(v.picklist(heroKinds), 0, heroKinds.length),
  heroStart: v.nullable(point),
  army: roster(troopKinds, whole(0, MAX_OF_A_TROOP)),
  spells: roster(spellKinds, whole(0, 9)),
});

function checkVillage({ map, gates, heroes, heroStart, army, spells }: Village, stats: Tuning): void {
  const plots = readMap(map, stats.buildings);
  const needsSiege = plots.some(({ kind }) => buildingRows[kind].hides) || hasBarrier(map);
  if (needsSiege) throw new Problem("has traps, hidden towers, water or cliffs, which only an expedition may");
  const walls = plots.filter(({ kind }) => isWall(kind)).length;
  if (walls > MAX_WALLS) throw new Problem(`has more than ${MAX_WALLS} walls`);
  if (plots.length === walls || plots.length - walls > MAX_BUILDINGS) {
    throw new Problem(`should have 1 to ${MAX_BUILDINGS} buildings besides its walls`);
  }
  for (const kind of kindsIn(army)) listed(stats.troops, kind);
  for (const kind of spellKinds) if (spells[kind]) listed(stats.spells, kind);
  const entrances = gates.map(tileAt);
  for (const kind of heroes) {
    const { width, height, ironFist } = listed(stats.heroes, kind);
    if (ironFist) listed(stats.troops, FIST_GUARD);
    if (heroStart) entrances.push({ ...heroStart, width, height });
  }
  const blocked = entrances.find((box) => !fits(sizeOf(map), box) || plots.some((plot) => within(0, plot, box)));
  if (blocked) throw new Problem(`has no room to enter at (${blocked.x},${blocked.y})`);
}

/** Does a check, and returns what it found wrong. */
function faultIn(name: string, check: () => void): string[] {
  try {
    check();
    return [];
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return [`has a fault: ${name} ${error.message}`];
  }
}

function faultsOf({ tuning: stats, villages, expedition }: RaidSetup): string[] {
  if (stats.troops.healer?.flies === false) return ["has a healer that does not fly, and so could not follow anyone"];
  if (villages.length > 0 === (expedition !== undefined))
    return ["should have either 1 to 12 villages or an expedition"];
  if (expedition) return faultIn("the expedition", () => checkExpedition(expedition, stats));
  return villages.flatMap((each, index) => faultIn(`village ${index + 1}`, () => checkVillage(each, stats)));
}

export const setupSchema: v.GenericSchema<unknown, RaidSetup> = v.pipe(
  v.strictObject({ tuning, villages: list(village, 0, 12), expedition: v.exactOptional(expeditionSchema) }),
  faultless((setup) => faultsOf(setup)[0]),
);

const lean = v.picklist([-1, 0, 1]);

export const commandSchema: v.GenericSchema<unknown, RaidCommand> = v.variant("type", [
  v.strictObject({ type: v.literal("hero"), hero: v.picklist(heroKinds), at: v.optional(point) }),
  v.strictObject({ type: v.literal("steer"), x: lean, y: lean, creep: v.optional(v.boolean()) }),
  v.strictObject({ type: v.literal("attack"), on: v.boolean() }),
  v.strictObject({ type: v.literal("special") }),
  v.strictObject({ type: v.literal("ironFist") }),
  v.strictObject({ type: v.literal("deploy"), troop: v.picklist(troopKinds), at: point }),
  v.strictObject({ type: v.literal("cast"), spell: v.picklist(spellKinds), at: v.optional(point) }),
  v.strictObject({ type: v.literal("rally"), at: point }),
  v.strictObject({ type: v.literal("retreat") }),
  chooseSchema,
]);
