import type { Choice } from "../../../core/game.ts";
import { copy } from "../../../core/json.ts";
import type { Difficulty } from "../../../core/rules.ts";
import { boonNames, boonRows } from "../rules/expedition/boons.ts";
import type { Depth, Expedition, StyleName, VillagePlan } from "../rules/expedition/setup.ts";
import { buildingKinds, buildingRows, spellKinds, statsOf, TOUCHING, troopKinds, troopRows } from "../rules/kinds.ts";
import type { Blow, RaidSetup, Tuning } from "../rules/setup.ts";

const buildings = statsOf(buildingRows, buildingKinds);
const troops = statsOf(troopRows, troopKinds);
const { hall, cannon, wizard, mortar, airDefence, hut, wall } = buildings;
const blow: Blow = { damage: 12, size: 0, distance: 0, radius: 0, single: true, delay: 0 };
/** One tile, so that a hero fits any street or breach that the army does. */
const hero = { width: 1, height: 1, pace: 0.3, ragePace: 0.2 };

/** The health of the hall in a village that a player made. Each depth has its own. */
const BUILT_HALL = 2400;
/** The length of a siege, by its goal. The citadel is meant to be lost to its towers, and not to the clock. */
const SECONDS = { star: 240, hall: 300 };

// biome-ignore format: a row to a kind
export const expeditionTuning: Tuning = {
  buildings: {
    ...buildings,
    hall: { ...hall, health: BUILT_HALL },
    cannon: { ...cannon, health: 540, weapon: { ...cannon.weapon, damage: 12, reload: 1.2, range: 6, flight: 0.3 } },
    wizard: { ...wizard, health: 500, weapon: { ...wizard.weapon, damage: 15, reload: 1.8, range: 5, flight: 0.4 } },
    mortar: { ...mortar, health: 460, weapon: { ...mortar.weapon, damage: 26, reload: 4, range: 10 } },
    airDefence: { ...airDefence, health: 600, weapon: { ...airDefence.weapon, damage: 28, range: 8, flight: 0.4, splash: 1 } },
    hut: { ...hut, health: 190 },
    wall: { ...wall, health: 240 },
  },
  troops: {
    ...troops,
    barbarian: { ...troops.barbarian, health: 45, damage: 2.5, pace: 0.5, ragePace: 0.35, prefers: "any" },
    archer: { ...troops.archer, health: 15, damage: 2.8, pace: 0.5, ragePace: 0.35, reach: 4, prefers: "any" },
    balloon: { ...troops.balloon, health: 150, damage: 16, pace: 0.8, ragePace: 0.55, unarmedFactor: 0.1 },
    giant: { ...troops.giant, health: 480, damage: 3.4, pace: 0.8, ragePace: 0.55, wallFactor: 4, unarmedFactor: 0.2 },
    breaker: { ...troops.breaker, health: 24, damage: 12, wallFactor: 30 },
  },
  heroes: {
    king: { ...hero, health: 520, cooldown: 10, ironFist: { seconds: 6, barbarians: 3 },
      attack: { ...blow, damage: 12, radius: TOUCHING }, special: { ...blow, damage: 60, radius: 2.3, single: false } },
    queen: { ...hero, health: 400, cooldown: 10, ironFist: null,
      attack: { ...blow, damage: 13, size: 5, distance: 2 },
      special: { ...blow, damage: 90, size: 3, distance: 6, delay: 0.8, single: false } },
  },
  spells: {
    rage: { seconds: 10, radius: 4 },
    heal: { seconds: 8, radius: 3.5, power: 22 },
    freeze: { seconds: 8, radius: 3.5 },
    quake: { seconds: 1, radius: 3.2, power: 1 / 3 },
  },
  lastingRage: false,
  nearness: "straight",
  reservesCount: true,
  timeLimit: SECONDS.star,
  aimTime: 0.5,
  detour: 16,
  bonus: { survivor: 0, second: 2, par: SECONDS.star },
};

// biome-ignore format: a table
const tables: Pick<Expedition, "prices" | "arsenal" | "flag" | "starGold"> = {
  prices: {
    barbarian: 6, archer: 6, giant: 28, breaker: 6, balloon: 22, healer: 40, mage: 24, rider: 20, looter: 6,
    rage: 25, heal: 20, freeze: 15, quake: 25,
  },
  arsenal: {
    cannon: { cost: 10, from: 1 }, archerTower: { cost: 10, from: 1 },
    mortar: { cost: 12, from: 2 }, bomb: { cost: 0, from: 2 },
    wizard: { cost: 14, from: 3 }, airDefence: { cost: 7, from: 3 },
    guardhouse: { cost: 14, from: 4 }, spring: { cost: 0, from: 4 },
    hiddenTower: { cost: 11, from: 5 }, mine: { cost: 0, from: 5 },
    beam: { cost: 16, from: 6 },
  },
  flag: { radius: 8, seconds: 7, rest: 15 },
  starGold: 20,
};

const early: StyleName[] = ["rings", "lure", "river", "cliff", "twins"];
const any: StyleName[] = [...early, "compartments", "moat"];

/** `savings` is what a village that is played alone adds to the purse, for what the earlier ones would have left. */
// biome-ignore format: a row to a depth
const depths: (Omit<Depth, "number" | "goal" | "seconds"> & { title: string; savings: number })[] = [
  { title: "The border", budget: 30, traps: 0, storehouses: 2, hoard: 50, hall: 1600, wardstones: 0, ramparts: "none", styles: early, levy: 200, cap: 200, savings: 0 },
  { title: "The farmlands", budget: 46, traps: 2, storehouses: 2, hoard: 75, hall: 2000, wardstones: 0, ramparts: "none", styles: any, levy: 60, cap: 280, savings: 230 },
  { title: "The market towns", budget: 68, traps: 3, storehouses: 3, hoard: 80, hall: 2400, wardstones: 0, ramparts: "none", styles: any, levy: 60, cap: 360, savings: 320 },
  { title: "The garrisons", budget: 92, traps: 4, storehouses: 3, hoard: 105, hall: 2800, wardstones: 0, ramparts: "keep", styles: any, levy: 60, cap: 440, savings: 410 },
  { title: "The marches", budget: 116, traps: 6, storehouses: 3, hoard: 120, hall: 3200, wardstones: 0, ramparts: "keep", styles: any, levy: 70, cap: 520, savings: 520 },
  { title: "The strongholds", budget: 144, traps: 7, storehouses: 4, hoard: 120, hall: 3600, wardstones: 0, ramparts: "keep", styles: any, levy: 70, cap: 600, savings: 600 },
  { title: "The citadel", budget: 216, traps: 10, storehouses: 3, hoard: 60, hall: 3600, wardstones: 3, ramparts: "all", styles: ["citadel"], levy: 200, cap: 1200, savings: 920 },
];

export const depthTitles = depths.map(({ title }) => title);

/** What the villages' budgets and halls are multiplied by. */
const might: Record<Difficulty, number> = { easy: 0.62, medium: 1, hard: 1.1 };
/** A second hero is worth about this much more defence. */
const MIGHT_FOR_TWO = 1.12;
const BANNERS = 3;

export function expeditionSetup({ level, difficulty = "medium", players = 1 }: Choice): RaidSetup {
  const strength = might[difficulty] * (players > 1 ? MIGHT_FOR_TWO : 1);
  const played = depths.flatMap(({ title: _title, savings, ...depth }, index): Depth[] => {
    const number = index + 1;
    if (level && level !== number) return [];
    const goal = number === depths.length ? "hall" : "star";
    return [
      {
        ...depth,
        number,
        goal,
        seconds: SECONDS[goal],
        budget: Math.round(depth.budget * strength),
        hall: Math.round(depth.hall * strength),
        levy: depth.levy + (level ? savings : 0),
      },
    ];
  });
  const expedition: Expedition = {
    ...tables,
    players,
    difficulty,
    depths: played,
    banners: level ? 1 : BANNERS,
    wares: ["barbarian", "archer", "giant", "rage"],
    headStart: (level ?? 1) - 1,
    boons: Object.fromEntries(boonNames.map((name) => [name, boonRows[name].strength])),
  };
  return copy({ tuning: expeditionTuning, villages: [], expedition });
}

/** In each storehouse of a village that a player made. The attacker may spend it there. */
const BUILT_HOARD = 40;

/** One siege of a village that a player made, with every troop and spell, and no boons. */
export function planSetup({ name, hint, purse, map }: VillagePlan, players = 1, mark?: Expedition["mark"]): RaidSetup {
  const { letter, stats } = buildingRows.storehouse;
  const storehouses = [...map.join("")].filter((each) => each === letter).length / (stats.width * stats.height);
  const cap = purse + Math.floor(storehouses) * BUILT_HOARD;
  const depth: Depth = {
    number: 1,
    budget: 0,
    traps: 0,
    storehouses: 0,
    hoard: BUILT_HOARD,
    hall: BUILT_HALL,
    seconds: SECONDS.star,
    wardstones: 0,
    ramparts: "none",
    styles: ["rings"],
    levy: purse,
    cap,
    goal: "star",
  };
  const expedition: Expedition = {
    ...tables,
    arsenal: {},
    players,
    depths: [depth],
    plan: { name, hint, purse, map },
    mark,
    banners: 1,
    wares: [...troopKinds, ...spellKinds],
    headStart: 0,
    boons: {},
  };
  return copy({ tuning: expeditionTuning, villages: [], expedition });
}
