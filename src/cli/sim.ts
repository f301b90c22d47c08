import { type Command, Option } from "commander";
import { type BotName, botNames, botPlayer, type Player } from "../core/bots.ts";
import { MAX_SEED } from "../core/dice.ts";
import { range } from "../core/lists.ts";
import type { Match } from "../core/match.ts";
import type { Kinds } from "../core/rules.ts";
import { MOST_SEATS } from "../core/seats.ts";
import { freshSeed, type Recording, startRecording } from "../runs/match-request.ts";
import { Recorder } from "../runs/recorder.ts";
import { marked, recordRun } from "../runs/run.ts";
import { writeRun } from "../runs/run-file.ts";
import {
  exitOnSignals,
  type Pace,
  type PaceFlags,
  type Protocol,
  paceOf,
  protocolNamed,
  usualSeconds,
  withPace,
} from "./bot-flags.ts";
import { complain, print, printJson, progress, WrongCall } from "./console.ts";
import { entryNamed } from "./game-argument.ts";
import { writeOutput } from "./output-file.ts";
import type { OutsideBot } from "./outside-bot.ts";
import { roomNamed } from "./rooms.ts";
import { requestFrom, type SetupFlags, wholeNumber, withSetup } from "./setup.ts";
import { verdictLine, verdictOf } from "./verdict.ts";

interface SimFlags extends SetupFlags, PaceFlags {
  bot: BotName;
  exec?: string;
  protocol?: Protocol;
  games: number;
  record?: string;
  json?: boolean;
  join?: string;
  name?: string;
}

/** A bot that fails ends its game there, unfinished. Returns whether one did. */
async function playOutside(recording: Recording, bots: OutsideBot[], maxSeconds: number): Promise<boolean> {
  const { match } = recording;
  const { playBout } = await import("./bout.ts");
  const [failure] = await playBout(recording, bots, maxSeconds);
  if (failure) {
    const seat = bots.length > 1 ? `in seat ${failure.seat}, ` : "";
    complain(`The bot failed at tick ${match.tick} of seed ${match.seed}: ${seat}${failure.reason}`);
    process.exitCode = 1;
  }
  await Promise.all(bots.map((bot, seat) => bot.leave(match.resultFor(seat) ?? "unfinished")));
  return failure !== undefined;
}

async function botsFor(command: string, pace: Pace, { players = 1, protocol }: SimFlags): Promise<OutsideBot[]> {
  const { OutsideBot } = await import("./outside-bot.ts");
  return range(players).map(() => new OutsideBot(command, pace, protocol));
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
  if (flags.protocol !== undefined && !exec) throw new WrongCall("--protocol goes with --exec.");
  if (flags.name !== undefined && flags.join === undefined) throw new WrongCall("--name goes with --join.");
  const request = await requestFrom(entry, flags);
  for (const notice of request.custom?.notices ?? []) complain(notice);
  if (exec) exitOnSignals();
  const pace = paceOf(entry.game.rules, flags);
  if (flags.join !== undefined) {
    const address = await roomNamed(flags.join, command.optsWithGlobals());
    const { simulateInRoom } = await import("./sim-join.ts");
    return simulateInRoom(entry.game, address, { ...flags, pace });
  }

  const bots = exec ? await botsFor(exec, pace, flags) : null;
  const firstSeed = flags.seed ?? freshSeed();
  const wins = range(flags.players ?? 1).map(() => 0);
  for (let index = 0; index < games; index++) {
    progress(index, games);
    const seed = flags.daily ? undefined : (firstSeed + index) % (MAX_SEED + 1);
    const recording = startRecording(entry.game, { ...request, seed });
    const { match, origin } = recording;
    const maxSeconds = flags.maxSeconds ?? usualSeconds(entry.game, origin);
    if (!bots) playBuiltIn(match, botPlayer(entry.game, flags.bot, match.seed, flags.every), maxSeconds);
    const hasFailed = bots !== null && (await playOutside(recording, bots, maxSeconds));
    // A bot that never started leaves nothing to watch, and must not wipe out an earlier recording.
    const neverPlayed = hasFailed && match.tick === 0;
    if (record !== undefined && !neverPlayed)
      await writeOutput(record, writeRun(recordRun(match, marked(origin, "bot"))));
    if (json) printJson(verdictOf(match, marked(origin, "bot")));
    // That a bot played a chosen seed goes without saying here.
    else print(verdictLine(match, { ...origin, marks: [] }));
    for (const seat of match.winners) wins[seat] = (wins[seat] ?? 0) + 1;
    // Lets output drain, and a closed pipe be noticed.
    await new Promise(setImmediate);
  }
  await Promise.all(bots?.map((bot) => bot.dismiss()) ?? []);
  if (games === 1 || json) return;
  for (const [seat, won] of wins.entries())
    print(`${wins.length > 1 ? `Seat ${seat} won` : "Won"} ${won} of ${games}.`);
}

export function addSim(program: Command): void {
  withPace(withSetup(program.command("sim").description("let a bot play without a screen, as fast as it can")))
    .addOption(new Option("--bot <name>", "a built-in bot").choices(botNames).default("auto"))
    .addOption(new Option("--exec <command>", "your own bot: a program that speaks JSON lines").conflicts("bot"))
    .option("--protocol <n>", "2 keeps your bot running, and tells it starts, refusals and outcomes", protocolNamed)
    .option("--players <n>", "seats, each played by a bot of its own", wholeNumber(1, MOST_SEATS))
    .option("--games <n>", "how many, on one seed after another", wholeNumber(1, 1_000_000), 1)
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
