import { nameOf } from "../games/entry.ts";
import { Dailies, dailyMode } from "../runs/dailies.ts";
import { today } from "../runs/days.ts";
import type { MatchRequest } from "../runs/match-request.ts";
import { recordRun } from "../runs/run.ts";
import type { App, LoadedGame, Session } from "./app.ts";
import { newSession, resume } from "./sessions.ts";

/** Makes a daily game the first try. It is stored before its first tick, so that no way of leaving it gives another. */
export async function asFirstTry(app: App, practice: Session): Promise<Session> {
  const { match, autosave } = practice;
  const marks = practice.origin.marks.filter((mark) => mark !== "practice");
  const origin = { ...practice.origin, marks, firstTry: app.archive.nextOrder() };
  if (autosave) await app.store(() => app.archive.store(autosave, recordRun(match, origin)));
  return { ...practice, origin, stored: app.saveFailure === null };
}

/** Begins today's first try, or goes on with one that was left. Anything else is practice. */
export async function playDaily(app: App, loaded: LoadedGame, choice: MatchRequest = {}): Promise<void> {
  const { day = today() } = choice;
  const firstTry = (await Dailies.read(app.archive)).firstTry(day, nameOf(loaded));
  if (firstTry?.autosave) return resume(app, await app.archive.open(firstTry.autosave), firstTry.autosave);
  const practice = newSession(app, loaded, { ...choice, mode: dailyMode(loaded.game).name, daily: true, day });
  app.play(firstTry || day !== today() ? practice : await asFirstTry(app, practice));
}
