import { sum } from "../core/lists.ts";
import type { Box, Size } from "../core/maths.ts";
import { type Colour, colour } from "../stage/palette.ts";
import type { Sprite } from "../stage/sprite.ts";
import type { Grid } from "./grid.ts";
import { widthOf } from "./measure.ts";
import type { GridPen } from "./pen.ts";

/** Cells that answer the mouse. */
export interface Target extends Box {
  /** The control that takes the focus. */
  id?: string;
  /** It follows the mouse for as long as the button is down. */
  drags?: boolean;
  /** `column` counts from the target's left edge. */
  press(column: number): void;
}

/** What widgets are drawn on. */
export interface Sheet {
  grid: Grid;
  pen: GridPen;
  focus: string | undefined;
  targets: Target[];
}

/** A widget that has been measured, and can be drawn anywhere. */
export interface Block extends Size {
  draw(x: number, y: number): void;
}

export type Span = [text: string, ink: Colour, paper?: Colour];

/** One row of differently coloured pieces. */
export function strip(sheet: Sheet, spans: Span[], target?: Omit<Target, keyof Box>): Block {
  const width = sum(spans, ([text]) => widthOf(text));
  return {
    width,
    height: 1,
    draw(x, y): void {
      let column = x;
      for (const [text, ink, paper] of spans) column += sheet.grid.write(column, y, text, ink, paper);
      if (target) sheet.targets.push({ x, y, width, height: 1, ...target });
    },
  };
}

export function picture({ pen }: Sheet, image: Sprite): Block {
  return { width: image.width, height: Math.ceil(image.height / 2), draw: (x, y) => pen.stamp(image, x, 2 * y) };
}

/** The whole of the block answers the mouse, for the control with that id. */
export function pressable(sheet: Sheet, block: Block, id: string, press: () => void): Block {
  return {
    ...block,
    draw(x, y): void {
      block.draw(x, y);
      sheet.targets.push({ x, y, width: block.width, height: block.height, id, press });
    },
  };
}

export function space(width: number, height: number): Block {
  return { width, height, draw: () => {} };
}

export function beside(blocks: Block[], spacing: number): Block {
  return {
    width: Math.max(0, sum(blocks, (block) => block.width + spacing) - spacing),
    height: Math.max(0, ...blocks.map((block) => block.height)),
    draw(x, y): void {
      let column = x;
      for (const block of blocks) {
        block.draw(column, y);
        column += block.width + spacing;
      }
    },
  };
}

/** One above another, each centred. */
export function stacked(blocks: Block[]): Block {
  const width = Math.max(0, ...blocks.map((block) => block.width));
  return {
    width,
    height: sum(blocks, (block) => block.height),
    draw(x, y): void {
      let row = y;
      for (const block of blocks) {
        block.draw(x + ((width - block.width) >> 1), row);
        row += block.height;
      }
    },
  };
}

export const THIN = "╭─╮│╰╯";
export const THICK = "╔═╗║╚╝";

interface Frame {
  lines: string;
  colour: Colour;
  title?: string;
  /** Columns between the sides and the content. */
  margin: number;
}

export function framed({ grid }: Sheet, content: Block, frame: Frame): Block {
  const [topLeft, level = "", topRight, upright = "", bottomLeft, bottomRight] = frame.lines;
  const inner = content.width + 2 * frame.margin;
  return {
    width: inner + 2,
    height: content.height + 2,
    draw(x, y): void {
      grid.blank(x, y, inner + 2, content.height + 2, colour.night);
      grid.write(x, y, `${topLeft}${level.repeat(inner)}${topRight}`, frame.colour);
      for (let row = 1; row <= content.height; row++) {
        grid.write(x, y + row, upright + " ".repeat(inner) + upright, frame.colour);
      }
      grid.write(x, y + content.height + 1, `${bottomLeft}${level.repeat(inner)}${bottomRight}`, frame.colour);
      if (frame.title) {
        grid.write(x + ((inner - widthOf(frame.title)) >> 1), y, ` ${frame.title} `, colour.gold, colour.night);
      }
      content.draw(x + 1 + frame.margin, y + 1);
    },
  };
}
