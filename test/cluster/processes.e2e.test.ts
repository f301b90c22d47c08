import { expect, onTestFinished, test } from "vitest";
import { DUEL, playsOn, startDuel, surrender } from "../server/playing.ts";
import { eventually } from "../support/command.ts";
import { freshPlace, serverCommand, spawnServer } from "../support/server.ts";
import { startPostgres, startRedis } from "./databases.ts";

async function own(starting) {
  const started = await starting;
  onTestFinished(started.stop);
  return started;
}

test("two processes are one arcade, and the death of one costs only its own rooms", async () => {
  const [{ database }, redis] = [await freshPlace(), await own(startRedis())];
  const flags = ["--redis", redis.url, "--limit", "codeTriesPerHour=1"];
  // At once, so that both find the database empty.
  const [one, two] = await Promise.all([spawnServer(flags, { database }), spawnServer(flags, { database })]);

  const crossed = await startDuel(one, two);
  const { url } = await surrender(crossed.bob);
  const [table, same] = await Promise.all(
    [one, two].map(({ call }) => call("GET", "api/scores/conquest/war?players=2")),
  );
  expect(table.json.entries.map(({ name, result }) => `${name} ${result}`)).toEqual(["Ann won", "Bob lost"]);
  expect([same.json, url.endsWith(table.json.entries[0].run)]).toEqual([table.json, true]);
  await eventually(() => crossed.bob.live.match.result);
  expect((await two.call("GET", `api/runs/${table.json.entries[0].run}`)).json.hash).toBe(
    crossed.bob.live.match.hash(),
  );

  const tryCode = async ({ call }) => (await call("POST", "api/devices", { body: { code: "none" } })).status;
  expect([await tryCode(one), await tryCode(two)]).toEqual([404, 429]);

  const [doomed, spared] = [await startDuel(one, two, { listed: true }), await startDuel(two, one, { listed: true })];
  const listed = async () => (await two.call("GET", "api/rooms")).json.rooms.map(({ code }) => code);
  await eventually(async () => (await listed()).length === 2);
  await one.kill("SIGKILL");
  await playsOn(spared.ann);
  // He came in through the process that has died.
  await playsOn(spared.bob);
  expect((await two.call("POST", "api/rooms", { body: DUEL })).status).toBe(201);
  await eventually(async () => !(await listed()).includes(doomed.code));
  expect(await listed()).toEqual([spared.code]);
  await eventually(() => doomed.bob.visit.ended);
  expect((await surrender(spared.ann)).note).toContain("Rating 1484");
});

test("a game plays on while Redis or PostgreSQL is away, and the process recovers or stops cleanly", async () => {
  const [postgres, redis] = await Promise.all([own(startPostgres("fsync=off")), own(startRedis())]);
  const server = await spawnServer(["--redis", redis.url], { database: `${postgres.url}/postgres` });
  const health = async () => (await server.call("GET", "healthz")).json;
  const { ann } = await startDuel(server);

  await redis.stop();
  expect(await health()).toEqual({ error: "Redis does not answer." });
  await playsOn(ann);
  expect((await server.player("Cy")).name).toBe("Cy");
  const refused = await serverCommand(["--port", "0", "--redis", redis.url, "--database", `${postgres.url}/postgres`]);
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining("Redis cannot be reached")]);
  await own(startRedis(redis.port));
  await eventually(async () => (await health()).ok);
  await startDuel(server);

  await postgres.stop();
  expect(await health()).toEqual({ error: "The database does not answer." });
  await playsOn(ann);
  expect((await surrender(ann)).note).toContain("could not store this game");
  expect(await server.kill("SIGINT")).toBe(0);
});
