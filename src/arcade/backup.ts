import { within } from "../core/problem.ts";
import { MAX_BACKUP_BYTES, readBackup, restoreFiles, writeBackup } from "../runs/backup.ts";
import { today } from "../runs/days.ts";
import { figure } from "../stage/words.ts";
import type { App } from "./app.ts";
import { adoption } from "./settings.ts";
import { exportFile, importFile } from "./transfer.ts";

/** Files between two reports of progress. */
const REPORT_EVERY = 500;

function reporter(app: App, doing: string): (done: number, total: number) => void {
  return (done, total) => {
    if (done > 0 && done % REPORT_EVERY === 0) app.notify(`${doing} ${figure(done)} of ${figure(total)} files…`);
  };
}

export async function exportEverything(app: App): Promise<void> {
  const text = await writeBackup(app.platform.storage, app.settings, reporter(app, "Packed"));
  exportFile(app, { name: `quadcade-backup-${today()}.json`, text });
}

export function importEverything(app: App): void {
  const restore = async ({ text }: { text: string }): Promise<void> => {
    const backup = await readBackup(text);
    const settings = within("its settings", () => adoption(app.settings, JSON.stringify(backup.settings ?? null)));
    const added = await restoreFiles(app.platform.storage, backup, reporter(app, "Imported"));
    app.configure(settings);
    app.notify(`Files added: ${figure(added)}. Here already: ${figure(backup.files.length - added)}.`);
  };
  importFile(app, restore, MAX_BACKUP_BYTES);
}
