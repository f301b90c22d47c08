import type { Match } from "../../core/match.ts";
import type { Presenter } from "../../games/ui.ts";
import { modePlayed, type Run, recordRun } from "../../runs/run.ts";
import type { Screen } from "../../stage/screen.ts";
import { button, gap, type Widget } from "../../stage/widget.ts";
import type { App, Session } from "../app.ts";
import { askToRestart } from "../restart.ts";
import { exportRun } from "../transfer.ts";
import { choosing } from "./dialogs.ts";
import { guideButton } from "./guide.ts";
import { saveAs } from "./save-as.ts";
import { settingsScreen } from "./settings.ts";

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
  const restart = (): void =>
    askToRestart(app, { ...session, match: toStore() }, presenter.recap("lost").reached ?? 1, leave);
  const saving = [
    button("Save as…", "v", () => saveAs(app, run())),
    button("Export to a file", "x", () => exportRun(app, run())),
  ];
  const widgets = (): Widget[] => [
    gap,
    button("Resume", "p", resume),
    ...(presenter.menu?.(resume) ?? []),
    ...(session.autosave ? saving : []),
    ...guideButton(app, session.loaded, modePlayed(session.origin)),
    button("Settings", "t", () => app.open(settingsScreen(app, session))),
    button("Restart", "r", restart),
    button("Leave", "l", leave),
    gap,
  ];
  return {
    page: () => ({
      panel: { title: "Paused", widgets: widgets() },
      keys: [{ keys: ["p", "escape"], label: "Resume", onPress: resume }, ...choosing],
    }),
    music: () => null,
    goUp: leave,
  };
}
