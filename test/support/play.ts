import { botPlayer, playOut } from "../../src/core/bots.ts";
import { Match } from "../../src/core/match.ts";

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
