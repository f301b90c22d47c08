import type { Arcade } from "../arcade/arcade.ts";

/** CSS pixels that the second of two clicks may be off by. */
const [MOUSE_SLACK, FINGER_SLACK] = [6, 30];

function controlAt(target: EventTarget | null): string | undefined {
  // The whole of a table's row is pressed, and its button is in the first cell.
  const row = target instanceof Element ? target.closest("tr") : null;
  const control =
    row?.querySelector("[data-control]") ?? (target instanceof Element && target.closest("[data-control]"));
  return control instanceof HTMLElement ? control.dataset.control : undefined;
}

/** Keeps every event of a click from the page, if the arcade takes it for the second half of a double one. */
export function dropSecondClicks(arcade: Arcade): void {
  let dropped: number | null = null;
  const drop = (event: Event): void => {
    event.stopPropagation();
    event.preventDefault();
  };
  const judge = (event: PointerEvent): void => {
    const { clientX: x, clientY: y, pointerId, pointerType, timeStamp, target } = event;
    const slack = pointerType === "touch" ? FINGER_SLACK : MOUSE_SLACK;
    const counts = arcade.countsClick({ x, y, slack, time: timeStamp / 1000, control: controlAt(target) });
    dropped = counts ? null : pointerId;
    if (!counts) drop(event);
  };
  addEventListener("pointerdown", judge, true);
  addEventListener("pointermove", (event) => event.pointerId === dropped && event.buttons > 0 && drop(event), true);
  addEventListener("pointerup", (event) => event.pointerId === dropped && drop(event), true);
  // A screen reader's click has no count, and no pointer went down for it.
  for (const type of ["mousedown", "click"] as const) {
    addEventListener(type, (event) => dropped !== null && event.detail > 0 && drop(event), true);
  }
}
