import { sql } from "kysely";
import * as v from "valibot";
import type { Difficulty } from "../../../src/core/rules.ts";
import { amount, whole } from "../../../src/core/schema.ts";
import { idSchema, type Scores } from "../../../src/online/answers.ts";
import { digestOf } from "./ids.ts";
import { type PageWanted, pageOf, placeIn } from "./pages.ts";
import type { Database } from "./tables.ts";

/** What makes one score table differ from another. */
export interface Board {
  game: string;
  mode: string;
  /** Empty for a published level. */
  edition: string;
  level?: number;
  difficulty?: Difficulty;
  players: number;
  daily?: string;
  bots: boolean;
  /** The id of a published level. */
  published?: string;
}

export function boardId({ game, mode, edition, level, difficulty, players, daily, bots, published }: Board): string {
  const parts = [game, mode, edition, level, difficulty, players, daily, bots, published];
  return digestOf(JSON.stringify(parts)).slice(0, 16);
}

/** The same table in every edition. */
export function familyOf(board: Board): string {
  return boardId({ ...board, edition: "" });
}

/** The greatest is first. A win stands above any loss, as in the arcade's own tables. */
const order = ["won", "score", "early", "run", "seat"] as const;
/** An entry's position and its rank, and then its values of `order`. */
const place = v.strictTuple([
  whole(1, 1e11),
  whole(1, 1e11),
  whole(0, 1),
  amount(-1e15, 1e15),
  amount(-1e15, 0),
  idSchema,
  whole(0, 99),
]);

export class Boards {
  constructor(private readonly db: Database) {}

  async page(board: Board, { limit, next }: PageWanted): Promise<Omit<Scores, "editions">> {
    const [above = 0, lastRank = 0, ...values] = next === undefined ? [] : placeIn(next, place);
    let query = this.db
      .selectFrom("scores")
      .innerJoin("players", "players.id", "scores.player")
      .select([...order, "player", "name"])
      .where("board", "=", boardId(board))
      .$if(above > 0, (all) => all.where(sql<boolean>`(${sql.join(order.map(sql.ref))}) < (${sql.join(values)})`))
      .limit(limit + 1);
    for (const column of order) query = query.orderBy(column, "desc");
    // Partners have the same result, score and time, and so share a rank.
    let before = { standing: String(values.slice(0, 3)), rank: lastRank };
    const ranked = (await query.execute()).map((row, index) => {
      const standing = String([row.won, row.score, row.early]);
      if (standing !== before.standing) before = { standing, rank: above + index + 1 };
      return { ...row, rank: before.rank };
    });
    const [rows, after] = pageOf(ranked, limit, (last) => [above + limit, last.rank, ...order.map((key) => last[key])]);
    const entries = rows.map(({ rank, name, score, won, run, player, early }): Scores["entries"][number] => ({
      rank,
      name,
      score,
      result: won ? "won" : "lost",
      run,
      player,
      date: new Date(-early).toISOString(),
    }));
    return { entries, next: after };
  }

  /** Those in which that table has been played, from the latest. */
  async editions(board: Board): Promise<string[]> {
    const rows = await this.db
      .selectFrom("boards")
      .select("edition")
      .where("family", "=", familyOf(board))
      .orderBy("created", "desc")
      .execute();
    return rows.map(({ edition }) => edition);
  }
}
