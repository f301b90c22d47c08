import { expect, test } from "vitest";
import { findEntry } from "../../src/games/catalogue.ts";
import { identityAt } from "../../src/online/identity.ts";
import { startRecording } from "../../src/runs/match-request.ts";
import { recordRun } from "../../src/runs/run.ts";
import { DataFolder } from "../../src/terminal/data-folder.ts";
import { scratch } from "../support/command.ts";
import { openServer } from "../support/server.ts";

test("a duel is stored, ranked and rated, and a daily has one first try", async () => {
  const { url, store, player, call } = await openServer();
  const { api, player: ann } = await identityAt(new DataFolder(scratch()), url, { name: "Ann" });
  expect(await store.players.holderOf(api.secret)).toEqual(ann);
  const bob = await player("Bob");
  const { match, origin } = startRecording(findEntry("conquest").game, { mode: "war", players: 2 });
  const seat = ({ id }, result, score) => ({ player: id, bot: false, left: false, result, score });
  const seats = [seat(ann, "won", 10), seat(bob, "lost", 20)];
  expect((await store.results.record({ run: recordRun(match, origin), seats })).seats).toEqual([
    { ranked: true, rank: 1, rating: { before: 1500, after: 1516 } },
    { ranked: true, rank: 2, rating: { before: 1500, after: 1484 } },
  ]);
  const begin = () => store.results.beginDaily(ann.id, "conquest", "war", "2031-04-09");
  expect([await begin(), await begin()]).toEqual([true, false]);
  expect((await call("POST", "matchmake/joinById/none", { body: {} })).status).toBe(404);
  expect((await call("GET", "")).text).toContain("quadcade-server");
  expect((await call("GET", "icon.svg")).status).toBe(200);
});
