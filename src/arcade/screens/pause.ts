import type { Match } from "../../core/match.ts";
import { nameOf } from "../../games/catalogue.ts";
import type { Presenter } from "../../games/ui.ts";
import { type Run, recordRun } from "../../runs/run.ts";
import type { Screen } from "../../stage/screen.ts";
import { button, gap, type Widget } from "../../stage/widget.ts";
import type { App, Session } from "../app.ts";
import { newSession } from "../sessions.ts";
import { exportRun } from "../transfer.ts";
import { ask, askText, choosing } from "./dialogs.ts";
import { settingsScreen } from "./settings.ts";

function saveAs(app: App, run: Run): void {
  askText(app, "Save this game as", "My game", (name) => {
    const save = (): void =>
      app.attempt(async () => {
        await app.archive.storeNamed(run, name);
        app.notify(`Saved as "${name}"`);
      });
    app.attempt(async () => {
      const path = app.archive.savePath(run.game, name);
      if ((await app.platform.storage.read(path)) === null) return save();
      const rival = (await app.archive.list("saves")).find((stored) => stored.path === path);
      ask(app, `There is a saved game called "${rival?.run.summary.name ?? name}".`, [
        { label: "Choose another name", key: "n", onPress: () => saveAs(app, run) },
        { label: "Replace it", key: "r", onPress: save },
      ]);
    });
  });
}

/** Leaves a game, and starts it again from the beginning. */
export function retry(app: App, { loaded, match, request, autosave }: Session, leave: () => void): void {
  leave();
  // A game that was given up can still be watched, but does not push out those that are waiting to be continued.
  const replay = app.archive.freshPath("replays", nameOf(loaded));
  if (autosave && !match.result && match.tick > 0) app.store(() => app.platform.storage.move(autosave, replay));
  const fresh = newSession(app, loaded, request);
  app.play(autosave ? fresh : { ...fresh, autosave });
}

/** `toStore` gives the match with whatever the player has chosen since its last tick. */
export function pauseScreen(
  app: App,
  session: Session,
  presenter: Presenter,
  toStore: () => Match,
  leave: () => void,
): Screen {
  const resume = (): void => app.back();
  const run = (): Run => recordRun(toStore(), session.origin);
  const saving = [
    button("Save as…", "v", () => saveAs(app, run())),
    button("Export to a file", "x", () => exportRun(app, run())),
  ];
  const widgets = (): Widget[] => [
    gap,
    button("Resume", "p", resume),
    ...(presenter.menu?.(resume) ?? []),
    ...(session.autosave ? saving : []),
    button("Settings", "t", () => app.open(settingsScreen(app, session))),
    button("Restart", "r", () => retry(app, session, leave)),
    button("Leave", "l", leave),
    gap,
  ];
  return {
    page: () => ({
      panel: { title: "Paused", widgets: widgets() },
      keys: [{ keys: ["p", "escape"], label: "Resume", onPress: resume }, ...choosing],
    }),
    music: () => null,
  };
}
