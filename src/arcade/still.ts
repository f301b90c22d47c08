import { Problem } from "../core/problem.ts";
import { findEntry, playbackOf } from "../games/catalogue.ts";
import type { Run } from "../runs/run.ts";
import type { Playfield } from "../stage/playfield.ts";
import { Presentation } from "./presentation.ts";

/** Keeps a long run from holding up the list that it stands behind. */
const LATEST_SECONDS = 45;

/** A picture from the thick of a run, to stand behind a list. A run that does not open has none. */
export async function stillOf(run: Run | undefined): Promise<Playfield | undefined> {
  if (!run) return undefined;
  try {
    const playback = playbackOf(run);
    const ui = await findEntry(run.game).loadUi();
    const tick = Math.min(run.ticks >> 1, LATEST_SECONDS * playback.rules.ticksPerSecond);
    const match = playback.playTo(playback.start(), tick);
    return new Presentation({ ui, match, bindings: () => ui.bindings(run.summary.mode) }).playfield(false);
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}
