import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Match } from "../../src/core/match.ts";
import { invaders } from "../../src/games/invaders/game.ts";
import { dailySeed } from "../../src/runs/match-request.ts";
import { recordRun } from "../../src/runs/run.ts";
import { writeRun } from "../../src/runs/run-file.ts";
import { score, summarised } from "../runs/samples.ts";
import { openBrowser } from "../support/browser.ts";
import { eventually, quadcade, scratch } from "../support/command.ts";
import { TerminalPlayer } from "../support/terminal.ts";

function homeWith(files) {
  const home = scratch();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text);
  }
  return home;
}

/** A game of one life under a hail of bombs, which is lost within seconds of its start, whoever sits at it. */
function doomed() {
  const { stages, tuning } = invaders.setup({ mode: "classic", level: 5 }, 1);
  const stage = { ...stages[0], bombs: 31, bombSpeed: 4, bombGap: 1 };
  const match = new Match(
    invaders.rules,
    { stages: [stage], endless: false, tuning: { ...tuning, lives: 1, safety: 1 } },
    1,
  );
  match.step();
  return writeRun(recordRun(match, { mode: "classic", level: 5, marks: ["seeded"] }));
}

/** A frame that is long in coming pauses the game, so this resumes it as often as it has to. */
function playUntil(player, wanted) {
  return eventually(
    async () => {
      const text = await player.text();
      if (text.includes("Paused")) await player.press("p");
      return text.includes(wanted);
    },
    async () => `Never saw ${wanted} in: ${await player.text()}`,
    60,
    100,
  );
}

test("a challenge goes from a terminal to an empty browser profile, and its answer comes back", async () => {
  const home = homeWith({ "autosaves/a.run.json": doomed(), "settings.json": '{ "format": 1, "player": "Ada" }' });
  const ada = new TerminalPlayer(["resume"], { home });
  const browser = await openBrowser();
  onTestFinished(() => Promise.all([ada.close(), browser.close()]));
  // The line on how a result ranks comes only once the screen hears keys.
  await playUntil(ada, "Not ranked");
  // Ctrl-U clears the field of any P that came too late.
  await ada.press("\x15", "enter");
  await ada.see("Challenge a friend");
  await ada.press("c");
  await ada.see("Copy a link");
  await ada.press("l");
  await ada.see("clipboard");
  const [fragment] = /#.*/.exec(readFileSync(join(home, "link.txt"), "utf8"));
  ada.close();

  const before = "navigator.clipboard.writeText = async (text) => { window.copied = text; }";
  const bo = await browser.visit({ url: browser.url + fragment, before });
  await bo.see("Ada challenges you");
  await bo.click("Race");
  await playUntil(bo, "A dead heat with Ada");
  await bo.page.getByLabel("Your name").fill("Bo");
  await bo.press("enter");
  await bo.see("Send your answer");
  await bo.press("c");
  await bo.see("Copy a link");
  await bo.press("l");
  const answer = await eventually(() => bo.page.evaluate("window.copied"));
  expect(bo.errors).toEqual([]);
  await bo.close();

  const again = new TerminalPlayer(["challenge", answer], { home });
  onTestFinished(() => again.close());
  await again.see("Bo answers: a dead heat");
});

test("quadcade daily goes by the UTC date, in any time zone", () => {
  const played = (daily, firstTry) =>
    summarised(score, { mode: "onslaught", level: undefined, difficulty: "medium", daily, firstTry });
  const home = homeWith({
    "dailies/a.run.json": played("2031-04-08", 1),
    "dailies/b.run.json": played("2031-04-09", 2),
  });
  const dailyAt = (time, TZ, ...flags) => {
    const clock = `globalThis.Date = class extends Date { constructor(at = "${time}") { super(at); } static now() { return +new this(); } }`;
    const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(clock)}`;
    return quadcade(["daily", ...flags], { home, env: { TZ, NODE_OPTIONS } });
  };

  const date = "2031-04-09";
  const modes = { invaders: "onslaught", raid: "expedition", conquest: "war", rescue: "haunt" };
  expect(dailyAt(`${date}T23:59:00Z`, "Pacific/Kiritimati", "--json").json()).toMatchObject(
    Object.entries(modes).map(([game, mode]) => {
      return { game, mode, date, seed: dailySeed(game, date), result: game === "invaders" ? "lost" : null, streak: 2 };
    }),
  );
  expect(dailyAt(`${date}T00:01:00Z`, "Pacific/Honolulu").stdout).toMatch(
    /^9 April 2031 .* Next in 23h 59m\..*Streak: 2 days.* 8 •··· +9 •··· +10\b.*Quadcade daily 2031-04-09: Invaders\n/s,
  );
});
