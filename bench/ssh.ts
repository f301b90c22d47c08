// Visitors who play over SSH at once, and what they cost the server's process. Linux only: it reads /proc.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { at, range, sum } from "../src/core/lists.ts";
import { eventually, scratch, sleep } from "../test/support/command.ts";
import { newKey, SshPlayer } from "../test/support/ssh.ts";
import type { Figure } from "./measure.ts";

const VISITORS = Number(process.env.VISITORS ?? 25);
const [WARM_UP_SECONDS, SECONDS] = [40, 20];
/** Enter takes whatever is offered, and starts again after a loss. */
const KEYS = ["left", "space", "up", "enter", "right", "space", "down", "enter"];
const KEY_MS = 250;

/** Processor seconds of all its threads, and resident megabytes. */
function usageOf(pid: number): [number, number] {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").map(Number);
  return [(at(fields, 13) + at(fields, 14)) / 100, at(fields, 23) / 256];
}

/** Visitors take the four games in turn. */
async function enter(address: string, index: number): Promise<SshPlayer> {
  const player = await SshPlayer.open(address, { privateKey: newKey(), env: { COLORTERM: "truecolor" } });
  await player.follow(["Online", String(1 + (index % 4))], ["Start", "enter"]);
  // An emulator for each would cost more than the server does.
  player.screen.write = (text: string) => player.send("\x1b[0n".repeat(text.split("\x1b[5n").length - 1));
  return player;
}

export async function* measureSsh(): AsyncGenerator<Figure> {
  const limits = ["sshConnections", "sshConnectionsPerAddress", "sshLoginsPerMinute"].map(
    (name) => `${name}=${VISITORS}`,
  );
  const flags = ["--port", "0", "--ssh-port", "0", "--data", scratch(), "--limit", limits.join()];
  const server = spawn(process.execPath, ["server/dist/cli.js", ...flags]);
  try {
    let output = "";
    server.stdout.on("data", (chunk) => (output += chunk));
    const [, address] = await eventually(() => /SSH on (\S+)\n/.exec(output));
    const [, bare] = usageOf(server.pid);
    const players = await Promise.all(range(VISITORS).map((index) => enter(address, index)));
    const play = async (seconds: number): Promise<string> => {
      const [[before], start] = [usageOf(server.pid), performance.now()];
      for (const player of players) player.output = "";
      for (let turn = 0; performance.now() - start < 1000 * seconds; turn++) {
        for (const player of players) player.tap(at(KEYS, turn % KEYS.length));
        await sleep(KEY_MS);
      }
      const [[after], passed] = [usageOf(server.pid), (performance.now() - start) / 1000];
      const frames = sum(players, ({ output }) => output.split("\x1b[?2026l").length - 1);
      const rate = frames / passed / VISITORS;
      const [toACore, cost] = [(VISITORS * passed) / (after - before), (1000 * (after - before)) / frames];
      return `${toACore.toFixed(0)}; ${rate.toFixed(0)}; ${cost.toFixed(1)} ms`;
    };
    const name = `With ${VISITORS} playing: visitors to a core; frames a second for each; processor for a frame`;
    yield [`${name}, in the first ${WARM_UP_SECONDS} s`, "", await play(WARM_UP_SECONDS)];
    yield ["The same, after that", "at least 25; any; any", await play(SECONDS)];
    yield ["Memory for each visitor", "", `${((usageOf(server.pid)[1] - bare) / VISITORS).toFixed(0)} MB`];
  } finally {
    server.kill("SIGKILL");
  }
}
