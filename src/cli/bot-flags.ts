// What `sim`, `arena` and `env` share: the flags that set a bot's pace and a game's length.

import { constants } from "node:os";
import { type Command, InvalidArgumentError } from "commander";
import type { Game } from "../core/game.ts";
import type { Rules } from "../core/rules.ts";
import { modePlayed, type Origin } from "../runs/run.ts";
import { MAX_SECONDS } from "../runs/run-file.ts";
import { ENDING_SIGNALS } from "./output-file.ts";
import { wholeNumber } from "./setup.ts";

/** Game time after which a game stops, unless a flag says otherwise. */
const [USUAL_SECONDS, DEEP_SECONDS] = [900, 3600];
const QUESTIONS_PER_SECOND = 10;
/** Added to the time for the first answer, since a bot may have a runtime or a model to load. */
const START_SECONDS = 10;

/** In 1, a process plays one game and is told only views. In 2, it plays them all and is told how they go. */
export type Protocol = 1 | 2;

/** The ticks between a bot's questions, and its seconds for a first answer and for each later one. */
export interface Pace {
  every: number;
  startTimeout: number;
  timeout: number;
}

export interface PaceFlags {
  every?: number;
  startTimeout?: number;
  timeout: number;
  maxSeconds?: number;
}

export function protocolNamed(text: string): Protocol {
  if (text !== "1" && text !== "2") throw new InvalidArgumentError("The protocols are 1 and 2.");
  return text === "1" ? 1 : 2;
}

export function withPace(command: Command): Command {
  const seconds = wholeNumber(1, 86_400);
  return command
    .option("--every <ticks>", "ticks between your bot's decisions", wholeNumber(1, 1_000_000))
    .option("--timeout <s>", "how long your bot may take over one answer", seconds, 5)
    .option("--start-timeout <s>", `the same for its first answer (default: ${START_SECONDS} more)`, seconds)
    .option(
      "--max-seconds <s>",
      `stop a game after this much game time (default: ${USUAL_SECONDS}, or ${DEEP_SECONDS} in a long mode)`,
      wholeNumber(0, MAX_SECONDS),
    );
}

export function usualEvery({ ticksPerSecond }: Rules): number {
  return ticksPerSecond / QUESTIONS_PER_SECOND;
}

export function paceOf(rules: Rules, flags: PaceFlags): Pace {
  const { every = usualEvery(rules), timeout, startTimeout = timeout + START_SECONDS } = flags;
  return { every, timeout, startTimeout };
}

export function usualSeconds({ modes }: Game, origin: Origin): number {
  return modes.some(({ name, deep }) => deep && name === modePlayed(origin)) ? DEEP_SECONDS : USUAL_SECONDS;
}

/** A signal would end the process without its exit handlers, and leave the bots running. */
export function exitOnSignals(): void {
  for (const signal of ENDING_SIGNALS) process.on(signal, () => process.exit(128 + constants.signals[signal]));
}
