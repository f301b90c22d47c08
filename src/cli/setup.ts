import { type Command, InvalidArgumentError, Option } from "commander";
import { MAX_SEED } from "../core/dice.ts";
import { readLevel } from "../core/game.ts";
import { Problem, within } from "../core/problem.ts";
import { type Difficulty, difficulties } from "../core/rules.ts";
import type { Entry } from "../games/entry.ts";
import { listings } from "../games/listings.ts";
import { type MatchRequest, resolveChoice } from "../runs/match-request.ts";
import { stemOf } from "../stage/storage.ts";
import { inputName } from "./argument.ts";
import { asWrongCall, WrongCall } from "./console.ts";

export interface SetupFlags {
  mode?: string;
  level?: string;
  difficulty?: Difficulty;
  seed?: number;
  daily?: boolean;
  players?: number;
}

/** A reader of a flag's value. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function withSetup(command: Command): Command {
  return command
    .argument("<game>", listings.map(({ name }) => name).join(", "))
    .option("--mode <name>", "which of the game's modes")
    .option("--level <n|file>", "one level alone, by its number or from a level file, a link or - for standard input")
    .addOption(new Option("--difficulty <name>", "in a game that has difficulties").choices(difficulties))
    .option("--seed <n>", "the same seed gives the same game", wholeNumber(0, MAX_SEED))
    .addOption(new Option("--daily", "today's challenge, the same for everyone").conflicts("seed"));
}

/** Anything else that `--level` is given names a file or a link. A wrong number is refused later, as a number. */
export function isLevelNumber(level: string): boolean {
  return /^-?[\d.]+$/.test(level);
}

export async function requestFrom({ game }: Entry, flags: SetupFlags): Promise<MatchRequest> {
  const { mode, level, difficulty, players, seed, daily } = flags;
  const file = level === undefined || isLevelNumber(level) ? undefined : level;
  const number = level === undefined || file ? undefined : Number(level);
  const request = { mode, level: number, difficulty, players, seed, daily };
  // How many a level file seats is known only once it has been read.
  asWrongCall(() => resolveChoice(game, file ? { ...request, players: undefined } : request));
  if (file === undefined) return request;
  const codec = game.levelCodec;
  const name = inputName(file);
  if (!codec) throw new WrongCall(`${game.title} has no level files. Give --level a number, not "${name}".`);
  const input = await (await import("./input.ts")).fetchInput(file);
  const custom = within(name, () => {
    if (input.game && input.game !== game.rules.game) throw new Problem(`it is a level for ${input.game}.`);
    return readLevel(codec, input.text, stemOf(input.name));
  });
  asWrongCall(() => resolveChoice(game, { ...request, custom }));
  return { ...request, custom };
}
