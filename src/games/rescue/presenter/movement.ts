import type { KeyStroke } from "../../../stage/input.ts";
import { courseChange, STILL, type Stick } from "../../steering.ts";
import { walking } from "../../ui.ts";
import { peril } from "../rules/peril.ts";
import type { RescueSeat } from "./seat.ts";

/** The cosine beyond which a step is towards a monster, to face it, and no dodge. */
const HEAD_ON = -0.7;

/** Turns what the player holds into steering, and makes up for what a terminal cannot tell. */
export class Movement {
  private sent: Stick | null = null;
  /** Another key has cut in where no release is reported, so the player may have let go unseen. */
  private unseen = false;
  private halted = false;

  constructor(private readonly seat: RescueSeat) {}

  steer(): void {
    const { pad } = this.seat;
    const stick = this.halted ? STILL : { x: pad.x, y: pad.y, creep: pad.creep && !this.isDodging() };
    const course = courseChange(stick, this.sent);
    if (course) this.seat.send({ type: "steer", ...course });
    this.sent = stick;
  }

  /** Whether it was a step. */
  press(action: string, { phase }: KeyStroke): boolean {
    const isStep = walking.some((binding) => binding.action === action);
    this.unseen = !isStep && phase === "tap";
    if (!isStep) return false;
    this.halted = false;
    return true;
  }

  /** Stands still, whatever is held or let go of, until a direction is pressed anew. */
  stop(): void {
    this.halted = true;
    this.sent = null;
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
