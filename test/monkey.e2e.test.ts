import { expect, test } from "vitest";
import { chance, pick, SeededDice } from "../src/core/dice.ts";
import { entries } from "../src/games/catalogue.ts";
import { openBrowser } from "./support/browser.ts";
import { eventually, scratch, sleep } from "./support/command.ts";
import { TerminalPlayer } from "./support/terminal.ts";

// For a long run: MONKEY_SECONDS=600 npx vitest run monkey
const SECONDS = Number(process.env.MONKEY_SECONDS ?? 6);
const SEED = Number(process.env.SEED ?? 1725);
const TIMEOUT = 1000 * (SECONDS + 120);

const named = [
  "up",
  "down",
  "left",
  "right",
  "enter",
  "space",
  "tab",
  "escape",
  "backspace",
  "delete",
  "pagedown",
  "home",
  "end",
  "f2",
];
// No slash or tilde, so that a path typed at random stays in the scratch folder.
const letters = [..."abcdefghijklmnoprstuvwxyz1234?.,[]-"];

/** Gives each game its share of the time, and yields its number on the menu. */
function* turns() {
  const rounds = Math.ceil(SECONDS / 60);
  for (let turn = 0; turn < rounds * entries.length; turn++) {
    const end = Date.now() + (1000 * SECONDS) / (rounds * entries.length);
    yield { key: String((turn % entries.length) + 1), goesOn: () => Date.now() < end };
  }
}

test(
  "random keys, bytes, clicks and resizes never break the terminal arcade",
  async () => {
    const dice = new SeededDice(SEED);
    const home = scratch();
    for (const { key, goesOn } of turns()) {
      const player = new TerminalPlayer([], { home });
      try {
        await player.see("Help");
        await player.press(key, "s");
        const cell = () => ({ x: dice.roll(player.screen.cols), y: dice.roll(player.screen.rows) });
        do {
          const roll = dice.roll(100);
          if (roll < 40) player.tap(pick(dice, named));
          else if (roll < 78) player.tap(pick(dice, letters));
          else if (roll < 90) player.drag(cell(), cell(), pick(dice, [0, 0, 0, 2, 64]));
          else if (roll < 98)
            player.send(
              Buffer.from(
                Array.from({ length: 6 }, () => dice.roll(256)).filter(
                  (byte) => !Buffer.from("\x03\x1aqQ/~").includes(byte),
                ),
              ),
            );
          else if (chance(dice, 25)) player.resize(1 + dice.roll(300), 1 + dice.roll(100));
          else player.resize(80 + dice.roll(60), 24 + dice.roll(20));
          await sleep(dice.roll(12));
        } while (goesOn() && player.exitCode === null);

        // It may have found its way to Quit. If not, it has to be alive enough to leave.
        await sleep(400);
        if (player.exitCode === null) await player.press("ctrl+c");
        expect([await player.exited(), player.screen.buffer.active.type]).toEqual([0, "normal"]);
        // The screen need not be blank: whatever was typed after it quit has been echoed there.
        expect(player.text()).not.toMatch(/quadcade:|Error/);
      } finally {
        player.close();
      }
    }
  },
  TIMEOUT,
);

test(
  "random keys, clicks and resizes never break the browser arcade",
  async () => {
    const dice = new SeededDice(SEED);
    const browser = await openBrowser();
    try {
      const player = await browser.visit({ viewport: { width: 900, height: 600 }, acceptDownloads: false });
      const { page } = player;
      page.on("filechooser", () => {});
      const place = () => [dice.roll(page.viewportSize().width), dice.roll(page.viewportSize().height)];
      for (const { key, goesOn } of turns()) {
        await page.goto(browser.url);
        await player.see("Help");
        await player.press(key, "s");
        do {
          const roll = dice.roll(100);
          if (roll < 80) await player.tap(pick(dice, roll < 42 ? named : [...letters, "q"]));
          else if (roll < 92) await page.mouse.click(...place(), { button: pick(dice, ["left", "left", "right"]) });
          else if (roll < 98) await page.mouse.move(...place()).then(() => page.mouse.wheel(0, dice.roll(400) - 200));
          else await page.setViewportSize({ width: 50 + dice.roll(1400), height: 50 + dice.roll(900) });
        } while (goesOn() && player.errors.length === 0);
        expect(player.errors).toEqual([]);
        await eventually(() => page.evaluate(() => new Promise(requestAnimationFrame)));
      }
    } finally {
      await browser.close();
    }
  },
  TIMEOUT,
);
