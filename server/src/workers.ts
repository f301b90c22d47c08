import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { Piscina } from "piscina";
import { clamp } from "../../src/core/maths.ts";
import { Problem } from "../../src/core/problem.ts";
import type { Limits, Meter, Rate } from "./limits.ts";
import { log } from "./log.ts";
import { Refusal } from "./refusal.ts";
import type { Reply, Tasks } from "./worker.ts";

/** One core is left to the rooms. */
const THREADS = clamp(availableParallelism() - 1, 1, 4);
const IDLE_MS = 60_000;

type Result<Task extends keyof Tasks> = Awaited<ReturnType<Tasks[Task]>>;

/** Threads that check uploads and draw pictures, so that no file can hold up a room or take all the memory. */
export class Workers {
  private readonly pool: Piscina;
  /** Work waits here and not in the pool, so that its deadline runs from when it begins. */
  private readonly turns = pLimit(THREADS);
  private readonly time: Meter;

  constructor(
    filename: string,
    private readonly limits: Limits,
    meter: (rate: Rate) => Meter,
  ) {
    const resourceLimits = { maxOldGenerationSizeMb: limits.checkMegabytes };
    this.pool = new Piscina({ filename, minThreads: 0, maxThreads: THREADS, idleTimeout: IDLE_MS, resourceLimits });
    this.pool.on("error", (error) => log("A worker failed:", error));
    this.time = meter({
      name: "checks",
      most: 1000 * limits.checkSecondsPerHour,
      seconds: 3600,
      complaint: "Files from your address have taken all their share of this server's time",
    });
  }

  get waiting(): number {
    return this.turns.pendingCount;
  }

  /** The time that it takes is counted against the address. */
  async run<Task extends keyof Tasks>(
    task: Task,
    input: Parameters<Tasks[Task]>[0],
    address: string,
  ): Promise<Result<Task>> {
    if (this.waiting >= this.limits.checksWaiting) {
      throw new Refusal(503, "This server has too many files to check. Try again in a moment.", 5);
    }
    const reply: Reply<Result<Task>> = await this.turns(async () => {
      await this.time(address, 1);
      const start = performance.now();
      try {
        return await this.pool.run([task, input], { signal: AbortSignal.timeout(1000 * this.limits.checkSeconds) });
      } catch (error) {
        throw this.explained(error as NodeJS.ErrnoException);
      } finally {
        // If this is past the share, it is the next file that is refused.
        await this.time(address, Math.ceil(performance.now() - start)).catch(() => {});
      }
    });
    if ("problem" in reply) throw new Problem(reply.problem);
    return reply.value;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  private explained(error: NodeJS.ErrnoException): Error {
    const { checkSeconds, checkMegabytes } = this.limits;
    const excess =
      error.name === "AbortError"
        ? `${checkSeconds} s`
        : error.code === "ERR_WORKER_OUT_OF_MEMORY" && `${checkMegabytes} MB`;
    return excess
      ? new Refusal(413, `That takes more than ${excess} to play through, the most that this server gives.`)
      : error;
  }
}
