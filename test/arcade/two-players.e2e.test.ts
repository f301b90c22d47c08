import { expect, test } from "vitest";
import { openBrowser } from "../support/browser.ts";
import { quadcade, scratchFile } from "../support/command.ts";
import { TerminalPlayer } from "../support/terminal.ts";

test("--players 2 opens the deep mode with both halves seated, and a terminal seats no more", async () => {
  const player = new TerminalPlayer(["play", "rescue", "--players", "2"]);
  await player.see(/Haunt.*P1 +Left keys.*P2 +Right keys/s).finally(() => player.close());
  const { status, stderr } = quadcade(["play", "conquest", "--players", "3"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("A terminal seats two")]);
});

test("two on a level file that is not for War are told that level's goal", async () => {
  const map = scratchFile("duel.txt", "P 0 0 1 40 3\nP 20 10 2 40 3\n");
  const player = new TerminalPlayer(["play", "conquest", "--level", map, "--players", "2"]);
  await player.see(/take every other city.*P2.*Keyboard/s).finally(() => player.close());
});

function plugInTwoPads() {
  const buttons = () => Array.from({ length: 17 }, () => ({ pressed: false }));
  window.pads = [0, 1].map((index) => ({
    index,
    id: "Pad",
    mapping: "standard",
    connected: true,
    axes: [0, 0, 0, 0],
    buttons: buttons(),
  }));
  navigator.getGamepads = () => window.pads;
}

test("in a browser a second gamepad joins, and the game waits when it is unplugged", async ({ onTestFinished }) => {
  const browser = await openBrowser();
  onTestFinished(() => browser.close());
  const player = await browser.visit({ before: plugInTwoPads });
  const pressA = async (pad, sign) => {
    for (const pressed of [true, false]) {
      await player.page.evaluate(`pads[${pad}].buttons[0].pressed = ${pressed}`);
      await player.frames(2);
    }
    await player.see(sign);
  };
  await player.page.evaluate('dispatchEvent(new Event("gamepadconnected"))');
  await pressA(0, "P2 joins");
  await pressA(1, "P2 Gamepad 2");
  await pressA(0, "Chain");
  await player.page.evaluate('pads.pop(); dispatchEvent(new Event("gamepaddisconnected"))');
  await player.see("P2's gamepad is unplugged");
  expect(player.errors).toEqual([]);
});
