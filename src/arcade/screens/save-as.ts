import type { Run } from "../../runs/run.ts";
import type { App } from "../app.ts";
import { ask, askText } from "./dialogs.ts";

const MAX_NAME_LENGTH = 100;

/** Asks for a name, and keeps the run under it in Saved games. */
export function saveAs(app: App, run: Run, suggestion = "My game"): void {
  const saveNamed = async (name: string): Promise<void> => {
    const save = async (): Promise<void> => {
      await app.archive.storeNamed(run, name);
      app.notify(`Saved as "${name}"`);
    };
    const path = app.archive.savePath(run.game, name);
    if ((await app.platform.storage.read(path)) === null) return save();
    const rival = (await app.archive.list("saves")).find((stored) => stored.path === path);
    ask(app, `There is a saved game called "${rival?.run.summary.name ?? name}".`, [
      { label: "Choose another name", key: "n", onPress: () => saveAs(app, run, suggestion) },
      { label: "Replace it", key: "r", onPress: () => app.attempt(save) },
    ]);
  };
  askText(app, "Save this game as", suggestion, saveNamed, { maxLength: MAX_NAME_LENGTH });
}
