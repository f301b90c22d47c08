import { setTimeout as sleep } from "node:timers/promises";
import type { Sitter } from "../arcade/drivers.ts";
import { type BotName, botDevice } from "../core/bots.ts";
import type { Game } from "../core/game.ts";
import type { Match } from "../core/match.ts";
import { Problem } from "../core/problem.ts";
import { unseated } from "../core/seats.ts";
import { identityAt } from "../online/identity.ts";
import { driving } from "../online/rooms/driving.ts";
import type { RoomAddress } from "../online/rooms/link.ts";
import type { LiveRun } from "../online/rooms/live-run.ts";
import { socketTo } from "../online/rooms/socket.ts";
import { RoomVisit } from "../online/rooms/visit.ts";
import { originOf } from "../runs/run.ts";
import { writeRun } from "../runs/run-file.ts";
import { DataFolder } from "../terminal/data-folder.ts";
import type { Pace, Protocol } from "./bot-flags.ts";
import { complain, print, printJson, WrongCall } from "./console.ts";
import { writeOutput } from "./output-file.ts";
import { OutsideBot } from "./outside-bot.ts";
import { verdictLine, verdictOf } from "./verdict.ts";

const FRAME_MS = 15;
/** How long to wait for the server to say that it has stored a finished game. */
const RECEIPT_MS = 10_000;

interface JoinFlags {
  mode?: string;
  name?: string;
  bot: BotName;
  exec?: string;
  every?: number;
  pace: Pace;
  protocol?: Protocol;
  maxSeconds?: number;
  record?: string;
  json?: boolean;
}

/** A program in a seat. The game does not wait for it: it is asked again once it has answered. */
class OutsideSitter implements Sitter {
  failure: Problem | null = null;
  private answers: object[] = [];
  private thinking: Promise<void> | null = null;
  private askedAt = -Infinity;

  constructor(
    readonly seat: number,
    private readonly match: Match,
    private readonly bot: OutsideBot,
  ) {}

  takeCommands(): object[] {
    if (this.match.tick - this.askedAt >= this.bot.every) this.thinking ??= this.ask();
    return this.answers.splice(0);
  }

  refuse(reason: string): void {
    this.bot.refuse({ reason });
  }

  async leave(): Promise<void> {
    await this.thinking;
    await this.bot.leave(this.match.resultFor(this.seat) ?? "unfinished");
    await this.bot.dismiss();
  }

  private async ask(): Promise<void> {
    const { match } = this;
    this.askedAt = match.tick;
    try {
      // The room names the seat.
      this.answers = (await this.bot.ask()).map(unseated);
      this.thinking = null;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.failure = new Problem(`The bot failed at tick ${match.tick}: ${error.message}`);
    }
  }
}

/** Keeps the visit going until something has come true, or the visit is over. */
async function until(visit: RoomVisit, isDone: () => unknown): Promise<void> {
  while (!isDone() && !visit.ended) {
    await sleep(FRAME_MS);
    visit.update();
    for (const notice of visit.notices.splice(0)) complain(notice);
  }
}

async function awaitGame(visit: RoomVisit, game: Game, mode?: string): Promise<LiveRun> {
  await until(visit, () => visit.room);
  const { room } = visit;
  if (room && (room.game !== game.rules.game || room.mode !== (mode ?? room.mode))) {
    throw new WrongCall(`That room plays ${room.game}, in the mode ${room.mode}.`);
  }
  visit.setReady(true);
  await until(visit, () => visit.live && visit.clock.sampled > 0);
  if (!visit.live) throw new Problem(visit.ended ?? "");
  if (visit.live.seat === null) complain("The room has no free seat, so the bot only watches.");
  return visit.live;
}

async function report(live: LiveRun, { record, json }: JoinFlags): Promise<void> {
  live.skipTo(live.ticks);
  const { match, run, seat, receipt } = live;
  if (record !== undefined) await writeOutput(record, writeRun(run));
  if (json) printJson({ ...verdictOf(match, originOf(run)), seat, url: receipt?.url });
  else
    print(
      [verdictLine(match, { ...originOf(run), marks: [] }), receipt?.note, receipt?.url].filter(Boolean).join("\n"),
    );
}

/** Returns why it stopped before the game's end, unless that was asked for. */
async function play(visit: RoomVisit, live: LiveRun, flags: JoinFlags): Promise<Problem | null> {
  const { seat, game } = live;
  const { exec, record, maxSeconds = Infinity } = flags;
  live.skipTo(live.ticks);
  const { match, drive } = driving(live);
  let outside: OutsideSitter | undefined;
  if (seat !== null && exec) {
    const bot = new OutsideBot(exec, flags.pace, flags.protocol);
    bot.sit({ match, origin: originOf(live.run) }, seat);
    outside = new OutsideSitter(seat, match, bot);
  }
  const device = botDevice(game, flags.bot, match.seed, seat ?? 0, flags.every);
  const driver = drive(seat === null ? [] : [outside ?? { seat, takeCommands: () => device(match), refuse() {} }]);
  const isTimeUp = (): boolean => match.tick >= maxSeconds * game.rules.ticksPerSecond;
  let last = performance.now();
  const frame = (): unknown => {
    const now = performance.now();
    for (let due = driver.ticksDue((now - last) / 1000); due > 0; due--) driver.step();
    last = now;
    return live.final ?? outside?.failure ?? (isTimeUp() || visit.live !== live);
  };
  for (let wasLost = false; !frame() && !visit.ended; wasLost = visit.isLost) {
    await until(visit, () => frame() || visit.isLost !== wasLost);
    // In case the server is gone, and whoever runs this does not wait to find out.
    if (visit.isLost && record !== undefined) await writeOutput(record, writeRun(live.run));
  }
  // A bot may fail over a last question that the game has not waited for, which is no failure of the game.
  const failure = outside?.failure;
  await outside?.leave();
  const deadline = performance.now() + RECEIPT_MS;
  await until(visit, () => !live.final || live.receipt || performance.now() > deadline);
  if (match.result || (live.final && live.final.summary.result !== "unfinished") || isTimeUp()) return null;
  return failure ?? new Problem(visit.ended ?? "The game was broken off, or the seat was lost.");
}

/** A bot plays one game in a room, in real time. */
export async function simulateInRoom(game: Game, address: RoomAddress, flags: JoinFlags): Promise<void> {
  const name = flags.name ?? (flags.exec ? "Bot" : flags.bot);
  // Fails now, and not in mid-game, if the game has no such bot.
  botDevice(game, flags.bot, 0, 0);
  const { api } = await identityAt(new DataFolder(), address.server, { name, bot: true });
  const visit = new RoomVisit(socketTo(address, api.secret), { bot: true });
  await visit.enter();
  try {
    const live = await awaitGame(visit, game, flags.mode);
    const failure = await play(visit, live, flags);
    await report(live, flags);
    if (failure) complain(failure.message);
    if (failure) process.exitCode = 1;
  } finally {
    visit.leave();
  }
}
