import { afterEach, describe, expect, test, vi } from "vitest";
import { loadGame } from "../../src/arcade/app.ts";
import { openLinkContent } from "../../src/arcade/open-file.ts";
import { Race } from "../../src/arcade/race.ts";
import { PagePainter } from "../../src/cells/page-painter.ts";
import { Match } from "../../src/core/match.ts";
import { offerIn } from "../../src/core/offer.ts";
import { findEntry, playbackOf } from "../../src/games/catalogue.ts";
import { invaders } from "../../src/games/invaders/game.ts";
import { pack, unpackLink } from "../../src/runs/link.ts";
import { recordRun } from "../../src/runs/run.ts";
import { readRun, writeRun } from "../../src/runs/run-file.ts";
import { palette } from "../../src/stage/palette.ts";
import { saveAt, summarised } from "../runs/samples.ts";
import { headlessArcade } from "../support/arcade.ts";
import { botRun } from "../support/command.ts";
import { loseAs, shown, toMenu } from "./finishing.ts";

afterEach(() => vi.useRealTimers());

const asChallenge = (text) => writeRun({ ...readRun(text), challenge: true });
const adas = summarised(botRun(invaders, { level: 5 }, 900, "random"), { marks: [], player: "Ada" });
const adasAt = (tick) => playbackOf(readRun(adas)).playTo(playbackOf(readRun(adas)).start(), tick);

async function friend() {
  const links = [];
  const written = [];
  const player = await headlessArcade({
    shareLink: async (link) => `${links.push(link)}`,
    files: { by: "path", exists: () => false, write: async (name, text) => written.push({ name, text }) },
  });
  return Object.assign(player, { links, written });
}

async function challenged(text = adas) {
  const player = await friend();
  await player.arcade.drop({ name: "ada.run.json", text: asChallenge(text) });
  return player;
}

function expectAdaAt(player, tick) {
  const { view, standing } = adasAt(tick);
  expect(player.things("rival")).toMatchObject([{ x: view.ship.x }]);
  expect(player.text().split("\n").at(-1)).toMatch(
    new RegExp(`You [-+]${standing.score} +[█▒]+ +Ada ${standing.score} .*Help`),
  );
}

test("a challenge is the same game against the sender's run, and its answer shows both results", async () => {
  const bo = await challenged();
  expect(bo.text()).toContain("Ada challenges you");
  await bo.press("s");
  bo.wait(8, 5);
  expectAdaAt(bo, 480);
  await loseAs(bo, "Bo");
  const { seed, setup, summary } = readRun(adas);
  expect(summary.score).toBeGreaterThan(0);
  expect(bo.text()).toMatch(/Ada beat you by [\d,]+.*Ada +[\d,]+ +lost.*You +0 +lost.*Send your answer/s);
  const [answer] = await bo.runs("replays");
  expect(answer).toMatchObject({
    seed,
    setup,
    summary: { marks: ["seeded"], rival: { player: "Ada", score: summary.score } },
  });
  expect(answer.ghost).toBeUndefined();

  await bo.press("c", "l");
  const ada = await friend();
  await openLinkContent(ada.arcade, unpackLink(bo.links[0]));
  expect(ada.text()).toMatch(/Bo answers: Ada beat Bo by [\d,]+/);

  await bo.press("escape", "r");
  bo.wait(3, 5);
  expectAdaAt(bo, 180);
});

test("a race goes on after a save, and in another arcade after an export", async () => {
  const bo = await challenged();
  await bo.press("s");
  bo.wait(4, 5);
  await bo.press("p", "x", "enter", "l");
  await toMenu(bo);
  await bo.press("c");
  const elsewhere = await friend();
  await elsewhere.arcade.drop(bo.written[0]);
  for (const player of [bo, elsewhere]) {
    await player.press("p");
    player.wait(2, 5);
    expectAdaAt(player, 360);
  }
});

test.each([
  ["that claims more than it scored", summarised(adas, { score: 99_999 }), /summary.score says 99999/],
  ["that is not over", saveAt(1), /only a finished one can be a challenge/],
])("a run %s is refused as a challenge", async (_, text, reason) => {
  const { arcade } = await friend();
  await expect(openLinkContent(arcade, { kind: "run", text: asChallenge(text) })).rejects.toThrow(reason);
  expect(arcade.atMenu).toBe(true);
});

test("a challenge on today's daily is the first try at it, once", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2031-04-09T12:00:00Z") });
  const bo = await challenged(botRun(invaders, { mode: "onslaught", daily: true, seed: undefined }, 900, "idle"));
  expect(bo.text()).toContain("your first try counts");
  await bo.press("s");
  bo.wait(1, 5);
  await bo.press("p", "l");
  expect(await shown(bo)).not.toContain("your first try counts");
  await bo.press("s");
  bo.wait(2, 5);
  expect(await bo.runs("dailies")).toMatchObject([{ ticks: 60, summary: { marks: [], rival: { result: "lost" } } }]);
});

describe("a race", () => {
  /** Against `run`, in a game that has been played in the same way up to `tick`. */
  async function racing(run, tick) {
    const loaded = await loadGame(findEntry(run.game));
    const playback = playbackOf(run);
    const match = playback.playTo(playback.start(), tick);
    const race = await Race.join({ loaded, match }, pack(writeRun(run)));
    const ground = { look: "none", x: 0, y: 0 };
    const { art } = loaded.ui;
    const playfield = {
      scene: { width: 300, height: 300, ground, things: [] },
      art,
      effects: { things: [], particles: [], floats: [], time: 0 },
    };
    return { loaded, match, page: () => race.onto({ playfield, keys: [] }, 1) };
  }

  test.each([
    ["invaders", "onslaught"],
    ["raid", "campaign"],
    ["rescue", "haunt"],
  ])("in %s %s has a ghost made of dots under its name, even with no colour", async (game, mode) => {
    const run = readRun(summarised(botRun(findEntry(game).game, { mode }, 3), { player: "Ada" }));
    const page = (await racing(run, run.ticks - 1)).page();
    const [ghost] = page.playfield.scene.things;
    Object.assign(page.playfield.scene, { focus: { x: ghost.x, y: ghost.y } });
    const { glyphs } = new PagePainter(80, 40, { colours: "none", ascii: false }).paint({ page, palette });
    expect(glyphs.slice(0, -80).join("")).toMatch(/^(?=.*:)[ .':]*Ada[ .':]*$/);
  });

  test("in Haunt shows no ghost of a rival who is in another room, or on another floor", async () => {
    const { loaded, match } = await racing(readRun(botRun(findEntry("rescue").game, { mode: "haunt" }, 0.1)), 0);
    const { view } = match;
    const moved = (place) => ({ ...view, [place]: { ...view[place], number: view[place].number + 1 } });
    const isSeen = (rival) => loaded.ui.ghost.figure(rival, view) !== undefined;
    expect([view, moved("room"), moved("floor")].map(isSeen)).toEqual([true, false, false]);
  });

  test("goes by game time: however long the rival stood at an offer, the same play keeps level", async () => {
    const prompt = readRun(botRun(findEntry("conquest").game, { mode: "war", level: 1 }, 25));
    const { rules } = findEntry("conquest").game;
    const slow = new Match(rules, prompt.setup, prompt.seed);
    expect(offerIn(slow.view)).not.toBeNull();
    const delay = 400;
    while (slow.tick < prompt.ticks + delay) {
      slow.step(prompt.commands.filter(([tick]) => tick + delay === slow.tick).map(([, command]) => command));
    }
    const loaded = await loadGame(findEntry("conquest"));
    // The bar is made to show the game's own clock.
    const ui = { ...loaded.ui, progress: ({ seconds }) => seconds / 100 };
    const match = playbackOf(prompt).playTo(playbackOf(prompt).start(), 300);
    const race = await Race.join(
      { loaded: { ...loaded, ui }, match },
      pack(writeRun(recordRun(slow, { mode: "war", marks: [] }))),
    );
    const [lead] = race.onto({ keys: [] }, 1).aside;
    expect(match.view.seconds).toBeGreaterThan(5);
    expect(Math.abs(Number.parseInt(lead.value, 10))).toBeLessThanOrEqual(1);
  });
});
