import { Command, CommanderError, Option } from "commander";
import { version } from "../../package.json";
import { graphicsChoices } from "../arcade/settings.ts";
import { complain, output, WrongCall } from "./console.ts";
import { addPlay } from "./play.ts";

const program = new Command("quadcade")
  .description("Four real-time games for the terminal and the browser. With no command, opens the menu.")
  .version(version)
  .option("--mute", "start with the sound off")
  .option("--ascii", "draw with ASCII characters only")
  .addOption(
    new Option("--color <depth>", "override the terminal's colours").choices(["truecolor", "256", "16", "none"]),
  )
  .addOption(new Option("--graphics <kind>", "how a terminal shows the playfield").choices(graphicsChoices))
  .option("--server <url>", "a server to play online at; or set QUADCADE_SERVER")
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({
    writeOut: output,
    outputError: (message) =>
      complain(
        `${message
          .replace(/^error: /, "")
          .trim()
          .replace(/[^.?)]$/, "$&.")} See quadcade --help.`,
      ),
  })
  .helpCommand(true)
  .exitOverride();

/** Commander keeps the last value of a flag that is given twice, and would drop the first without a word. */
function refuseRepeats(command: Command): void {
  for (const option of command.options.filter(({ required, variadic }) => required && !variadic)) {
    let first: string | undefined;
    command.on(`option:${option.name()}`, (value: string) => {
      first ??= value;
      if (value !== first) throw new WrongCall(`${option.long} is given twice, and takes one value. Leave one out.`);
    });
  }
  command.commands.forEach(refuseRepeats);
}

export async function runProgram(): Promise<void> {
  addPlay(program);
  // The others load every game, which would hold up the first frame of this one.
  if (process.argv[2] !== "play") (await import("./commands.ts")).addOtherCommands(program);
  refuseRepeats(program);
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  }
}
