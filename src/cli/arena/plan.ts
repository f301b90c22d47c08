import { botNames } from "../../core/bots.ts";
import { MAX_SEED } from "../../core/dice.ts";
import type { Game } from "../../core/game.ts";
import { range } from "../../core/lists.ts";
import { messageOf } from "../../core/problem.ts";
import { difficulties } from "../../core/rules.ts";
import { entries } from "../../games/catalogue.ts";
import { today } from "../../runs/days.ts";
import { dailySeed, freshSeed, type MatchRequest, startRecording } from "../../runs/match-request.ts";
import { wordList } from "../../stage/words.ts";
import { type Pace, type PaceFlags, type Protocol, paceOf, protocolNamed, usualSeconds } from "../bot-flags.ts";
import { asWrongCall, complain, WrongCall } from "../console.ts";
import { entryNamed } from "../game-argument.ts";
import { requestFrom, type SetupFlags } from "../setup.ts";

const MOST_ENTRANTS = 100;
const LONGEST_NAME = 40;
const builtIn: readonly string[] = [...botNames, ...difficulties];

export interface ArenaFlags extends SetupFlags, PaceFlags {
  entry?: string[];
  protocol?: string[];
  games: number;
  jobs?: number;
  record?: string;
  json?: boolean;
}

export interface Entrant {
  name: string;
  /** Absent from a built-in bot or difficulty. */
  command?: string;
  protocol?: Protocol;
}

/** A whole tournament, as plain data that a job can be sent. */
export interface Plan {
  game: string;
  request: Pick<MatchRequest, "mode" | "level" | "difficulty" | "players">;
  levelFile?: { name: string; text: string };
  entrants: Entrant[];
  firstSeed: number;
  seeds: number;
  pace: Pace;
  maxSeconds: number;
  keepsRuns: boolean;
}

/** One game. `seats` holds the index of each seat's entrant. */
export interface Fixture {
  /** From 1. */
  number: number;
  seed: number;
  seats: number[];
}

function entrantFrom(text: string): Entrant {
  const [before = "", ...after] = text.split("=");
  const name = before.trim();
  const command = after.join("=");
  if (after.length === 0) {
    if (builtIn.includes(name)) return { name };
    const advice = `Choose ${wordList(builtIn, "or")}, or enter a program as --entry NAME="COMMAND"`;
    throw new WrongCall(`There is no built-in entry "${name}". ${advice}.`);
  }
  if (name === "" || name.length > LONGEST_NAME) {
    throw new WrongCall(`--entry needs a name of 1 to ${LONGEST_NAME} characters before its =, not "${name}".`);
  }
  if (command.trim() === "") throw new WrongCall(`--entry ${name}= needs a command to run.`);
  return { name, command };
}

/** `--protocol 2` is for every program, and `--protocol mine=2` overrules it for one. */
function setProtocols(programs: Entrant[], choices: string[]): void {
  for (const choice of choices.toSorted((a, b) => Number(a.includes("=")) - Number(b.includes("=")))) {
    const cut = choice.indexOf("=");
    const meant = programs.filter(({ name }) => cut < 0 || name === choice.slice(0, cut));
    if (meant.length === 0) throw new WrongCall(`--protocol ${choice} fits no entry that has a command.`);
    try {
      for (const program of meant) program.protocol = protocolNamed(choice.slice(cut + 1));
    } catch (error) {
      throw new WrongCall(`--protocol ${choice}: ${messageOf(error)}`);
    }
  }
}

function entrantsFrom({ entry = [], protocol = [] }: ArenaFlags): Entrant[] {
  const entrants = entry.map(entrantFrom);
  if (entrants.length < 2 || entrants.length > MOST_ENTRANTS) {
    throw new WrongCall(`Give 2 to ${MOST_ENTRANTS} entries, as in: --entry mine="python3 bot.py" --entry hard`);
  }
  const twin = entrants.find(({ name }, index) => entrants.findIndex((other) => other.name === name) < index);
  if (twin) throw new WrongCall(`Two entries are called "${twin.name}". Each needs a name of its own.`);
  const programs = entrants.filter(({ command }) => command !== undefined);
  setProtocols(programs, protocol);
  return entrants;
}

function hasNoArena({ title }: Game): WrongCall {
  const names = entries.filter(({ game }) => game.rivalry).map(({ game }) => game.rules.game);
  return new WrongCall(`Nobody plays against another in ${title}. The arena takes ${wordList(names, "or")}.`);
}

/** Throws whatever is wrong with the call before any game is played. */
export async function planFrom(name: string, flags: ArenaFlags): Promise<Plan> {
  const entry = entryNamed(name);
  const { game } = entry;
  if (!game.rivalry) throw hasNoArena(game);
  const entrants = entrantsFrom(flags);
  const { mode = game.rivalry.mode } = flags;
  const { custom, seed, daily, ...request } = await requestFrom(entry, { ...flags, mode });
  const firstSeed = daily ? dailySeed(game.rules.game, today()) : (seed ?? freshSeed());
  const { match, origin } = asWrongCall(() => startRecording(game, { ...request, custom, seed: firstSeed }));
  if (game.rivalry.areAllies(match.view))
    throw new WrongCall("The two seats of that level are allies. Choose another.");
  for (const notice of custom?.notices ?? []) complain(notice);
  if (flags.games % 2 === 1) complain(`Each seed is played from both seats, so a pair plays ${flags.games + 1} games.`);
  return {
    game: game.rules.game,
    request,
    levelFile: custom?.file,
    entrants,
    firstSeed,
    seeds: Math.ceil(flags.games / 2),
    pace: paceOf(game.rules, flags),
    maxSeconds: flags.maxSeconds ?? usualSeconds(game, origin),
    keepsRuns: flags.record !== undefined,
  };
}

export function gameCount({ entrants, seeds }: Plan): number {
  return seeds * entrants.length * (entrants.length - 1);
}

/** Seed by seed, so that a tournament that is cut short has still treated its entrants alike. */
export function* fixturesOf({ entrants, firstSeed, seeds }: Plan): Generator<Fixture> {
  let number = 0;
  for (let round = 0; round < seeds; round++) {
    const seed = (firstSeed + round) % (MAX_SEED + 1);
    for (const second of entrants.keys()) {
      for (const first of range(second)) {
        yield { number: ++number, seed, seats: [first, second] };
        yield { number: ++number, seed, seats: [second, first] };
      }
    }
  }
}
