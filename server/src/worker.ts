// What is done with a stranger's file, on a thread of its own: see `workers.ts`.

import * as v from "valibot";
import { film } from "../../src/arcade/film.ts";
import { encodePng } from "../../src/cli/export/png.ts";
import { readLevel } from "../../src/core/game.ts";
import { parseJson } from "../../src/core/json.ts";
import { Problem, within } from "../../src/core/problem.ts";
import { check } from "../../src/core/schema.ts";
import { findEntry, playbackOf } from "../../src/games/catalogue.ts";
import { whyNoProof } from "../../src/online/proof.ts";
import { resolveChoice } from "../../src/runs/match-request.ts";
import type { Run } from "../../src/runs/run.ts";
import { readRun } from "../../src/runs/run-file.ts";
import { decodeText, refuseBinary } from "../../src/runs/stored-file.ts";
import { plain } from "../../src/stage/words.ts";
import type { ProvedLevel } from "./store/levels.ts";
import type { RunFile } from "./store/runs.ts";

/** A picture is filmed for this long first, so that it has the sparks and smoke of its moment. */
const RUN_UP = { seconds: 1, framesPerSecond: 25 };
/** How far into a run its picture is taken: the fight is on, and its end is not given away. */
const PICTURED_SHARE = 0.6;

/** A file's text, or the JSON that it holds. */
const file = v.pipe(
  v.custom<string | object>((value) => typeof value === "string" || value instanceof Object, "should be a file's text"),
  v.transform((value) => (typeof value === "string" ? value : JSON.stringify(value))),
);

function verified(text: string): Run {
  const run = readRun(text);
  playbackOf(run).finish();
  return run;
}

export const tasks = {
  checkRun(bytes: Uint8Array): RunFile {
    const text = decodeText(bytes);
    const { game, summary } = within("The run", () => verified(text));
    return { game, summary, text };
  },

  checkLevel(bytes: Uint8Array): ProvedLevel {
    const body = within("The request", () => parseJson(decodeText(bytes)));
    const { level: text, proof } = check(v.object({ level: file, proof: file }), body);
    const run = within("The proof", () => verified(proof));
    const { game } = findEntry(run.game);
    const custom = within("The level", () => {
      if (!game.levelCodec) throw new Problem(`its proof is a run of ${game.title}, which has no level files.`);
      refuseBinary(text, "a level");
      // A map holds no name: it goes by its file's, which the proof has kept.
      return readLevel(game.levelCodec, text, run.summary.title ?? "Untitled");
    });
    const reason = within("The proof", () => whyNoProof(game, custom, run));
    if (reason) throw new Problem(`The proof: ${reason}`);
    const { mode } = resolveChoice(game, { custom });
    const title = plain(custom.title);
    return { game: run.game, mode, title, text, proof: { game: run.game, summary: run.summary, text: proof } };
  },

  async drawPicture(text: string): Promise<Uint8Array> {
    const run = readRun(text);
    const until = (PICTURED_SHARE * run.ticks) / findEntry(run.game).game.rules.ticksPerSecond;
    const stretch = { from: Math.max(0, until - RUN_UP.seconds), until, toTheEnd: false };
    return encodePng((await film(run, stretch, RUN_UP.framesPerSecond)).frames);
  },
};

export type Tasks = typeof tasks;

/** An error loses its class on the way between threads, so a Problem goes back as a value. */
export type Reply<T> = { value: T } | { problem: string };

export default async function work([task, input]: [keyof Tasks, never]): Promise<Reply<unknown>> {
  try {
    return { value: await tasks[task](input) };
  } catch (error) {
    if (error instanceof Problem) return { problem: error.message };
    throw error;
  }
}
