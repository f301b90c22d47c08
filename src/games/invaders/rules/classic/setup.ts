import * as v from "valibot";
import { amount, list, whole } from "../../../../core/schema.ts";
import { RANKS } from "../field.ts";
import type { Handling } from "../helm.ts";

export interface Stage {
  number: number;
  /** How many of each side's bullets may be in the air. */
  shots: number;
  bombs: number;
  /** Units a tick. */
  bombSpeed: number;
  /** The least ticks between two bombs. */
  bombGap: number;
  /** Ticks between strides while all forty are alive. */
  pace: number;
  /** Counted from the top. */
  armouredRanks: number;
  barriers: number;
}

/** Speeds are in units a tick, and times in ticks. */
export interface Tuning extends Handling {
  lives: number;
  shotSpeed: number;
  reload: number;
  /** Ticks between the last alien's strides. */
  fastestPace: number;
  safety: number;
  powerLasts: number;
  saucerEvery: number;
  /** Hits in a row for each step of the multiplier. */
  streakStep: number;
}

export interface Setup {
  stages: Stage[];
  /** After the last stage come harder ones, for ever. */
  endless: boolean;
  tuning: Tuning;
}

const MOST_BOMBS = 31;

export const setupSchema: v.GenericSchema<unknown, Setup> = v.strictObject({
  stages: list(
    v.strictObject({
      number: whole(1, 99),
      shots: whole(1, 20),
      bombs: whole(0, MOST_BOMBS),
      bombSpeed: amount(0.25, 4),
      bombGap: whole(1, 600),
      pace: whole(1, 6000),
      armouredRanks: whole(0, RANKS),
      barriers: whole(0, 6),
    }),
    1,
    20,
  ),
  endless: v.boolean(),
  tuning: v.strictObject({
    lives: whole(1, 9),
    shipSpeed: amount(0.25, 4),
    runUp: whole(1, 600),
    // No more than a brick a tick, or a shot could pass through one.
    shotSpeed: amount(1, 4),
    reload: whole(1, 600),
    fastestPace: whole(1, 6000),
    safety: whole(0, 600),
    powerLasts: whole(1, 6000),
    saucerEvery: whole(60, 1_000_000),
    streakStep: whole(1, 99),
  }),
});

/** The stage that follows another in an endless game. */
export function harder(stage: Stage): Stage {
  return {
    ...stage,
    number: stage.number + 1,
    bombs: Math.min(MOST_BOMBS, stage.bombs + 2),
    bombSpeed: Math.min(4, stage.bombSpeed * 1.06),
    bombGap: Math.max(2, stage.bombGap - 1),
    pace: Math.max(1, stage.pace - 1),
    armouredRanks: Math.min(RANKS, stage.armouredRanks + 1),
  };
}
