import type { Run } from "../runs/run.ts";
import type { Frame } from "../stage/screen.ts";
import { Arcade } from "./arcade.ts";
import type { Platform } from "./platform.ts";
import { AFTERGLOW_SECONDS, openReplay } from "./screens/replay.ts";

const nothing = (): void => {};
const never = (): never => {
  throw new Error("Nobody is at the controls of a film");
};

const headlessPlatform: Platform = {
  storage: {
    read: async () => null,
    list: async () => [],
    stamps: async () => new Map(),
    heads: never,
    write: never,
    remove: never,
    move: never,
  },
  speaker: { play: nothing, loop: nothing, setVolumes: nothing },
  files: { by: "path", exists: never, read: never, write: never },
  muted: true,
  calm: false,
  quit: never,
  copy: never,
  shareLink: never,
};

/** A stretch of a run, in seconds of game time. */
export interface Stretch {
  from: number;
  until: number;
  /** It runs to the end of the game, and stays for the last effects and the verdict. */
  toTheEnd: boolean;
}

interface Film {
  /** Frames in all. */
  length: number;
  /** Each frame has to be used before the next is asked for. */
  frames: Iterable<Frame>;
}

/** The frames that the replay screen shows of a stretch, with nobody watching. */
export async function film(run: Run, { from, until, toTheEnd }: Stretch, framesPerSecond: number): Promise<Film> {
  const arcade = await Arcade.open(headlessPlatform);
  await openReplay(arcade, run, from);
  const length = 1 + Math.round((until - from + (toTheEnd ? AFTERGLOW_SECONDS + 0.2 : 0)) * framesPerSecond);
  function* frames(): Generator<Frame> {
    for (let index = 0; index < length; index++) {
      const time = index / framesPerSecond;
      arcade.advance(index === length - 1 && !toTheEnd ? until - from : time);
      yield arcade.frame(false);
    }
  }
  return { length, frames: frames() };
}
