import { AnsiStream } from "../../cells/ansi.ts";
import type { Display } from "../../cells/grid.ts";
import { MIN_COLUMNS, MIN_ROWS, PagePainter } from "../../cells/page-painter.ts";
import type { Frame } from "../../stage/screen.ts";

export const CAST_FRAMES_PER_SECOND = 30;

function event(frame: number, text: string): string {
  return `${JSON.stringify([Number((frame / CAST_FRAMES_PER_SECOND).toFixed(3)), "o", text])}\n`;
}

/** An asciicast, version 2, a second at a time: a header, then a line for each frame that changes anything. */
export function* encodeCast(frames: Iterable<Frame>, display: Display, title: string): Generator<string> {
  const painter = new PagePainter(MIN_COLUMNS, MIN_ROWS, display);
  const stream = new AnsiStream(display);
  const header = { version: 2, width: MIN_COLUMNS, height: MIN_ROWS, title, env: { TERM: "xterm-256color" } };
  let lines = `${JSON.stringify(header)}\n${event(0, "\x1b[?25l\x1b[?7l")}`;
  let index = 0;
  for (const frame of frames) {
    const changes = stream.frame(painter.paint(frame));
    if (changes) lines += event(index, changes);
    if (++index % CAST_FRAMES_PER_SECOND !== 0) continue;
    yield lines;
    lines = "";
  }
  yield lines + event(index, "\x1b[0m\x1b[?7h\x1b[?25h");
}
