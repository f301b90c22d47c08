import { constants } from "node:os";
import { type Command, Option } from "commander";
import { type BotName, botNames, botPlayer, type Player } from "../core/bots.ts";
import { MAX_SEED } from "../core/dice.ts";
import type { Match } from "../core/match.ts";
import { Problem } from "../core/problem.ts";
import type { Kinds } from "../core/rules.ts";
import { freshSeed, startRecording } from "../runs/match-request.ts";
import { Recorder } from "../runs/recorder.ts";
import { marked, recordRun } from "../runs/run.ts";
import { MAX_SECONDS, writeRun } from "../runs/run-file.ts";
import { write } from "../terminal/files.ts";
import { complain, print, printGame, progress, WrongCall } from "./console.ts";
import { entryNamed, requestFrom, type SetupFlags, wholeNumber, withSetup } from "./setup.ts";

interface SimFlags extends SetupFlags {
  bot: BotName;
  exec?: string;
  timeout: number;
  games: number;
  every?: number;
  maxSeconds: number;
  record?: string;
  json?: boolean;
}

const QUESTIONS_PER_SECOND = 10;

/** A bot that fails ends its game there, unfinished. */
async function playOutside(match: Match, command: string, flags: SimFlags): Promise<void> {
  const { ticksPerSecond } = match.rules;
  const { every = ticksPerSecond / QUESTIONS_PER_SECOND } = flags;
  const { OutsideBot } = await import("./outside-bot.ts");
  const recorder = new Recorder(match);
  const bot = new OutsideBot(command, flags.timeout);
  try {
    while (!match.result && match.tick < flags.maxSeconds * ticksPerSecond) {
      if (recorder.full) throw new Problem(`it flooded the game. ${recorder.full}`);
      recorder.step(match.tick % every === 0 ? await bot.ask(match) : []);
    }
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    complain(`The bot failed at tick ${match.tick} of seed ${match.seed}: ${error.message}`);
    process.exitCode = 1;
  } finally {
    await bot.dismiss();
  }
}

function playBuiltIn(match: Match, player: Player<Kinds>, maxSeconds: number): void {
  const recorder = new Recorder(match);
  const wantsMore = (): boolean => !match.result && match.tick < maxSeconds * match.rules.ticksPerSecond;
  while (wantsMore() && !recorder.full) recorder.step(player(match));
  if (wantsMore()) complain(`Seed ${match.seed}: ${recorder.full}`);
}

async function simulate(name: string, flags: SimFlags): Promise<void> {
  const entry = entryNamed(name);
  const { games, record, json, exec } = flags;
  if (record !== undefined && games > 1) throw new WrongCall("--record takes a single game. Leave out --games.");
  if (flags.daily && games > 1) throw new WrongCall("--daily is a single game. Leave out --games.");
  if (exec?.trim() === "") throw new WrongCall("--exec needs a command to run.");
  const request = requestFrom(entry, flags);
  for (const notice of request.custom?.notices ?? []) complain(notice);
  // A signal would end the process without its exit handlers, and leave the bot running.
  for (const signal of exec ? (["SIGINT", "SIGTERM", "SIGHUP"] as const) : []) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }

  const firstSeed = flags.seed ?? freshSeed();
  let wins = 0;
  for (let index = 0; index < games; index++) {
    progress(index, games);
    const seed = flags.daily ? undefined : (firstSeed + index) % (MAX_SEED + 1);
    const { match, origin } = startRecording(entry.game, { ...request, seed });
    if (exec) await playOutside(match, exec, flags);
    else playBuiltIn(match, botPlayer(entry.game, flags.bot, match.seed, flags.every), flags.maxSeconds);
    // A bot that never started leaves nothing to watch, and must not wipe out an earlier recording.
    const neverPlayed = exec !== undefined && process.exitCode === 1 && match.tick === 0;
    if (record !== undefined && !neverPlayed) await write(record, writeRun(recordRun(match, marked(origin, "bot"))));
    printGame(match, origin.mode, json);
    if (match.result === "won") wins++;
    // Lets output drain, and a closed pipe be noticed.
    await new Promise(setImmediate);
  }
  if (games > 1 && !json) print(`Won ${wins} of ${games}.`);
}

export function addSim(program: Command): void {
  withSetup(program.command("sim").description("let a bot play without a screen, as fast as it can"))
    .addOption(new Option("--bot <name>", "a built-in bot").choices(botNames).default("auto"))
    .addOption(new Option("--exec <command>", "your own bot: a program that speaks JSON lines").conflicts("bot"))
    .option("--timeout <s>", "how long your bot may take over one answer", wholeNumber(1, 86_400), 5)
    .option("--games <n>", "how many, on one seed after another", wholeNumber(1, 1_000_000), 1)
    .option("--every <ticks>", "ticks between the bot's decisions", wholeNumber(1, 1_000_000))
    .option("--max-seconds <s>", "stop a game after this much game time", wholeNumber(0, MAX_SECONDS), 900)
    .option("--record <file>", "write the game as a run")
    .option("--json", "one line of JSON a game")
    .action(simulate);
}
