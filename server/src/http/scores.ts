import * as v from "valibot";
import { difficulties } from "../../../src/core/rules.ts";
import { MOST_SEATS } from "../../../src/core/seats.ts";
import { entries, findEntry } from "../../../src/games/catalogue.ts";
import { nameOf } from "../../../src/games/entry.ts";
import type { Daily, Scores } from "../../../src/online/answers.ts";
import { dailyMode } from "../../../src/runs/dailies.ts";
import { today } from "../../../src/runs/days.ts";
import { resolveChoice } from "../../../src/runs/match-request.ts";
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

  routes.get("/api/daily", async (call) => {
    const date = today();
    const player = call.get("player");
    const tried = player ? await store.results.dailyTries(player.id, date) : [];
    const games = entries.map(async (entry): Promise<Daily["games"][number]> => {
      const choice = resolveChoice(entry.game, { mode: dailyMode(entry.game).name });
      const [game, mode, edition = ""] = [nameOf(entry), choice.mode, currentFingerprint(entry.game, choice)];
      const board: Board = { ...choice, game, edition, players: 1, daily: date, bots: false };
      const [best] = (await store.boards.page(board, { limit: 1 })).entries;
      const leader = best ? { name: best.name, score: best.score } : null;
      return { game, mode, tried: tried.some((each) => each.game === game && each.mode === mode), leader };
    });
    return call.json<Daily>({ date, games: await Promise.all(games) });
  });

  routes.get("/api/ratings", async (call) =>
    call.json(await store.players.ratings(queryOf(call, v.object({ bots })).bots)),
  );
}
