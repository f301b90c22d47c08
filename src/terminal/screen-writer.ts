import type { Arcade } from "../arcade/arcade.ts";
import { AnsiStream } from "../cells/ansi.ts";
import type { Display } from "../cells/grid.ts";
import { PagePainter } from "../cells/page-painter.ts";
import type { Frame } from "../stage/screen.ts";
import type { Graphics } from "./graphics/graphics.ts";
import type { Terminal } from "./terminal.ts";

/** Sends a terminal what has changed from one frame to the next: cells, and pictures where it shows them. */
export class ScreenWriter {
  painter: PagePainter;
  private readonly stream: AnsiStream;

  constructor(
    private readonly terminal: Terminal,
    private readonly display: Display,
    private readonly graphics: Graphics,
  ) {
    this.stream = new AnsiStream(display);
    this.painter = new PagePainter(terminal.columns, terminal.rows, display);
  }

  /** The size has changed, or the screen can no longer be trusted. */
  startAfresh(): void {
    this.painter = new PagePainter(this.terminal.columns, this.terminal.rows, this.display);
    this.stream.forget();
    this.graphics.startAfresh();
  }

  /** Returns the frame, or null if the terminal is still busy with an earlier one. */
  draw(arcade: Arcade): Frame | null {
    const { graphics, terminal } = this;
    const { ready } = terminal;
    if (graphics.followSettings()) this.startAfresh();
    if (!graphics.admits(ready)) return null;
    const { painter } = this;
    // Sixels that were made for a larger font have spilled over the text.
    if (painter.field && painter.field !== graphics.field) this.stream.forget();
    painter.field = graphics.field;
    const frame = arcade.frame(graphics.field !== null);
    const grid = painter.paint(frame);
    const changes = this.stream.frame(grid) + graphics.frame(grid);
    // Terminals that know synchronised output show the frame all at once.
    if (changes) terminal.send(`\x1b[?2026h${changes}\x1b[?2026l`);
    return frame;
  }
}
