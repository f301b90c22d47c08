import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { headlessArcade } from "../support/arcade.ts";

// After a change that is meant: npx vitest run terminal/screens --update, and read the difference.

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2027-01-15T12:00:00Z") });
  vi.spyOn(Math, "random").mockReturnValue(0.5);
});
afterEach(() => vi.useRealTimers());

/** The panel and the key bar. The game behind them is left out, so that new art does not change a snapshot. */
function panelOf(screen) {
  const lines = screen.split("\n");
  const [top, bottom] = [
    lines.findIndex((line) => line.includes("╭")),
    lines.findLastIndex((line) => line.includes("╰")),
  ];
  const [left, right] = [lines[top].indexOf("╭"), lines[top].lastIndexOf("╮")];
  return [...lines.slice(top, bottom + 1).map((line) => line.slice(left, right + 1)), lines.at(-1).trim()].join("\n");
}

test("the shared screens read as their snapshots do, at 80x24", async () => {
  const player = await headlessArcade();
  const looksLike = (name, shown = panelOf(player.text())) =>
    expect.soft(`${shown.replace(/ +$/gm, "")}\n`).toMatchFileSnapshot(`screens/${name}.txt`);
  await looksLike("menu", player.text());
  await player.press("1");
  await looksLike("title");
  await player.press("n", "s");
  player.wait(3);
  await player.press("p");
  await looksLike("pause");
  await player.press("?");
  await looksLike("help");

  await player.press("escape", "p");
  // A ship that stands still is soon lost.
  for (let turn = 0; turn < 200 && !player.text().includes("Your name"); turn++) {
    player.wait(2, 5);
    await player.arcade.settled();
  }
  player.wait(3, 5);
  await player.press(..."Ada");
  await looksLike("result");
  await player.press("enter");
  await player.arcade.keep();
  while (!player.arcade.atMenu) player.arcade.back();
  await player.press("h");
  player.wait(3, 5);
  await looksLike("high-scores");
});
