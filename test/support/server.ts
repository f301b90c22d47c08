import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { onTestFinished } from "vitest";
import { startServer } from "../../server/src/server.ts";
import { eventually, scratch } from "./command.ts";

export const SERVER_DIST = resolve("server/dist");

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
  const server = await startServer({ port: 0, host: "127.0.0.1", data: scratch(), dist: SERVER_DIST, ...options });
  const stop = (seconds = 0) => server.stop(seconds);
  onTestFinished(() => stop());
  return { ...clientOf(server.address), services: server.services, store: server.services.store, stop };
}

/** The built command as a process of its own, which is killed when the test ends. `exited` gives its exit code. */
export async function spawnServer(args = [], { data = scratch(), env = {}, cli = `${SERVER_DIST}/cli.js` } = {}) {
  const child = spawn(process.execPath, [cli, "--port", "0", "--data", data, ...args], {
    env: { PATH: process.env.PATH, ...env },
  });
  const exited = once(child, "exit").then(([code]) => code);
  const kill = (signal = "SIGKILL") => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => kill());
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const [, address] = await eventually(
    () => /^Listening on (\S+)\n/m.exec(output),
    () => `The server did not start:\n${output}`,
    60,
  );
  return { ...clientOf(address), data, pid: child.pid, kill, exited, output: () => output };
}
