import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startDuel, surrender } from "../server/playing.ts";
import { scratch } from "../support/command.ts";
import { spawnServer } from "../support/server.ts";

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

test("the server's tarball, installed in an empty folder, hosts a game", { timeout: 600_000 }, async () => {
  const folder = scratch();
  const name = run(".", "npm", "pack", "./server", "--silent", "--pack-destination", folder).trim().split("\n").at(-1);
  writeFileSync(join(folder, "package.json"), "{}");
  run(folder, "npm", "install", `./${name}`);
  const server = await spawnServer([], { cli: join(folder, "node_modules", ".bin", "quadcade-server") });

  const [, script] = /<script[^>]* src="\.\/(.*?)"/.exec((await server.call("GET", "")).text);
  expect((await server.call("GET", script)).status).toBe(200);
  const { url } = await surrender((await startDuel(server)).bob);
  const { entries } = (await server.call("GET", "api/scores/conquest/war?players=2")).json;
  expect(entries.map(({ name }) => name)).toEqual(["Ann", "Bob"]);
  expect((await fetch(`${url}/picture.png`)).headers.get("content-type")).toBe("image/png");
  expect(await server.kill("SIGTERM")).toBe(0);
});

test("the arcade's package has none of the server's dependencies", () => {
  const read = (path) => JSON.parse(readFileSync(path, "utf8"));
  const installed = Object.keys(read("package-lock.json").packages[""].dependencies);
  expect(Object.keys(read("server/package.json").dependencies).filter((name) => installed.includes(name))).toEqual([]);
});
