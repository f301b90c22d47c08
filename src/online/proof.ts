import type { CustomLevel, Game } from "../core/game.ts";
import type { Kinds } from "../core/rules.ts";
import { check } from "../core/schema.ts";
import { resolveChoice } from "../runs/match-request.ts";
import type { Run } from "../runs/run.ts";

/** Why a run cannot stand as proof that a level can be won; null if it can. Whether it plays out as it says is not asked. */
export function whyNoProof(game: Game, custom: CustomLevel<Kinds>, { summary, setup }: Run): string | null {
  if (summary.result !== "won") return `it is ${summary.result}, and a level is published with a run that wins it.`;
  const shortcut = summary.marks.find((mark) => mark === "cheated" || mark === "skipped");
  if (shortcut) return `it is marked "${shortcut}", and a level has to be won fairly.`;
  const choice = resolveChoice(game, { custom, difficulty: summary.difficulty, players: summary.players });
  // Only what affects play counts, so a level can be renamed after it has been won.
  const essence = (given: unknown): string =>
    JSON.stringify(game.essence(check(game.rules.setupSchema, given, "setup"), choice.mode));
  const isOfLevel = essence(setup) === essence(custom.setup(choice));
  return isOfLevel ? null : "it was played on another level, or on this one before a change.";
}
