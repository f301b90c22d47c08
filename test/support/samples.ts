import { Grid } from "../../src/cells/grid.ts";
import { GridPen } from "../../src/cells/pen.ts";
import { Picture } from "../../src/pixels/picture.ts";

export const SAMPLE_PIXELS = 88;
export const SAMPLE_CELLS = { columns: 14, rows: 7 };

/** A thing with a size of its own is placed by its top left corner. */
function centre(surface, { width = 0, height = 0 }) {
  const middle = (room, size) => (size < room ? room - size : room) / 2;
  surface.moveTo(middle(surface.width, width * surface.scale.x), middle(surface.height, height * surface.scale.y));
}

/** One look alone, in the middle of a small picture. */
export function drawSprite(art, sample, paper) {
  const picture = new Picture(SAMPLE_PIXELS, SAMPLE_PIXELS);
  const density = art.density(art.sampleScene);
  picture.pixels.fill(paper);
  picture.scale = { x: density, y: density };
  centre(picture, sample);
  art.sprites[sample.look](picture, sample);
  return picture;
}

/** One look alone, at the size that it has in an 80x24 terminal. */
export function drawGlyph(art, sample, paper) {
  const { columns, rows } = SAMPLE_CELLS;
  const grid = new Grid(columns, rows);
  const pen = new GridPen(grid, { colours: "truecolor", ascii: false });
  grid.blank(0, 0, columns, rows, paper);
  pen.scale = art.zoom(art.sampleScene, { width: 80, height: 44 });
  centre(pen, sample);
  art.glyphs[sample.look](pen, sample);
  return grid;
}
