import { relative, resolve } from "node:path";
import type { Command } from "commander";
import { prepareToResume, resume } from "../arcade/sessions.ts";
import { Problem, within } from "../core/problem.ts";
import { Archive, type StoredRun } from "../runs/archive.ts";
import { DataFolder } from "../terminal/data-folder.ts";
import { complain } from "./console.ts";
import { openArcade } from "./interactive.ts";
import { loadRun } from "./run-argument.ts";

async function latestSave(storage: DataFolder): Promise<StoredRun> {
  const [latest] = await new Archive(storage, complain).list("autosaves", "saves");
  if (!latest) throw new Problem(`There is no saved game in ${storage.root}. Start one with: quadcade`);
  return latest;
}

export function addResume(program: Command): void {
  program
    .command("resume")
    .description("go on with a saved game")
    .argument("[file]", "a run; by default, the latest save")
    .action(async (file: string | undefined, _flags: unknown, command: Command) => {
      const storage = new DataFolder();
      const { run, path } = file
        ? { run: await loadRun(file), path: relative(storage.root, resolve(file)).replaceAll("\\", "/") }
        : await latestSave(storage);
      const resumption = within(file ?? path, () => prepareToResume(run));
      await openArcade(command.optsWithGlobals(), (arcade) => resume(arcade, resumption, path));
    });
}
