import { sql } from "kysely";
import type { Result } from "../../../src/core/rules.ts";
import type { Run } from "../../../src/runs/run.ts";
import { writeRun } from "../../../src/runs/run-file.ts";
import { type Board, boardId, familyOf } from "./boards.ts";
import { runRow } from "./runs.ts";
import type { Database } from "./tables.ts";

/** So that no one player fills a table. */
const ENTRIES_PER_TABLE = 5;
/** Of a player's games that stand in no table, only so many of the latest are kept. */
const UNRANKED_KEPT = 200;
/** Places are counted one by one, so a player is not told of a place beyond this. */
const PLACES_COUNTED = 10_000;
/** Elo's K: the most that one duel moves a rating. */
const RATING_STEP = 32;

export interface PlayedSeat {
  /** The id of its player; null if it was the computer's from the start. */
  player: string | null;
  /** A program played it. Then all of the room's scores go to the bots' table. */
  bot: boolean;
  /** Its player left for good, and the computer took over. That ranks nowhere, and loses a duel. */
  left: boolean;
  /** `match.resultFor(seat)`. */
  result: Result | null;
  /** `match.standingFor(seat).score`. */
  score: number;
  /** In a daily challenge, what `beginDaily` said. */
  firstTry?: boolean;
}

interface FinishedRoom {
  run: Run;
  /** In the match's order. */
  seats: PlayedSeat[];
  /** The id of the published level that was played, if one was. */
  published?: string;
  /** The two seats are known to be opponents, so whoever left has lost even if the game was never finished. */
  rivals?: boolean;
}

export interface SeatOutcome {
  /** Whether it went into a table. */
  ranked: boolean;
  /** Its place there, if it is among the first `PLACES_COUNTED`. */
  rank?: number;
  /** After a rated duel. */
  rating?: { before: number; after: number };
}

interface Recorded {
  /** The run's id. Its file is at `api/runs/ID`, and its short link is `r/ID`. */
  id: string;
  seats: SeatOutcome[];
}

function boardOf({ run, seats, published }: FinishedRoom, { result }: PlayedSeat): Board {
  const { mode, edition = "", level, easiest, difficulty, daily } = run.summary;
  const helpedByComputer = seats.some((other) => (other.left || !other.player) && other.result === result);
  const bots = helpedByComputer || seats.some(({ bot }) => bot);
  const players = seats.length;
  return { game: run.game, mode, edition, level, difficulty: easiest ?? difficulty, players, daily, bots, published };
}

function counts({ run: { summary }, published }: FinishedRoom, { left, result, firstTry }: PlayedSeat): boolean {
  const isFair = !summary.marks.some((mark) => ["seeded", "slowed", "cheated", "skipped"].includes(mark));
  const hasTable = summary.edition !== undefined || published !== undefined;
  return isFair && hasTable && !left && result !== null && (!summary.daily || firstTry === true);
}

/** Enters a score, and drops the player's worst in that table if they have too many. */
async function enter(
  db: Database,
  table: Board,
  { id: run, created }: { id: string; created: number },
  seat: number,
  played: PlayedSeat,
  player: string,
): Promise<SeatOutcome> {
  const board = boardId(table);
  const entry = { board, won: Number(played.result === "won"), score: played.score, early: -created, run, seat };
  await db
    .insertInto("boards")
    .values({
      id: board,
      family: familyOf(table),
      edition: table.edition,
      published: table.published,
      created: Date.now(),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await db
    .insertInto("scores")
    .values({ ...entry, player })
    .execute();
  // Sorted here, or SQLite would walk the whole table in its order to find them.
  const own = await db
    .selectFrom("scores")
    .selectAll()
    .where("player", "=", player)
    .where("board", "=", board)
    .execute();
  const dropped = own.sort((a, b) => b.won - a.won || b.score - a.score || b.early - a.early).slice(ENTRIES_PER_TABLE);
  for (const each of dropped) {
    await db.deleteFrom("scores").where("run", "=", each.run).where("seat", "=", each.seat).execute();
  }
  if (dropped.some((each) => each.run === run && each.seat === seat)) return { ranked: false };
  const better = db
    .selectFrom("scores")
    .select("won")
    .where("board", "=", board)
    .where(sql<boolean>`(won, score, early) > (${entry.won}, ${entry.score}, ${entry.early})`)
    .limit(PLACES_COUNTED);
  const { ahead } = await db
    .selectFrom(better.as("better"))
    .select(({ fn }) => fn.countAll().as("ahead"))
    .executeTakeFirstOrThrow();
  return { ranked: true, rank: Number(ahead) < PLACES_COUNTED ? Number(ahead) + 1 : undefined };
}

async function dropOldGames(db: Database, player: string): Promise<void> {
  const old = await db
    .selectFrom("seats")
    .leftJoin("scores", (join) => join.onRef("scores.run", "=", "seats.run").onRef("scores.seat", "=", "seats.seat"))
    .select(["seats.run", "seats.seat"])
    .where("seats.player", "=", player)
    .where("scores.run", "is", null)
    .orderBy("seats.created", "desc")
    .limit(UNRANKED_KEPT)
    .offset(UNRANKED_KEPT)
    .execute();
  for (const { run, seat } of old) {
    await db.deleteFrom("seats").where("run", "=", run).where("seat", "=", seat).execute();
    const others = db.selectFrom("seats").select("run").where("run", "=", run);
    await db.deleteFrom("runs").where("id", "=", run).where("id", "not in", others).execute();
  }
}

interface Rated {
  id: string;
  bot: number;
  rating: number;
}

/** What the first seat gains, if the game was a duel between two people or between two bots. */
function ratingShift(
  { seats, published, rivals }: FinishedRoom,
  [one, other]: (Rated | undefined)[],
): number | undefined {
  const [first, second] = seats;
  if (seats.length !== 2 || published || !first || !second || !one || !other || one.id === other.id) return undefined;
  const isEven = one.bot === other.bot && first.bot === second.bot && Number(first.bot) === one.bot;
  const isDecided = first.result !== second.result || (rivals && first.left !== second.left);
  if (!isEven || !isDecided || (first.left && second.left)) return undefined;
  const won = second.left || (!first.left && first.result === "won");
  return RATING_STEP * (Number(won) - 1 / (1 + 10 ** ((other.rating - one.rating) / 400)));
}

/** Returns whether the level is still published. */
async function countPlay(db: Database, level: string, won: boolean): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable("levels")
    .set({
      plays: sql`plays + 1`,
      wins: sql`wins + ${Number(won)}`,
      // The share of losses, as if it began with one of each, so that one lost game does not make a level the hardest.
      hardness: sql`(plays - wins + ${Number(!won)} + 1.0) / (plays + 3)`,
    })
    .where("id", "=", level)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** What rooms store. */
export class Results {
  private readonly writing = new Set<Promise<unknown>>();

  constructor(private readonly db: Database) {}

  /** Call it as a daily challenge starts, so that leaving it uses the try up. Returns whether it is the player's first. */
  async beginDaily(player: string, game: string, mode: string, date: string): Promise<boolean> {
    const { numInsertedOrUpdatedRows: added = 0n } = await this.db
      .insertInto("daily_tries")
      .columns(["player", "game", "mode", "date"])
      // Through `players`, since the player may have been deleted while they waited in the room.
      .expression(
        this.db
          .selectFrom("players")
          .select(({ val }) => ["id", val(game).as("game"), val(mode).as("mode"), val(date).as("date")])
          .where("id", "=", player),
      )
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    return added > 0;
  }

  dailyTries(player: string, date: string): Promise<{ game: string; mode: string }[]> {
    const tries = this.db.selectFrom("daily_tries").select(["game", "mode"]);
    return tries.where("player", "=", player).where("date", "=", date).execute();
  }

  /** Stores a room's run, finished or not, ranks its seats and rates a duel. When it resolves, all that is on the disk. */
  record(room: FinishedRoom): Promise<Recorded> {
    const written = this.write(room).finally(() => this.writing.delete(written));
    this.writing.add(written);
    return written;
  }

  /** Resolves when every `record` so far has ended. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.writing);
  }

  private async write(room: FinishedRoom): Promise<Recorded> {
    const { run, seats, published } = room;
    const row = await runRow({ ...run, text: writeRun(run) });
    const { id, created } = row;
    return this.db.transaction().execute(async (db) => {
      await db.insertInto("runs").values(row).execute();
      const won = seats.some(({ result }) => result === "won");
      const isWithdrawn = published !== undefined && !(await countPlay(db, published, won));
      const ids = seats.map(({ player }) => player ?? "");
      // In the order of their ids, in which they are also changed, so that two rooms cannot wait for each other.
      const known = await db.selectFrom("players").selectAll().where("id", "in", ids).orderBy("id").execute();
      const players = ids.map((each) => known.find((player) => player.id === each));
      const outcomes: SeatOutcome[] = [];
      for (const [seat, played] of seats.entries()) {
        const player = players[seat]?.id;
        if (player) await db.insertInto("seats").values({ run: id, seat, player, created }).execute();
        const isRanked = player && !isWithdrawn && counts(room, played);
        outcomes.push(isRanked ? await enter(db, boardOf(room, played), row, seat, played, player) : { ranked: false });
      }
      const shift = ratingShift(room, players);
      for (const player of known) {
        await dropOldGames(db, player.id);
        const seat = players.indexOf(player);
        const outcome = outcomes[seat];
        if (shift === undefined || !outcome) continue;
        const gain = seat === 0 ? shift : -shift;
        await db
          .updateTable("players")
          .set({ rating: sql`rating + ${gain}`, duels: sql`duels + 1` })
          .where("id", "=", player.id)
          .execute();
        outcome.rating = { before: Math.round(player.rating), after: Math.round(player.rating + gain) };
      }
      return { id, seats: outcomes };
    });
  }
}
