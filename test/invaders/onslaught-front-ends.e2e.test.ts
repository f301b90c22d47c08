import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { openBrowser } from "../support/browser.ts";
import { takeCard } from "../support/cards.ts";
import { eventually } from "../support/command.ts";
import { TerminalPlayer } from "../support/terminal.ts";

let browser;
let player;
beforeAll(async () => {
  browser = await openBrowser();
});
afterEach(() => player.close());
afterAll(() => browser.close());

test.each([
  ["a terminal", () => new TerminalPlayer()],
  ["a browser", () => browser.visit()],
])(
  "in %s, the menu leads to Onslaught, where a card is picked and the ship moves, dashes and fires",
  async (_, open) => {
    player = await open();
    await player.see("Chain colours");
    await player.press("1");
    await player.see("Stop each wave");
    await player.press("down", "down", "right", "right", "space");
    await takeCard(player, "Choose an upgrade");
    await player.see("The Belt");
    await player.press("left", "s");
    await player.fastForward(() => player.gone("The Belt"));
    await player.hold("space", 600);
    await player.press("p");
    await player.see("Field guide");
    const { commands } = await eventually(async () =>
      (await player.runs("autosaves")).find((run) => run.commands.length > 3),
    );
    expect([...new Set(commands.map(([, { type }]) => type))]).toEqual(["choose", "steer", "dash", "fire"]);
  },
);
