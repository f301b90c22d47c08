import { join } from "node:path";
import type { Command } from "commander";
import { pad } from "../cells/measure.ts";
import { entries } from "../games/catalogue.ts";
import { Archive } from "../runs/archive.ts";
import { rankTable, type ScoreEntry, scoreTables } from "../runs/scores.ts";
import { clockTime, figure } from "../stage/words.ts";
import { DataFolder } from "../terminal/data-folder.ts";
import { complain, print, printJson } from "./console.ts";
import { entryNamed } from "./setup.ts";

function asJson({ run, rank, marks, path }: ScoreEntry, root: string): object {
  const { mode, level, easiest, difficulty, daily, player, score, result, stars, seconds, date } = run.summary;
  const table = { game: run.game, mode, level, difficulty: easiest ?? difficulty, daily };
  return {
    ...table,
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

export function addScores(program: Command): void {
  program
    .command("scores")
    .description("list the high scores, each played again from its seed")
    .argument("[game]", "by default, every game")
    .option("--json", "one line of JSON an entry")
    .action(async (name: string | undefined, { json }: { json?: boolean }) => {
      const games = (name === undefined ? entries : [entryNamed(name)]).map(({ game }) => game);
      const storage = new DataFolder();
      const stored = await new Archive(storage, complain).list("scores", "replays");
      const tables = games.flatMap((game) => scoreTables(game, stored).map((table) => ({ game, table })));
      if (tables.length === 0 && !json) print("No scores yet. Finish a game to set one.");
      for (const [index, { game, table }] of tables.entries()) {
        if (!json && index > 0) print("");
        if (!json) print(`${game.title}: ${table.title}`);
        for (const entry of rankTable(game, table)) {
          if (json) printJson(asJson(entry, storage.root));
          else print(asLine(entry));
        }
      }
    });
}
