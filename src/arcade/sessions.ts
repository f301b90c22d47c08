import { botPlayer } from "../core/bots.ts";
import type { Choice } from "../core/game.ts";
import { range } from "../core/lists.ts";
import type { Match } from "../core/match.ts";
import { Problem } from "../core/problem.ts";
import { nameOf } from "../games/entry.ts";
import type { Job } from "../runs/job.ts";
import { type MatchRequest, startRecording } from "../runs/match-request.ts";
import type { Playback } from "../runs/playback.ts";
import { marked, type Origin, originOf, type Run, recordRun } from "../runs/run.ts";
import { capitalised } from "../stage/words.ts";
import { type App, type LoadedGame, loadGame, type Session } from "./app.ts";

/** As many people as the machine has room for take the first seats, and bots the rest. */
function seating(app: App, match: Match, origin: Origin, wanted = 1): Pick<Session, "origin" | "seats"> {
  const count = Math.min(wanted, match.seats, app.party.room);
  const seated = { ...origin, people: count > 1 ? count : undefined };
  return { origin: count < match.seats ? marked(seated, "bot") : seated, seats: range(count) };
}

/** A deep mode's daily challenge, where only the first try counts. */
export function countsOnce({ game }: LoadedGame, { daily, mode, custom }: MatchRequest): boolean {
  return Boolean(daily) && !custom && game.modes.some(({ name, deep }) => deep && name === mode);
}

/** A daily challenge that counts once begins as practice. `asFirstTry` makes it the try that counts. */
export function newSession(app: App, loaded: LoadedGame, request: MatchRequest, people = request.players): Session {
  const autosave = app.archive.freshPath("autosaves", nameOf(loaded));
  const { match, origin: given } = startRecording(loaded.game, request);
  const origin = countsOnce(loaded, request) ? marked(given, "practice") : given;
  return { loaded, match, ...seating(app, match, origin, people), request, autosave };
}

/** A session that goes on from a match which was played before. */
export function sessionFrom(app: App, loaded: LoadedGame, match: Match, origin: Origin): Session {
  const { mode, level, difficulty, players, title, daily } = origin;
  const official = title === undefined && loaded.game.modes.some(({ name }) => name === mode);
  // A game whose difficulty can be changed may be restarted at another, and its setup has a field of that name.
  const setup = (choice: Choice): unknown =>
    match.standing.currentDifficulty ? Object.assign({}, match.setup, { difficulty: choice.difficulty }) : match.setup;
  const custom = { title: title ?? mode, mode: origin.basis, setup, notices: [] };
  const choice = { mode, level, difficulty, players, daily: daily !== undefined };
  const request = official
    ? { ...choice, day: countsOnce(loaded, choice) ? daily : undefined }
    : { custom, difficulty, players };
  const autosave = app.archive.freshPath("autosaves", nameOf(loaded));
  return { loaded, match, ...seating(app, match, origin, origin.people), request, autosave };
}

/** A bot that has not finished by now never will. */
const BOT_SECONDS = 600;

/** A game that the `auto` bot plays alone. */
export function* botRun({ game }: LoadedGame, request: MatchRequest): Job<Run> {
  const { match, origin } = startRecording(game, request);
  const player = botPlayer(game, "auto", match.seed);
  const lastTick = BOT_SECONDS * match.rules.ticksPerSecond;
  while (!match.result && match.tick < lastTick) {
    match.step(player(match));
    yield match.tick / lastTick;
  }
  return recordRun(match, marked(origin, "bot"));
}

/** Plays a stored game forward to where it stopped, or to its last good moment. */
export function* resuming(playback: Playback): Job<{ match: Match; fault: string | null }> {
  const verdict = yield* playback.verifying();
  const { result } = verdict.match;
  if (result) throw new Problem(`this game is over: it was ${result}. Watch it as a replay instead.`);
  return verdict;
}

/** `path` is the run's place in storage, if it has one. Only an undamaged autosave goes on as the same run. */
export async function resume(app: App, run: Run, path?: string): Promise<void> {
  const { findEntry, playbackOf } = await import("../games/catalogue.ts");
  const { match, fault } = await app.withProgress("Opening the game", resuming(playbackOf(run)));
  const loaded = await loadGame(findEntry(run.game));
  const isAutosave = path?.startsWith("autosaves/");
  // Another window may have saved the game again while it was being played forward here.
  const latest = path && isAutosave ? await app.archive.open(path).catch(() => run) : run;
  if (latest.hash !== run.hash) return resume(app, latest, path);
  const origin = (await app.archive.isOutrun(run)) ? marked(originOf(run), "practice") : originOf(run);
  const session = sessionFrom(app, loaded, match, origin);
  const { autosave } = session;
  // Moving the file makes the game this copy's own, so that another which has it open cannot write over it.
  const stored =
    !fault &&
    autosave &&
    path &&
    isAutosave &&
    (await app.platform.storage.move(path, autosave).then(
      () => true,
      () => false,
    ));
  app.play(stored ? { ...session, stored } : { ...session, origin: marked(session.origin, "reloaded") });
  if (fault) app.notify(`${capitalised(fault)} Resuming from the last good moment.`);
}
