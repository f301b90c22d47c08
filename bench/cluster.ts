import { spawn } from "node:child_process";
import { once } from "node:events";
import { missingDatabases } from "../scripts/find-databases.js";
import { at, range, sum } from "../src/core/lists.ts";
import { startPostgres, startRedis } from "../test/cluster/databases.ts";
import { eventually, sleep } from "../test/support/command.ts";
import { socketVisitor } from "../test/support/socket-visitor.ts";
import type { Figure } from "./measure.ts";

const DUELS = 40;
const [WARM_UP_SECONDS, SECONDS] = [10, 15];
const LIMITS = ["requestsPerMinute", "newPlayersPerHour", "roomsPerAddress", "newRoomsPerMinute", "joinsPerMinute"];

interface Process {
  url: string;
  stop(): Promise<unknown>;
}

async function startProcess(database: string, redis: string): Promise<Process> {
  const limits = LIMITS.map((name) => `${name}=100000`).join(",");
  const flags = ["--port", "0", "--database", database, "--redis", redis, "--limit", limits];
  const child = spawn(process.execPath, ["server/dist/cli.js", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
  const [line] = await once(child.stdout, "data");
  return { url: `${/http\S+/.exec(String(line))}/`, stop: async () => child.kill("SIGKILL") && once(child, "exit") };
}

async function post(url: string, body: object): Promise<Record<string, string>> {
  return (await fetch(url, { method: "POST", body: JSON.stringify(body) })).json();
}

async function counters({ url }: Process): Promise<Record<"cpu" | "ticks" | "timely" | "bytes", number>> {
  const lines = (await (await fetch(`${url}metrics`)).text()).split("\n");
  const value = (name: string): number => Number(lines.find((line) => line.startsWith(`${name} `))?.split(" ")[1]);
  return {
    cpu: value("process_cpu_seconds_total"),
    ticks: value("quadcade_tick_late_seconds_count"),
    timely: value('quadcade_tick_late_seconds_bucket{le="0.025"}'),
    bytes: value("process_resident_memory_bytes"),
  };
}

/** Rooms are made at each process in turn, as by a load balancer, and each has one player who came through another. */
async function load(processes: Process[]): Promise<string> {
  const through = (turn: number): string => at(processes, turn % processes.length).url;
  const visitors = [];
  try {
    for (const duel of range(DUELS)) {
      const { code } = await post(`${through(duel)}api/rooms`, {
        game: "conquest",
        mode: "war",
        players: 2,
        seed: duel,
      });
      for (const url of [through(duel), through(duel + 1)]) {
        const { secret } = await post(`${url}api/players`, {});
        visitors.push(await socketVisitor(`${url}#room=${code}`, secret, { bot: "auto", frameMs: 200 }));
      }
    }
    for (const visitor of visitors) await eventually(() => visitor.live);
    await sleep(1000 * WARM_UP_SECONDS);
    const [before, start] = [await Promise.all(processes.map(counters)), performance.now()];
    await sleep(1000 * SECONDS);
    const after = await Promise.all(processes.map(counters));
    const seconds = (performance.now() - start) / 1000;
    const gains = (name: "cpu" | "ticks" | "timely"): number[] =>
      after.map((each, index) => each[name] - at(before, index)[name]);
    const total = (name: "ticks" | "timely"): number => sum(gains(name), (gain) => gain);
    const cores = gains("cpu").map((cpu) => `${((100 * cpu) / seconds).toFixed(1)}%`);
    const memory = after.map(({ bytes }) => Math.round(bytes / 2 ** 20));
    const timely = ((100 * total("timely")) / total("ticks")).toFixed(1);
    return `${cores.join(" and ")} of a core; ${memory.join(" and ")} MB; ${timely}% of ticks under 25 ms late`;
  } finally {
    for (const visitor of visitors) visitor.close();
  }
}

export async function* measureCluster(): AsyncGenerator<Figure> {
  if (missingDatabases().length > 0) return;
  const postgres = await startPostgres();
  for (const count of [1, 2]) {
    const redis = await startRedis();
    const processes = await Promise.all(range(count).map(() => startProcess(`${postgres.url}/postgres`, redis.url)));
    const measured = await load(processes).catch(String);
    await Promise.all(processes.map(({ stop }) => stop()));
    await redis.stop();
    yield [
      `${DUELS} duels of bots on ${count === 1 ? "one process" : "two processes"}, with PostgreSQL and Redis`,
      "measured",
      measured,
    ];
  }
  await postgres.stop();
}
