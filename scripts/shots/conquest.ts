import { conquest } from "../../src/games/conquest/game.ts";
import { landscapes } from "../../src/games/conquest/rules/setup.ts";
import type { ConquestView } from "../../src/games/conquest/rules/view.ts";
import { sleep } from "../../test/support/command.ts";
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

function war(level: number, seed: number): Tour["from"] {
  const until = ({ seconds, troops }: ConquestView): boolean => seconds > 70 && troops.length > 30;
  return { game: conquest, request: { mode: "war", level, seed, difficulty: "hard" }, until };
}

const phones = Object.entries({ upright: { width: 390, height: 844 }, sideways: { width: 844, height: 390 } }).map(
  ([name, viewport]) => ({ name, browser: { viewport, hasTouch: true, isMobile: true, deviceScaleFactor: 2 } }),
);

const displays = [["--color", "256"], ["--color", "16"], ["--color", "none"], ["--ascii"]].map((args) => ({
  name: args.join("").replace(/^--/, ""),
  terminal: { args },
}));

const surrendering: Tour["walk"] = async (player, snap) => {
  await choosing(player, snap);
  await player.press("p", "u", "y");
  await player.see("Watch from");
  await player.see("Not ranked");
  await snap("result");
};

const warTours: Tour[] = [
  {
    name: "war-start",
    async walk(player, snap) {
      await player.press("space");
      await player.see("Choose a commander");
      await snap("commanders");
      // The cards are deaf at first, to keys that were meant for the game.
      await sleep(700);
      await player.press("1");
      await player.see("Click a city in your colour");
      await snap();
      await player.press("?");
      await snap("help");
      await player.press("escape", "p", "f");
      await snap("guide");
      await player.press("c", "c", "down", "right");
      await snap("guide-land");
    },
  },
  ...[1, 2, 3, 5].map((level) => ({ name: `war-level-${level}`, from: war(level, level) })),
  { name: "war-alliance", from: war(4, 4), walk: surrendering },
  { name: "war-large", from: war(3, 3), terminal: { columns: 140, rows: 40 }, browser: false },
  ...phones.map(
    ({ name, browser }): Tour => ({
      name: `war-phone-${name}`,
      from: war(4, 4),
      terminal: false,
      browser,
      async walk(player, snap) {
        if (!("page" in player)) return;
        const tap = (words: string): Promise<void> => player.page.getByRole("button", { name: words }).last().tap();
        // A touch on the top bar brings back the controls that a key put away.
        await player.page.touchscreen.tap(2, 2);
        await tap("Cities");
        await snap();
        for (const words of ["Pause", "Surrender", "Surrender"]) await tap(words);
        await player.see("Not ranked");
        await snap("result");
      },
    }),
  ),
  ...displays.map(({ name, terminal }): Tour => ({ name: `war-${name}`, from: war(3, 3), terminal, browser: false })),
];

export const tours: Tour[] = [
  ...warTours,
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
      await player.press("n", "space");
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
  ...phones.map(
    ({ name, browser }): Tour => ({ name: `phone-${name}`, from: battle("summer"), terminal: false, browser }),
  ),
  ...displays.map(({ name, terminal }): Tour => ({ name, from: battle("spring"), terminal, browser: false })),
];
