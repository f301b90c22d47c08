import type { Size } from "../../core/maths.ts";
import type { Answer } from "../answers.ts";
import { Ruler } from "./ruler.ts";

/** Offers the terminal a picture of one pixel, which it is to check and not to keep. */
export const ASK_KITTY = "\x1b_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
/** The size in pixels of a cell, of the text, and of the largest sixel picture. xterm may answer only the last. */
export const ASK_SIZES = "\x1b[16t\x1b[14t\x1b[?2;1;0S";
export const ASK_COLOURS = "\x1b[?1;1;0S";
export const ASK_STATUS = "\x1b[5n";

/** The first number of an answer, which says what it is about. */
const [TEXT_SIZE, CELL_SIZE] = [4, 6];
const [COLOURS, GEOMETRY] = [1, 2];
/** Among a terminal's attributes. */
const SIXEL = 4;
/** No font is outside these, in pixels. A terminal that does not know its size answers with zeros. */
const [SMALLEST_CELL, LARGEST_CELL] = [4, 200];

/** What a terminal has said of itself. */
export class Abilities {
  kitty = false;
  sixel = false;
  /** It answers `ASK_STATUS`, and so can say when it has dealt with a frame. */
  confirms = false;
  /** How many colours a sixel picture may have, and how large it may be, where the terminal says. */
  colours = Infinity;
  largest: Size = { width: Infinity, height: Infinity };
  private cell: Size | undefined;
  private text: Size | undefined;
  private readonly ruler = new Ruler();

  /** What measures the cells of a terminal that gives no size but its largest picture's. Empty for any other. */
  askToMeasure(): string {
    return this.cell || this.text || this.largest.width === Infinity ? "" : this.ruler.ask(this.largest);
  }

  hear({ to, numbers }: Answer): void {
    const [about = 0, first = 0, second = 0, third = 0] = numbers;
    if (to === "kitty") this.kitty = true;
    else if (to === "status") this.confirms = true;
    else if (to === "cursor") this.ruler.hear(about, first);
    else if (to === "attributes") this.sixel = numbers.slice(1).includes(SIXEL);
    else if (to === "window" && about === CELL_SIZE) this.cell = { width: second, height: first };
    else if (to === "window" && about === TEXT_SIZE) this.text = { width: second, height: first };
    else if (to === "limits" && first === 0 && about === COLOURS) this.colours = second;
    else if (to === "limits" && first === 0 && about === GEOMETRY) this.largest = { width: second, height: third };
  }

  /** In pixels, by the most direct answer that makes sense. */
  cellSize(columns: number, rows: number): Size | undefined {
    const perCell = (size?: Size): Size | undefined =>
      size && { width: size.width / columns, height: size.height / rows };
    const text = perCell(this.text);
    // The largest picture is the window only if it is a whole number of cells. The text's size may include a margin.
    const guesses = [
      this.cell,
      text && { width: Math.floor(text.width), height: Math.floor(text.height) },
      this.ruler.cell,
      perCell(this.largest),
    ];
    const isSound = (length: number): boolean =>
      Number.isInteger(length) && length >= SMALLEST_CELL && length <= LARGEST_CELL;
    return guesses.find((size) => size && isSound(size.width) && isSound(size.height));
  }
}
