import { invaders } from "../../src/games/invaders/game.ts";
import { sleep } from "../../test/support/command.ts";
import { medalTours } from "./medals.ts";
import { phoneTours } from "./phones.ts";
import { todayTours } from "./today.ts";
import type { Tour } from "./tour.ts";

const doomed = {
  game: invaders,
  request: { level: 5 },
  bot: "random",
  until: (view) => view.lives === 1,
} as const;

const menu: Tour["walk"] = async (_, snap) => {
  await sleep(1500);
  await snap();
};

export const tours: Tour[] = [
  { name: "menu", walk: menu },
  { name: "return", data: "test/corpus/0.1.0", walk: menu },
  ...phoneTours,
  ...todayTours,
  ...medalTours,
  {
    name: "pause",
    from: { game: invaders, until: 10 },
    async walk(player, snap) {
      const visit = async (name: string, keys: string[], sign: string): Promise<void> => {
        await player.press(...keys);
        await player.see(sign);
        await snap(name);
      };
      await visit("help", ["?"], "Help:");
      await visit("menu", ["escape", "p"], "Paused");
      await visit("save", ["v"], "Save this game as");
      await visit("settings", ["enter", "t"], "Reduced motion");
      await visit("keys", ["k"], "Conflict");
      await visit("quit", ["escape", "escape", "q"], "Stay");
      await visit("continue", ["escape", "l"], "Continue");
      await visit("saves", ["o"], "autosave");
    },
  },
  {
    name: "ending",
    from: doomed,
    async walk(player, snap) {
      await player.see("Your name", 120);
      await sleep(1000);
      await player.type("Ada");
      await snap("name");
      await player.press("enter");
      await player.see("High scores");
      await snap("result");
      await player.press("w", "right", "right");
      await snap("replay");
      await player.press("escape", "escape", "h");
      await snap("scores");
    },
  },
  {
    name: "lists",
    data: "test/corpus/0.1.0",
    async walk(player, snap) {
      for (const [name, key, sign] of [
        ["scores", "h", "auto bot"],
        ["replays", "r", "State"],
        ["saves", "o", "autosave"],
      ]) {
        await player.press(key);
        await player.see(sign);
        await sleep(500);
        await snap(name);
        await player.press("escape");
      }
    },
  },
];
