import { withinAsync } from "../core/problem.ts";
import type { LinkContent } from "../runs/link.ts";
import type { Run } from "../runs/run.ts";
import { RUN_ENDING, writeRun } from "../runs/run-file.ts";
import { holdsLink, refuseBinary } from "../runs/stored-file.ts";
import { fileStem, type TextFile } from "../stage/storage.ts";
import type { App } from "./app.ts";
import { ask, askText } from "./screens/dialogs.ts";

/** Hands `use` a file, or what a link in it carries, and puts its name in front of whatever is wrong with it. */
export function useFile(file: TextFile, use: (file: TextFile) => void | Promise<void>): Promise<void> {
  return withinAsync(file.name, async () => {
    refuseBinary(file.text, "a run or a level");
    const linked = holdsLink(file.text) ? (await import("../runs/link.ts")).linkedFile(file.text) : undefined;
    await use(linked ?? file);
  });
}

/** Buttons or keys that need files, or none of them where there are no files. */
export function withFiles<T>(app: App, ...controls: T[]): T[] {
  return app.platform.files ? controls : [];
}

export function importFile(app: App, use: (file: TextFile) => void | Promise<void>, limit?: number): void {
  const { files } = app.platform;
  if (files?.by === "path") {
    askText(app, "Open a file", "", (path) => useFile(files.read(path, limit), use), { label: "Path" });
    return;
  }
  app.attempt(async () => {
    const file = await files?.pick(limit);
    if (file) await useFile(file, use);
  });
}

export function exportFile(app: App, file: TextFile): void {
  const { files } = app.platform;
  if (files?.by !== "path") {
    app.attempt(async () => files?.download(file));
    return;
  }
  const writeTo = async (path: string): Promise<void> => {
    const write = async (): Promise<void> => {
      await files.write(path, file.text);
      app.notify(`Wrote ${path}`);
    };
    if (!files.exists(path)) return write();
    ask(app, `${path} is already there.`, [
      { label: "Keep it", key: "k" },
      { label: "Replace it", key: "r", onPress: () => app.attempt(write) },
    ]);
  };
  askText(app, "Export to a file", file.name, writeTo, { label: "Path" });
}

export function exportRun(app: App, run: Run): void {
  const { name, mode, score } = run.summary;
  exportFile(app, { name: fileStem(`${run.game} ${name ?? `${mode} ${score}`}`) + RUN_ENDING, text: writeRun(run) });
}

function shareWhole(app: App, content: LinkContent): void {
  app.attempt(async () => {
    const { packLink } = await import("../runs/link.ts");
    app.notify(await app.platform.shareLink(packLink(content)));
  });
}

/** With a server, a run may have a short link instead. Nothing is uploaded unasked. */
export function share(app: App, content: LinkContent): void {
  const { server } = app.platform;
  if (!server || content.kind !== "run") {
    shareWhole(app, content);
    return;
  }
  const upload = async (): Promise<void> =>
    (await import("../online/screens/share-run.ts")).shareRun(app, server, content.text);
  ask(app, "Which kind of link?", [
    {
      label: `Short, with a picture: ${new URL(server).host} keeps the run`,
      key: "s",
      onPress: () => app.attempt(upload),
    },
    { label: "Long: the link itself holds the run", key: "l", onPress: () => shareWhole(app, content) },
  ]);
}
