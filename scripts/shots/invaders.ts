import { invaders } from "../../src/games/invaders/game.ts";
import type { BrowserPlayer } from "../../test/support/browser.ts";
import { sleep } from "../../test/support/command.ts";
import type { Tour } from "./tour.ts";

const early = { game: invaders, request: { level: 2 }, until: 12 };

const shoot: Tour["walk"] = async (player, snap) => {
  await player.press("space", "space", "space");
  await snap();
};

export const tours: Tour[] = [
  { name: "title" },
  {
    name: "start",
    async walk(player, snap) {
      await player.press("space");
      await sleep(1000);
      await snap();
    },
  },
  { name: "battle", from: early, walk: shoot },
  { name: "armour", from: { game: invaders, request: { level: 4, seed: 3 }, until: 15 }, walk: shoot },
  {
    name: "large",
    from: early,
    walk: shoot,
    terminal: { columns: 120, rows: 36 },
    browser: { viewport: { width: 1440, height: 900 } },
  },
  ...[
    [390, 844],
    [844, 390],
  ].map(
    ([width, height]): Tour => ({
      name: `phone-${width}`,
      terminal: false,
      browser: { viewport: { width, height }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 },
      async walk(player, snap) {
        const phone = player as BrowserPlayer;
        await snap("title");
        await phone.page.getByRole("button", { name: "Start" }).first().tap();
        await phone.touch({ stick: { x: 1, y: 0 }, button: "Fire" }, 2600);
        await snap();
      },
    }),
  ),
  { name: "huge", from: early, walk: shoot, terminal: { columns: 190, rows: 50 }, browser: false },
  ...[["--color", "256"], ["--color", "16"], ["--color", "none"], ["--ascii"]].map((args) => ({
    name: args.join("").replace(/^--/, ""),
    from: early,
    terminal: { args },
    browser: false as const,
  })),
];
