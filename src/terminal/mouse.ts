import type { Arcade } from "../arcade/arcade.ts";
import type { Target } from "../cells/block.ts";
import type { PagePainter } from "../cells/page-painter.ts";
import type { Mouse } from "./mouse-codes.ts";

/** Sends the mouse to the widget under it or to the scene. What a press began on keeps it until the release. */
export class MouseRouter {
  private captor: Target | "scene" | "nothing" | null = null;

  constructor(private readonly arcade: Arcade) {}

  route(mouse: Mouse, painter: PagePainter, time: number): void {
    const { arcade } = this;
    const { phase, button, turn } = mouse;
    // No frame may have come since the last click, and its controls would act on values that have changed.
    if (phase === "down") painter.paint(arcade.frame(false));
    const target = painter.targetAt(mouse);
    if (phase === "down") {
      // A cell is twice as tall as it is wide.
      const counts = arcade.countsClick({ x: mouse.x, y: 2 * mouse.y, slack: 1, time, control: target?.id });
      this.captor = counts ? (target ?? (painter.isOverScene(mouse) ? "scene" : null)) : "nothing";
    }
    const { captor } = this;
    if (phase === "up") this.captor = null;
    if (captor === "nothing") return;

    const world = painter.worldAt(mouse);
    if (world && (captor === "scene" || phase === "wheel" || (!captor && painter.isOverScene(mouse)))) {
      arcade.point({ ...world, phase, button, turn });
    } else if (phase === "wheel") {
      arcade.key({ key: turn === 1 ? "up" : "down", phase: "tap", time: 0 });
    } else if (captor && captor !== "scene") {
      if (phase === "down" && captor.id) arcade.focusOn(captor.id);
      if (button === "left" && (phase === "down" || captor.drags)) captor.press(mouse.x - captor.x);
    }
  }
}
