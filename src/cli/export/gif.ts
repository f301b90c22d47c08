import { GIFEncoder } from "gifenc";
import { enlarge, Printer } from "../../pixels/print.ts";
import { CLEAR, channels, type Palette } from "../../stage/palette.ts";
import type { Frame } from "../../stage/screen.ts";

/** A GIF counts in hundredths of a second, and both tick rates divide by this. */
export const GIF_FRAMES_PER_SECOND = 20;
/** Smaller pictures are doubled. */
const LEAST_WIDTH = 480;
const KEEP_PREVIOUS = 1;

/** A frame at a time. */
export function* encodeGif(frames: Iterable<Frame>): Generator<Uint8Array> {
  const gif = GIFEncoder();
  const printer = new Printer();
  let first: Palette | undefined;
  let last: { pixels: Uint8Array; palette: Palette } | undefined;
  for (const { page } of frames) {
    const picture = printer.print(page);
    const { palette } = picture;
    const times = picture.width < LEAST_WIDTH ? 2 : 1;
    const pixels = enlarge(picture, times);
    const before = last && String(last.palette) === String(palette) ? last.pixels : undefined;
    // What has not changed is left clear, which packs to almost nothing.
    const changes = pixels.slice();
    for (let index = 0; before && index < pixels.length; index++)
      if (pixels[index] === before[index]) changes[index] = CLEAR;
    gif.writeFrame(changes, picture.width * times, picture.height * times, {
      palette: palette === first ? undefined : palette.map(channels),
      delay: 1000 / GIF_FRAMES_PER_SECOND,
      transparent: before !== undefined,
      transparentIndex: CLEAR,
      dispose: KEEP_PREVIOUS,
    });
    first ??= palette;
    last = { pixels, palette };
    yield gif.bytes();
    gif.stream.reset();
  }
  gif.finish();
  yield gif.bytes();
}
