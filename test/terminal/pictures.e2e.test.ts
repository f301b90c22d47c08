import { expect, onTestFinished, test } from "vitest";
import { eventually, scratchFile } from "../support/command.ts";
import { answerAs, PictureScreen } from "../support/pictures.ts";
import { TerminalPlayer } from "../support/terminal.ts";

const home = { x: 100, y: 100, owner: "player", kind: "fast", population: 90 };
const fort = { x: 250, y: 130, owner: "enemy", population: 0 };
const level = JSON.stringify({ format: 1, game: "conquest", name: "Near", season: "winter", cities: [home, fort] });

test("in kitty, a level is won by pointing at the picture after a resize, and no image is left behind", async () => {
  const player = new TerminalPlayer([
    "play",
    "conquest",
    "--level",
    scratchFile("a.level.json", level),
    "--graphics",
    "kitty",
  ]);
  onTestFinished(() => player.close());
  answerAs(player, "kitty");
  await player.see("Start");
  await player.press("space");
  await player.see("50%");
  player.resize(200, 36);
  // The last of 25 by 9 tiles.
  await eventually(() => player.output.includes("i=226,"));
  // The field is 1,000 by 500 units, 1,320 by 660 pixels, in the middle of 200 by 33 cells under one bar.
  const cell = ({ x, y }) => ({ x: Math.floor((340 + 1.32 * x) / 10), y: 1 + Math.floor((1.32 * y) / 20) });
  await player.drag(cell(home), cell(fort));
  await player.see("Every city flies your flag");
  player.pty.kill("SIGTERM");
  await player.exited();
  const screen = new PictureScreen(200, 36, { width: 10, height: 20 });
  const leaving = player.output.indexOf("\x1b[?1049l");
  await screen.read(player.output.slice(player.output.lastIndexOf("a=T") - 20, leaving));
  expect([screen.longestChunk > 0, screen.images.size]).toEqual([true, 0]);
});
