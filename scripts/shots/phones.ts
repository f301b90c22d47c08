import { conquest } from "../../src/games/conquest/game.ts";
import { invaders } from "../../src/games/invaders/game.ts";
import { raid } from "../../src/games/raid/game.ts";
import { rescue } from "../../src/games/rescue/game.ts";
import { sleep } from "../../test/support/command.ts";
import type { Tour } from "./tour.ts";

/** Each stop is a name, and the keys that lead there from the last, with "see WORDS" to wait for a screen. */
const routes: Record<string, { from?: Tour["from"]; stops: string[][] }> = {
  menus: {
    stops: [["menu"], ["settings", "t"], ["title", "escape", "3", "see Daily"], ["help", "?"]],
  },
  builder: { stops: [["open", "3", "see Daily", "b", "see Undo"]] },
  replay: {
    stops: [
      ["list", "r", "see State"],
      ["watching", "enter", "see Take over"],
    ],
  },
  invaders: { from: { game: invaders, until: 12 }, stops: [["play"], ["pause", "p"]] },
  campaign: { from: { game: raid, until: 12 }, stops: [["play"]] },
  siege: { from: { game: raid, request: { mode: "siege", level: 4 }, until: 8 }, stops: [["play"], ["drop", "5"]] },
  scouting: { from: { game: raid, request: { mode: "siege", level: 1 }, until: 0.1, bot: "idle" }, stops: [["play"]] },
  lab: { from: { game: rescue, request: { mode: "lab" }, until: 2 }, stops: [["play"]] },
  orrery: { from: { game: conquest, request: { mode: "orrery" }, until: 9 }, stops: [["play"]] },
  conquest: { from: { game: conquest, request: { mode: "summer" }, until: 25 }, stops: [["play"]] },
  rescue: { from: { game: rescue, until: 8 }, stops: [["play"], ["bag", "e"]] },
};

export const phoneTours: Tour[] = [
  { width: 844, height: 390 },
  { width: 390, height: 844 },
].flatMap((viewport) =>
  Object.entries(routes).map(
    ([name, { from, stops }]): Tour => ({
      name: `phone-${viewport.width}-${name}`,
      from,
      data: from ? undefined : "test/corpus/0.1.0",
      terminal: false,
      browser: { viewport, hasTouch: true, deviceScaleFactor: 3 },
      async walk(player, snap) {
        for (const [stop, ...keys] of stops) {
          for (const key of keys) await (key.startsWith("see ") ? player.see(key.slice(4)) : player.press(key));
          // A key puts the touch controls away, and a tap brings them back.
          await player.page.touchscreen.tap(1, 1);
          await sleep(500);
          await snap(stop);
        }
      },
    }),
  ),
);
