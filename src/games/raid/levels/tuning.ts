import type { Blow, TroopStats, Tuning, Weapon } from "../rules/setup.ts";

// The campaign's figures come first and in full. The other modes say only where they differ.

const TOUCHING = 1.5;

const cannon: Weapon = {
  damage: 10,
  reload: 1,
  range: 10,
  square: false,
  blind: 0,
  hits: "ground",
  splash: 0,
  flight: 0.2,
  homing: true,
};
const wizard: Weapon = { ...cannon, range: 16, hits: "both", splash: 1 };
const mortar: Weapon = {
  ...cannon,
  damage: 30,
  reload: 3.5,
  range: 12,
  blind: 3,
  splash: 1,
  flight: 1.5,
  homing: false,
};
const airDefence: Weapon = { ...cannon, damage: 45, range: 9, hits: "air" };

const footSoldier = { reach: TOUCHING, flies: false, prefers: "unenclosed", blast: 0, wallFactor: 1 } as const;
const barbarian: TroopStats = { ...footSoldier, health: 30, damage: 3, pace: 0.5, ragePace: 0.1 };
const archer: TroopStats = { ...footSoldier, health: 15, damage: 1.5, pace: 0.25, ragePace: 0.25, reach: 12 };
const balloon: TroopStats = { ...archer, health: 30, damage: 6, reach: 0, flies: true, prefers: "defence" };
const giant: TroopStats = { ...footSoldier, health: 300, damage: 4, pace: 0.8, ragePace: 0.4, prefers: "defence" };
const breaker: TroopStats = {
  ...footSoldier,
  health: 12,
  damage: 5,
  pace: 0.25,
  ragePace: 0.125,
  prefers: "enclosed",
  blast: 2.3,
  wallFactor: 20,
};

const blow: Blow = { damage: 5, size: 0, distance: 0, radius: 0, single: false, delay: 0 };
const sword: Blow = { ...blow, radius: TOUCHING, single: true };
const hero = { width: 3, height: 2, pace: 0.25, ragePace: 0.125, cooldown: 2, ironFist: null };

export const campaignTuning: Tuning = {
  buildings: {
    hall: { width: 4, height: 3, health: 300, points: 500, weapon: null },
    cannon: { width: 2, height: 1, health: 50, points: 100, weapon: cannon },
    wizard: { width: 2, height: 2, health: 50, points: 150, weapon: wizard },
    mortar: { width: 2, height: 2, health: 120, points: 150, weapon: mortar },
    airDefence: { width: 2, height: 2, health: 200, points: 150, weapon: airDefence },
    hut: { width: 1, height: 1, health: 20, points: 50, weapon: null },
    wall: { width: 1, height: 1, health: 10, points: 0, weapon: null },
  },
  troops: { barbarian, archer, balloon, giant, breaker },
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
};

const { buildings, troops, heroes } = campaignTuning;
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
