import { Match } from "../core/match.ts";
import type { Answer } from "../games/context.ts";
import { nameOf } from "../games/entry.ts";
import type { MatchRequest } from "../runs/match-request.ts";
import { isFirstTry, marked } from "../runs/run.ts";
import { clockTime } from "../stage/words.ts";
import type { App, Session } from "./app.ts";
import { ask, confirm } from "./screens/dialogs.ts";
import { newSession, sessionFrom } from "./sessions.ts";

/** A game that is younger than this is restarted without a question. */
const BRIEF_SECONDS = 10;

/** Starts the game anew, at the difficulty that it has come to. */
function playAgain(
  app: App,
  { loaded, match, request, seats, autosave, onEnd, room }: Session,
  changes?: MatchRequest,
): void {
  const difficulty = match.standing.currentDifficulty ?? request.difficulty;
  const wanted = { ...request, difficulty, ...changes };
  if (room?.again) {
    room.again(wanted);
    return;
  }
  const fresh = newSession(app, loaded, wanted, seats.length);
  app.play(autosave ? fresh : { ...fresh, autosave, onEnd });
}

/** Starts a challenge anew: the same game, against the same run. */
function raceAgain(app: App, { loaded, match, origin }: Session): void {
  const fresh = { ...origin, firstTry: undefined, marks: origin.marks.filter((mark) => mark === "custom") };
  const rematch = new Match(match.rules, match.setup, match.seed);
  app.play(sessionFrom(app, loaded, rematch, marked(fresh, origin.daily ? "practice" : "seeded")));
}

/** Leaves a game, and starts it again from the beginning. */
export function retry(app: App, session: Session, leave: () => void): void {
  const { loaded, match, autosave } = session;
  leave();
  // A game that was given up can still be watched, but does not push out those that are waiting to be continued.
  const replay = app.archive.freshPath("replays", nameOf(loaded));
  const isSaved = autosave && !match.result && (match.tick > 0 || session.stored);
  if (isSaved) app.store(() => app.platform.storage.move(autosave, replay));
  if (session.origin.ghost) raceAgain(app, session);
  else playAgain(app, session);
}

/** Like `retry`, but asks first if there is something to lose. `level` is the one being played, from 1. */
export function askToRestart(app: App, session: Session, level: number, leave: () => void): void {
  const { loaded, match, origin, autosave } = session;
  const seconds = match.tick / match.rules.ticksPerSecond;
  const restart = (): void => retry(app, session, leave);
  if (isFirstTry(origin)) {
    confirm(
      app,
      "This first try is the one that counts. Give it up, and start again for practice?",
      "Give up",
      restart,
    );
    return;
  }
  if (seconds < BRIEF_SECONDS && (level === 1 || origin.level)) {
    restart();
    return;
  }
  const levels = loaded.game.modes.find(({ name }) => name === origin.mode)?.levels ?? [];
  const playAlone = (): void => {
    leave();
    playAgain(app, session, { level });
  };
  const ways: Answer[] =
    level > 1 && level <= levels.length && !origin.level
      ? [
          { label: `Level ${level} alone; this game stays saved`, key: "a", onPress: playAlone },
          { label: "The whole game, from level 1", key: "y", onPress: restart },
        ]
      : [{ label: "Restart", key: "y", onPress: restart }];
  const loss = autosave ? " A game that is given up can be watched, but not continued." : "";
  ask(app, `Restart after ${clockTime(seconds)} of play?${loss}`, [{ label: "Cancel", key: "n" }, ...ways]);
}
