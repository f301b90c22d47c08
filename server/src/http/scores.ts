import * as v from "valibot";
import { difficulties } from "../../../src/core/rules.ts";
import { MOST_SEATS } from "../../../src/core/seats.ts";
import { findEntry } from "../../../src/games/catalogue.ts";
import type { Scores } from "../../../src/online/answers.ts";
import { resolveChoice, today } from "../../../src/runs/match-request.ts";
import { currentFingerprint } from "../../../src/runs/verdict.ts";
import type { Services } from "../services.ts";
import type { Board } from "../store/boards.ts";
import { count, flag, paging } from "./query.ts";
import { named, queryOf, type Routes } from "./request.ts";

const bots = v.optional(flag, "false");

const levelFilters = v.object({
  difficulty: v.optional(v.picklist(difficulties)),
  players: v.optional(count(1, MOST_SEATS), "1"),
  bots,
  ...paging,
});

const filters = v.object({
  ...levelFilters.entries,
  level: v.optional(count(1, 999)),
  daily: v.optional(
    v.pipe(
      v.string(),
      v.transform((text) => (["today", "true", "1", ""].includes(text) ? today() : text)),
      v.isoDate("should be today, or a date such as 2031-04-09"),
    ),
  ),
  edition: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-f]{8}$/, "should be eight hex digits"))),
});

export function addScores(routes: Routes, { store }: Services): void {
  routes.get("/api/scores/:game/:mode", async (call) => {
    const { game: name, mode } = call.req.param();
    const { game } = findEntry(name);
    const query = queryOf(call, filters);
    const choice = resolveChoice(game, { ...query, mode, daily: undefined });
    const current = currentFingerprint(game, choice) ?? "";
    const { players, daily, bots, edition = current } = query;
    const board: Board = { ...choice, game: name, players, daily, bots, edition };
    const editions = [...new Set([current, ...(await store.boards.editions(board))])];
    return call.json<Scores>({ ...(await store.boards.page(board, query)), editions });
  });

  routes.get("/api/levels/:id/scores", async (call) => {
    const { id, game, mode } = await named(call, "level", (id) => store.levels.about(id));
    const query = queryOf(call, levelFilters);
    const { difficulty } = resolveChoice(findEntry(game).game, { ...query, mode });
    const { players, bots } = query;
    const board: Board = { game, mode: "custom", edition: "", difficulty, players, bots, published: id };
    return call.json<Scores>({ ...(await store.boards.page(board, query)), editions: [] });
  });

  routes.get("/api/ratings", async (call) =>
    call.json(await store.players.ratings(queryOf(call, v.object({ bots })).bots)),
  );
}
