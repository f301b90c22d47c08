import { colour } from "../../stage/palette.ts";
import type { Page, Screen } from "../../stage/screen.ts";
import { button, gap, group, text } from "../../stage/widget.ts";
import type { App } from "../app.ts";
import { backKey } from "./dialogs.ts";

/** Stands over long work. Closing it, in any way, cancels the work. */
export class ProgressScreen implements Screen {
  constructor(
    private readonly app: App,
    private readonly title: string,
    /** From 0 to 1. */
    public done: number,
  ) {}

  page(): Page {
    const { app, title } = this;
    const percent = Math.floor(100 * this.done);
    const bar = group(
      { type: "meter", label: "", value: percent, max: 100, colour: colour.sky, width: 30 },
      text(`${percent}%`.padStart(4), colour.white),
    );
    // Enter and Space do nothing here, since they may be a second press of the key that began the work.
    return {
      panel: { title, widgets: [gap, bar, gap, group(button("Cancel", "escape", () => app.back()))] },
      keys: [{ keys: ["enter", "space"], onPress() {} }, backKey(app, "Cancel")],
    };
  }
}
