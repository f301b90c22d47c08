import { Boards } from "./boards.ts";
import { openDatabase, type Place } from "./database.ts";
import { Levels } from "./levels.ts";
import { Players } from "./players.ts";
import { Results } from "./results.ts";
import { Runs } from "./runs.ts";
import type { Database } from "./tables.ts";

/** All that a server keeps, in SQLite or in PostgreSQL. */
export class Store {
  readonly players: Players;
  readonly results: Results;
  readonly boards: Boards;
  readonly runs: Runs;
  readonly levels: Levels;

  private constructor(readonly db: Database) {
    this.players = new Players(db);
    this.results = new Results(db);
    this.boards = new Boards(db);
    this.runs = new Runs(db);
    this.levels = new Levels(db);
  }

  static async open(place: Place): Promise<Store> {
    return new Store(await openDatabase(place));
  }

  async close(): Promise<void> {
    await this.results.settled();
    await this.db.destroy();
  }
}
