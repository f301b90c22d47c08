import { walking } from "../../cabinet.ts";
import type { RescueSeat } from "./seat.ts";

/** Turns what the player holds into steering, and sends it only when it changes. */
export class Legs {
  private sent = "";

  constructor(private readonly seat: RescueSeat) {}

  steer(): void {
    const { x, y, creep } = this.seat.pad;
    const stick = `${x} ${y} ${creep}`;
    if (stick === this.sent) return;
    this.sent = stick;
    this.seat.send({ type: "steer", x, y, ...(creep && { creep }) });
  }

  /** Hiding stops the hero even while a direction is held or latched. Pressing it anew must set off again. */
  press(action: string): boolean {
    const isStep = walking.some((binding) => binding.action === action);
    if (isStep && !this.seat.view.hero.walking) this.sent = "";
    return isStep;
  }
}
