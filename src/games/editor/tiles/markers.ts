import { range } from "../../../core/lists.ts";
import type { Size } from "../../../core/maths.ts";
import { project } from "../../../stage/camera.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { Art, Looks } from "../../../stage/scene.ts";
import type { Brush, Pen, Surface } from "../../../stage/surface.ts";

/** What an editor draws over a game's art. The brackets are placed by their top left corner, a fault by its middle. */
export type MarkerLooks = { brackets: Size & { colour: Colour }; fault: object; shelves: object };

/** In pixels. */
const ARM = 5;

function paintBrackets(brush: Brush, { width, height, colour: shade }: MarkerLooks["brackets"]): void {
  const far = project(brush, { x: width, y: height });
  const [left, top] = [Math.min(0, far.x) - 1, Math.min(0, far.y) - 1];
  const [right, bottom] = [Math.max(0, far.x) + 1, Math.max(0, far.y) + 1];
  const corners = (shift: number, tone: Colour): void => {
    for (const x of [left, right - ARM])
      for (const y of [top, bottom - 2]) brush.fill(x + shift, y + shift, ARM, 2, tone);
    for (const x of [left, right - 2])
      for (const y of [top, bottom - ARM]) brush.fill(x + shift, y + shift, 2, ARM, tone);
  };
  corners(1, colour.ink);
  corners(0, shade);
}

/** They stand beside the tiles, so that what is on those still shows. */
function drawBrackets(pen: Pen, { width, height, colour: shade }: MarkerLooks["brackets"]): void {
  for (let row = 0; 2 * row < height * pen.scale.y; row++) {
    pen.text(-1, row, "[", colour.ink, shade);
    pen.text(Math.ceil(width * pen.scale.x), row, "]", colour.ink, shade);
  }
}

/** A pin, which leaves the tile that it points at in sight. */
function paintFault(brush: Brush): void {
  for (const row of range(3)) brush.fill(row - 3, row - 6, 6 - 2 * row, 1, colour.white);
  brush.disc(0, -12, 7, 7, colour.white);
  brush.disc(0, -12, 6, 6, colour.red);
  brush.fill(-1, -16, 2, 5, colour.white);
  brush.fill(-1, -10, 2, 2, colour.white);
}

/** On the button that opens the palette. */
function drawShelves(surface: Surface): void {
  const shades = [colour.pink, colour.gold, colour.lime, colour.sky, colour.orange, colour.silver];
  for (const [index, shade] of shades.entries()) surface.fill(6 * (index % 3), 6 * Math.floor(index / 3), 5, 5, shade);
}

/** A game's art with some looks that only its builder has. */
export function withLooks<Own extends Looks, More extends Looks>(
  art: Art<Own>,
  { sprites, glyphs }: Pick<Art<More>, "sprites" | "glyphs">,
): Art {
  // Safe, because each look is only ever handed a thing of its own name.
  return { ...art, sprites: { ...art.sprites, ...sprites }, glyphs: { ...art.glyphs, ...glyphs } } as unknown as Art;
}

export function withMarkers(art: Art): Art {
  return withLooks<Looks, MarkerLooks>(art, {
    sprites: { brackets: paintBrackets, fault: paintFault, shelves: drawShelves },
    glyphs: {
      brackets: drawBrackets,
      fault: (pen) => pen.text(-1, 0, "!!", colour.white, colour.red),
      shelves: drawShelves,
    },
  });
}
