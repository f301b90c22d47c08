import * as v from "valibot";
import { MAX_SEED } from "../core/dice.ts";
import { measure, valuesIn } from "../core/json.ts";
import { Problem, within } from "../core/problem.ts";
import { difficulties } from "../core/rules.ts";
import { amount, check, list, whole, words } from "../core/schema.ts";
import { MOST_SEATS } from "../core/seats.ts";
import type { TextFile } from "../stage/storage.ts";
import { marks, RUN_FORMAT, type Run, type Summary } from "./run.ts";
import { MAX_FILE_BYTES, parseStored, tooLarge } from "./stored-file.ts";

export const RUN_ENDING = ".run.json";
export const MAX_SECONDS = 4 * 60 * 60;
export const MAX_COMMANDS = 200_000;
export const MAX_ORDER = 1e15;
const MAX_TICKS = 60 * MAX_SECONDS;

/** A wall dragged across the largest map is 2,048 commands, and an order to the largest army 6,005 values. */
const MAX_IN_A_TICK = { commands: 10_000, values: 250_000 };

/** The commands of one tick, which are limited because a tick cannot be shown until it is whole. */
export class TickLoad {
  private commands = 0;
  private values = 0;

  /** Why the tick has no room for one more command of that many values; null if it has. */
  refuse(values: number): string | null {
    if (this.commands < MAX_IN_A_TICK.commands && this.values + values <= MAX_IN_A_TICK.values) return null;
    return `One tick takes at most ${MAX_IN_A_TICK.commands} commands, of ${MAX_IN_A_TICK.values} values in all`;
  }

  add(values: number): void {
    this.commands++;
    this.values += values;
  }
}

function pattern(shape: RegExp, description: string): v.GenericSchema<unknown, string> {
  return v.pipe(v.string(`should be ${description}`), v.regex(shape, `should be ${description}`));
}

const hash = pattern(/^[0-9a-f]{8}$/, "eight hex digits");
const score = amount(-1e15, 1e15);
const seconds = whole(0, MAX_SECONDS);

const summarySchema: v.GenericSchema<unknown, Summary> = v.object({
  mode: words(40),
  level: v.optional(whole(1, 999)),
  difficulty: v.optional(v.picklist(difficulties)),
  players: v.optional(whole(2, MOST_SEATS)),
  people: v.optional(whole(2, MOST_SEATS)),
  seat: v.optional(whole(0, MOST_SEATS - 1)),
  title: v.optional(words(300)),
  basis: v.optional(words(40)),
  daily: v.optional(pattern(/^\d{4}-\d\d-\d\d$/, "a date such as 2031-04-09")),
  firstTry: v.optional(whole(0, MAX_ORDER)),
  rival: v.optional(v.object({ player: v.optional(words(300)), result: v.picklist(["won", "lost"]), score, seconds })),
  edition: v.optional(hash),
  marks: list(v.picklist(marks), 0, marks.length),
  player: v.optional(words(300)),
  seatNames: v.optional(list(words(300), 2, MOST_SEATS)),
  name: v.optional(words(300)),
  date: v.optional(pattern(/^\d{4}-\d\d-\d\dT[\d:.]{8,12}Z$/, "a time such as 2031-04-09T18:30:00Z")),
  result: v.picklist(["won", "lost", "unfinished"]),
  score,
  seconds,
  stars: v.optional(whole(0, 99)),
  levelStars: v.optional(list(whole(0, 99), 0, 99)),
  reached: v.optional(whole(0, 999)),
  easiest: v.optional(v.picklist(difficulties)),
  changedTo: v.optional(v.picklist(difficulties)),
  order: v.optional(whole(0, MAX_ORDER)),
});

function runSchema(): v.GenericSchema<unknown, Run> {
  return v.object({
    format: v.literal(RUN_FORMAT),
    game: words(40),
    revision: whole(1, 1_000_000),
    summary: summarySchema,
    seed: whole(0, MAX_SEED),
    ticks: whole(0, MAX_TICKS),
    hash,
    setup: v.unknown(),
    checkpoints: list(hash, 0, MAX_SECONDS),
    // Its entries are checked in `readRun`: a schema for each would make listing a folder of runs slow.
    commands: v.custom<Run["commands"]>(
      (value) => Array.isArray(value) && value.length <= MAX_COMMANDS,
      `should be a list of 0 to ${MAX_COMMANDS} items`,
    ),
    challenge: v.optional(v.literal(true)),
    ghost: v.optional(words(MAX_FILE_BYTES)),
  });
}

/** For a file that may be a run or a level. */
export function looksLikeRun({ name, text }: TextFile): boolean {
  return name.toLowerCase().endsWith(RUN_ENDING) || /"(summary|checkpoints)"\s*:/.test(text);
}

/** Checks all that can be checked without knowing the game. */
export function readRun(text: string): Run {
  const data = parseStored(text, "a run", RUN_FORMAT);
  if (!("commands" in data || "summary" in data)) throw new Problem('it is not a run: it has no "commands" field.');
  const run = check(runSchema(), data);
  let previous = 0;
  let load = new TickLoad();
  for (const [index, entry] of run.commands.entries()) {
    if (!Array.isArray(entry) || entry.length !== 2 || !Number.isInteger(entry[0]) || entry[0] < 0) {
      throw new Problem(`commands[${index}] should be a tick and a command, as [12, {...}].`);
    }
    const [tick, command] = entry;
    if (tick < previous) throw new Problem(`commands[${index}] is at tick ${tick}, before the command ahead of it.`);
    if (tick >= run.ticks) throw new Problem(`commands[${index}] is at tick ${tick}, after the run's last tick.`);
    if (tick > previous) load = new TickLoad();
    const values = valuesIn(command);
    const excess = load.refuse(values);
    if (excess) throw new Problem(`commands[${index}] is too much for tick ${tick}. ${excess}.`);
    load.add(values);
    previous = tick;
  }
  return run;
}

const HEAD = new RegExp(
  `^{\\s*"format": ${RUN_FORMAT},\\s*"game": "\\w+",\\s*"revision": \\d+,\\s*"summary": {.*}(?=,\\r?\\n)`,
);

/** Reads the first lines of a file that is laid out as `writeRun` does it. Null for any other: it has to be read whole. */
export function readRunHead(text: string): Pick<Run, "game" | "summary"> | null {
  try {
    const { game, summary } = JSON.parse(`${HEAD.exec(text)?.[0]}}`);
    return { game, summary: check(summarySchema, summary) };
  } catch {
    return null;
  }
}

/** One field to a line, so that `head` shows what a file is. */
export function writeRun(run: Run): string {
  if (run.commands.length > MAX_COMMANDS || run.summary.seconds > MAX_SECONDS) {
    throw new Problem(
      `A run holds at most ${MAX_SECONDS / 3600} hours and ${MAX_COMMANDS} commands; this game is longer.`,
    );
  }
  const fields = Object.entries(run).flatMap(([name, value]) =>
    value === undefined ? [] : `  "${name}": ${JSON.stringify(value)}`,
  );
  const text = `{\n${fields.join(",\n")}\n}\n`;
  // Play leaves no room for a ghost, and the game matters more.
  if (text.length > MAX_FILE_BYTES && run.ghost) return writeRun({ ...run, ghost: undefined });
  // Better no new save than one that would not open.
  within("This game cannot be stored", () => {
    if (text.length > MAX_FILE_BYTES) throw tooLarge();
    measure(text);
  });
  return text;
}
