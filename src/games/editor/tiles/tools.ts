import { range } from "../../../core/lists.ts";
import type { Box, Point } from "../../../core/maths.ts";

/** Each tile shares a side with the last, so that nobody slips through a slanting wall. */
export function line(from: Point, to: Point): Point[] {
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

interface ToolRow {
  title: string;
  /** The tiles that a stroke covers. */
  shape(from: Point, to: Point): Point[];
  /** How to begin, and how to end, a stroke that takes two presses or one drag. */
  steps?: [begin: string, end: string];
}

const toCorner = "Go to the far corner, and let go or press again.";

export const tools = {
  paint: { title: "Paint", shape: line },
  line: {
    title: "Line",
    shape: line,
    steps: ["Drag a line, or press at each end.", "Go to the other end, and let go or press again."],
  },
  frame: { title: "Frame", shape: frame, steps: ["Drag out a frame, or press at two corners.", toCorner] },
  block: { title: "Block", shape: block, steps: ["Drag out a block, or press at two corners.", toCorner] },
  move: {
    title: "Move",
    shape: line,
    steps: ["Drag something, or press to pick it up.", "Go to its new place, and let go or press again."],
  },
  erase: { title: "Erase", shape: line },
} satisfies Record<string, ToolRow>;

export type Tool = keyof typeof tools;
export const toolNames = Object.keys(tools) as Tool[];

export function stepsOf(tool: Tool): ToolRow["steps"] {
  const row: ToolRow = tools[tool];
  return row.steps;
}

/** A map of letters, a string a row, with a box of it written over. */
export function overwritten(map: readonly string[], { x, y, width, height }: Box, letter: string): string[] {
  return map.map((row, index) =>
    index < y || index >= y + height ? row : row.slice(0, x) + letter.repeat(width) + row.slice(x + width),
  );
}
