import { botPlayer, type Player } from "../../src/core/bots.ts";
import { Match } from "../../src/core/match.ts";
import type { Kinds } from "../../src/core/rules.ts";

export function playOut<K extends Kinds>(match: Match<K>, player: Player<K>, maxSeconds: number): Match<K> {
  const lastTick = maxSeconds * match.rules.ticksPerSecond;
  while (!match.result && match.tick < lastTick) match.step(player(match));
  return match;
}

/** A whole game on an official setup, played by a built-in bot. */
export function botGame(game, choice, seed, bot = "auto", maxSeconds = 900) {
  const match = new Match(game.rules, game.setup(choice, seed), seed);
  return playOut(match, botPlayer(game, bot, seed), maxSeconds);
}

/** Lets game time pass, and returns the events that it brought. */
export function wait(match, seconds) {
  const events = [];
  match.listen((event) => events.push(event));
  for (let tick = Math.round(seconds * match.rules.ticksPerSecond); tick > 0; tick--) match.step();
  match.listen(null);
  return events;
}
