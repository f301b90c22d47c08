import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { onTestFailed, onTestFinished } from "vitest";
import { startServer } from "../../server/src/server.ts";
import { eventually, scratch } from "./command.ts";

export const SERVER_DIST = resolve("server/dist");

/** Where a server may keep its data: an empty folder, and under `npm run test:cluster` an empty PostgreSQL database. */
export async function freshPlace() {
  const { TEST_POSTGRES } = process.env;
  if (!TEST_POSTGRES) return { data: scratch() };
  const { Client } = createRequire(resolve("server/package.json"))("pg");
  const [client, name] = [new Client(`${TEST_POSTGRES}/postgres`), `test_${randomUUID().replaceAll("-", "")}`];
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return { data: scratch(), database: `${TEST_POSTGRES}/${name}` };
}

export function flagsFor({ data, database }) {
  return ["--data", data, ...(database ? ["--database", database] : [])];
}

/** Runs `backup`, `restore` or `remove`, or a call that is refused. */
export function serverCommand(args, env = {}) {
  const options = { env: { PATH: process.env.PATH, ...env }, timeout: 100_000 };
  return new Promise((done) =>
    execFile(process.execPath, [`${SERVER_DIST}/cli.js`, ...args], options, (error, stdout, stderr) =>
      done({ status: error ? error.code : 0, stdout, stderr }),
    ),
  );
}

/** `call("POST", "api/rooms", { body, secret })` gives `{ status, headers, text, json }`. */
function callerOf(url) {
  return async (method, path, { body, secret, headers } = {}) => {
    const response = await fetch(url + path, {
      method,
      headers: { ...(secret && { authorization: `Bearer ${secret}` }), ...headers },
      body: body?.constructor === Object ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.includes("json");
    return { status: response.status, headers: response.headers, text, json: isJson ? JSON.parse(text) : undefined };
  };
}

function clientOf(address) {
  const url = `${address}/`;
  const call = callerOf(url);
  /** A new player, as `{ id, name, secret }`. */
  const player = async (name, bot = false) => (await call("POST", "api/players", { body: { name, bot } })).json;
  return { url, call, player };
}

/**
 * A server in this process, on a free port of loopback, which stops when the test ends. Colyseus's matchmaker is a
 * global, so there can be only one at a time: for a second, use `spawnServer`.
 */
export async function openServer(options = {}) {
  const place = options.data ? {} : await freshPlace();
  const server = await startServer({ port: 0, host: "127.0.0.1", dist: SERVER_DIST, ...place, ...options });
  const stop = (seconds = 0) => server.stop(seconds);
  onTestFinished(() => stop());
  return {
    ...clientOf(server.address),
    sshAddress: server.sshAddress,
    services: server.services,
    store: server.services.store,
    stop,
  };
}

/** The built command as a process of its own, which is killed when the test ends. `exited` gives its exit code. */
export async function spawnServer(
  args = [],
  { data = scratch(), database, env = {}, cli = `${SERVER_DIST}/cli.js` } = {},
) {
  const child = spawn(process.execPath, [cli, "--port", "0", ...flagsFor({ data, database }), ...args], {
    env: { PATH: process.env.PATH, ...env },
  });
  const exited = once(child, "exit").then(([code]) => code);
  const kill = (signal = "SIGKILL") => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => kill());
  let output = "";
  onTestFailed(() => console.error(`The server said:\n${output}`));
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const [, address] = await eventually(
    () => /^Listening on (\S+)\n/m.exec(output),
    () => `The server did not start:\n${output}`,
    60,
  );
  return { ...clientOf(address), data, pid: child.pid, kill, exited, output: () => output };
}
