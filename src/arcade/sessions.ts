import type { Match } from "../core/match.ts";
import { Problem } from "../core/problem.ts";
import { findEntry, nameOf, playbackOf } from "../games/catalogue.ts";
import { type MatchRequest, startRecording } from "../runs/match-request.ts";
import { marked, type Origin, originOf, type Run } from "../runs/run.ts";
import { capitalised } from "../stage/words.ts";
import { type App, type LoadedGame, loadGame, type Session } from "./app.ts";

export function newSession(app: App, loaded: LoadedGame, request: MatchRequest): Session {
  const autosave = app.archive.freshPath("autosaves", nameOf(loaded));
  return { ...startRecording(loaded.game, request), loaded, request, autosave };
}

/** A session that goes on from a match which was played before. */
export function sessionFrom(app: App, loaded: LoadedGame, match: Match, origin: Origin): Session {
  const { mode, level, difficulty, players, title, daily } = origin;
  const official = title === undefined && loaded.game.modes.some(({ name }) => name === mode);
  const custom = { title: title ?? mode, setup: () => match.setup, notices: [] };
  const request = official ? { mode, level, difficulty, players, daily: daily !== undefined } : { custom, difficulty };
  return { loaded, match, origin, request, autosave: app.archive.freshPath("autosaves", nameOf(loaded)) };
}

/** A stored game, played forward to where it stopped. */
interface Resumption {
  run: Run;
  match: Match;
  fault: string | null;
}

export function prepareToResume(run: Run): Resumption {
  const { match, fault } = playbackOf(run).verify();
  if (match.result) throw new Problem(`this game is over: it was ${match.result}. Watch it as a replay instead.`);
  return { run, match, fault };
}

/** `path` is the run's place in storage, if it has one. Only a sound autosave goes on as the same run. */
export async function resume(app: App, { run, match, fault }: Resumption, path?: string): Promise<void> {
  const loaded = await loadGame(findEntry(run.game));
  const session = sessionFrom(app, loaded, match, originOf(run));
  const { autosave } = session;
  // Moving the file makes the game this copy's own, so that another which has it open cannot write over it.
  const stored =
    !fault &&
    autosave &&
    path?.startsWith("autosaves/") &&
    (await app.platform.storage.move(path, autosave).then(
      () => true,
      () => false,
    ));
  app.play(stored ? { ...session, stored } : { ...session, origin: marked(session.origin, "reloaded") });
  if (fault) app.notify(`${capitalised(fault)} Resuming from the last good moment.`);
}
