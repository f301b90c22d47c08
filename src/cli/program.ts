import { Command, CommanderError, Option } from "commander";
import { version } from "../../package.json";
import { graphicsChoices } from "../arcade/settings.ts";
import { entries } from "../games/catalogue.ts";
import { nameOf } from "../games/entry.ts";
import { addArena } from "./arena.ts";
import { addChallenge } from "./challenge.ts";
import { complain, output, WrongCall } from "./console.ts";
import { addDaily } from "./daily.ts";
import { addEdit } from "./edit.ts";
import { addEnv } from "./env.ts";
import { addExport } from "./export.ts";
import { addGameCommands } from "./game-commands.ts";
import { openArcade } from "./interactive.ts";
import { addMedals } from "./medals.ts";
import { addPlay } from "./play.ts";
import { addReplay } from "./replay.ts";
import { addResume } from "./resume.ts";
import { addRooms } from "./rooms.ts";
import { addScores } from "./scores.ts";
import { addShare } from "./share.ts";
import { addSim } from "./sim.ts";
import { addVerify } from "./verify.ts";
import { addWeb } from "./web.ts";

function gamesHelp(): string {
  const lines = entries.map((entry) => {
    const modes = entry.game.modes.filter(({ secret }) => !secret).map(({ name }) => name);
    return `  ${nameOf(entry).padEnd(10)}${modes.join(", ")}`;
  });
  return `\nGames and their modes:\n${lines.join("\n")}`;
}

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
  .addHelpText("after", gamesHelp)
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

for (const add of [
  addPlay,
  addWeb,
  addResume,
  addReplay,
  addScores,
  addDaily,
  addChallenge,
  addMedals,
  addVerify,
  addExport,
  addShare,
  addSim,
  addArena,
  addRooms,
  addEnv,
  addEdit,
  addGameCommands,
])
  add(program);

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

refuseRepeats(program);
program.allowExcessArguments().action(async () => {
  const [word] = program.args;
  if (word === undefined) return openArcade(program.opts());
  const advice = entries.map(nameOf).includes(word) ? `To play it: quadcade play ${word}` : "See quadcade --help.";
  throw new WrongCall(`There is no command "${word}". ${advice}`);
});

export async function runProgram(): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  }
}
