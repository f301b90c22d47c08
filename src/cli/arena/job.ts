// A process that plays the games that the arena hands it, one at a time.

import { on } from "node:events";
import { setImmediate } from "node:timers/promises";
import { type BotName, botDevice, botDice, DECISIONS_PER_SECOND, type InputDevice } from "../../core/bots.ts";
import { refuseUnfair } from "../../core/fair-play.ts";
import { type Game, readLevel } from "../../core/game.ts";
import { at, range } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import { difficulties } from "../../core/rules.ts";
import { seated } from "../../core/seats.ts";
import { findEntry } from "../../games/catalogue.ts";
import { startRecording } from "../../runs/match-request.ts";
import { marked, recordRun } from "../../runs/run.ts";
import { writeRun } from "../../runs/run-file.ts";
import { exitOnSignals } from "../bot-flags.ts";
import { type Contestant, type Ending, type Failure, playBout } from "../bout.ts";
import { WrongCall } from "../console.ts";
import { OutsideBot } from "../outside-bot.ts";
import type { Fixture, Plan } from "./plan.ts";

/** A job is sent the plan, then a fixture after each report, and at last "done". */
export type Task = Plan | Fixture | "done";

export interface Report {
  /** A seat; null for a draw. */
  winner: number | null;
  failures: Failure[];
  seconds: number;
  /** The text of its run, if the plan keeps them. */
  run?: string;
}

function deviceNamed(game: Game, name: string, { setup, seed }: Match, seat: number): InputDevice {
  const difficulty = difficulties.find((each) => each === name);
  const opponent = difficulty && game.rivalry?.opponent(setup, difficulty, botDice(seed, seat));
  return opponent ? (match) => opponent(match.viewFor(seat)) : botDevice(game, name as BotName, seed, seat);
}

/** It keeps its own pace whatever `--every` says, so that it is the same yardstick in every tournament. */
function builtIn(game: Game, name: string): Contestant {
  let decide = (): object[] => [];
  return {
    every: game.rules.ticksPerSecond / DECISIONS_PER_SECOND,
    sit({ match }, seat): void {
      const device = deviceNamed(game, name, match, seat);
      decide = () => device(match).map((command) => seated(command, seat));
    },
    // By way of the event loop, so that Ctrl-C is heard in a game that has no program to wait for.
    ask: () => setImmediate(decide()),
    refuse(): void {},
    async leave(): Promise<void> {},
    async dismiss(): Promise<void> {},
  };
}

function winnerOf(match: Match, failures: Failure[]): number | null {
  const unfailing = range(match.seats).filter((seat) => failures.every((failure) => failure.seat !== seat));
  const winners = failures.length > 0 ? unfailing : match.winners;
  return winners.length === 1 ? at(winners, 0) : null;
}

/** Plays a plan's fixtures. A program is started when its first game is. */
function hostOf(plan: Plan): { play(fixture: Fixture): Promise<Report>; close(): Promise<unknown> } {
  const { game } = findEntry(plan.game);
  const { entrants, levelFile } = plan;
  const custom = levelFile && game.levelCodec && readLevel(game.levelCodec, levelFile.text, levelFile.name);
  const contestants = entrants.map(({ name, command, protocol }) =>
    command === undefined ? builtIn(game, name) : new OutsideBot(command, plan.pace, protocol),
  );
  return {
    async play({ seed, seats }): Promise<Report> {
      const recording = startRecording(game, { ...plan.request, custom, seed });
      const { match, origin } = recording;
      const pair = seats.map((index) => at(contestants, index));
      const failures = await playBout(recording, pair, plan.maxSeconds, refuseUnfair);
      const winner = winnerOf(match, failures);
      const endingFor = (seat: number): Ending => (winner === null ? "drawn" : winner === seat ? "won" : "lost");
      await Promise.all(pair.map((contestant, seat) => contestant.leave(endingFor(seat))));
      const seatNames = seats.map((index) => at(entrants, index).name);
      const run = plan.keepsRuns ? writeRun(recordRun(match, marked({ ...origin, seatNames }, "bot"))) : undefined;
      return { winner, failures, seconds: match.tick / game.rules.ticksPerSecond, run };
    },
    close: () => Promise.all(contestants.map((contestant) => contestant.dismiss())),
  };
}

export async function work(): Promise<void> {
  if (!process.send) throw new WrongCall("Only quadcade arena starts its jobs.");
  // Each running bot listens for the exit, to be killed by it. However the arena ends, its going is heard here.
  process.setMaxListeners(0);
  process.on("disconnect", () => process.exit());
  exitOnSignals();
  let host: ReturnType<typeof hostOf> | undefined;
  for await (const [task] of on(process, "message") as AsyncIterable<[Task]>) {
    if (task === "done") break;
    if ("entrants" in task) host = hostOf(task);
    // The callback takes the error of a send to an arena that has just gone.
    else if (host) process.send(await host.play(task), () => {});
  }
  await host?.close();
  process.exit();
}
