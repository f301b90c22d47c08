import { backdrop } from "../../../arcade/backdrop.ts";
import { at, range } from "../../../core/lists.ts";
import { type Difficulty, difficulties } from "../../../core/rules.ts";
import { entries } from "../../../games/catalogue.ts";
import { type Entry, nameOf } from "../../../games/entry.ts";
import { dailyMode } from "../../../runs/dailies.ts";
import { colour } from "../../../stage/palette.ts";
import type { Page, Screen } from "../../../stage/screen.ts";
import { button, gap, group, text, type Widget } from "../../../stage/widget.ts";
import { capitalised } from "../../../stage/words.ts";
import { backButton, gamePicker, levelPicker, listKeys, type Online, picker } from "../../screens/common.ts";
import { hostRoom } from "./enter.ts";

interface Terms {
  entry: Entry;
  players: number;
  level?: number;
  difficulty: Difficulty;
  listed: boolean;
}

/** What to play in a room, alone or with others. */
class NewRoomScreen implements Screen {
  private terms: Terms;

  constructor(
    private readonly online: Online,
    private readonly alone: boolean,
  ) {
    this.terms = { entry: at(entries, 0), players: alone ? 1 : 2, difficulty: "medium", listed: false };
  }

  page(): Page {
    const { alone, online } = this;
    const { app, server } = online;
    const { entry, ...terms } = this.terms;
    const mode = dailyMode(entry.game);
    const open = (): void =>
      app.attempt(() => hostRoom(app, server, { game: nameOf(entry), mode: mode.name, ...terms }));
    const widgets: Widget[] = [
      gap,
      { ...button(alone ? "Start" : "Open the room", "s", open), colour: colour.lime },
      ...this.pickers(),
      {
        type: "toggle",
        label: alone ? "Anyone can watch" : "List it in Open rooms",
        value: terms.listed,
        onChange: (listed) => this.change({ listed }),
      },
      gap,
      text(mode.blurb, colour.white),
      text(
        alone ? "The server draws the seed, and ranks the game." : "You get a link to send to the others.",
        colour.steel,
      ),
      gap,
      group(backButton(app)),
    ];
    const title = alone ? "A ranked game" : "A new room";
    return { playfield: backdrop, panel: { title, widgets }, keys: listKeys(app, "Select") };
  }

  private change(changes: Partial<Terms>): void {
    this.terms = { ...this.terms, ...changes };
  }

  private pickers(): Widget[] {
    const { entry, players, level, difficulty } = this.terms;
    const { players: most = 1 } = dailyMode(entry.game);
    const seats = range(this.alone ? 0 : most - 1).map((more): [string, number] => [String(more + 2), more + 2]);
    const grades = difficulties.map((each): [string, Difficulty] => [capitalised(each), each]);
    return [
      ...gamePicker(entry, (each) => this.change({ entry: each, level: undefined, players: Math.min(2, players) })),
      ...picker("Players", seats, players, (each) => this.change({ players: each })),
      ...levelPicker(entry, level, (each) => this.change({ level: each })),
      ...picker("Difficulty", grades, difficulty, (each) => this.change({ difficulty: each })),
    ];
  }
}

export function showNewRoom(online: Online, alone: boolean): void {
  online.app.open(new NewRoomScreen(online, alone));
}
