import { randomInt } from "node:crypto";
import { MAX_SEED } from "../../../src/core/dice.ts";
import { deepFirst, type Game, readLevel } from "../../../src/core/game.ts";
import { Problem } from "../../../src/core/problem.ts";
import { findEntry } from "../../../src/games/catalogue.ts";
import type { LevelFile } from "../../../src/online/answers.ts";
import { CODE_LENGTH, type RoomRequest } from "../../../src/online/rooms/protocol.ts";
import { type MatchRequest, type Recording, resolveChoice, startRecording } from "../../../src/runs/match-request.ts";
import { currentFingerprint } from "../../../src/runs/verdict.ts";
import { Refusal } from "../refusal.ts";
import { randomLetters } from "../store/ids.ts";
import type { Venue } from "./referee.ts";

/** A request for a room that has been found to make sense. */
export interface Plan extends Pick<Venue, "game" | "about" | "players"> {
  deal(): Recording;
}

/** `level` is the published level that the request names. Throws a Problem that says what is wrong. */
export function planRoom(request: RoomRequest, level?: LevelFile, quick = false): Plan {
  const { game } = findEntry(request.game);
  const { players = 1, daily = false, listed = false, seed, published } = request;
  if (published !== undefined && level?.game !== request.game) {
    throw new Refusal(404, `${game.title} has no such published level. It may have been withdrawn.`);
  }
  if (daily && (seed !== undefined || level)) throw new Problem("A daily challenge has its own seed and level.");
  if (level && request.level !== undefined) throw new Problem("Give a level's number or a published level, not both.");
  const custom = level && game.levelCodec && readLevel(game.levelCodec, level.text, level.title);
  const mode = request.mode ?? (custom ? undefined : deepFirst(game.modes)[0]?.name);
  const wanted: MatchRequest = { mode, level: request.level, difficulty: request.difficulty, players, daily, custom };
  const choice = resolveChoice(game, wanted);
  // Whether a level has room for so many is known only from its setup.
  (custom ?? game).setup(choice, 0);
  const code = randomLetters(CODE_LENGTH);
  const edition = currentFingerprint(game, choice) ?? "";
  const { players: _, ...chosen } = choice;
  return {
    game,
    players,
    about: { code, game: request.game, ...chosen, daily, published, title: level?.title, edition, listed, quick },
    deal: () => (seed !== undefined || daily ? startRecording(game, { ...wanted, seed }) : dealAtRandom(game, wanted)),
  };
}

/** Math.random can be worked out from what it has given, and then so could the next game. */
function dealAtRandom(game: Game, request: MatchRequest): Recording {
  const { match, origin } = startRecording(game, { ...request, seed: randomInt(MAX_SEED + 1) });
  return { match, origin: { ...origin, marks: origin.marks.filter((mark) => mark !== "seeded") } };
}
