import { type Command, Option } from "commander";
import { type BotName, botNames, botPlayer, playOut } from "../core/bots.ts";
import { MAX_SEED } from "../core/dice.ts";
import { marked, recordRun } from "../runs/run.ts";
import { MAX_SECONDS, writeRun } from "../runs/run-file.ts";
import { freshSeed, startRecording } from "../runs/ticket.ts";
import { write } from "../terminal/files.ts";
import { complain, print, printGame, progress, WrongCall } from "./console.ts";
import { entryNamed, type SetupFlags, ticketFrom, wholeNumber, withSetup } from "./setup.ts";

interface SimFlags extends SetupFlags {
  bot: BotName;
  games: number;
  every?: number;
  maxSeconds: number;
  record?: string;
  json?: boolean;
}

async function simulate(name: string, flags: SimFlags): Promise<void> {
  const entry = entryNamed(name);
  const { games, record, json } = flags;
  if (record !== undefined && games > 1) throw new WrongCall("--record takes a single game. Leave out --games.");
  if (flags.daily && games > 1) throw new WrongCall("--daily is a single game. Leave out --games.");
  const ticket = ticketFrom(entry, flags);
  for (const notice of ticket.custom?.notices ?? []) complain(notice);

  const firstSeed = flags.seed ?? freshSeed();
  let wins = 0;
  for (let index = 0; index < games; index++) {
    progress(index, games);
    const seed = flags.daily ? undefined : (firstSeed + index) % (MAX_SEED + 1);
    const { match, origin } = startRecording(entry.game, { ...ticket, seed });
    playOut(match, botPlayer(entry.game, flags.bot, match.seed, flags.every), flags.maxSeconds);
    if (record !== undefined) await write(record, writeRun(recordRun(match, marked(origin, "bot"))));
    printGame(match, origin.mode, json);
    if (match.result === "won") wins++;
  }
  if (games > 1 && !json) print(`Won ${wins} of ${games}.`);
}

export function addSim(program: Command): void {
  withSetup(program.command("sim").description("let a bot play without a screen, as fast as it can"))
    .addOption(new Option("--bot <name>", "a built-in bot").choices(botNames).default("auto"))
    .option("--games <n>", "how many, on one seed after another", wholeNumber(1, 1_000_000), 1)
    .option("--every <ticks>", "ticks between the bot's decisions", wholeNumber(1, 1_000_000))
    .option("--max-seconds <s>", "stop a game after this much game time", wholeNumber(0, MAX_SECONDS), 900)
    .option("--record <file>", "write the game as a run")
    .option("--json", "one line of JSON a game")
    .action(simulate);
}
