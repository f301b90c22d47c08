import { join } from "node:path";
import { expect, test } from "vitest";
import { eventually, scratch } from "../../support/command.ts";
import { flagsFor, freshPlace, serverCommand, spawnServer } from "../../support/server.ts";
import { startDuel } from "../playing.ts";
import { shortRun } from "../samples.ts";

test("what was acknowledged survives kill -9, and the operator backs up, removes and restores beside a running server", async () => {
  const place = await freshPlace();
  const first = await spawnServer([], {
    ...place,
    env: {
      QUADCADE_PUBLIC_URL: "https://arcade.example.org/play",
      QUADCADE_LIMIT: "newPlayersPerHour=99999,requestsPerMinute=99999",
    },
  });
  const link = (await first.call("POST", "api/runs", { body: shortRun })).json;
  expect(link.url).toBe(`https://arcade.example.org/play/r/${link.id}`);
  const acknowledged = [];
  // Each goes on writing until the server dies under it.
  const writers = [1, 2, 3].map(async () => {
    for (;;) acknowledged.push(await first.player("Ann"));
  });
  const ended = Promise.allSettled(writers);
  await eventually(() => acknowledged.length >= 12);
  await first.kill("SIGKILL");
  await ended;

  const second = await spawnServer(["--limit", "stopSeconds=1"], place);
  const { call } = second;
  for (const { id, secret } of acknowledged) expect((await call("GET", "api/me", { secret })).json.id).toBe(id);
  expect((await call("GET", `api/runs/${link.id}`)).text).toBe(shortRun);

  const file = join(scratch(), "backup.gz");
  const operator = (...args) => serverCommand([...args, ...flagsFor(place)]);
  expect((await operator("backup", file)).stdout).toMatch(/^Wrote \d+ rows/);
  expect((await operator("remove", link.url)).stdout).toBe(`Removed the run ${link.id}.\n`);
  expect((await call("GET", `r/${link.id}`)).status).toBe(404);
  expect((await operator("restore", file)).stdout).toBe("Restored 1 row.\n");
  expect((await call("GET", `r/${link.id}`)).status).toBe(200);

  // A game that never ends holds up SIGTERM only for so long.
  const { ann } = await startDuel(second);
  const told = Date.now();
  expect(await second.kill("SIGTERM")).toBe(0);
  expect(Date.now() - told).toBeGreaterThanOrEqual(1000);
  expect(await eventually(() => ann.visit.ended)).toContain("server");
});
