import { constants } from "node:os";
import { type Command, Option } from "commander";
import { type BotName, botNames, botPlayer, type Player } from "../core/bots.ts";
import { MAX_SEED } from "../core/dice.ts";
import { range } from "../core/lists.ts";
import type { Match } from "../core/match.ts";
import { Problem } from "../core/problem.ts";
import type { Kinds, Rules } from "../core/rules.ts";
import { MOST_SEATS } from "../core/seats.ts";
import { freshSeed, startRecording } from "../runs/match-request.ts";
import { Recorder } from "../runs/recorder.ts";
import { marked, modePlayed, recordRun } from "../runs/run.ts";
import { MAX_SECONDS, writeRun } from "../runs/run-file.ts";
import { complain, print, printJson, progress, WrongCall } from "./console.ts";
import { ENDING_SIGNALS, writeOutput } from "./output-file.ts";
import type { Pace } from "./outside-bot.ts";
import { roomNamed } from "./rooms.ts";
import { entryNamed, requestFrom, type SetupFlags, wholeNumber, withSetup } from "./setup.ts";
import { verdictLine, verdictOf } from "./verdict.ts";

interface SimFlags extends SetupFlags {
  bot: BotName;
  exec?: string;
  timeout: number;
  startTimeout?: number;
  games: number;
  every?: number;
  maxSeconds?: number;
  record?: string;
  json?: boolean;
  join?: string;
  name?: string;
}

/** Game time after which a game stops, unless a flag says otherwise. */
const [USUAL_SECONDS, DEEP_SECONDS] = [900, 3600];
const QUESTIONS_PER_SECOND = 10;
/** Added to the time for the first answer, since a bot may have a runtime or a model to load. */
const START_SECONDS = 10;

function paceOf({ ticksPerSecond }: Rules, flags: SimFlags): Pace {
  const { every = ticksPerSecond / QUESTIONS_PER_SECOND, timeout, startTimeout = timeout + START_SECONDS } = flags;
  return { every, timeout, startTimeout };
}

/** A bot that fails ends its game there, unfinished. */
async function playOutside(match: Match, command: string, flags: SimFlags, maxSeconds: number): Promise<void> {
  const { ticksPerSecond } = match.rules;
  const { every, timeout, startTimeout } = paceOf(match.rules, flags);
  const { OutsideBot } = await import("./outside-bot.ts");
  const recorder = new Recorder(match);
  const bots = range(match.seats).map((seat) => new OutsideBot(command, seat));
  const askAll = async (): Promise<object[]> => {
    const answers = bots.map((bot, seat) =>
      bot.ask(match, match.tick === 0 ? startTimeout : timeout).catch((error: unknown) => {
        throw error instanceof Problem && bots.length > 1 ? new Problem(`in seat ${seat}, ${error.message}`) : error;
      }),
    );
    return (await Promise.all(answers)).flat();
  };
  try {
    while (!match.result && match.tick < maxSeconds * ticksPerSecond) {
      if (recorder.full) throw new Problem(`it flooded the game. ${recorder.full}`);
      recorder.step(match.tick % every === 0 ? await askAll() : []);
    }
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    complain(`The bot failed at tick ${match.tick} of seed ${match.seed}: ${error.message}`);
    process.exitCode = 1;
  } finally {
    await Promise.all(bots.map((bot) => bot.dismiss()));
  }
}

function playBuiltIn(match: Match, player: Player<Kinds>, maxSeconds: number): void {
  const recorder = new Recorder(match);
  const wantsMore = (): boolean => !match.result && match.tick < maxSeconds * match.rules.ticksPerSecond;
  while (wantsMore() && !recorder.full) recorder.step(player(match));
  if (wantsMore()) complain(`Seed ${match.seed}: ${recorder.full}`);
}

async function simulate(name: string, flags: SimFlags, command: Command): Promise<void> {
  const entry = entryNamed(name);
  const { games, record, json, exec } = flags;
  if (record !== undefined && games > 1) throw new WrongCall("--record takes a single game. Leave out --games.");
  if (flags.daily && games > 1) throw new WrongCall("--daily is a single game. Leave out --games.");
  if (exec?.trim() === "") throw new WrongCall("--exec needs a command to run.");
  if (flags.name !== undefined && flags.join === undefined) throw new WrongCall("--name goes with --join.");
  const request = await requestFrom(entry, flags);
  for (const notice of request.custom?.notices ?? []) complain(notice);
  // A signal would end the process without its exit handlers, and leave the bot running.
  for (const signal of exec ? ENDING_SIGNALS : []) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  if (flags.join !== undefined) {
    const address = await roomNamed(flags.join, command.optsWithGlobals());
    const { simulateInRoom } = await import("./sim-join.ts");
    return simulateInRoom(entry.game, address, { ...flags, pace: paceOf(entry.game.rules, flags) });
  }

  const firstSeed = flags.seed ?? freshSeed();
  const wins = range(flags.players ?? 1).map(() => 0);
  for (let index = 0; index < games; index++) {
    progress(index, games);
    const seed = flags.daily ? undefined : (firstSeed + index) % (MAX_SEED + 1);
    const { match, origin } = startRecording(entry.game, { ...request, seed });
    const isDeep = entry.game.modes.some(({ name, deep }) => deep && name === modePlayed(origin));
    const { maxSeconds = isDeep ? DEEP_SECONDS : USUAL_SECONDS } = flags;
    if (exec) await playOutside(match, exec, flags, maxSeconds);
    else playBuiltIn(match, botPlayer(entry.game, flags.bot, match.seed, flags.every), maxSeconds);
    // A bot that never started leaves nothing to watch, and must not wipe out an earlier recording.
    const neverPlayed = exec !== undefined && process.exitCode === 1 && match.tick === 0;
    if (record !== undefined && !neverPlayed)
      await writeOutput(record, writeRun(recordRun(match, marked(origin, "bot"))));
    if (json) printJson(verdictOf(match, marked(origin, "bot")));
    // That a bot played a chosen seed goes without saying here.
    else print(verdictLine(match, { ...origin, marks: [] }));
    for (const seat of match.winners) wins[seat] = (wins[seat] ?? 0) + 1;
    // Lets output drain, and a closed pipe be noticed.
    await new Promise(setImmediate);
  }
  if (games === 1 || json) return;
  for (const [seat, won] of wins.entries())
    print(`${wins.length > 1 ? `Seat ${seat} won` : "Won"} ${won} of ${games}.`);
}

export function addSim(program: Command): void {
  withSetup(program.command("sim").description("let a bot play without a screen, as fast as it can"))
    .addOption(new Option("--bot <name>", "a built-in bot").choices(botNames).default("auto"))
    .addOption(new Option("--exec <command>", "your own bot: a program that speaks JSON lines").conflicts("bot"))
    .option("--timeout <s>", "how long your bot may take over one answer", wholeNumber(1, 86_400), 5)
    .option(
      "--start-timeout <s>",
      `the same for its first answer (default: ${START_SECONDS} more)`,
      wholeNumber(1, 86_400),
    )
    .option("--players <n>", "seats, each played by a bot of its own", wholeNumber(1, MOST_SEATS))
    .option("--games <n>", "how many, on one seed after another", wholeNumber(1, 1_000_000), 1)
    .option("--every <ticks>", "ticks between the bot's decisions", wholeNumber(1, 1_000_000))
    .option(
      "--max-seconds <s>",
      `stop a game after this much game time (default: ${USUAL_SECONDS}, or ${DEEP_SECONDS} in a long mode)`,
      wholeNumber(0, MAX_SECONDS),
    )
    .addOption(
      new Option("--join <link>", "play one seat of an online room, in real time").conflicts([
        "level",
        "difficulty",
        "seed",
        "daily",
        "players",
        "games",
      ]),
    )
    .option("--name <name>", "the bot's name in that room, and in the server's tables")
    .option("--record <file>", "write the game as a run")
    .option("--json", "one line of JSON a game")
    .action(simulate);
}
