import { buildingRows, statsOf, TOUCHING, troopRows } from "../rules/kinds.ts";
import type { Blow, Tuning } from "../rules/setup.ts";

// The campaign takes each kind's own figures, and the other modes say where they differ. Every run holds its tuning,
// so these list the same kinds for good.

const buildings = statsOf(buildingRows, ["hall", "cannon", "wizard", "mortar", "airDefence", "hut", "wall"]);
const troops = statsOf(troopRows, ["barbarian", "archer", "balloon", "giant", "breaker"]);
const { barbarian, archer, balloon } = troops;
const [cannon, wizard] = [buildingRows.cannon.stats.weapon, buildingRows.wizard.stats.weapon];

const blow: Blow = { damage: 5, size: 0, distance: 0, radius: 0, single: false, delay: 0 };
const sword: Blow = { ...blow, radius: TOUCHING, single: true };
const hero = { width: 3, height: 2, pace: 0.25, ragePace: 0.125, cooldown: 2, ironFist: null };

export const campaignTuning = {
  buildings,
  troops,
  heroes: {
    king: {
      ...hero,
      health: 200,
      attack: sword,
      special: { ...blow, damage: 10, radius: 5 },
      ironFist: { seconds: 5, barbarians: 4 },
    },
    queen: {
      ...hero,
      health: 150,
      attack: { ...blow, damage: 4, size: 5, distance: 8 },
      special: { ...blow, damage: 12, size: 9, distance: 16, delay: 1 },
    },
  },
  spells: { rage: { seconds: 5, radius: null }, heal: { seconds: 5, radius: null } },
  lastingRage: false,
  nearness: "straight",
  reservesCount: true,
  timeLimit: null,
  bonus: { survivor: 40, second: 10, par: 120 },
} satisfies Tuning;

const { heroes } = campaignTuning;
const smallKing = { ...heroes.king, width: 2, height: 2, ironFist: null };

export const skirmishTuning: Tuning = {
  ...campaignTuning,
  buildings: {
    ...buildings,
    hall: { ...buildings.hall, health: 100 },
    hut: { ...buildings.hut, health: 50 },
    cannon: {
      ...buildings.cannon,
      width: 1,
      health: 40,
      weapon: { ...cannon, damage: 25, reload: 0.5, range: 2, square: true, flight: 0.15 },
    },
  },
  troops: {
    ...troops,
    barbarian: { ...barbarian, health: 50, damage: 2, pace: 0.75, ragePace: 0.375, prefers: "any" },
  },
  heroes: {
    ...heroes,
    king: {
      ...smallKing,
      health: 100,
      attack: { ...blow, distance: 1, single: true },
      special: { ...blow, damage: 10, size: 10 },
    },
  },
  lastingRage: true,
  nearness: "manhattan",
  reservesCount: false,
  // The axe outranges the cannons, so patience alone can win: the score is in being quick.
  bonus: { survivor: 20, second: 40, par: 90 },
};

export const siegeTuning: Tuning = {
  ...campaignTuning,
  buildings: {
    hall: { ...buildings.hall, health: 400 },
    cannon: { ...buildings.cannon, health: 130, weapon: { ...cannon, damage: 10, range: 7 } },
    wizard: { ...buildings.wizard, health: 150, weapon: { ...wizard, damage: 15, reload: 1.5, range: 8 } },
    mortar: buildings.mortar,
    airDefence: buildings.airDefence,
    hut: { ...buildings.hut, health: 50 },
    wall: { ...buildings.wall, health: 100 },
  },
  troops: {
    ...troops,
    barbarian: { ...barbarian, pace: 0.3, ragePace: 0.15, prefers: "any" },
    archer: { ...archer, damage: 2, pace: 0.3, ragePace: 0.15, reach: 4, prefers: "any" },
    balloon: { ...balloon, health: 45, damage: 10, pace: 0.6, ragePace: 0.3 },
  },
  heroes: {
    ...heroes,
    king: {
      ...smallKing,
      health: 120,
      attack: { ...sword, damage: 3 },
      special: { ...blow, damage: 10, radius: 3 },
      cooldown: 4,
    },
  },
  spells: { rage: { seconds: 8, radius: 4 }, heal: { seconds: 1.5, radius: 4 } },
  timeLimit: 180,
  bonus: { survivor: 25, second: 5, par: 180 },
};
