import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findDatabases } from "../../scripts/find-databases.js";
import { eventually } from "../support/command.ts";

/** PostgreSQL refuses to run as root, so root runs it as nobody. */
const NOBODY = { uid: 65_534, gid: 65_534 };

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Starts a program, and waits for it to say `ready`. Returns the way to stop it. */
async function start(program, args, ready, options) {
  const child = spawn(program, args, options);
  const exited = once(child, "exit");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const stop = async () => {
    child.kill("SIGINT");
    await exited;
  };
  await eventually(
    () => ready.test(output),
    () => stop().then(() => `${program} did not start:\n${output}`),
    60,
  );
  return stop;
}

/** On a free port of loopback, in a folder that goes when it stops. `settings` are as in postgresql.conf. */
export async function startPostgres(...settings) {
  const programs = findDatabases().postgresql;
  const folder = mkdtempSync(join(tmpdir(), "quadcade-postgres-"));
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: "C" } };
  execFileSync(
    join(programs, "initdb"),
    ["-D", "data", "-U", "quadcade", "-A", "trust", "-E", "UTF8", "--no-sync"],
    options,
  );
  const port = await freePort();
  const all = ["listen_addresses=127.0.0.1", `port=${port}`, "unix_socket_directories=", ...settings];
  const args = ["-D", "data", ...all.flatMap((setting) => ["-c", setting])];
  const stop = await start(join(programs, "postgres"), args, /ready to accept connections/, options);
  return {
    url: `postgres://quadcade@127.0.0.1:${port}`,
    stop: () => stop().then(() => rmSync(folder, { recursive: true, force: true })),
  };
}

/** On loopback. It writes nothing to disk. */
export async function startRedis(port) {
  port ??= await freePort();
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", ""];
  const program = join(findDatabases()["redis-server"], "redis-server");
  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    stop: await start(program, args, /Ready to accept/, { cwd: tmpdir() }),
  };
}

/** One PostgreSQL for the whole run, in which `freshPlace` makes a database for each server. */
export default async function sharePostgres() {
  // It is the arcade's server that the tests kill, never this machine.
  const { url, stop } = await startPostgres("fsync=off");
  process.env.TEST_POSTGRES = url;
  return stop;
}
