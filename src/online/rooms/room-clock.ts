import { at } from "../../core/lists.ts";
import { clamp } from "../../core/maths.ts";

// All times are in milliseconds.

const SAMPLES = 16;
/** With fewer samples than this, or an error larger than JUMP, the clock is set outright. */
const ROUGH = 4;
const JUMP = 400;
/** Otherwise it runs this much fast or slow until it is right, which nobody notices. */
const SLEW = 0.04;

interface Sample {
  /** The room's clock as a ping came, less ours as it left and as its answer came. */
  out: number;
  back: number;
}

function quantile(values: number[], share: number): number {
  return at(
    values.toSorted((a, b) => a - b),
    Math.round(share * (values.length - 1)),
  );
}

/** Above nearly all the values, yet unmoved by the few that met a stall. */
function ceiling(values: number[]): number {
  return 2 * quantile(values, 0.7) - quantile(values, 0.25);
}

/** A room's clock as seen across the network. Each way is measured apart, so neither is taken for half a round trip. */
export class RoomClock {
  private readonly samples: Sample[] = [];
  private offset: Sample = { out: 0, back: 0 };
  private goal = this.offset;

  constructor(private readonly now: () => number) {}

  get sampled(): number {
    return this.samples.length;
  }

  /** The usual round trip. */
  get lag(): number {
    const trips = this.samples.map(({ out, back }) => out - back);
    return trips.length > 0 ? quantile(trips, 0.5) : 0;
  }

  /** A message that is sent now will have reached the room when its clock says this. */
  get arrival(): number {
    return this.now() + this.offset.out;
  }

  /** Whatever the room said before its clock said this has been heard. */
  get heard(): number {
    return this.now() + this.offset.back;
  }

  /** Takes the answer to a ping. */
  note(sent: number, roomTime: number): void {
    const { samples } = this;
    samples.push({ out: roomTime - sent, back: roomTime - this.now() });
    if (samples.length > SAMPLES) samples.shift();
    this.goal = { out: ceiling(samples.map(({ out }) => out)), back: -ceiling(samples.map(({ back }) => -back)) };
    if (samples.length <= ROUGH) this.offset = this.goal;
  }

  advance(passed: number): void {
    const eased = (from: number, to: number): number =>
      Math.abs(to - from) > JUMP ? to : from + clamp(to - from, -SLEW * passed, SLEW * passed);
    this.offset = { out: eased(this.offset.out, this.goal.out), back: eased(this.offset.back, this.goal.back) };
  }
}
