// The built server as a process of its own, for the parts that load it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { scratch, sleep } from "../test/support/command.ts";

/** The whole load comes from one address. */
const LIFTED = [
  "requestsPerMinute",
  "newPlayersPerHour",
  "roomsPerAddress",
  "newRoomsPerMinute",
  "joinsPerMinute",
  "connectionsPerAddress",
];

export interface ServerProcess {
  /** Ends in a slash. */
  url: string;
  stop(): Promise<unknown>;
}

export async function startProcess(...flags: string[]): Promise<ServerProcess> {
  const limits = LIFTED.map((name) => `${name}=100000`).join();
  const args = ["server/dist/cli.js", "--port", "0", "--data", scratch(), "--limit", limits, ...flags];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "ignore"] });
  const [line] = await once(child.stdout, "data");
  return { url: `${/http\S+/.exec(String(line))}/`, stop: async () => child.kill("SIGKILL") && once(child, "exit") };
}

export async function post(url: string, body: object): Promise<Record<string, string>> {
  return (await fetch(url, { method: "POST", body: JSON.stringify(body) })).json();
}

async function metricsOf({ url }: ServerProcess): Promise<Map<string, number>> {
  const lines = (await (await fetch(`${url}metrics`)).text()).split("\n").map((line) => line.split(" "));
  return new Map(lines.map(([name, value]) => [name, Number(value)]));
}

/** Watches a process's metrics for so many seconds, and puts its lateness, processor and memory into words. */
export async function strainOn(server: ServerProcess, seconds: number): Promise<string> {
  const [before, start] = [await metricsOf(server), performance.now()];
  await sleep(1000 * seconds);
  const [after, passed] = [await metricsOf(server), (performance.now() - start) / 1000];
  const gain = (name: string): number => after.get(name) - before.get(name);
  const ticks = gain("quadcade_tick_late_seconds_count");
  const bounds = [...after.keys()].filter((name) => name.startsWith("quadcade_tick_late_seconds_bucket"));
  const bound = 1000 * Number(/le="(.*)"/.exec(bounds.find((name) => gain(name) >= 0.99 * ticks))[1]);
  const share = Math.round((100 * gain("process_cpu_seconds_total")) / passed);
  const megabytes = Math.round(after.get("process_resident_memory_bytes") / 2 ** 20);
  return `${bound ? `under ${bound} ms` : "over 1 s"}, on ${share}% of a core and ${megabytes} MB`;
}
