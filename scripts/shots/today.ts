import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { botPlayer } from "../../src/core/bots.ts";
import { entries } from "../../src/games/catalogue.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { invaders } from "../../src/games/invaders/game.ts";
import { raid } from "../../src/games/raid/game.ts";
import { rescue } from "../../src/games/rescue/game.ts";
import { dailyMode } from "../../src/runs/dailies.ts";
import { dayAfter, today } from "../../src/runs/days.ts";
import { pack } from "../../src/runs/link.ts";
import { startRecording } from "../../src/runs/match-request.ts";
import { recordRun } from "../../src/runs/run.ts";
import { readRun, writeRun } from "../../src/runs/run-file.ts";
import { botRun, scratch, sleep } from "../../test/support/command.ts";
import type { Tour } from "./tour.ts";

// Today, challenges, and the menu of a player who has come back.

const frontEnds: Partial<Tour>[] = [
  {},
  { name: "phone-390", terminal: false, browser: { viewport: { width: 390, height: 844 }, hasTouch: true } },
  { name: "phone-844", terminal: false, browser: { viewport: { width: 844, height: 390 }, hasTouch: true } },
];

function folderOf(files: Record<string, string>): string {
  const home = scratch();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(join(home, path, ".."), { recursive: true });
    writeFileSync(join(home, path), text);
  }
  return home;
}

function changed(text: string, summary: object, more = {}): string {
  const run = readRun(text);
  return writeRun({ ...run, summary: { ...run.summary, marks: [], ...summary }, ...more });
}

/** Three weeks of made-up results, and today's Onslaught a moment before it is lost. */
function regular(): string {
  const files = {};
  for (const [index, { game }] of entries.entries()) {
    const begun = botRun(game, { mode: dailyMode(game).name }, 0);
    for (let ago = 20; ago >= Number(index !== 2); ago--) {
      const whim = (7 * ago + 5 * index) % 9;
      if (ago === 6 || (whim > 5 && index > 0)) continue;
      const result = whim < 2 ? "won" : whim === 5 ? "unfinished" : "lost";
      const summary = {
        daily: dayAfter(today(), -ago),
        firstTry: 100 - ago,
        result,
        score: 1370 * (whim + 1),
        seconds: 754,
      };
      files[`dailies/${index}-${ago}.run.json`] = changed(begun, { ...summary, reached: 3 });
    }
  }
  const request = { mode: "onslaught", daily: true, seed: undefined };
  const { ticks } = readRun(botRun(invaders, request, 900, "random"));
  const ending = changed(botRun(invaders, request, ticks / 60 - 0.1, "random"), { firstTry: 100 });
  const best = changed(botRun(invaders, { level: 2 }, 900), {});
  return folderOf({
    ...files,
    "dailies/a.run.json": ending,
    "autosaves/a.run.json": ending,
    "scores/a.run.json": best,
  });
}

/** An autosave of a race against Ada, whose ghost has played otherwise for so many seconds. */
function racing(game, mode: string, seconds: number): string {
  const { match, origin } = startRecording(game, { mode, seed: 1 });
  const player = botPlayer(game, "simple", 2);
  while (!match.result && match.tick < seconds * game.rules.ticksPerSecond) match.step(player(match));
  const ghost = pack(changed(botRun(game, { mode }, seconds + 30), { player: "Ada" }));
  return folderOf({ "autosaves/a.run.json": writeRun(recordRun(match, { ...origin, ghost })) });
}

/** Presses keys, and takes a picture once `sign` is on screen. */
function visitor(player, snap, byTouch: boolean) {
  return async (name: string, keys: string[], sign: string | RegExp): Promise<void> => {
    await player.press(...keys);
    await player.see(sign, 120);
    // A key puts the touch controls away, and a tap brings them back.
    if (byTouch) await player.page.touchscreen.tap(1, 1);
    await sleep(300);
    await snap(name);
  };
}

function toursOn({ name: front, ...settings }: Partial<Tour>): Tour[] {
  const tour = (name: string, more: Partial<Tour>, walk): Tour => ({
    ...settings,
    ...more,
    name: [front, name].filter(Boolean).join("-"),
    walk: (player, snap) => walk(visitor(player, snap, Boolean(front)), player),
  });
  const named = async (player): Promise<void> => {
    await player.see("Your name", 120);
    await sleep(1000);
    await player.type("Bo");
  };
  const sent = (): string =>
    changed(botRun(invaders, { level: 5 }, 900, "random"), { player: "Ada" }, { challenge: true });
  const ghosts = [
    [invaders, "onslaught", 14],
    [rescue, "haunt", 5],
    [raid, "expedition", 14],
    [conquest, "war", 60],
  ] as const;
  return [
    tour("daily", { data: regular }, async (visit, player) => {
      await visit("menu", [], /Best +\d/);
      await visit("today", ["d"], "Longest");
      await visit("past", ["["], "past day");
      await player.press("]", "]", "1");
      await player.see("Paused");
      await player.press("p");
      await named(player);
      await visit("result", ["enter"], "Copy your result");
      await visit("copied", ["y"], "Quadcade daily");
    }),
    tour("challenge", { opens: sent }, async (visit, player) => {
      await visit("card", [], "challenges you");
      await player.press("s");
      await named(player);
      await visit("result", ["enter"], "Send your answer");
      await visit("answer", ["c"], "Copy a link");
    }),
    ...ghosts.map(([game, mode, seconds]) =>
      tour(`race-${mode}`, { data: () => racing(game, mode, seconds) }, async (visit, player) => {
        await player.press("c");
        await player.see("Paused");
        await visit("", ["p"], /You +[-+]/);
      }),
    ),
  ];
}

export const todayTours: Tour[] = frontEnds.flatMap(toursOn);
