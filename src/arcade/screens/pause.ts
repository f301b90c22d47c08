import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import type { Presenter } from "../../games/ui.ts";
import { modePlayed, type Run, recordRun } from "../../runs/run.ts";
import type { Screen } from "../../stage/screen.ts";
import { button, gap, type Widget } from "../../stage/widget.ts";
import type { App, Session } from "../app.ts";
import { askToRestart } from "../restart.ts";
import { refusal } from "../sounds.ts";
import { exportRun, withFiles } from "../transfer.ts";
import { choosing } from "./dialogs.ts";
import { guideButton } from "./guide.ts";
import { controllerWidgets } from "./joining.ts";
import { saveAs } from "./save-as.ts";
import { settingsScreen } from "./settings.ts";

/** `presenters` has one for each person. `toStore` gives the match with whatever the player has chosen since its last tick. */
export function pauseScreen(
  app: App,
  session: Session,
  presenters: Presenter[],
  toStore: () => Match,
  leave: () => void,
): Screen {
  const resume = (): void => {
    if (app.party.unplugged < 0) app.back();
    else app.sound(refusal);
  };
  const run = (): Run => recordRun(toStore(), session.origin);
  const restart = (): void =>
    askToRestart(app, { ...session, match: toStore() }, at(presenters, 0).recap("lost").reached ?? 1, leave);
  const saving = [
    button("Save as…", "v", () => saveAs(app, run())),
    ...withFiles(
      app,
      button("Export to a file", "x", () => exportRun(app, run())),
    ),
  ];
  /** What all the presenters offer alike, such as a retreat, is listed once. */
  const entries = (): Widget[] => {
    const all = presenters.flatMap((presenter) => presenter.menu?.(resume) ?? []);
    const labels = all.map((widget) => "label" in widget && widget.label);
    return all.filter((_, index) => !labels[index] || labels.indexOf(labels[index]) === index);
  };
  const widgets = (): Widget[] => [
    gap,
    button("Resume", "p", resume),
    ...controllerWidgets(app),
    ...entries(),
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
    key: ({ gamepad, phase }) => gamepad !== undefined && phase === "down" && app.party.adopt(gamepad),
    music: () => null,
    goUp: leave,
  };
}
