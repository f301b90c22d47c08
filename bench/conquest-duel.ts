import { SeededDice } from "../src/core/dice.ts";
import { Match } from "../src/core/match.ts";
import { conquest } from "../src/games/conquest/game.ts";
import { minds } from "../src/games/conquest/rules/minds/index.ts";
import { toTicks } from "../src/games/conquest/rules/setup.ts";
import { playOut } from "../test/support/play.ts";

/** One difficulty plays the player's side, at its own pace, against another. Running out of score is nobody's win. */
export function duel(choice, blue, red, seed) {
  const setup = conquest.setup({ ...choice, difficulty: red }, seed);
  const dice = new SeededDice(~seed);
  const every = toTicks(setup.tuning.thinking[blue]);
  const player = (match) => ((match.tick + 1) % every === 0 ? minds[blue](match.view, "player", dice) : []);
  const { result, view } = playOut(new Match(conquest.rules, setup, seed), player, 900);
  const winner = result === "won" ? blue : view.score > 0 ? red : null;
  return { winner, seed, seconds: view.seconds };
}
