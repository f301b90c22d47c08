import { at } from "../core/lists.ts";
import { CHECKPOINT_SECONDS, type Match } from "../core/match.ts";
import { clamp } from "../core/maths.ts";
import type { Kinds } from "../core/rules.ts";
import type { Playback } from "./playback.ts";

/** Bounds the memory that a very long run takes; its seeks are longer instead. */
const MAX_KEYFRAMES = 120;

interface Moment {
  tick: number;
  title: string;
}

/** A run that has been played once, and can now be entered at any tick. */
export class Timeline<K extends Kinds = Kinds> {
  /** The last tick that can be trusted. */
  readonly end: number;
  /** Why the run does not verify, if it does not. */
  readonly fault: string | null;
  readonly moments: Moment[];
  private readonly keyframes: Match<K>[] = [];
  private readonly spacing: number;

  constructor(
    readonly playback: Playback<K>,
    momentOf: (event: K["event"]) => string | null,
  ) {
    const period = CHECKPOINT_SECONDS * playback.rules.ticksPerSecond;
    this.spacing = period * Math.max(1, Math.ceil(playback.run.ticks / period / MAX_KEYFRAMES));
    const moments: Moment[] = [];
    const { match, fault } = playback.verify((played) => {
      if (played.tick % this.spacing === 0) this.keyframes.push(played.fork());
      played.listen((event) => {
        const title = momentOf(event);
        if (title) moments.push({ tick: played.tick, title });
      });
    });
    this.end = match.tick;
    this.fault = fault;
    this.moments = moments.filter((moment) => moment.tick < this.end);
  }

  /** A match of the caller's own, as it stood at that tick. */
  seek(tick: number): Match<K> {
    const target = clamp(Math.round(tick), 0, this.end);
    return this.playback.playTo(at(this.keyframes, Math.floor(target / this.spacing)).fork(), target);
  }
}
