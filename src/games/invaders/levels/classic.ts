import type { Choice } from "../../../core/game.ts";
import type { Setup, Stage, Tuning } from "../rules/classic/setup.ts";

const stages: readonly Stage[] = [
  { number: 1, shots: 1, bombs: 3, bombSpeed: 0.95, bombGap: 40, pace: 36, armouredRanks: 0, barriers: 4 },
  { number: 2, shots: 2, bombs: 5, bombSpeed: 1, bombGap: 28, pace: 33, armouredRanks: 0, barriers: 3 },
  { number: 3, shots: 3, bombs: 7, bombSpeed: 1.02, bombGap: 20, pace: 31, armouredRanks: 3, barriers: 2 },
  { number: 4, shots: 4, bombs: 9, bombSpeed: 1.05, bombGap: 13, pace: 29, armouredRanks: 4, barriers: 1 },
  { number: 5, shots: 5, bombs: 11, bombSpeed: 1.08, bombGap: 10, pace: 27, armouredRanks: 5, barriers: 0 },
];

export const stageTitles = ["First contact", "Second wave", "Iron ranks", "Last shelter", "Open sky"];

export const tuning: Tuning = {
  lives: 3,
  shipSpeed: 1.25,
  runUp: 36,
  shotSpeed: 3,
  reload: 11,
  fastestPace: 6,
  safety: 150,
  powerLasts: 540,
  saucerEvery: 1080,
  streakStep: 4,
};

export function classicSetup({ mode, level }: Choice): Setup {
  return { stages: stages.filter(({ number }) => number === (level ?? number)), endless: mode === "endless", tuning };
}
