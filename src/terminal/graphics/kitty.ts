// The kitty graphics protocol. The screen is a lattice of tiles, each an image with an id of its own that a new one
// replaces, so the terminal never holds more than a screenful. Editing one large image would need animation frames,
// which few terminals have.

import type { Box } from "../../core/maths.ts";
import { cursorTo, type Damage } from "./damage.ts";
import { pngOf } from "./png.ts";

/** In cells. Smaller tiles send fewer unchanged pixels, but each costs a start of the compressor. */
const TILE = { width: 8, height: 4 };
/** The most that one command may carry. */
const CHUNK_BYTES = 4096;
/** Ids below this are left to questions. */
const FIRST_ID = 2;

function command(keys: string, payload = ""): string {
  return `\x1b_G${keys},q=2${payload && `;${payload}`}\x1b\\`;
}

export const DELETE_ALL = command("a=d,d=A");

function hasAny(marks: Uint8Array, columns: number, { x, y, width, height }: Box): boolean {
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) if (marks[row * columns + column]) return true;
  }
  return false;
}

function show(id: number, png: Buffer): string {
  const text = png.toString("base64");
  let commands = "";
  for (let start = 0; start < text.length; start += CHUNK_BYTES) {
    const more = `m=${Number(start + CHUNK_BYTES < text.length)}`;
    // Without moving the cursor. A tile is clear where there is text, so it need not lie under it: kitty draws
    // such images in several passes, which Mesa's llvmpipe gets wrong.
    const keys = start === 0 ? `a=T,f=100,i=${id},p=1,C=1,${more}` : more;
    commands += command(keys, text.slice(start, start + CHUNK_BYTES));
  }
  return commands;
}

export function kittyPictures({ columns, rows, open, changed, cut }: Damage): string {
  let commands = "";
  let id = FIRST_ID;
  for (let y = 0; y < rows; y += TILE.height) {
    for (let x = 0; x < columns; x += TILE.width, id++) {
      const tile = { x, y, width: Math.min(TILE.width, columns - x), height: Math.min(TILE.height, rows - y) };
      if (!hasAny(changed, columns, tile)) continue;
      // kitty 0.26 goes on counting an image that is only replaced against its quota, and then throws out all others.
      commands += command(`a=d,d=I,i=${id}`);
      if (!hasAny(open, columns, tile)) continue;
      commands += cursorTo(tile) + show(id, pngOf(cut(tile), { quick: true, clear: true }));
    }
  }
  return commands;
}
