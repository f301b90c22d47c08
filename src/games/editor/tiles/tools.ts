import { range } from "../../../core/lists.ts";
import type { Box, Point } from "../../../core/maths.ts";

/** Each tile shares a side with the last, so that nobody slips through a slanting wall. */
function line(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  return range(across + down + 1).map((step) => {
    const sideways = Math.round((step * across) / (across + down || 1));
    return {
      x: from.x + Math.sign(to.x - from.x) * sideways,
      y: from.y + Math.sign(to.y - from.y) * (step - sideways),
    };
  });
}

export function tilesIn({ x, y, width, height }: Box): Point[] {
  return range(height).flatMap((row) => range(width).map((column) => ({ x: x + column, y: y + row })));
}

function block(from: Point, to: Point): Point[] {
  const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
  return tilesIn({ x, y, width: Math.abs(to.x - from.x) + 1, height: Math.abs(to.y - from.y) + 1 });
}

function frame(from: Point, to: Point): Point[] {
  return block(from, to).filter(({ x, y }) => x === from.x || x === to.x || y === from.y || y === to.y);
}

export type Tool = "paint" | "line" | "frame" | "block" | "move" | "erase";

interface ToolRow {
  title: string;
  key: string;
  /** How it is used. */
  about: string;
  /** The tiles that a stroke covers. */
  shape(from: Point, to: Point): Point[];
  /** For a stroke that takes two presses or one drag: where to go once it has begun. */
  end?: string;
}

// biome-ignore format: a row to a tool
export const tools: Readonly<Record<Tool, ToolRow>> = {
  paint: { title: "Paint", key: "p", shape: line, about: "Press to build, one at a time." },
  line: { title: "Line", key: "l", shape: line, about: "Drag a line, or press at each end.", end: "the other end" },
  frame: { title: "Frame", key: "f", shape: frame, about: "Drag from corner to corner, for an outline.", end: "the far corner" },
  block: { title: "Block", key: "b", shape: block, about: "Drag from corner to corner, to fill it.", end: "the far corner" },
  move: { title: "Move", key: "v", shape: line, about: "Drag something, or press to pick it up.", end: "its new place" },
  erase: { title: "Erase", key: "e", shape: line, about: "Press on something, or drag over it." },
};

export const toolNames = Object.keys(tools) as Tool[];

/** A map of letters, a string a row, with a box of it written over. */
export function overwritten(map: readonly string[], { x, y, width, height }: Box, letter: string): string[] {
  return map.map((row, index) =>
    index < y || index >= y + height ? row : row.slice(0, x) + letter.repeat(width) + row.slice(x + width),
  );
}
