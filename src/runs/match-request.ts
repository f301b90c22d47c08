import { MAX_SEED } from "../core/dice.ts";
import type { Choice, CustomLevel, Game } from "../core/game.ts";
import { hashText } from "../core/hash.ts";
import { Match } from "../core/match.ts";
import { Problem } from "../core/problem.ts";
import { type Difficulty, difficulties, type Kinds } from "../core/rules.ts";
import { check, whole } from "../core/schema.ts";
import { wordList } from "../stage/words.ts";
import { today } from "./days.ts";
import { fingerprint } from "./editions.ts";
import { marked, type Origin } from "./run.ts";

/** A request for a game. What it leaves out takes its default, and the seed is drawn afresh each time it is used. */
export interface MatchRequest {
  mode?: string;
  level?: number;
  difficulty?: Difficulty;
  players?: number;
  seed?: number;
  daily?: boolean;
  /** The UTC date whose daily challenge it is; by default, today's. */
  day?: string;
  custom?: CustomLevel<Kinds>;
}

/** A match together with what its run will say of it. */
export interface Recording {
  match: Match;
  origin: Origin;
}

/** Fills in the defaults, or throws a Problem that says what the game does offer. */
export function resolveChoice(game: Game, request: MatchRequest): Choice {
  const { custom, level, difficulty, players = 1 } = request;
  const name = custom?.mode ?? request.mode;
  const mode = game.modes.find((each) => name === undefined || each.name === name);
  if (!mode) {
    const names = game.modes.filter((each) => !each.secret).map((each) => each.name);
    throw new Problem(`${game.title} has no mode "${name}". Choose ${wordList(names, "or")}.`);
  }
  if (level !== undefined && !(Number.isInteger(level) && level >= 1 && level <= mode.levels.length)) {
    const advice =
      mode.levels.length > 0 ? `Choose from 1 to ${mode.levels.length}` : "It has no levels to choose from";
    throw new Problem(`The ${mode.name} mode of ${game.title} has no level ${level}. ${advice}.`);
  }
  if (difficulty !== undefined && !mode.difficulty) {
    throw new Problem(`The ${mode.name} mode of ${game.title} has no difficulty to choose.`);
  }
  if (difficulty !== undefined && !difficulties.includes(difficulty)) {
    throw new Problem(`There is no difficulty "${difficulty}". Choose ${wordList(difficulties, "or")}.`);
  }
  const most = custom?.players ?? mode.players ?? 1;
  if (!(Number.isInteger(players) && players >= 1 && players <= most)) {
    const allowed = most === 1 ? "one player" : `1 to ${most} players`;
    const played = custom?.players ? "This level" : `The ${mode.name} mode of ${game.title}`;
    throw new Problem(`${played} is for ${allowed}, not ${players}.`);
  }
  return {
    mode: mode.name,
    level,
    difficulty: difficulty ?? mode.difficulty,
    players: players > 1 ? players : undefined,
  };
}

export function dailySeed(game: string, date: string): number {
  return hashText(`${game} ${date}`) >>> 0;
}

export function freshSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

export function startRecording(game: Game, request: MatchRequest): Recording {
  const choice = resolveChoice(game, request);
  const daily = request.daily ? (request.day ?? today()) : undefined;
  const chosen = request.seed === undefined ? undefined : check(whole(0, MAX_SEED), request.seed, "seed");
  const seed = daily ? dailySeed(game.rules.game, daily) : (chosen ?? freshSeed());
  // Through the schema either way, so that the match starts from exactly what its file will give back.
  const setup = check(game.rules.setupSchema, (request.custom ?? game).setup(choice, seed), "setup");
  let origin: Origin = { ...choice, daily, marks: chosen === undefined ? [] : ["seeded"] };
  const { custom } = request;
  if (custom) origin = marked({ ...origin, mode: "custom", title: custom.title, basis: custom.mode }, "custom");
  else origin.edition = fingerprint(game, choice, setup);
  return { match: new Match(game.rules, setup, seed), origin };
}
