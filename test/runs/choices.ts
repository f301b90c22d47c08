import { range } from "../../src/core/lists.ts";
import { difficulties } from "../../src/core/rules.ts";
import { resolveChoice } from "../../src/runs/match-request.ts";

/** Every level, difficulty and number of players that a mode offers. */
export function choicesOf(game, { name, levels, difficulty, players = 1 }) {
  return range(levels.length + 1).flatMap((level) =>
    (difficulty ? difficulties : [undefined]).flatMap((each) =>
      range(players).map((more) =>
        resolveChoice(game, { mode: name, level: level || undefined, difficulty: each, players: more + 1 }),
      ),
    ),
  );
}
