import type { Music } from "../stage/audio.ts";
import type { Page, Screen } from "../stage/screen.ts";
import { Focus } from "./focus.ts";

/** The open screens, each with its keyboard focus. The first is the menu, which never closes. */
export class ScreenStack {
  private readonly layers: { screen: Screen; focus: Focus }[] = [];

  /** From the menu up. */
  get screens(): Screen[] {
    return this.layers.map(({ screen }) => screen);
  }

  get top(): { screen: Screen; focus: Focus } {
    const top = this.layers.at(-1);
    if (!top) throw new Error("The arcade has no screen");
    return top;
  }

  /** Those for which time passes. */
  get running(): Screen[] {
    return this.screens.filter((screen) => screen.runsCovered || screen === this.top.screen);
  }

  /** That of the topmost screen which has a say. */
  get music(): Music | null {
    return this.layers.findLast(({ screen }) => screen.music)?.screen.music?.() ?? null;
  }

  push(screen: Screen): void {
    this.layers.push({ screen, focus: new Focus() });
  }

  /** Takes off a screen and all that are over it, and returns them from the top down. */
  remove(screen: Screen): Screen[] {
    const index = this.screens.indexOf(screen);
    const removed = index < 1 ? [] : this.layers.splice(index);
    return removed.map((layer) => layer.screen).reverse();
  }

  /** A page of the top screen. A dialog has no playfield of its own, so it gets the nearest below, with its bars. */
  withBackground(page: Page, smooth: boolean): Page {
    let shown = page;
    for (const screen of this.screens.slice(0, -1).reverse()) {
      if (shown.playfield) break;
      const { playfield, top, bottom, aside } = screen.page(smooth);
      shown = { ...page, playfield, top, bottom, aside };
    }
    return shown;
  }
}
