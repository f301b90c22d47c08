import type { Match } from "../core/match.ts";
import type { Difficulty } from "../core/rules.ts";
import type { GameContext } from "../games/context.ts";
import { nameOf } from "../games/entry.ts";
import { type Run, recordRun } from "../runs/run.ts";
import type { App, LoadedGame } from "./app.ts";
import { playDaily } from "./daily.ts";
import { ask, askText } from "./screens/dialogs.ts";
import { openReplay } from "./screens/replay.ts";
import { botRun, countsOnce, newSession } from "./sessions.ts";
import { exportFile, importFile, share } from "./transfer.ts";

export function contextFor(app: App, loaded: LoadedGame, difficulty: () => Difficulty | undefined): GameContext {
  const { server } = app.platform;
  let lastWin: Run | undefined;
  const testPlay: GameContext["testPlay"] = (request, onEnd) => {
    const session = newSession(app, loaded, request);
    const noteWin = (match: Match): void => {
      if (match.result === "won") lastWin = recordRun(match, session.origin);
      onEnd?.(match);
    };
    app.play({ ...session, autosave: null, onEnd: noteWin });
  };
  const publish = async (at: string, text: string): Promise<void> => {
    const { publishLevel } = await import("../online/screens/publish.ts");
    publishLevel(app, at, { loaded, context, lastWin: () => lastWin }, text);
  };
  const context: GameContext = {
    get difficulty(): Difficulty | undefined {
      return difficulty();
    },
    get playerName(): string {
      return app.settings.player;
    },
    storage: app.platform.storage,
    open: (screen) => app.open(screen),
    back: () => app.back(),
    notify: (message) => app.notify(message),
    sound: (sound) => app.sound(sound),
    attempt: (work) => app.attempt(work),
    ask: (question, answers) => ask(app, question, answers),
    askText: (...request) => askText(app, ...request),
    play: (request) =>
      countsOnce(loaded, request)
        ? app.attempt(() => playDaily(app, loaded, request))
        : app.play(newSession(app, loaded, request)),
    testPlay,
    watchBot: (request) =>
      app.attempt(async () => openReplay(app, await app.withProgress("The bot is playing", botRun(loaded, request)))),
    showSaves: () => app.attempt(async () => (await import("./screens/runs.ts")).showSaves(app, loaded)),
    hasFiles: app.platform.files !== undefined,
    importFile: (onFile) => importFile(app, onFile),
    exportFile: (file) => exportFile(app, file),
    shareLevel: (text) => share(app, { kind: "level", game: nameOf(loaded), text }),
    publishLevel: server ? (text) => app.attempt(() => publish(server, text)) : undefined,
  };
  return context;
}
