import { expect, test } from "vitest";
import { showTitle } from "../../src/arcade/screens/title.ts";
import { readLevel } from "../../src/core/game.ts";
import { findEntry } from "../../src/games/catalogue.ts";
import { whyNoProof } from "../../src/online/proof.ts";
import { startRecording } from "../../src/runs/match-request.ts";
import { recordRun } from "../../src/runs/run.ts";
import { easyLevel } from "../server/samples.ts";
import { openServer } from "../support/server.ts";
import { visitor } from "./visitor.ts";

/** Sends the one city's troops at the other, and waits for the result. */
async function win(player) {
  const point = (phase, x) => player.arcade.point({ phase, button: "left", x, y: 250, slack: 0 });
  player.wait(4, 10);
  point("down", 400);
  point("move", 520);
  point("up", 520);
  player.wait(20, 10);
  await player.arcade.settled();
  expect(player.text()).toContain("Retry");
}

test("a level is won, published from its builder, copied by another player, and withdrawn", async () => {
  const server = await openServer();
  const [maker, other] = [await visitor(server), await visitor(server)];
  await showTitle(maker.arcade, findEntry("conquest"), {});
  await maker.press("b");
  await maker.arcade.drop({ name: "two.level.json", text: easyLevel() });
  await maker.press("f", "p");
  expect(maker.text()).toContain("published with a run that wins it");
  await maker.press("p");
  await win(maker);
  expect(maker.spoken.find((notice) => notice.startsWith('Published "Two towns" at'))).toContain(`${server.url}l/`);
  await maker.press("escape", "f", "p");
  expect(maker.text()).toContain("with your win");
  await maker.press("p");
  expect(maker.spoken.at(-1)).toContain("published already");

  await other.press("n", "l");
  expect(other.text()).toMatch(/Two towns +Player \d+ +City Conquest/);
  await other.at("Levels:0", "enter");
  expect(other.text()).not.toContain("Withdraw");
  await other.press("w");
  expect(other.text()).toContain("Take over");
  await other.press("escape", "k");
  expect(await other.storage.list("levels")).toEqual(["levels/two-towns.level.json"]);
  await other.press("e");
  expect(other.text()).toContain("File");

  const again = await visitor(server, { storage: maker.storage });
  await again.press("n", "l");
  await again.at("Show", "left");
  await again.at("Levels:0", "enter");
  await again.press("x", "y");
  expect(again.text()).toContain("No levels here yet");
});

test("a village's win still proves it under another name, but not with another wall", () => {
  const { game } = findEntry("raid");
  const map = Array(8).fill(".".repeat(20)).fill("........TTTT........", 2, 5);
  const village = (changes) =>
    readLevel(game.levelCodec, JSON.stringify({ format: 1, game: "raid", name: "A", purse: 200, map, ...changes }), "");
  const { match, origin } = startRecording(game, { custom: village() });
  const run = recordRun(match, origin);
  run.summary.result = "won";
  expect(whyNoProof(game, village({ name: "B", hint: "Mind the gap" }), run)).toBeNull();
  expect(whyNoProof(game, village({ map: map.with(5, "........#...........") }), run)).toContain("another level");
  expect(whyNoProof(game, village(), { ...run, summary: { ...run.summary, marks: ["cheated"] } })).toContain("fairly");
});
