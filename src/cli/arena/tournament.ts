import { fork } from "node:child_process";
import { availableParallelism, constants } from "node:os";
import { join } from "node:path";
import { at, range } from "../../core/lists.ts";
import { Problem } from "../../core/problem.ts";
import { clockTime, plain } from "../../stage/words.ts";
import { write } from "../../terminal/files.ts";
import { complain, print, printJson } from "../console.ts";
import { ENDING_SIGNALS } from "../output-file.ts";
import type { Report, Task } from "./job.ts";
import { type ArenaFlags, type Fixture, fixturesOf, gameCount, type Plan, planFrom } from "./plan.ts";
import { linesOf, Table } from "./table.ts";

/** A job of the arena, seen from outside. It is a process, and not a thread, so that it can end its bots as it goes. */
class Job {
  private readonly child = fork(at(process.argv, 1), ["arena-job"], { stdio: ["ignore", "ignore", "inherit", "ipc"] });
  private settle = (_report: Report | null): void => {};
  private hasGone = false;
  readonly gone = new Promise<void>((resolve) => {
    const end = (): void => {
      this.hasGone = true;
      this.settle(null);
      resolve();
    };
    this.child.on("exit", end).on("error", end);
  });

  constructor(plan: Plan) {
    this.child.on("message", (report: Report) => this.settle(report));
    this.send(plan);
  }

  /** Null if the job has gone. */
  play(fixture: Fixture): Promise<Report | null> {
    return new Promise((resolve) => {
      this.settle = resolve;
      if (this.hasGone) resolve(null);
      else this.send(fixture);
    });
  }

  send(task: Task): void {
    // A job that cannot be reached is noticed by its exit.
    this.child.send(task, () => {});
  }

  /** Ends it in mid-game, and its bots with it. */
  abort(): void {
    if (this.child.connected) this.child.disconnect();
  }
}

/** The number comes first and is unique, so a name only has to be harmless. */
function fileNameOf({ number, seed }: Fixture, names: string[], total: number): string {
  const pair = names.map((name) => name.replace(/[^\w-]+/g, "_")).join("-v-");
  return `${String(number).padStart(String(total).length, "0")}-${pair}-seed-${seed}.run.json`;
}

function storyOf({ winner, failures, seconds }: Report, names: string[]): string {
  const result = winner === null ? `${names.join(" and ")} drew` : `${at(names, winner)} beat ${at(names, 1 - winner)}`;
  const faults = failures.map(({ seat, reason }) => ` ${at(names, seat)} failed: ${reason}`);
  return `${result} at ${clockTime(seconds)}.${faults.join("")}`;
}

/** Plays a round robin, and prints its table. After a signal, that is the table of the games that were finished. */
export async function hold(game: string, flags: ArenaFlags): Promise<void> {
  const plan = await planFrom(game, flags);
  const total = gameCount(plan);
  const table = new Table(plan.entrants);
  const fixtures = fixturesOf(plan);
  const jobs = range(Math.min(total, flags.jobs ?? availableParallelism())).map(() => new Job(plan));
  let isStopped = false;
  const stop = (): void => {
    isStopped = true;
    for (const job of jobs) job.abort();
  };
  for (const signal of ENDING_SIGNALS) {
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      stop();
    });
  }

  const enter = async (fixture: Fixture, report: Report): Promise<void> => {
    const names = fixture.seats.map((index) => at(plan.entrants, index).name);
    const path = flags.record && join(flags.record, fileNameOf(fixture, names, total));
    if (path && report.run) await write(path, report.run);
    table.add(fixture, report);
    const line = `[${table.played}/${total}] ${path ?? `Seed ${fixture.seed}`}: ${storyOf(report, names)}`;
    process.stderr.write(`${plain(line)}\n`);
  };
  // The jobs share one generator, so each takes the next game when it is free.
  const keepBusy = async (job: Job): Promise<void> => {
    for (const fixture of fixtures) {
      const report = await job.play(fixture);
      if (isStopped) return;
      if (!report) throw new Problem(`The process that played game ${fixture.number} has ended unexpectedly.`);
      await enter(fixture, report);
    }
    job.send("done");
  };
  const faults: unknown[] = [];
  const fail = (error: unknown): void => {
    faults.push(error);
    stop();
  };
  await Promise.all(jobs.flatMap((job) => [keepBusy(job).catch(fail), job.gone]));

  // First, so that a terminal's echo of Ctrl-C does not push the table's heading out of line.
  if (table.played < total) complain(`Stopped after ${table.played} of ${total} games.`);
  if (table.played > 0) {
    if (flags.json) table.rows.forEach(printJson);
    else linesOf(table.rows).forEach(print);
  }
  if (faults.length > 0) throw faults[0];
}
