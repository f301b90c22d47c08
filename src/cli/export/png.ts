import { enlarge, Printer } from "../../pixels/print.ts";
import type { Frame } from "../../stage/screen.ts";
import { pngOf } from "../../terminal/graphics/png.ts";

const LEAST_WIDTH = 900;

/** The last of the frames. */
export function encodePng(frames: Iterable<Frame>): Uint8Array {
  const last = [...frames].at(-1);
  if (!last) throw new Error("A film has at least one frame");
  const picture = new Printer().print(last.page);
  const { width, height, palette } = picture;
  const times = Math.ceil(LEAST_WIDTH / width);
  return pngOf({ width: width * times, height: height * times, pixels: enlarge(picture, times), palette });
}
