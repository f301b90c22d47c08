import { relative, resolve } from "node:path";
import type { Command } from "commander";
import { resume, resuming } from "../arcade/sessions.ts";
import { Problem, withinAsync } from "../core/problem.ts";
import { playbackOf } from "../games/catalogue.ts";
import { Archive, type StoredRun } from "../runs/archive.ts";
import { inSlices } from "../runs/job.ts";
import { DataFolder } from "../terminal/data-folder.ts";
import { inputName } from "./argument.ts";
import { complain, progress } from "./console.ts";
import { openArcade } from "./interactive.ts";
import { loadRun } from "./run-argument.ts";

async function latestSave(storage: DataFolder): Promise<StoredRun> {
  const latest = await new Archive(storage, complain).latest("autosaves", "saves");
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
      const name = file ? inputName(file) : path;
      // A run that is likely to be refused is refused here, whether there is a terminal or not.
      await withinAsync<unknown>(name, () =>
        run.summary.result === "unfinished"
          ? playbackOf(run)
          : inSlices(resuming(playbackOf(run)), (done) => progress(done, 1)),
      );
      await openArcade(command.optsWithGlobals(), (arcade) => withinAsync(name, () => resume(arcade, run, path)));
    });
}
