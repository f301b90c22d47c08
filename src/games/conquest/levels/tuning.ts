import type { Tuning } from "../rules/setup.ts";

export const tuning: Tuning = {
  score: 600,
  consolation: 2,
  growth: 1,
  cap: 30,
  gate: { interval: 0.25, rank: 30 },
  troops: {
    standard: { speed: 45, health: 1 },
    strong: { speed: 45, health: 2 },
    fast: { speed: 90, health: 1 },
  },
  collision: 6,
  fire: { range: 70, interval: 1.5, speed: 180 },
  weather: { interval: 5, radius: 40, speed: 60, slowing: 0.5, strike: 30 },
  climate: {
    spring: { rain: 2, blizzard: 1, lightning: 2 },
    summer: { rain: 1, blizzard: 1, lightning: 3 },
    autumn: { rain: 1, blizzard: 1, lightning: 1 },
    winter: { rain: 1, blizzard: 3, lightning: 1 },
    night: { rain: 1, blizzard: 2, lightning: 2 },
  },
  thinking: { easy: 6, medium: 5, hard: 1 },
};
