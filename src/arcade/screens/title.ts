import type { Choice, Mode } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { difficulties, MOST_STARS } from "../../core/rules.ts";
import { nameOf } from "../../games/catalogue.ts";
import type { Entry } from "../../games/entry.ts";
import type { Lobby } from "../../games/lobby.ts";
import type { StoredRun } from "../../runs/archive.ts";
import { resolveChoice, type Ticket, today } from "../../runs/ticket.ts";
import type { Music } from "../../stage/audio.ts";
import { colour } from "../../stage/palette.ts";
import type { Help, Page, Screen } from "../../stage/screen.ts";
import { button, gap, group, type Picker, text, type Widget } from "../../stage/widget.ts";
import { capitalised } from "../../stage/words.ts";
import { Demo } from "../demo.ts";
import { type House, loadMachine, type Machine } from "../house.ts";
import { helpOf } from "../keymap.ts";
import { lobbyFor } from "../lobby.ts";
import { backKey } from "./dialogs.ts";
import { showScores } from "./scores.ts";

/** A game's title card: its goal, its modes and levels, and a bot playing behind them. */
class TitleScreen implements Screen {
  readonly lobby: Lobby;
  private choice: Choice;
  private readonly demo: Demo;
  private finished: StoredRun[] = [];

  constructor(
    private readonly house: House,
    private readonly machine: Machine,
    private readonly ticket: Ticket,
  ) {
    this.choice = resolveChoice(machine.game, ticket);
    this.demo = new Demo(machine);
    this.lobby = lobbyFor(house, machine, () => this.choice.difficulty);
    this.uncover();
  }

  page(smooth: boolean): Page {
    const { house, machine, ticket } = this;
    const { game, cabinet } = machine;
    const { secret } = cabinet;
    const start = (): void => this.lobby.play({ ...ticket, ...this.choice });
    const reveal = secret && ((): void => this.lobby.play({ mode: secret.mode, difficulty: this.choice.difficulty }));
    const terms = ticket.daily
      ? `Daily challenge for ${today()}`
      : ticket.seed !== undefined && `Seed ${ticket.seed}: not ranked`;
    const widgets: Widget[] = [
      { type: "logo", text: game.title, colours: cabinet.logo, onPress: reveal },
      gap,
      text(cabinet.goal(this.choice.mode), colour.white),
      gap,
      { ...button("Start", "s", start), colour: colour.lime },
      ...this.pickers(),
      text(ticket.custom?.title ?? (this.choice.level ? "This level alone." : this.mode.blurb), colour.steel),
      ...(terms ? [text(terms, colour.gold)] : []),
      gap,
      ...(cabinet.extras ? [group(...cabinet.extras(this.lobby)), gap] : []),
      group(
        button("Daily", "d", () => this.lobby.play({ ...this.choice, daily: true })),
        button("Saved games", "o", () => this.lobby.showSaves()),
        button("High scores", "h", () => showScores(house, machine)),
      ),
    ];
    return {
      shot: this.demo.shot(smooth),
      panel: { widgets },
      keys: [
        { keys: ["space"], label: "Start", onPress: start },
        { keys: [], shown: "↑↓", label: "Choose" },
        { keys: [], shown: "←→", label: "Change" },
        { keys: secret ? [secret.key] : [], onPress: reveal },
        backKey(house),
      ],
    };
  }

  advance(seconds: number): void {
    this.demo.advance(seconds);
  }

  music(): Music {
    return { song: this.machine.cabinet.theme };
  }

  help(): Help {
    return helpOf(this.machine, this.choice.mode, this.house.settings);
  }

  uncover(): void {
    this.house.attempt(async () => {
      this.finished = (await this.house.archive.list("scores")).filter(({ run }) => run.game === nameOf(this.machine));
    });
  }

  private get mode(): Mode {
    const { modes } = this.machine.game;
    return modes.find(({ name }) => name === this.choice.mode) ?? at(modes, 0);
  }

  private pickers(): Picker[] {
    const { choice, mode } = this;
    const picker = (
      label: string,
      options: string[],
      value: number,
      change: (index: number) => Partial<Choice>,
    ): Picker => ({
      type: "choice",
      label,
      options,
      value,
      onChange: (index) => {
        this.choice = { ...choice, ...change(index) };
      },
    });
    const modes = this.machine.game.modes.filter((each) => !each.secret || each === mode);
    const levels = mode.levels.map((title, index) => `${index + 1}. ${title}${this.stars(index + 1)}`);
    const official = [
      picker(
        "Mode",
        modes.map(({ title }) => title),
        modes.indexOf(mode),
        (index) => ({ mode: at(modes, index).name, level: undefined }),
      ),
      picker("Level", ["From the start", ...levels], choice.level ?? 0, (index) => ({ level: index || undefined })),
    ];
    const difficulty =
      choice.difficulty &&
      picker("Difficulty", difficulties.map(capitalised), difficulties.indexOf(choice.difficulty), (index) => ({
        difficulty: at(difficulties, index),
      }));
    return [...(this.ticket.custom ? [] : official), ...(difficulty ? [difficulty] : [])].filter(
      ({ options }) => options.length > 1,
    );
  }

  /** The best that the level has been awarded, in a game that gives stars. */
  private stars(level: number): string {
    const awards = this.finished.flatMap(({ run: { summary } }) => {
      const stars =
        summary.level === level ? summary.stars : summary.level ? undefined : summary.levelStars?.[level - 1];
      return summary.mode === this.choice.mode && stars !== undefined ? Math.min(stars, MOST_STARS) : [];
    });
    return awards.length > 0 ? ` ${"★".repeat(Math.max(...awards)).padEnd(MOST_STARS, "☆")}` : "";
  }
}

export async function showTitle(house: House, entry: Entry, ticket: Ticket): Promise<Lobby> {
  const screen = new TitleScreen(house, await loadMachine(entry), ticket);
  house.open(screen);
  if (ticket.custom?.notices.length) house.notify(ticket.custom.notices.join(" "));
  return screen.lobby;
}
