/** Any more would only wait in a buffer, and show the game late. */
const MOST_UNCONFIRMED = 2;
/** A frame that cannot go is tried again 60 times a second. So this many skips to a frame is 12 frames a second. */
const SKIPS_FORGIVEN = 3;
/** About two seconds' worth. */
const HOPELESS_SKIPS = 120;

/** Keeps pictures to the rate at which a terminal deals with them. A write that has ended proves nothing: buffers are large. */
export class Pace {
  private unconfirmed = 0;
  private skips = 0;

  /** It has been too slow for too long. */
  get isHopeless(): boolean {
    return this.skips > HOPELESS_SKIPS;
  }

  admits(written: boolean): boolean {
    const admitted = written && this.unconfirmed < MOST_UNCONFIRMED;
    this.skips = admitted ? Math.max(0, this.skips - SKIPS_FORGIVEN) : this.skips + 1;
    return admitted;
  }

  sent(): void {
    this.unconfirmed++;
  }

  confirm(): void {
    this.unconfirmed = Math.max(0, this.unconfirmed - 1);
  }

  reset(): void {
    this.unconfirmed = 0;
    this.skips = 0;
  }
}
