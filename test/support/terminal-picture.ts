import { writeFileSync } from "node:fs";
import { createCanvas, GlobalFonts } from "@napi-rs/canvas";

const [WIDTH, HEIGHT] = [12, 24];
// biome-ignore format: xterm's own sixteen
const sixteen = [
  0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
  0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];
/** Terminals draw these themselves, edge to edge: as left, top, width and height, in halves of a cell. */
const blocks = { "▀": [0, 0, 2, 1], "▄": [0, 1, 2, 1], "█": [0, 0, 2, 2], "▌": [0, 0, 1, 2], "▐": [1, 0, 1, 2] };

GlobalFonts.registerFromPath("node_modules/dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf", "Mono");

function fromPalette(index) {
  if (index < 16) return sixteen[index];
  if (index >= 232) return 0x010101 * (8 + 10 * (index - 232));
  const level = (place) => [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / place) % 6];
  return (level(36) << 16) | (level(6) << 8) | level(1);
}

function css(value, isRgb, isDefault, fallback) {
  return `#${(isDefault ? fallback : isRgb ? value : fromPalette(value)).toString(16).padStart(6, "0")}`;
}

/** An emulator's screen as a PNG. */
export function writePicture(screen, path) {
  const canvas = createCanvas(screen.cols * WIDTH, screen.rows * HEIGHT);
  const context = canvas.getContext("2d");
  context.font = "20px Mono";
  for (let row = 0; row < screen.rows; row++) {
    for (let column = screen.cols - 1; column >= 0; column--) {
      const cell = screen.buffer.active.getLine(row).getCell(column);
      const colours = [
        css(cell.getFgColor(), cell.isFgRGB(), cell.isFgDefault(), 0xd0d0d0),
        css(cell.getBgColor(), cell.isBgRGB(), cell.isBgDefault(), 0x000000),
      ];
      const [ink, paper] = cell.isInverse() ? colours.reverse() : colours;
      const [x, y] = [column * WIDTH, row * HEIGHT];
      context.fillStyle = paper;
      context.fillRect(x, y, WIDTH, HEIGHT);
      context.fillStyle = ink;
      const block = blocks[cell.getChars()];
      if (block)
        context.fillRect(
          x + (block[0] * WIDTH) / 2,
          y + (block[1] * HEIGHT) / 2,
          (block[2] * WIDTH) / 2,
          (block[3] * HEIGHT) / 2,
        );
      else context.fillText(cell.getChars(), x, y + 19);
    }
  }
  writeFileSync(path, canvas.toBuffer("image/png"));
}
