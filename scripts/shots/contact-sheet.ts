import { writeFileSync } from "node:fs";
import { createCanvas, ImageData } from "@napi-rs/canvas";
import { AnsiStream } from "../../src/cells/ansi.ts";
import { Grid } from "../../src/cells/grid.ts";
import { colour } from "../../src/stage/palette.ts";
import type { Art } from "../../src/stage/scene.ts";
import { drawGlyph, drawSprite, SAMPLE_CELLS, SAMPLE_PIXELS } from "../../test/support/samples.ts";
import { emulator } from "../../test/support/terminal.ts";
import { writePicture } from "../../test/support/terminal-picture.ts";

const ACROSS = 10;
const ENLARGED = 2;

/** Every sample of a game's looks, labelled: once as sprites and once as glyphs. */
export async function writeContactSheets(art: Art, stem: string): Promise<void> {
  const down = Math.ceil(art.samples.length / ACROSS);
  const tile = SAMPLE_PIXELS * ENLARGED;
  const sheet = createCanvas(ACROSS * tile, down * tile);
  const context = sheet.getContext("2d");
  context.imageSmoothingEnabled = false;
  const { columns, rows } = SAMPLE_CELLS;
  const grid = new Grid(ACROSS * columns, down * rows);

  for (const [index, sample] of art.samples.entries()) {
    const [x, y] = [index % ACROSS, Math.floor(index / ACROSS)];
    const paper = (x + y) % 2 ? colour.dusk : colour.slate;
    const picture = drawSprite(art, sample, paper);
    picture.moveTo(SAMPLE_PIXELS / 2, SAMPLE_PIXELS - 4);
    picture.label(0, 0, sample.look, colour.white);
    const image = new ImageData(SAMPLE_PIXELS, SAMPLE_PIXELS);
    picture.develop(image.data);
    const small = createCanvas(SAMPLE_PIXELS, SAMPLE_PIXELS);
    small.getContext("2d").putImageData(image, 0, 0);
    context.drawImage(small, x * tile, y * tile, tile, tile);

    const cells = drawGlyph(art, sample, paper);
    cells.write(0, rows - 1, sample.look, colour.white);
    cells.glyphs.forEach((glyph, cell) => {
      const place = (y * rows + Math.floor(cell / columns)) * grid.columns + x * columns + (cell % columns);
      [grid.glyphs[place], grid.inks[place], grid.papers[place]] = [glyph, cells.inks[cell], cells.papers[cell]];
    });
  }
  writeFileSync(`${stem}-browser.png`, sheet.toBuffer("image/png"));

  const screen = emulator(grid.columns, grid.rows);
  const frame = new AnsiStream({ colours: "truecolor", ascii: false }).frame(grid);
  await new Promise((resolve) => screen.write(frame, resolve));
  writePicture(screen, `${stem}-terminal.png`);
  console.log(`${stem}-browser.png\n${stem}-terminal.png`);
}
