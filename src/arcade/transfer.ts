import { Problem } from "../core/problem.ts";
import type { Parcel } from "../runs/link.ts";
import type { Run } from "../runs/run.ts";
import { RUN_ENDING, writeRun } from "../runs/run-file.ts";
import { fileStem, type TextFile } from "../stage/shelf.ts";
import type { House } from "./house.ts";
import { ask, askText } from "./screens/dialogs.ts";

/** Hands a file to `use`, and puts its name in front of whatever is wrong with it. */
export async function useFile(file: TextFile, use: (file: TextFile) => void | Promise<void>): Promise<void> {
  try {
    await use(file);
  } catch (error) {
    throw error instanceof Problem ? new Problem(`${file.name}: ${error.message}`) : error;
  }
}

export function importFile(house: House, use: (file: TextFile) => void | Promise<void>): void {
  const { files } = house.host;
  if (files.by === "path") {
    const open = (path: string): void => house.attempt(async () => useFile(files.read(path), use));
    askText(house, "Open a file", "", open, "Path");
    return;
  }
  house.attempt(async () => {
    const file = await files.pick();
    if (file) await useFile(file, use);
  });
}

export function exportFile(house: House, file: TextFile): void {
  const { files } = house.host;
  if (files.by === "dialog") {
    files.download(file);
    return;
  }
  const writeTo = (path: string): void => {
    const write = (): void =>
      house.attempt(async () => {
        await files.write(path, file.text);
        house.notify(`Wrote ${path}`);
      });
    if (!files.exists(path)) write();
    else
      ask(house, `${path} is already there.`, [
        { label: "Keep it", key: "k" },
        { label: "Replace it", key: "r", onPress: write },
      ]);
  };
  askText(house, "Export to a file", file.name, writeTo, "Path");
}

export function exportRun(house: House, run: Run): void {
  const { name, mode, score } = run.summary;
  exportFile(house, { name: fileStem(`${run.game} ${name ?? `${mode} ${score}`}`) + RUN_ENDING, text: writeRun(run) });
}

export function share(house: House, parcel: Parcel): void {
  house.attempt(async () => {
    const { packLink } = await import("../runs/link.ts");
    house.notify(await house.host.shareLink(packLink(parcel)));
  });
}
