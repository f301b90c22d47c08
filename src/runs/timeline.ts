import { at } from "../core/lists.ts";
import { CHECKPOINT_SECONDS, type Match } from "../core/match.ts";
import { clamp } from "../core/maths.ts";
import type { Kinds } from "../core/rules.ts";
import type { Job } from "./job.ts";
import type { Playback } from "./playback.ts";

/** Bounds the memory that a very long run takes; its seeks are longer instead. */
const MAX_KEYFRAMES = 120;

interface Moment {
  tick: number;
  title: string;
}

/** A run that has been played once, and can now be entered at any tick. */
export class Timeline<K extends Kinds = Kinds> {
  private constructor(
    readonly playback: Playback<K>,
    /** The last tick that can be trusted. */
    readonly end: number,
    /** Why the run does not verify, if it does not. */
    readonly fault: string | null,
    readonly moments: Moment[],
    private readonly keyframes: Match<K>[],
  ) {}

  static *building<K extends Kinds>(
    playback: Playback<K>,
    momentOf: (event: K["event"]) => string | null,
  ): Job<Timeline<K>> {
    const period = CHECKPOINT_SECONDS * playback.rules.ticksPerSecond;
    const spacing = period * Math.max(1, Math.ceil(playback.run.ticks / period / MAX_KEYFRAMES));
    const keyframes: Match<K>[] = [];
    const moments: Moment[] = [];
    const { match, fault } = yield* playback.verifying((played) => {
      if (played.tick % spacing === 0) keyframes.push(played.fork());
      played.listen((event) => {
        const title = momentOf(event);
        if (title) moments.push({ tick: played.tick, title });
      });
    });
    const end = match.tick;
    return new Timeline(
      playback,
      end,
      fault,
      moments.filter(({ tick }) => tick < end),
      keyframes,
    );
  }

  /** Makes a match of the caller's own, as it stood at that tick. It starts from `near` if no keyframe is nearer. */
  seeking(tick: number, near?: Match<K>): Job<Match<K>> {
    const target = clamp(Math.round(tick), 0, this.end);
    const keyframe = this.keyframes.findLast((each) => each.tick <= target) ?? at(this.keyframes, 0);
    const start = near && near.tick > keyframe.tick && near.tick <= target ? near : keyframe;
    return this.playback.playingTo(start.fork(), target);
  }
}
