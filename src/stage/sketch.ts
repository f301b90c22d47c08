import { range } from "../core/lists.ts";
import { CLEAR, type Colour } from "./palette.ts";
import type { Legend, Sprite } from "./sprite.ts";
import type { Pose, Surface } from "./surface.ts";

/** A row's glyphs of one ink, with spaces between, from the cell whose upper pixel is at `x`, `y`. */
interface Mark {
  x: number;
  y: number;
  text: string;
  mirrored: string;
  ink: Colour;
  /** With no paper behind it, it is part of the silhouette. */
  bare: boolean;
}

/** Each glyph is beside its mirror image. */
const TWINS = "▌▐▖▗▘▝▙▟▛▜▚▞╱╲()►◄→←";

function mirror(text: string): string {
  const twinOf = (glyph: string): string => (TWINS.includes(glyph) ? TWINS.charAt(TWINS.indexOf(glyph) ^ 1) : glyph);
  return [...text].map(twinOf).reverse().join("");
}

/** Pixels, and the glyphs written over them where pixels are too coarse. */
export interface Sketch extends Sprite {
  readonly marks?: readonly Mark[];
}

/**
 * Frames drawn in a terminal's cells. Each is three grids side by side: glyphs, their inks, and their papers.
 * A dot is no glyph, or no paper.
 */
export function sketches(drawing: string, legend: Legend): Sketch[] {
  const rows = drawing.split("\n").map((row) => row.trim().split(/ +/));
  const shadeOf = (letter: string): Colour => {
    const shade = letter === "." ? CLEAR : legend[letter];
    if (shade === undefined) throw new Error(`The legend has no "${letter}", used in ${drawing}`);
    return shade;
  };
  return range((rows[0]?.length ?? 0) / 3).map((frame) => {
    const [width, height] = [rows[0]?.[3 * frame]?.length ?? 0, 2 * rows.length];
    const pixels = new Uint8Array(width * height);
    const marks: Mark[] = [];
    rows.forEach((grids, row) => {
      const [glyphs = "", inks = "", papers = ""] = grids.slice(3 * frame);
      const y = 2 * row;
      for (const x of range(width)) {
        const [glyph, ink, paper] = [glyphs.charAt(x), shadeOf(inks.charAt(x)), shadeOf(papers.charAt(x))];
        pixels[y * width + x] = "▀█".includes(glyph) ? ink : paper;
        pixels[(y + 1) * width + x] = "▄█".includes(glyph) ? ink : paper;
        if (".▀▄█".includes(glyph)) continue;
        const bare = paper === CLEAR;
        const mark = marks.find((each) => each.y === y && each.ink === ink && each.bare === bare);
        if (mark) mark.text = mark.text.padEnd(x - mark.x) + glyph;
        else marks.push({ x, y, text: glyph, mirrored: "", ink, bare });
      }
    });
    return { width, height, pixels, marks: marks.map((mark) => ({ ...mark, mirrored: mirror(mark.text) })) };
  });
}

/** Glyphs cannot stand between two rows of cells, so a sketch that has them may have to sink by a pixel. */
export function onCells(surface: Surface, { marks }: Sketch, top: number): number {
  return marks ? top + ((top - surface.visible.y) & 1) : top;
}

export function drawSketch(surface: Surface, sketch: Sketch, left: number, top: number, pose: Pose): void {
  surface.stamp(sketch, left, top, pose);
  for (const { x, y, text, mirrored, ink, bare } of sketch.marks ?? []) {
    if (pose.flash && !bare) continue;
    const middle = left + (pose.flip ? sketch.width - x - text.length : x) + (text.length >> 1);
    surface.label(middle, top + y, pose.flip ? mirrored : text, pose.flash ?? ink);
  }
}
