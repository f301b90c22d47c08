import { type Command, InvalidArgumentError } from "commander";
import { within } from "../core/problem.ts";
import { playbackOf } from "../games/catalogue.ts";
import { inputName } from "./argument.ts";
import { print, WrongCall } from "./console.ts";
import type { CommonFlags } from "./interactive.ts";
import { writeOutput } from "./output-file.ts";
import { loadRun } from "./run-argument.ts";

interface ExportFlags extends CommonFlags {
  to: string;
  from?: number;
  until?: number;
}

/** Reads 90, 12.5 or 1:30. */
function seconds(text: string): number {
  const [, minutes = "0", rest] = /^(?:(\d+):)?(\d+(?:\.\d*)?|\.\d+)$/.exec(text) ?? [];
  if (rest === undefined)
    throw new InvalidArgumentError("Give a number of seconds, such as 12.5, or a time such as 1:30.");
  return 60 * Number(minutes) + Number(rest);
}

async function exportRun(file: string, flags: ExportFlags): Promise<void> {
  const format = /\.(gif|png|cast)$/i.exec(flags.to)?.[1]?.toLowerCase();
  if (!format) throw new WrongCall(`--to ${flags.to} has to end in .gif, .png or .cast.`);
  const run = await loadRun(file);
  const { tick, rules } = within(inputName(file), () => playbackOf(run).finish());
  const length = tick / rules.ticksPerSecond;
  const { from = 0 } = flags;
  const until = Math.min(length, flags.until ?? (format === "png" ? flags.from : undefined) ?? length);
  if (from > length) throw new WrongCall(`--from ${from} is past the end: the run lasts ${length.toFixed(1)} seconds.`);
  if (from > until) throw new WrongCall(`--from ${from} is later than --until ${until}.`);

  const { render } = await import("./export/formats.ts");
  const display = { colours: flags.color ?? "truecolor", ascii: Boolean(flags.ascii) };
  await writeOutput(flags.to, await render(format, run, { from, until, toTheEnd: until === length }, display));
  print(`Wrote ${flags.to}`);
}

export function addExport(program: Command): void {
  program
    .command("export")
    .description("turn a run into an animated GIF, a PNG or an asciicast")
    .argument("<file>", "a run, a link to one, or - for standard input")
    .requiredOption("--to <out>", "a file ending in .gif, .png or .cast")
    .option("--from <seconds>", "where to begin", seconds)
    .option("--until <seconds>", "where to end; a PNG shows this moment", seconds)
    .action((file: string, _flags: unknown, command: Command) => exportRun(file, command.optsWithGlobals()));
}
