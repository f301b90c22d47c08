import type { KeyStroke } from "../../../stage/input.ts";
import { walking } from "../../ui.ts";
import { peril } from "../rules/peril.ts";
import type { RescueSeat } from "./seat.ts";

/** The cosine beyond which a step is towards a monster, to face it, and no dodge. */
const HEAD_ON = -0.7;

/** Turns what the player holds into steering, and makes up for what a terminal cannot tell. */
export class Legs {
  private sent = "";
  /** Another key has cut in where no release is reported, so the player may have let go unseen. */
  private unseen = false;
  private halted = false;

  constructor(private readonly seat: RescueSeat) {}

  steer(): void {
    const { pad } = this.seat;
    const { x, y } = this.halted ? ({ x: 0, y: 0 } as const) : pad;
    const creep = !this.halted && pad.creep && !this.isDodging();
    const stick = `${x} ${y} ${creep}`;
    if (stick === this.sent) return;
    this.sent = stick;
    this.seat.send({ type: "steer", x, y, ...(creep && { creep }) });
  }

  /** Whether it was a step. */
  press(action: string, { phase }: KeyStroke): boolean {
    const isStep = walking.some((binding) => binding.action === action);
    this.unseen = !isStep && phase === "tap";
    if (!isStep) return false;
    this.halted = false;
    // Hiding stops the hero even while a direction is held. Pressing it anew must set off again.
    if (!this.seat.view.hero.walking) this.sent = "";
    return true;
  }

  /** Ends a walk that may only be running on by itself. */
  halt(): void {
    this.halted ||= this.unseen;
  }

  /** A first key repeat can come later than a blow, so a step that leads off red ground does not wait for it. */
  private isDodging(): boolean {
    const { x, y } = this.seat.pad;
    const { hero, monsters } = this.seat.view;
    if (hero.hidden) return false;
    const ahead = { x: hero.x + x, y: hero.y + y };
    return monsters.some(
      (monster) => x * monster.aim.x + y * monster.aim.y > HEAD_ON && peril(monster, ahead) < peril(monster, hero),
    );
  }
}
