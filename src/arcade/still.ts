import { Problem } from "../core/problem.ts";
import { findEntry, playbackOf } from "../games/catalogue.ts";
import { inSlices } from "../runs/job.ts";
import { modePlayed } from "../runs/run.ts";
import type { ListedRun } from "../runs/run-index.ts";
import type { Playfield } from "../stage/playfield.ts";
import type { App } from "./app.ts";
import { Presentation } from "./presentation.ts";

/** Keeps a long run from holding up the list that it stands behind. */
const LATEST_SECONDS = 45;

/** A picture from the thick of a run, to stand behind a list. A run that does not open has none. */
export async function stillOf(app: App, listed: ListedRun | undefined): Promise<Playfield | undefined> {
  if (!listed) return undefined;
  try {
    const run = await app.archive.open(listed.path);
    const playback = playbackOf(run);
    const ui = await findEntry(run.game).loadUi();
    const tick = Math.min(run.ticks >> 1, LATEST_SECONDS * playback.rules.ticksPerSecond);
    const match = await inSlices(playback.playingTo(playback.start(), tick));
    return new Presentation({ ui, match, bindings: () => ui.bindings(modePlayed(run.summary)) }).playfield(false);
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}
