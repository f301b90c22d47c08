// What a game sends to an 80x24 terminal in true colour, without a terminal.

import { LocalDriver } from "../src/arcade/drivers.ts";
import { Presentation } from "../src/arcade/presentation.ts";
import { AnsiStream } from "../src/cells/ansi.ts";
import { PagePainter } from "../src/cells/page-painter.ts";
import { botDevice } from "../src/core/bots.ts";
import { range, sum } from "../src/core/lists.ts";
import { startRecording } from "../src/runs/match-request.ts";
import { palette } from "../src/stage/palette.ts";

/** As a terminal draws them. */
const FRAMES_A_SECOND = 30;

/** The kilobytes of each second, with `auto` in every seat. */
function output(game, ui, request): number[] {
  const { match } = startRecording(game, request);
  const driver = new LocalDriver(
    match,
    range(match.seats).map((seat) => botDevice(game, "auto", match.seed, seat)),
  );
  // Without an app, a presentation leaves out the shakes and flashes, which cost the most.
  const app = { calm: false, settings: {}, platform: {}, sound() {}, notify() {} };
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

/** Of all the games that are asked for. */
export function busiestSecond(game, ui, requests) {
  const seconds = requests.flatMap((request) =>
    output(game, ui, request).map((kilobytes, second) => ({ request, second, kilobytes })),
  );
  const mean = sum(seconds, ({ kilobytes }) => kilobytes) / seconds.length;
  const busiest = seconds.reduce((most, each) => (each.kilobytes > most.kilobytes ? each : most));
  return { ...busiest, measured: `${busiest.kilobytes.toFixed(0)} kB (${mean.toFixed(0)} on average)` };
}
