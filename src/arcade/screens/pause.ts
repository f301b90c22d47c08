import type { Presenter } from "../../games/cabinet.ts";
import { nameOf } from "../../games/catalogue.ts";
import { type Run, recordRun } from "../../runs/run.ts";
import type { Screen } from "../../stage/screen.ts";
import { button, gap, type Widget } from "../../stage/widget.ts";
import type { House, Session } from "../house.ts";
import { newSession } from "../sessions.ts";
import { exportRun } from "../transfer.ts";
import { ask, askText, choosing } from "./dialogs.ts";
import { settingsScreen } from "./settings.ts";

function saveAs(house: House, run: Run): void {
  askText(house, "Save this game as", "My game", (name) => {
    const save = (): void =>
      house.attempt(async () => {
        await house.archive.storeNamed(run, name);
        house.notify(`Saved as "${name}"`);
      });
    house.attempt(async () => {
      const path = house.archive.savePath(run.game, name);
      if ((await house.host.shelf.read(path)) === null) return save();
      const rival = (await house.archive.list("saves")).find((stored) => stored.path === path);
      ask(house, `There is a saved game called "${rival?.run.summary.name ?? name}".`, [
        { label: "Choose another name", key: "n", onPress: () => saveAs(house, run) },
        { label: "Replace it", key: "r", onPress: save },
      ]);
    });
  });
}

/** Leaves a game, and starts it again from the beginning. */
export function retry(house: House, { machine, match, ticket, autosave }: Session, leave: () => void): void {
  leave();
  // A game that was given up can still be watched, but does not push out those that are waiting to be continued.
  const replay = house.archive.freshPath("replays", nameOf(machine));
  if (autosave && !match.result && match.tick > 0) house.store(() => house.host.shelf.move(autosave, replay));
  const fresh = newSession(house, machine, ticket);
  house.play(autosave ? fresh : { ...fresh, autosave });
}

export function pauseScreen(house: House, session: Session, presenter: Presenter, leave: () => void): Screen {
  const resume = (): void => house.back();
  const run = (): Run => recordRun(session.match, session.origin);
  const saving = [
    button("Save as…", "v", () => saveAs(house, run())),
    button("Export to a file", "x", () => exportRun(house, run())),
  ];
  const widgets = (): Widget[] => [
    gap,
    button("Resume", "p", resume),
    ...(presenter.menu?.(resume) ?? []),
    ...(session.autosave ? saving : []),
    button("Settings", "t", () => house.open(settingsScreen(house, session))),
    button("Restart", "r", () => retry(house, session, leave)),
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
