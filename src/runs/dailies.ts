import { deepFirst, type Game, type Mode } from "../core/game.ts";
import { at } from "../core/lists.ts";
import { clockTime, figure } from "../stage/words.ts";
import type { Archive } from "./archive.ts";
import { dayAfter } from "./days.ts";
import { isFirstTry, type Summary } from "./run.ts";
import type { ListedRun } from "./run-index.ts";

/** The game that counts for one day's challenge. */
interface FirstTry {
  /** Of its copy in `dailies/`. */
  path: string;
  summary: Summary;
  /** Where it waits to be continued. An unfinished try that has no autosave was given up. */
  autosave?: string;
}

/** A game's challenge is its deep mode. */
export function dailyMode({ modes }: Game): Mode {
  return at(deepFirst(modes), 0);
}

function begun({ run }: ListedRun): number {
  return run.summary.firstTry ?? 0;
}

/** The earliest first. A backup can bring a second copy of one try, and then the one that has come further is first. */
function inOrderBegun(a: ListedRun, b: ListedRun): number {
  return begun(a) - begun(b) || (b.run.summary.order ?? 0) - (a.run.summary.order ?? 0);
}

/** Every day's first tries, and the streaks that they make. Days are UTC dates, as 2031-04-09. */
export class Dailies {
  /** By day, then by game. The days are in the order in which they were begun. */
  private readonly days = new Map<string, Map<string, FirstTry>>();
  /** The length of the streak up to and with each day. */
  private readonly lengths = new Map<string, number>();

  private constructor(kept: ListedRun[], autosaves: ListedRun[]) {
    const waiting = autosaves.filter(({ run }) => isFirstTry(run.summary));
    for (const listed of kept.toSorted(inOrderBegun)) {
      const { game, summary } = listed.run;
      const { daily = "" } = summary;
      const tries = this.days.get(daily) ?? new Map<string, FirstTry>();
      if (tries.has(game) || !isFirstTry(summary) || Number.isNaN(Date.parse(daily))) continue;
      const open = waiting.find((each) => each.run.game === game && begun(each) === begun(listed));
      const goesOn = open && summary.result === "unfinished" && open.run.summary.seconds >= summary.seconds;
      tries.set(game, {
        path: listed.path,
        ...(goesOn ? { summary: open.run.summary, autosave: open.path } : { summary }),
      });
      this.days.set(daily, tries);
    }
    // In the order of play, so that a missed day is not made good by putting the clock back to it.
    for (const day of this.days.keys()) this.lengths.set(day, 1 + this.streakUpTo(dayAfter(day, -1)));
  }

  /** What is stored at this moment. */
  static async read(archive: Archive): Promise<Dailies> {
    return new Dailies(await archive.list("dailies"), await archive.list("autosaves"));
  }

  get longestStreak(): number {
    return [...this.lengths.values()].reduce((longest, length) => Math.max(longest, length), 0);
  }

  firstTry(day: string, game: string): FirstTry | undefined {
    return this.days.get(day)?.get(game);
  }

  streakUpTo(day: string): number {
    return this.lengths.get(day) ?? 0;
  }

  /** Days in a row with a challenge played. Today breaks none until it is over, and a clock put back takes none away. */
  streak(today: string): number {
    let last = this.days.has(today) ? today : dayAfter(today, -1);
    while (this.streakUpTo(dayAfter(last)) > Math.max(1, this.streakUpTo(last))) last = dayAfter(last);
    return this.streakUpTo(last);
  }
}

export function inDays(days: number): string {
  return `${figure(days)} ${days === 1 ? "day" : "days"}`;
}

/** How a first try stands, in a word or two. */
export function stateOf({ summary: { result }, autosave }: FirstTry): string {
  return result !== "unfinished" ? result : autosave ? "begun" : "given up";
}

/** A result for a chat. It says how far the player came, and nothing of what they met. */
export function resultLines(game: Game, firstTry: FirstTry, streak: number): string[] {
  const {
    daily,
    result,
    score,
    seconds,
    reached,
    level,
    difficulty,
    easiest = difficulty,
    players,
    marks,
  } = firstTry.summary;
  const mode = dailyMode(game);
  const unusual = [
    level && `level ${level} alone`,
    easiest !== mode.difficulty && easiest,
    players && `${players} players`,
  ];
  const levels = level ? 1 : mode.levels.length;
  const cleared = result === "won" ? levels : Math.min(levels, reached ?? 1) - 1;
  const track = "■".repeat(cleared).padEnd(levels, "□");
  const progress = {
    won: `${track} Won`,
    lost: levels > 1 ? `${track} Lost on level ${cleared + 1} of ${levels}` : `${track} Lost`,
    unfinished: firstTry.autosave ? "Still playing" : "Given up",
  }[result];
  return [
    `Quadcade daily ${daily}: ${game.title}`,
    [progress, ...unusual, ...marks].filter(Boolean).join(", "),
    `${figure(score)} points in ${clockTime(seconds)}`,
    `Streak: ${inDays(streak)}`,
  ];
}
