import { constants, crc32, deflateSync } from "node:zlib";
import type { Bitmap } from "./damage.ts";

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
/** Eight bits to a pixel, indexed, not interlaced. */
const PIXEL_FORMAT = Buffer.from([8, 3, 0, 0, 0]);
/** For a small picture. With its usual buffers, zlib takes longer to start than to compress one. */
const QUICK = { level: constants.Z_BEST_SPEED, windowBits: 10, memLevel: 4, chunkSize: 2048 };

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([word(body.length - type.length), body, word(crc32(body))]);
}

/** With `clear`, index 0 is transparent. */
export function pngOf({ width, height, pixels, palette }: Bitmap, { quick = false, clear = false } = {}): Buffer {
  // Each row begins with a zero, for "no filter".
  const rows = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) rows.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  const colours = Buffer.allocUnsafe(3 * palette.length);
  for (const [index, rgb] of palette.entries()) colours.writeUIntBE(rgb, 3 * index, 3);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", word(width), word(height), PIXEL_FORMAT),
    chunk("PLTE", colours),
    ...(clear ? [chunk("tRNS", Buffer.from([0]))] : []),
    chunk("IDAT", deflateSync(rows, quick ? QUICK : {})),
    chunk("IEND"),
  ]);
}
