import { join } from "node:path";
import type { Command } from "commander";
import { pad } from "../cells/measure.ts";
import type { Game } from "../core/game.ts";
import { sum } from "../core/lists.ts";
import { entries } from "../games/catalogue.ts";
import { Archive } from "../runs/archive.ts";
import {
  awaitsVerdict,
  rankTable,
  type ScoreEntry,
  type ScoreTable,
  scoreTables,
  verifyTable,
} from "../runs/scores.ts";
import { editionOf } from "../runs/verdict.ts";
import { clockTime, figure } from "../stage/words.ts";
import { DataFolder } from "../terminal/data-folder.ts";
import { keepHeapSmall } from "../terminal/v8-flags.ts";
import { complain, print, printJson, progress } from "./console.ts";
import { entryNamed } from "./game-argument.ts";

/** The index is saved after this many verdicts, so an interrupted listing loses no more. */
const SAVE_EVERY = 500;

function asJson(game: Game, { run, rank, marks, path }: ScoreEntry, root: string): object {
  const { mode, level, easiest, difficulty, players, daily, player, score, result, stars, seconds, date } = run.summary;
  const table = { game: run.game, mode, level, difficulty: easiest ?? difficulty, players, daily };
  return {
    ...table,
    edition: editionOf(game, run.summary),
    rank,
    name: player ?? "Anonymous",
    score,
    result,
    stars,
    seconds,
    date,
    marks,
    file: join(root, path),
  };
}

function asLine({ run, rank, marks }: ScoreEntry): string {
  const { player = "Anonymous", score, result, seconds, date = "" } = run.summary;
  const cells = [
    pad(String(rank ?? "-"), 4, true),
    pad(player, 20),
    pad(figure(score), 9, true),
    pad(result, 4),
    pad(clockTime(seconds), 6, true),
  ];
  return [...cells, date.slice(0, 10), rank ? "" : `unranked: ${marks.join(", ")}`].join("  ").trimEnd();
}

/** Plays again every run that has no verdict, one at a time. */
async function verifyAll(archive: Archive, tables: { game: Game; table: ScoreTable }[]): Promise<void> {
  const total = sum(tables, ({ table }) => table.runs.filter(awaitsVerdict).length);
  let done = 0;
  for (const { game, table } of tables) {
    for await (const _ of verifyTable(archive, game, table)) {
      progress(++done, total);
      if (done % SAVE_EVERY === 0) await archive.saveIndexes();
    }
  }
  await archive.saveIndexes();
}

export function addScores(program: Command): void {
  program
    .command("scores")
    .description("list the high scores, each played again from its seed")
    .argument("[game]", "by default, every game")
    .option("--json", "one line of JSON an entry")
    .action(async (name: string | undefined, { json }: { json?: boolean }) => {
      const games = (name === undefined ? entries : [entryNamed(name)]).map(({ game }) => game);
      keepHeapSmall();
      const storage = new DataFolder();
      const archive = new Archive(storage, complain);
      const stored = await archive.list("scores", "replays");
      const tables = games.flatMap((game) => scoreTables(game, stored).map((table) => ({ game, table })));
      await verifyAll(archive, tables);
      if (tables.length === 0 && !json) print("No scores yet. Finish a game to set one.");
      for (const [index, { game, table }] of tables.entries()) {
        if (!json && index > 0) print("");
        if (!json) print(`${game.title}: ${table.title}`);
        for (const entry of rankTable(game, table)) {
          if (json) printJson(asJson(game, entry, storage.root));
          else print(asLine(entry));
        }
      }
    });
}
