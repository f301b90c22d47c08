import type { Command } from "commander";
import { entries } from "../games/catalogue.ts";
import { nameOf } from "../games/entry.ts";
import { addArena } from "./arena.ts";
import { addChallenge } from "./challenge.ts";
import { WrongCall } from "./console.ts";
import { addDaily } from "./daily.ts";
import { addEdit } from "./edit.ts";
import { addEnv } from "./env.ts";
import { addExport } from "./export.ts";
import { addGameCommands } from "./game-commands.ts";
import { openArcade } from "./interactive.ts";
import { addMedals } from "./medals.ts";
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

/** Adds every command but `play`, and what happens with none. */
export function addOtherCommands(program: Command): void {
  for (const add of [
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

  program.addHelpText("after", gamesHelp);
  program.allowExcessArguments().action(async () => {
    const [word] = program.args;
    if (word === undefined) return openArcade(program.opts());
    const advice = entries.map(nameOf).includes(word) ? `To play it: quadcade play ${word}` : "See quadcade --help.";
    throw new WrongCall(`There is no command "${word}". ${advice}`);
  });
}
