import { type Difficulty, difficulties } from "../core/rules.ts";
import type { Job } from "../runs/job.ts";
import type { Playback } from "../runs/playback.ts";
import type { Summary } from "../runs/run.ts";

/** The tick that brought an event. */
interface Moment<Event = unknown, View = unknown> {
  /** The first seat's, after the tick. It is costly, and is only made if it is read. */
  readonly view: View;
  /** All that the tick brought. */
  events: Event[];
  /** What the try has counted so far. */
  counted: ReadonlySet<Key>;
}

type Key = string | number;

/** Whether an event is one that is looked for. Those that give the same key count as one. */
type Sign = (event: unknown, moment: Moment) => boolean | Key;

/** A feat is done within one try. The first try begins with the game. */
export interface Feat {
  /** Begins another try. */
  anew?: Sign;
  /** Spoils the try. */
  unless?: Sign;
  /** What has to happen: once, or so many `times`. */
  count?: Sign;
  times?: number;
  /** Seconds after which what was counted is forgotten. */
  within?: number;
  /** What crowns the feat, once the count is full. Without it, the count alone does. */
  crown?: Sign;
}

export interface Medal {
  /** Unique within the game. */
  id: string;
  /** At most 11 characters. */
  title: string;
  metal: "bronze" | "silver" | "gold";
  /** How to earn it, and where: at most two lines of a terminal. */
  text: string;
  modes: readonly string[];
  /** The easiest difficulty that will do. */
  difficulty?: Difficulty;
  /** A level that is played alone will not do. */
  whole?: boolean;
  /** A game of several people will not do. */
  solo?: boolean;
  feat: Feat;
  /** The name of the look that it unlocks, whose art is in `GameUi.outfits` under this medal's id. */
  look?: string;
  /** 7 by 7 pixels, in the letters of `arcade/medals/art.ts`. */
  emblem: string;
}

/** Makes the signs of a mode's events. The casts are safe, since a medal only sees the modes that it names. */
export function signsOf<K extends { event: { type: string }; view: unknown }>(): <Type extends K["event"]["type"]>(
  type: Type,
  test?: (event: K["event"] & { type: Type }, moment: Moment<K["event"], K["view"]>) => boolean | Key,
) => Sign {
  return (type, test = () => true) =>
    (event, moment) =>
      (event as K["event"]).type === type && test(event as never, moment as never);
}

/** Whether a game of that kind could earn the medal at all. */
export function isOpenTo(medal: Medal, { mode, level, players, easiest, difficulty }: Summary): boolean {
  const rank = (name: Difficulty = "easy"): number => difficulties.indexOf(name);
  return (
    medal.modes.includes(mode) &&
    rank(easiest ?? difficulty) >= rank(medal.difficulty) &&
    !(medal.whole && level !== undefined) &&
    !(medal.solo && players !== undefined)
  );
}

/** Hears a game's events in turn, each with its tick, and says whether that one completes the feat. */
export function watcher({
  anew,
  unless,
  count,
  times = 1,
  within = Infinity,
  crown,
}: Feat): (event: unknown, tick: Omit<Moment, "counted"> & { seconds: number }) => boolean {
  /** When each thing was last counted. */
  const countedAt = new Map<Key, number>();
  let [spoilt, nameless] = [false, 0];
  return (event, tick) => {
    for (const [key, seconds] of countedAt) if (tick.seconds - seconds > within) countedAt.delete(key);
    const moment = {
      get view(): unknown {
        return tick.view;
      },
      events: tick.events,
      get counted(): Set<Key> {
        return new Set(countedAt.keys());
      },
    };
    const shows = (sign: Sign | undefined): boolean => sign !== undefined && sign(event, moment) !== false;
    spoilt ||= shows(unless);
    const key = !spoilt && count !== undefined && count(event, moment);
    if (key !== false) countedAt.set(key === true ? `#${nameless++}` : key, tick.seconds);
    if (!spoilt && (!count || countedAt.size >= times) && (!crown || shows(crown))) return true;
    if (shows(anew)) {
      countedAt.clear();
      spoilt = false;
    }
    return false;
  };
}

/** By a medal's id, the second of the run in which its feat was done. */
export type Feats = Record<string, number>;

/** Plays a run once, and gives the feats in it. One that does not verify has none. */
export function* findingFeats(playback: Playback, medals: readonly Medal[]): Job<Feats> {
  const open = medals.filter((medal) => isOpenTo(medal, playback.run.summary));
  const watchers = new Map(open.map(({ id, feat }) => [id, watcher(feat)]));
  const feats: Feats = {};
  const heard: unknown[] = [];
  let afterStep = (): void => {};
  const verifying = playback.verifying((match) => {
    if (match.tick > 0) return;
    match.listen((event) => heard.push(event));
    let lastTick = 0;
    afterStep = () => {
      // Verifying also stops between commands, when the view is not yet that of a whole tick.
      if (match.tick === lastTick) return;
      lastTick = match.tick;
      if (heard.length === 0) return;
      const tick = {
        get view(): unknown {
          return match.view;
        },
        events: heard.splice(0),
        seconds: match.tick / match.rules.ticksPerSecond,
      };
      for (const [id, hears] of watchers) {
        if (!tick.events.some((event) => hears(event, tick))) continue;
        feats[id] = Math.floor(tick.seconds);
        watchers.delete(id);
      }
    };
  });
  for (;;) {
    const step = verifying.next();
    if (step.done) return step.value.fault === null ? feats : {};
    afterStep();
    yield step.value;
  }
}
