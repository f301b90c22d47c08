import { openReplay } from "../../arcade/screens/replay.ts";
import { range } from "../../core/lists.ts";
import { type Difficulty, difficulties } from "../../core/rules.ts";
import { readRun } from "../../runs/run-file.ts";
import { type Colour, colour } from "../../stage/palette.ts";
import { type Picker, type Row, text, type Widget } from "../../stage/widget.ts";
import { capitalised, dayOf, figure, plain } from "../../stage/words.ts";
import { type Scores, scoresSchema } from "../answers.ts";
import { type Online, Pages, picker, Remote, withQuery } from "./common.ts";

const ROWS = 10;
const medals = [colour.gold, colour.silver, colour.orange];

/** What any table can be narrowed to. A screen may add filters of its own. */
export interface Filters {
  difficulty?: Difficulty;
  players: number;
  bots: boolean;
}

export function placeColour(rank: number, isMine: boolean): Colour {
  return isMine ? colour.lime : (medals[rank - 1] ?? colour.sky);
}

export function watchRun({ app, api }: Online, id: string): void {
  app.attempt(async () => openReplay(app, readRun(await api.text("GET", `api/runs/${id}`))));
}

/** This device's player's id, if it has one. */
export function myId(online: Online): Remote<string | undefined> {
  const id = new Remote(online.app, async () => (await online.known())?.player.id);
  id.refresh();
  return id;
}

/** One ranked table on screen, whose every entry opens its replay. */
export class ScoreList<Own extends Filters> extends Pages<Scores> {
  private me: Remote<string | undefined>;

  constructor(
    private readonly online: Online,
    readonly filters: Own,
    path: (filters: Own) => string,
  ) {
    super(online.app, (next) =>
      online.api.call("GET", withQuery(path(filters), { ...(filters as object), limit: ROWS, next }), scoresSchema),
    );
    this.me = myId(online);
    this.refresh();
  }

  /** After a game, which may have made the player as well as a score. */
  update(): void {
    this.me.refresh();
    this.refresh();
  }

  change(changes: Partial<Own> | Partial<Filters>): void {
    Object.assign(this.filters, changes);
    this.restart();
  }

  /** `seats` is the most players that the mode has. */
  pickers(seats = 1, hasDifficulties = true): Picker[] {
    const { difficulty, players, bots } = this.filters;
    const levels = difficulty && hasDifficulties ? difficulties : [];
    const parties = [false, true].flatMap((areBots) =>
      range(seats).map((more) => ({ bots: areBots, players: more + 1 })),
    );
    const named = (party: Filters): string =>
      `${party.players} ${party.bots ? "bot" : "player"}${party.players > 1 ? "s" : ""}`;
    return [
      ...picker(
        "Difficulty",
        levels.map((each) => [capitalised(each), each]),
        difficulty,
        (each) => this.change({ difficulty: each }),
      ),
      ...picker(
        "Played by",
        parties.map((party) => [named(party), party]),
        parties.find((party) => party.bots === bots && party.players === players),
        (party) => this.change({ ...party }),
      ),
    ];
  }

  widgets(): Widget[] {
    return this.show(({ entries }) => {
      if (entries.length === 0) return [text("No scores here yet. A game is ranked when it is played online.")];
      const rows = entries.map(
        ({ rank, name, score, result, date, run, player }): Row => ({
          cells: [figure(rank), plain(name), figure(score), result, dayOf(date)],
          colour: placeColour(rank, player === this.me.value),
          onPress: () => watchRun(this.online, run),
        }),
      );
      const columns = [
        { title: "#", right: true },
        { title: "Name" },
        { title: "Score", right: true },
        { title: "Result" },
        { title: "Date" },
      ];
      return [{ type: "table", label: "Ranked scores", columns, rows }];
    });
  }
}
