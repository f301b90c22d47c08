import { readLevel } from "../../src/core/game.ts";
import { findEntry } from "../../src/games/catalogue.ts";
import { startRecording } from "../../src/runs/match-request.ts";
import { recordRun } from "../../src/runs/run.ts";
import { botRun } from "../support/command.ts";

/** Something for a page, a terminal, a log and a query to choke on. */
export const AWKWARD = `<i>"';--\x1b[2J\n\0é名`;
export const AWKWARD_AS_TEXT = `<i>"';--?[2J ?é名`;

export const shortRun = botRun(findEntry("invaders").game, {}, 4);

/** A level that is won by one order. Those of different `garrison` play differently. */
export function easyLevel(name = "Two towns", garrison = 1) {
  const city = (x, owner, population) => ({ x, y: 250, owner, kind: "standard", population });
  const cities = [city(400, "player", 50), city(520, "neutral", garrison)];
  return JSON.stringify({ format: 1, game: "conquest", name, season: "summer", cities });
}

/** The text of a run in which a bot plays that level, by default to its end. */
export function runOn(level, until = 900, gameName = "conquest") {
  const { game } = findEntry(gameName);
  return botRun(game, { custom: readLevel(game.levelCodec, level, "level") }, until);
}

export function submission(name, garrison) {
  const level = easyLevel(name, garrison);
  return { level, proof: runOn(level) };
}

const runs = new Map();

/** What a room hands the store, which does not play it through. A seat is `[player, result, score, more]`. */
export function finishedRoom(game, request, ...seats) {
  const key = JSON.stringify([game, request, seats.length]);
  if (!runs.has(key)) {
    const { match, origin } = startRecording(findEntry(game).game, { ...request, players: seats.length });
    runs.set(key, recordRun(match, origin));
  }
  const run = runs.get(key);
  return {
    run: { ...run, summary: { ...run.summary, player: seats.map(([player]) => player?.name).join(" and ") } },
    seats: seats.map(([player, result, score, more]) => ({
      player: player?.id ?? null,
      bot: false,
      left: false,
      result,
      score,
      ...more,
    })),
  };
}

export function onslaught(...seats) {
  return finishedRoom("invaders", { mode: "onslaught" }, ...seats);
}

export function war(...seats) {
  return { ...finishedRoom("conquest", { mode: "war" }, ...seats), rivals: true };
}

/** A game on a published level of `easyLevel`'s. */
export function onLevel(published, ...seats) {
  const { game } = findEntry("conquest");
  const custom = readLevel(game.levelCodec, easyLevel(), "level");
  return { ...finishedRoom("conquest", { custom }, ...seats), published };
}

export const TABLES = [
  "players",
  "secrets",
  "carry_codes",
  "levels",
  "runs",
  "seats",
  "boards",
  "scores",
  "daily_tries",
  "ssh_host",
  "ssh_keys",
  "ssh_files",
];

/** Every row of a database, by table, in an order of their own. */
export async function dump(db) {
  const text = (row) =>
    JSON.stringify(row, (_, value) => (value instanceof ArrayBuffer ? Buffer.from(value).toJSON() : value));
  const rowsOf = async (table) => [table, (await db.selectFrom(table).selectAll().execute()).map(text).sort()];
  return Object.fromEntries(await Promise.all(TABLES.map(rowsOf)));
}
