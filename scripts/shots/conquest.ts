import { conquest } from "../../src/games/conquest/game.ts";
import { landscapes } from "../../src/games/conquest/rules/setup.ts";
import type { ConquestView } from "../../src/games/conquest/rules/view.ts";
import type { Tour } from "./tour.ts";

const isLively = ({ seconds, troops, storms }: ConquestView): boolean =>
  seconds > 50 && troops.length > 45 && storms.filter(({ x, y }) => x > 60 && x < 940 && y > 80 && y < 440).length > 1;

function battle(mode: string): Tour["from"] {
  return { game: conquest, request: { mode, difficulty: "hard" }, until: isLively };
}

const choosing: Tour["walk"] = async (player, snap) => {
  await player.press("space", "right", "right");
  await snap();
};

export const tours: Tour[] = [
  {
    name: "title",
    async walk(player, snap) {
      await snap();
      await player.press("l");
      await snap("levels");
      await player.press("c");
      await player.see("Click your blue city");
      await player.press("a");
      await snap("start");
      await player.press("?");
      await snap("help");
      await player.press("escape", "p", "c");
      await snap("pause");
      await player.press("w");
      await snap("victory");
      await player.see("2/8");
      await snap("briefing");
    },
  },
  ...landscapes.map((season) => ({ name: season, from: battle(season === "night" ? "orrery" : season) })),
  {
    name: "camp",
    async walk(player, snap) {
      await player.press("space");
      await player.see("50%");
      await player.press("4", "a", ...Array(6).fill("right"), "enter");
      await player.see(/Score\s+588/);
      await player.press("0", "up", "up", "up", "up");
      await snap();
    },
  },
  {
    name: "builder",
    async walk(player, snap) {
      await player.press("b");
      await player.see("first city");
      await player.press("enter", "3", "k", ...Array(5).fill("right"), "up", "up", "up", "enter", "r", "t", "e", "tab");
      await snap();
      await player.press("f");
      await snap("file");
    },
  },
  {
    name: "large",
    from: battle("autumn"),
    walk: choosing,
    terminal: { columns: 140, rows: 40 },
    browser: { viewport: { width: 1440, height: 900 } },
  },
  ...Object.entries({ upright: { width: 390, height: 844 }, sideways: { width: 844, height: 390 } }).map(
    ([name, viewport]) => ({
      name: `phone-${name}`,
      from: battle("summer"),
      terminal: false as const,
      browser: { viewport, hasTouch: true, isMobile: true, deviceScaleFactor: 2 },
    }),
  ),
  ...[["--color", "256"], ["--color", "16"], ["--color", "none"], ["--ascii"]].map((args) => ({
    name: args.join("").replace(/^--/, ""),
    from: battle("spring"),
    terminal: { args },
    browser: false as const,
  })),
];
