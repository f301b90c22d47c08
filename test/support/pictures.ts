import { createCanvas, loadImage } from "@napi-rs/canvas";
import { decode } from "sixel";

const ESC = "\x1b";

/** What each kind of terminal answers, for cells of 10 by 20 pixels. */
export const answers = {
  kitty: `${ESC}_Gi=1;OK${ESC}\\${ESC}[6;20;10t${ESC}[0n${ESC}[?62;c`,
  sixel: `${ESC}[6;20;10t${ESC}[?2;0;1000;1000S${ESC}[?1;0;256S${ESC}[0n${ESC}[?63;4;22c`,
};

/** Has a TerminalPlayer answer as such a terminal, and confirm each frame. */
export function answerAs(player, kind) {
  player.answers = false;
  let unread = "";
  player.pty.onData((data) => {
    unread += data;
    for (const [question] of unread.matchAll(/\[5n.\[c|\[5n.\[\?2026l|1049l.\[c/g)) {
      player.send(question.startsWith("1049l") ? `${ESC}[?62;c` : question.endsWith("c") ? answers[kind] : `${ESC}[0n`);
    }
    unread = unread.slice(-12).replace(/^.*(\[c|2026l)/s, "");
  });
}

/** The pictures on a terminal's screen, decoded by other people's code. */
export class PictureScreen {
  /** Kitty's, by id. */
  images = new Map();
  /** Where each sixel picture of the last read went, in cells. */
  patches = [];
  longestChunk = 0;
  /** How often an id was used again without being freed, which leaks from kitty's quota. */
  overwritten = 0;

  constructor(columns, rows, cell) {
    this.cell = cell;
    this.canvas = createCanvas(columns * cell.width, rows * cell.height);
    this.context = this.canvas.getContext("2d");
  }

  async read(output) {
    const { cell, context } = this;
    const pattern = new RegExp(
      `${ESC}\\[(\\d+);(\\d+)H|${ESC}P[\\d;]*q([^${ESC}]*)${ESC}|${ESC}_G([^;${ESC}]*);?([^${ESC}]*)`,
      "g",
    );
    let [x, y, sending] = [0, 0, null];
    this.patches = [];
    for (const [, row, column, sixels, control, payload] of output.matchAll(pattern)) {
      if (row) [x, y] = [column - 1, row - 1];
      if (sixels) {
        const { width, height, data8 } = decode(sixels, { paletteLimit: 256 });
        const image = context.createImageData(width, height);
        image.data.set(data8.subarray(0, image.data.length));
        context.putImageData(image, x * cell.width, y * cell.height);
        this.patches.push({ x, y, width: width / cell.width, height: height / cell.height });
      }
      if (!control) continue;
      const keys = Object.fromEntries(control.split(",").map((pair) => pair.split("=")));
      if (keys.a === "d" && keys.d === "A") this.images.clear();
      else if (keys.a === "d") this.images.delete(keys.i);
      else if (keys.a === "T") sending = { id: keys.i, text: "" };
      if (!sending) continue;
      sending.text += payload;
      this.longestChunk = Math.max(this.longestChunk, payload.length);
      if (keys.m === "1") continue;
      this.overwritten += this.images.has(sending.id);
      this.images.set(sending.id, { x, y, image: await loadImage(Buffer.from(sending.text, "base64")) });
      sending = null;
    }
  }

  /** Red, green, blue and alpha. */
  pixels() {
    const { canvas, context, cell, images } = this;
    if (images.size > 0) context.clearRect(0, 0, canvas.width, canvas.height);
    for (const { x, y, image } of images.values()) context.drawImage(image, x * cell.width, y * cell.height);
    return context.getImageData(0, 0, canvas.width, canvas.height).data;
  }
}
