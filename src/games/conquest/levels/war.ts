import type { Choice } from "../../../core/game.ts";
import { Problem } from "../../../core/problem.ts";
import type { Difficulty } from "../../../core/rules.ts";
import type { Level, Tuning } from "../rules/setup.ts";
import { mapKindNames } from "../rules/war/rows.ts";
import { type Scenario, sideCount, type WarSetup, type WarTuning } from "../rules/war/setup.ts";
import { tuning } from "./tuning.ts";

const maps = [...mapKindNames];

// biome-ignore format: a table
export const scenarios: readonly Scenario[] = [
  { name: "Duel", idea: "One rival. Take its cities, or break its will.", sides: 2, maps },
  { name: "Three crowns", idea: "Three sides, each for itself. Whoever strikes first may be struck next.", sides: 3, maps },
  { name: "Four corners", idea: "Four sides. Settle with your neighbour before the far two do.", sides: 4, maps },
  {
    name: "Alliance", idea: "Two against two. Reinforce your ally, and mark what you want attacked.", sides: 4, maps,
    teams: [["player", "green"], ["enemy", "gold"]],
  },
  { name: "The Hill", idea: "Hold the middle for 60 seconds in all. People above its limit drift away.", sides: 3, maps, hill: 110 },
];

/** Quick enough to stop a trickle, while an army that leaves in 1.5 s loses about a dozen. So battles come in waves. */
const TOWN_FIRE = { range: 75, interval: 0.2 };

/** Troops march a little slower than in the other modes, since roads speed them, and storms are fewer. */
const field: Tuning = {
  ...tuning,
  troops: {
    standard: { speed: 36, health: 1 },
    strong: { speed: 36, health: 2 },
    fast: { speed: 58, health: 1 },
  },
  gate: { interval: 0.25, rank: 6 },
  collision: 8,
  fire: { ...TOWN_FIRE, speed: 600 },
  weather: { ...tuning.weather, interval: 15 },
  thinking: { easy: 10, medium: 3, hard: 1 },
};

// biome-ignore format: a table
const skills: WarTuning["skills"] = {
  easy: { plans: 1, sources: 2, blur: 45, foresight: 0, wariness: 0, thrift: 30, restraint: 999, greed: 1, patience: 8, hoard: 20, distraction: 4, levy: 0 },
  medium: { plans: 2, sources: 4, blur: 25, foresight: 0.2, wariness: 0.4, thrift: 70, restraint: 999, greed: 1.2, patience: 18, hoard: 9, distraction: 2.5, levy: 0 },
  hard: { plans: 4, sources: 5, blur: 0, foresight: 0.7, wariness: 0.45, thrift: 85, restraint: 55, greed: 1, patience: 20, hoard: 4, distraction: 0, levy: 15 },
};

export const warTuning: WarTuning = {
  towns: [
    { cost: 10, growth: 1, cap: 1, walls: 1, ...TOWN_FIRE },
    { cost: 15, growth: 1.5, cap: 1.5, walls: 1, ...TOWN_FIRE },
    { cost: 42, growth: 2.7, cap: 2.5, walls: 1.15, ...TOWN_FIRE },
  ],
  tower: { cost: 10, growth: 0, cap: 2, walls: 3, range: 220, interval: 0.1 },
  forge: { cost: 12, growth: 0, cap: 1, walls: 1, ...TOWN_FIRE },
  sparse: { people: 10, growth: 0.5 },
  building: 4,
  might: [1, 1.35, 1.6, 1.75],
  pace: { open: 1, road: 1.6, woods: 0.6, river: 0.9, sea: 1, mountain: 1, bridge: 1.6, pass: 0.8 },
  powers: {
    storm: { losses: 90, warning: 1.5, seconds: 5, strength: 65 },
    march: { losses: 150, warning: 0.5, seconds: 10, strength: 2 },
    shield: { losses: 90, warning: 0.5, seconds: 12, strength: 1 },
    turn: { losses: 220, warning: 3, seconds: 0, strength: 14 },
  },
  choosing: 20,
  supply: { keep: 10, batch: 5 },
  mark: 20,
  hill: 60,
  ice: { open: 50, frozen: 35, warning: 6 },
  limits: { from: 360, share: 0.5, last: 0.2, until: 480 },
  despair: 5,
  skills,
  tempers: {
    rusher: { attack: 1.6, raise: 0.9, tower: 0.8, forge: 1.3, caution: 0.8, spite: 0.9 },
    builder: { attack: 1.1, raise: 1.1, tower: 1.15, forge: 1.3, caution: 1.1, spite: 0.9 },
    opportunist: { attack: 1.2, raise: 0.9, tower: 1, forge: 1.6, caution: 1, spite: 1.5 },
  },
};

export function warSetup(battles: (Scenario | Level)[], difficulty: Difficulty, players = 1): WarSetup {
  const small = battles.find((battle) => sideCount(battle) < players);
  if (small) throw new Problem(`${small.name} has ${sideCount(small)} sides, so it cannot seat ${players}.`);
  return { battles, difficulty, tuning: field, war: warTuning, ...(players > 1 && { players }) };
}

/** Alone, all five in a row. Several people with no level get the scenario that has a side for each. */
export function scenariosFor({ level, players = 1 }: Choice): Scenario[] {
  if (level === undefined && players === 1) return [...scenarios];
  const number = level ?? players - 1;
  return scenarios.slice(number - 1, number).map((scenario) => {
    // People take the first seats, and two who choose an alliance mean to be allies.
    const teams: Scenario["teams"] = [
      ["player", "enemy"],
      ["green", "gold"],
    ];
    return scenario.teams && players > 1 ? { ...scenario, teams } : scenario;
  });
}
