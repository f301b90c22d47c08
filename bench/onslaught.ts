import { LocalDriver } from "../src/arcade/drivers.ts";
import { Presentation } from "../src/arcade/presentation.ts";
import { AnsiStream } from "../src/cells/ansi.ts";
import { PagePainter } from "../src/cells/page-painter.ts";
import { botDevice } from "../src/core/bots.ts";
import { range, sum } from "../src/core/lists.ts";
import { invaders } from "../src/games/invaders/game.ts";
import { ui } from "../src/games/invaders/ui.ts";
import { startRecording } from "../src/runs/match-request.ts";
import { palette } from "../src/stage/palette.ts";
import { openBrowser } from "../test/support/browser.ts";
import { botRun } from "../test/support/command.ts";
import { framesASecond } from "./browser.ts";
import type { Figure } from "./measure.ts";

/** As a terminal draws them. */
const FRAMES_A_SECOND = 30;

/** Two ships in a sector, which is as busy as the game gets. */
function requestFor(level: number) {
  return { mode: "onslaught", level, players: 2, seed: 1 };
}

/** The kilobytes that each second of a sector sends to an 80x24 terminal, in true colour. */
function output(level: number): number[] {
  const { match } = startRecording(invaders, requestFor(level));
  const driver = new LocalDriver(
    match,
    range(match.seats).map((seat) => botDevice(invaders, "auto", match.seed, seat)),
  );
  // Without an app, a presentation leaves out the shakes and flashes, which cost the most.
  const app = { calm: false, platform: {}, sound() {}, notify() {} };
  const presentation = new Presentation({ ui, match, app, bindings: () => [] });
  const display = { colours: "truecolor", ascii: false } as const;
  const [painter, stream] = [new PagePainter(80, 24, display), new AnsiStream(display)];
  const frame = (): number => {
    presentation.advance(1 / FRAMES_A_SECOND, driver);
    return Buffer.byteLength(stream.frame(painter.paint({ page: { ...presentation.page(false), keys: [] }, palette })));
  };
  const seconds: number[] = [];
  while (!match.result) seconds.push(sum(range(FRAMES_A_SECOND), frame) / 1000);
  return seconds;
}

export function busiestSecond() {
  const seconds = range(5).flatMap((index) =>
    output(index + 1).map((kilobytes, second) => ({ level: index + 1, second, kilobytes })),
  );
  const mean = sum(seconds, ({ kilobytes }) => kilobytes) / seconds.length;
  return { ...seconds.reduce((most, each) => (each.kilobytes > most.kilobytes ? each : most)), mean };
}

export async function* measureOnslaught(): AsyncGenerator<Figure> {
  const { level, second, kilobytes, mean } = busiestSecond();
  yield [
    "Onslaught: output at 80x24 in the busiest second of five sectors, with two ships",
    "under 60 kB",
    `${kilobytes.toFixed(0)} kB (${mean.toFixed(0)} on average)`,
  ];

  const browser = await openBrowser({ everyFrame: true });
  const player = await browser.visit();
  await player.drop("busy.run.json", botRun(invaders, requestFor(level), Math.max(1, second - 1)));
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
