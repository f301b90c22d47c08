import { describe, expect, test } from "vitest";
import { showTitle } from "../../src/arcade/screens/title.ts";
import { HOLE } from "../../src/cells/grid.ts";
import { PagePainter } from "../../src/cells/page-painter.ts";
import { findEntry } from "../../src/games/catalogue.ts";
import { PixelPainter } from "../../src/pixels/painter.ts";
import { channels, colour, tinted } from "../../src/stage/palette.ts";
import { PixelField } from "../../src/terminal/graphics/pixel-field.ts";
import { headlessArcade } from "../support/arcade.ts";
import { PictureScreen } from "../support/pictures.ts";

const [COLUMNS, ROWS] = [80, 24];
/** No multiple of a scale or of a sixel's six rows, so that pixels and bands straddle cells. */
const CELL = { width: 11, height: 23 };

async function inPlay(protocol, game, mode, cell = CELL) {
  const player = await headlessArcade();
  await showTitle(player.arcade, findEntry(game), { mode, seed: 1 });
  await player.press("s");
  const painter = new PagePainter(COLUMNS, ROWS, { colours: "truecolor", ascii: false });
  painter.field = new PixelField(protocol, cell, { width: 600, height: 300 });
  const screen = new PictureScreen(COLUMNS, ROWS, cell);
  async function show() {
    const frame = player.arcade.frame(true);
    const output = painter.field.changes(painter.paint(frame));
    await screen.read(output);
    return { frame, output };
  }
  return { player, painter, screen, show };
}

/** How many of the terminal's pixels are not the browser's picture at this scale, or lie over text. */
function wrongPixels({ painter, screen }, { page, palette }, scale) {
  const [top, bottom] = [page.top?.length ?? 0, 1 + (page.bottom?.length ?? 0)];
  const width = COLUMNS * CELL.width;
  const browser = new PixelPainter({
    width: Math.ceil(width / scale),
    height: Math.ceil(((ROWS - top - bottom) * CELL.height) / scale),
  });
  browser.paint(page.playfield, palette);
  const { picture } = browser;
  const colours = tinted(picture.palette, page.panel && { colour: colour.ink, amount: 0.5 }).map(channels);
  const shown = screen.pixels();
  let wrong = 0;
  for (let index = 0; index < shown.length / 4; index++) {
    const [x, y] = [index % width, Math.floor(index / width)];
    if (painter.grid.glyphs[Math.floor(y / CELL.height) * COLUMNS + Math.floor(x / CELL.width)] !== HOLE) {
      wrong += screen.images.size > 0 && shown[4 * index + 3] > 0;
      continue;
    }
    const rgb =
      colours[picture.pixels[Math.floor((y - top * CELL.height) / scale) * picture.width + Math.floor(x / scale)]];
    // Sixel gives colours in per cent.
    const slack = screen.images.size > 0 ? 0 : 2;
    wrong += rgb.some((channel, which) => Math.abs(channel - shown[4 * index + which]) > slack);
  }
  return wrong;
}

describe.each(["kitty", "sixel"])("in %s", (protocol) => {
  test.each([
    ["invaders", "classic", 2],
    ["rescue", "story", 2],
  ])("%s decodes to the painter's picture, in motion, under a dialog and after it", async (game, mode, scale) => {
    const table = await inPlay(protocol, game, mode);
    const { player, painter, screen, show } = table;
    for (const key of ["right", "p", "p"]) {
      await show();
      await player.press(key);
      player.wait(0.4);
      const { frame } = await show();
      expect(painter.grid.glyphs.filter((glyph) => glyph === HOLE).length).toBeGreaterThan(1000);
      expect(wrongPixels(table, frame, scale)).toBe(0);
      for (const { x, y, width, height } of screen.patches) {
        const covered = (_, cell) =>
          cell % COLUMNS >= x && cell % COLUMNS < x + width && cell >= y * COLUMNS && cell < (y + height) * COLUMNS;
        expect(new Set(painter.grid.glyphs.filter(covered))).toEqual(new Set([HOLE]));
        expect(width * CELL.width <= 600 && height * CELL.height <= 300).toBe(true);
      }
    }
    expect(screen.longestChunk).toBeLessThanOrEqual(4096);
  });

  test("only what has changed is sent, and nothing while paused", async () => {
    const { player, show } = await inPlay(protocol, "rescue", "story");
    player.wait(4);
    const whole = (await show()).output.length;
    player.wait(0.1);
    expect((await show()).output.length).toBeLessThan(whole / 2);
    await player.press("p");
    player.wait(20);
    await show();
    player.wait(1);
    expect((await show()).output).toBe("");
  });
});

test("kitty never holds more than a screenful of images, and none under the menu", async () => {
  const { player, screen, show } = await inPlay("kitty", "invaders", "classic");
  for (let frame = 0; frame < 5; frame++) await show().then(() => player.wait(0.3));
  expect([screen.images.size, screen.overwritten]).toEqual([60, 0]);
  player.arcade.recover("");
  await show();
  expect(screen.images.size).toBe(0);
});

test("a map fills a window that is too small to double it in", async () => {
  const { player, painter, show } = await inPlay("kitty", "conquest", "random");
  await show();
  const [{ x: left }, { x: right }] = [painter.worldAt({ x: 0, y: 5 }), painter.worldAt({ x: COLUMNS - 1, y: 5 })];
  expect((right - left) / player.arcade.frame(false).page.playfield.scene.width).toBeCloseTo(1, 1);
});

test("a world that must be seen whole, and does not fit, stays in cells", async () => {
  const { painter, show } = await inPlay("kitty", "conquest", "random", { width: 6, height: 13 });
  await show();
  expect(painter.grid.glyphs).not.toContain(HOLE);
});
