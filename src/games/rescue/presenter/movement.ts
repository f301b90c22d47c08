import type { KeyStroke, Pad } from "../../../stage/input.ts";
import { courseChange, STILL, type Stick } from "../../steering.ts";
import { walking } from "../../ui.ts";
import type { RescueCommand } from "../rules/index.ts";

/** Turns what the player holds into steering, and makes up for what a terminal cannot tell. */
export class Movement {
  private sent: Stick | null = null;
  /** Another key has cut in where no release is reported, so the player may have let go unseen. */
  private unseen = false;
  private halted = false;

  /** `assist` may put another course in place of the one that is held. */
  constructor(
    private readonly seat: { pad: Pad; send(command: RescueCommand): void },
    private readonly assist = (stick: Stick): Stick => stick,
  ) {}

  get stick(): Stick {
    const { x, y, creep } = this.seat.pad;
    return this.halted ? STILL : { x, y, creep };
  }

  steer(): void {
    const stick = this.assist(this.stick);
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
}
