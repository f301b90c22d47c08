import type { Arcade } from "../arcade/arcade.ts";
import { clamp } from "../core/maths.ts";
import type { Page } from "../stage/screen.ts";
import { headingsOf, type VirtualKey, VirtualKeys } from "./virtual-keys.ts";

// Buttons by their numbers in the standard layout.
const [A, B, X, Y, LEFT_BUMPER, RIGHT_BUMPER, LEFT_TRIGGER, RIGHT_TRIGGER, SELECT, START] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9,
];
const actionButtons = [A, B, X, Y, RIGHT_BUMPER, LEFT_BUMPER, LEFT_TRIGGER];
const menuKeys: Readonly<Record<number, string>> = {
  [A]: "enter",
  [B]: "escape",
  [X]: "space",
  [SELECT]: "?",
  [START]: "escape",
};
const cross: Readonly<Record<number, string>> = { 12: "up", 13: "down", 14: "left", 15: "right" };

/** Window heights a second, at full tilt. */
const CURSOR_SPEED = 1.1;
const CURSOR_DEAD_ZONE = 0.15;

/** The right stick and trigger as a mouse, which reaches every button and slider, and the field itself. */
class Cursor {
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
    target?.dispatchEvent(
      new PointerEvent(type, { clientX: this.x, clientY: this.y, buttons: pressing ? 1 : 0, bubbles: true }),
    );
    if (pressing && target instanceof HTMLInputElement && target.type === "range") this.slide(target);
    if (type === "pointerup" && target === under && under instanceof HTMLElement) under.click();
    this.pressed = pressing ? target : null;
  }

  /** A made-up pointer event does not move a native slider. */
  private slide(slider: HTMLInputElement): void {
    const { left, width } = slider.getBoundingClientRect();
    slider.valueAsNumber = Number(slider.min) + ((Number(slider.max) - Number(slider.min)) * (this.x - left)) / width;
    slider.dispatchEvent(new Event("input"));
  }
}

/** Every connected gamepad, as one player. */
export class Gamepads {
  private readonly keys: VirtualKeys;
  private readonly cursor = new Cursor();
  private lastPoll = 0;
  private connected = false;

  constructor(arcade: Arcade) {
    this.keys = new VirtualKeys(arcade);
    addEventListener("gamepadconnected", () => {
      this.connected = true;
      arcade.notify("Gamepad: the left stick moves and Start pauses. The right stick points, and its trigger clicks.");
    });
    addEventListener("gamepaddisconnected", () => arcade.interrupt());
  }

  poll({ pad }: Page, now: number): void {
    if (!this.connected) return;
    const gamepads = navigator.getGamepads().flatMap((gamepad) => gamepad ?? []);
    const axis = (index: number): number => gamepads.reduce((total, { axes }) => total + (axes[index] ?? 0), 0);
    const down = gamepads.flatMap(({ buttons }) => buttons.flatMap(({ pressed }, index) => (pressed ? index : [])));

    const held = new Map<string, VirtualKey>();
    for (const key of [...headingsOf({ x: axis(0), y: axis(1) }), ...down.flatMap((button) => cross[button] ?? [])]) {
      held.set(`pad ${key}`, { key, action: pad?.stick ? key : undefined });
    }
    for (const button of down) {
      const action = pad?.buttons[actionButtons.indexOf(button)]?.action;
      const key = action ? "" : menuKeys[button];
      if (key !== undefined) held.set(`pad ${button}`, { key, action });
    }
    this.keys.hold(held);
    this.cursor.update(axis(2), axis(3), down.includes(RIGHT_TRIGGER), Math.min(0.1, now - this.lastPoll));
    this.lastPoll = now;
  }
}
