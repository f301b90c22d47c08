import type { Presenter } from "../../games/cabinet.ts";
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
      if ((await house.host.shelf.read(house.archive.savePath(run.game, name))) === null) return save();
      ask(house, `There is a saved game called "${name}".`, [
        { label: "Choose another name", key: "n", onPress: () => saveAs(house, run) },
        { label: "Replace it", key: "r", onPress: save },
      ]);
    });
  });
}

/** Leaves a game, and starts it again from the beginning. */
export function retry(house: House, { machine, ticket, autosave }: Session, leave: () => void): void {
  leave();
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
    button("Settings", "t", () => house.open(settingsScreen(house, session.machine))),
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
