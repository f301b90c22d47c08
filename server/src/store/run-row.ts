import type { Insertable } from "kysely";
import { findEntry } from "../../../src/games/catalogue.ts";
import type { Run } from "../../../src/runs/run.ts";
import { choiceTitle } from "../../../src/runs/scores.ts";
import { capitalised, clockTime, figure, plain } from "../../../src/stage/words.ts";
import { newId } from "./ids.ts";
import { packed } from "./packing.ts";
import type { Tables } from "./tables.ts";

/** The row of a run that belongs to nobody yet. `text` is its file. */
export async function runRow(run: Pick<Run, "game" | "summary">, text: string): Promise<Insertable<Tables["runs"]>> {
  const { game } = findEntry(run.game);
  const { result, score, seconds } = run.summary;
  const file = await packed(text);
  return {
    id: newId(),
    title: plain(`${game.title}: ${choiceTitle(game, run.summary)}`),
    caption: `${capitalised(result)} at ${clockTime(seconds)}, with ${figure(score)} points`,
    file,
    bytes: file.length,
    created: Date.now(),
  };
}
