import type { KeyStroke } from "../../../stage/input.ts";
import type { Seat } from "../../ui.ts";
import type { RaidLooks } from "../art/looks.ts";
import type { Lean } from "../rules/commands.ts";
import type { RaidKinds } from "../rules/index.ts";
import type { HeroView } from "../rules/view.ts";

export interface Heading {
  x: Lean;
  y: Lean;
}

export const headings: Readonly<Record<string, Heading>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

const STILL: Heading = { x: 0, y: 0 };
/** Taps this close, in seconds, came in one read. The pad cannot hold each for a whole step, so they are queued. */
const SAME_READ = 0.004;
const MAX_QUEUED_STEPS = 3;

/** Turns what the player holds into the hero's commands, and sends one only when something changes. */
export class Reins {
  private blowWanted = false;
  private lastTap = { heading: STILL, time: -1 };
  private queued: Heading[] = [];

  constructor(private readonly seat: Seat<RaidKinds, RaidLooks>) {}

  strike(): void {
    this.blowWanted = true;
  }

  tap(heading: Heading, { phase, time }: KeyStroke): void {
    const again = phase === "tap" && heading === this.lastTap.heading && time - this.lastTap.time <= SAME_READ;
    if (!again) this.queued = [];
    else if (this.queued.length < MAX_QUEUED_STEPS) this.queued.push(heading);
    this.lastTap = { heading, time };
  }

  /** While the hero is not `led`, the pad belongs to the cursor. */
  pull(hero: HeroView, led: boolean): void {
    const { pad, send } = this.seat;
    const attacking = led && (this.blowWanted || pad.holds("attack"));
    this.blowWanted = false;
    if (attacking !== hero.attacking) send({ type: "attack", on: attacking });

    const { x, y } = led && !pad.creep ? pad : STILL;
    if (x !== hero.steering.x || y !== hero.steering.y) {
      send(led && pad.creep ? { type: "steer", x: pad.x, y: pad.y, creep: true } : { type: "steer", x, y });
    } else if (x === 0 && y === 0 && hero.progress === 1) {
      const step = this.queued.shift();
      if (step) send({ type: "steer", ...step });
    }
  }
}
