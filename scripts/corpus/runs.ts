// The corpus's games.

import { version } from "../../package.json";
import { type BotName, botNames, botPlayer } from "../../src/core/bots.ts";
import type { Game, Mode } from "../../src/core/game.ts";
import { range } from "../../src/core/lists.ts";
import { entries, findEntry } from "../../src/games/catalogue.ts";
import type { Archive } from "../../src/runs/archive.ts";
import { dailyMode } from "../../src/runs/dailies.ts";
import { dayAfter, today } from "../../src/runs/days.ts";
import { releaseOf } from "../../src/runs/editions.ts";
import { pack } from "../../src/runs/link.ts";
import { type MatchRequest, startRecording } from "../../src/runs/match-request.ts";
import { marked, type Origin, type Run, recordRun } from "../../src/runs/run.ts";
import { writeRun } from "../../src/runs/run-file.ts";
import type { Storage } from "../../src/stage/storage.ts";
import { playOut } from "../../test/support/play.ts";

const UNFINISHED_SECONDS = 20;
const LONGEST_SECONDS = 3600;
const TRIES = 12;

/** A person's game in all but its player: every seat is taken, and nothing marks it as a bot's. */
export function play(game: Game, request: MatchRequest, bot: BotName, seconds = LONGEST_SECONDS, more = {}): Run {
  const { match, origin: given } = startRecording(game, request);
  const origin: Origin = { ...given, people: given.players, ...more };
  playOut(match, botPlayer(game, bot, match.seed), seconds);
  return recordRun(match, match.result ? { ...origin, player: `${bot} bot` } : origin);
}

export function playTo(result: "won" | "lost", game: Game, request: MatchRequest): Run {
  const bots: readonly BotName[] = result === "won" ? ["auto"] : botNames.toReversed();
  for (const bot of bots.flatMap((name) => range(TRIES).map(() => name))) {
    const run = play(game, request, bot);
    if (run.summary.result === result) return run;
  }
  throw new Error(`No game of ${game.title} was ${result}: ${JSON.stringify(request)}`);
}

export function store(archive: Archive, run: Run): Promise<void> {
  const path =
    run.summary.result === "unfinished" ? archive.freshPath("autosaves", run.game) : archive.finishedPath(run);
  return archive.store(path, run);
}

/** Earlier corpora hold the other modes. */
function newModes(game: Game): Mode[] {
  return game.modes.filter(({ name }) => releaseOf(game, name) === version);
}

export async function storeEndings(archive: Archive): Promise<void> {
  for (const { game } of entries) {
    for (const { name: mode, levels } of newModes(game)) {
      for (const players of [1, 2]) {
        // One whole win is enough to pass every level, and the tests play each run several times.
        const level = players > 1 ? levels.length : undefined;
        await store(archive, playTo("won", game, { mode, players, level, difficulty: "easy" }));
        await store(archive, playTo("lost", game, { mode, players, level, difficulty: "hard" }));
        await store(archive, play(game, { mode, players }, "auto", UNFINISHED_SECONDS));
      }
    }
  }
}

/** A streak of three days. Today's first try is unfinished, and yesterday's was followed by practice. */
export async function storeDailies(archive: Archive): Promise<void> {
  const { game } = findEntry("invaders");
  const request = (days: number): MatchRequest => ({
    mode: dailyMode(game).name,
    daily: true,
    day: dayAfter(today(), days),
  });
  for (const days of [-2, -1, 0]) {
    const seconds = days < 0 ? LONGEST_SECONDS : UNFINISHED_SECONDS;
    await store(archive, play(game, request(days), "random", seconds, { firstTry: archive.nextOrder() }));
  }
  await store(archive, play(game, request(-1), "random", LONGEST_SECONDS, { marks: ["practice"] }));
}

/** A challenge as it is sent, a race against it that is under way, and an answer. Returns the text of the first. */
export async function storeChallenge(archive: Archive, storage: Storage): Promise<string> {
  const { game } = findEntry("invaders");
  const request = { mode: "onslaught", seed: 7 };
  const run = play(game, request, "random");
  const { player, result, score, seconds } = run.summary;
  const against = { rival: { player, result, score, seconds }, ghost: pack(writeRun({ ...run, setup: null })) };
  await store(archive, play(game, request, "auto", UNFINISHED_SECONDS, against));
  const answer = play(game, request, "idle", LONGEST_SECONDS, against);
  await store(archive, answer);
  await storage.write("exports/answer.run.json", writeRun({ ...answer, challenge: true }));
  const text = writeRun({ ...run, challenge: true });
  await storage.write("exports/challenge.run.json", text);
  return text;
}

/**
 * A named save, four people at war, two at a released mode, a second seat's copy of an online duel, and a pruned game
 * that still proves a medal.
 */
export async function storeRarities(archive: Archive, storage: Storage): Promise<void> {
  const [conquest, rescue] = ["conquest", "rescue"].map((name) => findEntry(name).game);
  await archive.storeNamed(play(rescue, { mode: "haunt", seed: 7 }, "random", 10), "Été 字/<b>");
  await store(archive, play(conquest, { mode: "war", level: 4, players: 4 }, "auto", 60));
  await store(archive, play(conquest, { mode: "random", players: 2 }, "auto"));
  await store(
    archive,
    play(conquest, { mode: "war", players: 2 }, "auto", LONGEST_SECONDS, { people: undefined, seat: 1 }),
  );
  const proof = playTo("won", conquest, { mode: "war", level: 1 });
  const summary = { ...proof.summary, ...marked(proof.summary, "slowed") };
  const path = archive.finishedPath({ ...proof, summary });
  await archive.store(path, { ...proof, summary });
  await storage.move(path, path.replace("replays", "medals"));
}
