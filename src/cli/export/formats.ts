import { film, type Stretch } from "../../arcade/film.ts";
import type { Display } from "../../cells/grid.ts";
import { findEntry } from "../../games/catalogue.ts";
import type { Run } from "../../runs/run.ts";
import type { Frame } from "../../stage/screen.ts";
import type { Content } from "../../terminal/replace-file.ts";
import { progress } from "../console.ts";
import { CAST_FRAMES_PER_SECOND, encodeCast } from "./cast.ts";
import { encodeGif, GIF_FRAMES_PER_SECOND } from "./gif.ts";
import { encodePng } from "./png.ts";

/** A still is filmed for this long first, so that it has the sparks and smoke of the moment. */
const STILL_RUN_UP_SECONDS = 1;

async function shoot(run: Run, stretch: Stretch, framesPerSecond: number): Promise<Iterable<Frame>> {
  const { length, frames } = await film(run, stretch, framesPerSecond);
  return (function* (): Generator<Frame> {
    let done = 0;
    for (const frame of frames) {
      yield frame;
      progress(++done, length);
    }
  })();
}

/** A film comes in pieces, each made as it is written, so its length costs no memory. */
export async function render(format: string, run: Run, stretch: Stretch, display: Display): Promise<Content> {
  if (format === "gif") return encodeGif(await shoot(run, stretch, GIF_FRAMES_PER_SECOND));
  if (format === "cast") {
    return encodeCast(await shoot(run, stretch, CAST_FRAMES_PER_SECOND), display, findEntry(run.game).game.title);
  }
  const moment = { from: Math.max(0, stretch.until - STILL_RUN_UP_SECONDS), until: stretch.until, toTheEnd: false };
  return encodePng(await shoot(run, moment, GIF_FRAMES_PER_SECOND));
}
