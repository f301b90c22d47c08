import { clamp } from "../core/maths.ts";

/** Window heights a second, at full tilt. */
const CURSOR_SPEED = 1.1;
const CURSOR_DEAD_ZONE = 0.15;

/** The right stick and trigger as a mouse, which reaches every button and slider, and the field itself. */
export class Cursor {
  private readonly element = Object.assign(document.createElement("div"), { className: "cursor" });
  private x = innerWidth / 2;
  private y = innerHeight / 2;
  private pressed: Element | null = null;

  update(across: number, down: number, pressing: boolean, seconds: number): void {
    const tilt = Math.hypot(across, down);
    const moved = tilt > CURSOR_DEAD_ZONE;
    if (moved) {
      this.x = clamp(this.x + across * tilt * CURSOR_SPEED * innerHeight * seconds, 0, innerWidth - 1);
      this.y = clamp(this.y + down * tilt * CURSOR_SPEED * innerHeight * seconds, 0, innerHeight - 1);
      this.element.style.translate = `${this.x}px ${this.y}px`;
      if (!this.element.isConnected) document.body.append(this.element);
    }
    if (!this.element.isConnected || (!moved && pressing === Boolean(this.pressed))) return;

    const under = document.elementFromPoint(this.x, this.y);
    const target = this.pressed ?? under;
    const type = pressing === Boolean(this.pressed) ? "pointermove" : pressing ? "pointerdown" : "pointerup";
    const details = { clientX: this.x, clientY: this.y, buttons: pressing ? 1 : 0, bubbles: true, cancelable: true };
    // The page cancels the events of a double click's second half.
    const counts = target?.dispatchEvent(new PointerEvent(type, details));
    if (counts && pressing && target instanceof HTMLInputElement && target.type === "range") this.slide(target);
    if (counts && type === "pointerup" && target === under && under instanceof HTMLElement) under.click();
    this.pressed = pressing ? target : null;
  }

  /** A made-up pointer event does not move a native slider. */
  private slide(slider: HTMLInputElement): void {
    const { left, width } = slider.getBoundingClientRect();
    slider.valueAsNumber = Number(slider.min) + ((Number(slider.max) - Number(slider.min)) * (this.x - left)) / width;
    slider.dispatchEvent(new Event("input"));
  }
}
