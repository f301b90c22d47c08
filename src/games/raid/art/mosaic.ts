import type { Size } from "../../../core/maths.ts";
import type { Colour } from "../../../stage/palette.ts";
import type { Legend } from "../../../stage/sprite.ts";
import type { Pen, Pose } from "../../../stage/surface.ts";

/** Neighbours in the same colours, which one write draws. */
interface Piece {
  column: number;
  row: number;
  text: string;
  mirrored: string;
  ink: Colour;
  paper: Colour | undefined;
}

/** A picture in glyphs, whose quarter blocks and strokes are finer than half-block pixels. Its size is in cells. */
export interface Mosaic extends Size {
  pieces: Piece[];
}

/** Each glyph is beside its mirror image. */
const TWINS = "▌▐▖▗▘▝▙▟▛▜▚▞╱╲()►◄→←";

function mirror(glyph: string): string {
  const index = TWINS.indexOf(glyph);
  return index < 0 ? glyph : TWINS.charAt(index ^ 1);
}

function piecesOf([glyphs = "", inks = "", papers = ""]: string[], row: number, legend: Legend): Piece[] {
  const pieces: Piece[] = [];
  for (const [column, glyph] of [...glyphs].entries()) {
    if (glyph === ".") continue;
    const [ink, paper] = [legend[inks.charAt(column)], legend[papers.charAt(column)]];
    if (ink === undefined) throw new Error(`The ${glyph} in ${glyphs} has no ink`);
    const last = pieces.at(-1);
    if (last?.ink === ink && last.paper === paper && last.column + last.text.length === column) {
      last.text += glyph;
      last.mirrored = mirror(glyph) + last.mirrored;
    } else {
      pieces.push({ column, row, text: glyph, mirrored: mirror(glyph), ink, paper });
    }
  }
  return pieces;
}

/** Frames side by side, each as three grids: its glyphs, their inks and their papers. A dot is clear. */
export function mosaics(drawing: string, legend: Legend): Mosaic[] {
  const lines = drawing.split("\n").map((line) => line.trim().split(/ +/));
  return Array.from({ length: (lines[0]?.length ?? 0) / 3 }, (_, frame) => {
    const pieces = lines.flatMap((grids, row) => piecesOf(grids.slice(3 * frame), row, legend));
    return { width: lines[0]?.[3 * frame]?.length ?? 0, height: lines.length, pieces };
  });
}

/** Stands it on top of row `foot`. A flash spares the inks that have a paper, so that eyes and doors still show. */
export function stand(pen: Pen, { width, height, pieces }: Mosaic, middle: number, foot: number, pose: Pose): void {
  const { flip, flash } = pose;
  const [left, top] = [middle - (width >> 1), foot - height];
  for (const { column, row, text, mirrored, ink, paper } of pieces) {
    const x = left + (flip ? width - text.length - column : column);
    if (paper === undefined) pen.text(x, top + row, flip ? mirrored : text, flash ?? ink);
    else pen.text(x, top + row, flip ? mirrored : text, ink, flash ?? paper);
  }
}
