import fc from "fast-check";
import { botPlayer } from "../../src/core/bots.ts";
import { startRecording } from "../../src/runs/match-request.ts";
import { playOut } from "../support/play.ts";

export const SECONDS = 40;

/** Any mode, seed and bot of a game. */
export function anyPlan(game) {
  return fc.record({
    mode: fc.constantFrom(...game.modes.map(({ name }) => name)),
    seed: fc.nat(0xffff_ffff),
    bot: fc.constantFrom("auto", "random"),
  });
}

export function played(game, { mode, seed, bot }, seconds = SECONDS) {
  const { match, origin } = startRecording(game, { mode, seed });
  return { match: playOut(match, botPlayer(game, bot, seed), seconds), origin };
}
