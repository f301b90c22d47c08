import { range } from "../src/core/lists.ts";
import { invaders } from "../src/games/invaders/game.ts";
import { ui } from "../src/games/invaders/ui.ts";
import { readRun } from "../src/runs/run-file.ts";
import { openBrowser } from "../test/support/browser.ts";
import { botRun } from "../test/support/command.ts";
import { framesASecond } from "./browser.ts";
import { type Figure, median, rounded } from "./measure.ts";
import { busiestSecond } from "./output.ts";
import { openings } from "./runs.ts";

export async function* measureOnslaught(): AsyncGenerator<Figure> {
  const text = botRun(invaders, { mode: "onslaught" }, 480);
  const { ticks, summary } = readRun(text);
  const speed = (1000 * ticks) / median(openings(text, 20).slice(10));
  yield [`Onslaught: ticks a second, replaying ${summary.seconds} s of play`, "at least 300,000", rounded(speed)];

  // Two ships in a sector, which is as busy as the game gets.
  const sectors = range(5).map((index) => ({ mode: "onslaught", level: index + 1, players: 2, seed: 1 }));
  const { request, second, measured } = busiestSecond(invaders, ui, sectors);
  yield ["Onslaught: output at 80x24 in the busiest second of five sectors, with two ships", "under 60 kB", measured];

  const browser = await openBrowser({ everyFrame: true });
  const player = await browser.visit();
  await player.drop("busy.run.json", botRun(invaders, request, Math.max(1, second - 1)));
  await player.see("Paused");
  await player.press("p");
  await player.down("space");
  yield [
    "Onslaught: frames from that second on, at 1280x720 and with no GPU",
    "60 a second",
    await framesASecond(player),
  ];
  await browser.close();
}
