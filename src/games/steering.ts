import type { KeyStroke, Pad } from "../stage/input.ts";

// From held keys to commands, for every game in which somebody is steered.

export type Stick = Pick<Pad, "x" | "y" | "creep">;

export const STILL: Stick = { x: 0, y: 0, creep: false };

/** A key that is down for longer than this is being held, not tapped. */
const TAP_SECONDS = 0.2;

/** The fields of a `steer` command, or null if the rules have that course already: a held key is one command. */
export function courseChange(
  { x, y, creep }: Stick,
  current: Stick | null,
): (Omit<Stick, "creep"> & { creep?: true }) | null {
  if (x === current?.x && y === current.y && creep === current.creep) return null;
  return creep ? { x, y, creep } : { x, y };
}

/** An attack key. A tap is exactly one attack, and a hold is one whenever the weapon is ready. */
export class Trigger {
  /** Both in ticks: how much longer a press is remembered, and how much longer it may still be a tap. */
  private remembered = 0;
  private tapping = 0;

  /** A press that comes too soon is kept for `patience` ticks. */
  constructor(
    private readonly ticksPerSecond: number,
    private readonly patience: number,
  ) {}

  press({ phase }: KeyStroke): void {
    this.remembered = this.patience;
    if (phase === "down") this.tapping = TAP_SECONDS * this.ticksPerSecond;
  }

  forget(): void {
    this.remembered = 0;
  }

  /** Whether to attack now. Ask once a tick. */
  fires({ held, ready }: { held: boolean; ready: boolean }): boolean {
    const wanted = this.remembered > 0 || (held && this.tapping <= 0);
    this.remembered = ready ? 0 : this.remembered - 1;
    this.tapping--;
    return wanted && ready;
  }
}
