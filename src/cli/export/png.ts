import { crc32, deflateSync } from "node:zlib";
import type { Picture } from "../../pixels/picture.ts";
import { enlarge, Printer } from "../../pixels/print.ts";
import { channels } from "../../stage/palette.ts";
import type { Frame } from "../../stage/screen.ts";

const LEAST_WIDTH = 900;
const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
/** Eight bits to a pixel, indexed, not interlaced. */
const PIXEL_FORMAT = Buffer.from([8, 3, 0, 0, 0]);

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([word(body.length - type.length), body, word(crc32(body))]);
}

function encode(picture: Picture): Uint8Array {
  const times = Math.ceil(LEAST_WIDTH / picture.width);
  const [width, height, pixels] = [picture.width * times, picture.height * times, enlarge(picture, times)];
  // Each row begins with a zero, for "no filter".
  const rows = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) rows.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", word(width), word(height), PIXEL_FORMAT),
    chunk("PLTE", Buffer.from(picture.palette.flatMap(channels))),
    chunk("IDAT", deflateSync(rows)),
    chunk("IEND"),
  ]);
}

/** The last of the frames. */
export function encodePng(frames: Iterable<Frame>): Uint8Array {
  const last = [...frames].at(-1);
  if (!last) throw new Error("A film has at least one frame");
  return encode(new Printer().print(last.page));
}
