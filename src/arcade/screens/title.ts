import { type Choice, deepFirst, type Mode } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { Problem } from "../../core/problem.ts";
import { difficulties, MOST_STARS } from "../../core/rules.ts";
import type { GameContext } from "../../games/context.ts";
import type { Entry } from "../../games/entry.ts";
import { nameOf } from "../../games/entry.ts";
import { today } from "../../runs/days.ts";
import { type MatchRequest, resolveChoice } from "../../runs/match-request.ts";
import type { ListedRun } from "../../runs/run-index.ts";
import type { Music } from "../../stage/audio.ts";
import type { KeyStroke } from "../../stage/input.ts";
import { colour } from "../../stage/palette.ts";
import type { Help, Page, Screen } from "../../stage/screen.ts";
import { button, gap, group, type Picker, text, type Widget } from "../../stage/widget.ts";
import { capitalised, clockTime, plain } from "../../stage/words.ts";
import { type App, type LoadedGame, loadGame } from "../app.ts";
import { Demo } from "../demo.ts";
import { contextFor } from "../game-context.ts";
import { helpOf } from "../keymap.ts";
import { backKey } from "./dialogs.ts";
import { guideButton } from "./guide.ts";
import { Joining } from "./joining.ts";

/** The most stars that each level has been awarded, by `mode/level`. */
function bestStars(scores: ListedRun[]): Map<string, number> {
  const best = new Map<string, number>();
  for (const { run } of scores) {
    const { mode, level, stars, levelStars = [], marks } = run.summary;
    for (const [index, award] of (level ? [stars] : levelStars).entries()) {
      const key = `${mode}/${level ?? index + 1}`;
      if (award !== undefined && marks.length === 0) best.set(key, Math.max(award, best.get(key) ?? 0));
    }
  }
  return best;
}

/**
 * A game's title card: its goal, its modes and levels, and a bot playing behind them.
 * The screens that it leads to are loaded when they are wanted, since they need every game's rules.
 */
class TitleScreen implements Screen {
  readonly context: GameContext;
  private choice: Choice;
  private readonly demo: Demo;
  private awards = new Map<string, number>();
  /** The game's latest autosave, which its cabinet on the menu tells of. */
  private saved: ListedRun | undefined;

  constructor(
    private readonly app: App,
    private readonly loaded: LoadedGame,
    private readonly request: MatchRequest,
  ) {
    this.choice = resolveChoice(loaded.game, request);
    app.party.seat(this.choice.players ?? 1);
    this.demo = new Demo(loaded);
    this.context = contextFor(app, loaded, () => this.choice.difficulty);
    this.uncover();
  }

  page(smooth: boolean): Page {
    const { app, loaded, request } = this;
    const { game, ui } = loaded;
    const { secret } = ui;
    const start = (): void => this.play(request);
    const reveal = secret && ((): void => this.context.play({ mode: secret.mode, difficulty: this.choice.difficulty }));
    const terms = request.daily
      ? `Daily challenge for ${today()}${this.mode.deep ? ": the first try counts" : ""}`
      : request.seed !== undefined && `Seed ${request.seed}: not ranked`;
    const extras = [...this.continuation(), ...(ui.extras?.(this.context, request.custom) ?? [])];
    const widgets: Widget[] = [
      { type: "logo", text: game.title, colours: ui.logo, onPress: reveal },
      gap,
      text(request.custom?.goal ?? ui.goal(this.choice.mode), colour.white),
      gap,
      { ...button("Start", "s", start), colour: colour.lime },
      ...this.pickers(),
      text(request.custom?.title ?? this.blurb, colour.steel),
      ...(request.custom?.author ? [text(`by ${plain(request.custom.author)}`, colour.steel)] : []),
      ...(request.custom?.challenge ? [text(request.custom.challenge, colour.pink)] : []),
      ...(terms ? [text(terms, colour.gold)] : []),
      gap,
      ...this.joining.widgets,
      ...(extras.length > 0 ? [group(...extras), gap] : []),
      group(
        button("Daily", "d", () => this.playDaily()),
        ...guideButton(app, loaded, this.choice.mode),
        button("Saved games", "o", () => this.context.showSaves()),
        button("High scores", "h", () =>
          app.attempt(async () => (await import("./scores.ts")).showScores(app, loaded)),
        ),
      ),
    ];
    return {
      playfield: this.demo.playfield(smooth),
      panel: { widgets },
      keys: [
        { keys: ["space"], label: "Start", onPress: start },
        { keys: [], shown: "↑↓", label: "Choose" },
        { keys: [], shown: "←→", label: "Change" },
        { keys: secret ? [secret.key] : [], onPress: reveal },
        backKey(app),
      ],
    };
  }

  key(stroke: KeyStroke): boolean {
    return this.joining.key(stroke);
  }

  advance(seconds: number): void {
    if (!this.app.calm) this.demo.advance(seconds);
  }

  music(): Music {
    return { song: this.loaded.ui.theme };
  }

  help(): Help {
    return helpOf(this.loaded, this.choice.mode, this.app.settings);
  }

  uncover(): void {
    this.app.meanwhile(async () => {
      this.saved = (await this.app.archive.list("autosaves")).find(({ run }) => run.game === nameOf(this.loaded));
      const scores = await this.app.archive.list("scores");
      this.awards = bestStars(scores.filter(({ run }) => run.game === nameOf(this.loaded)));
    });
  }

  private get mode(): Mode {
    const { modes } = this.loaded.game;
    return modes.find(({ name }) => name === this.choice.mode) ?? at(modes, 0);
  }

  private continuation(): Widget[] {
    const { app, saved } = this;
    if (!saved || this.request.custom) return [];
    const { path, run } = saved;
    const goOn = (): void =>
      app.attempt(async () =>
        (await import("./runs.ts")).resumeStored(app, { path, run: await app.archive.open(path) }),
      );
    return [{ ...button(`Continue from ${clockTime(run.summary.seconds)}`, "c", goOn), colour: colour.lime }];
  }

  /** A deep mode's has one try that counts, so its terms are shown first. */
  private playDaily(): void {
    if (this.mode.deep)
      this.app.attempt(async () => (await import("./today.ts")).showToday(this.app, nameOf(this.loaded)));
    else this.play({ daily: true });
  }

  private get joining(): Joining {
    return new Joining(this.app, this.loaded, this.choice.mode, this.mode.players ?? 1);
  }

  private get players(): number {
    return Math.min(this.app.party.size, this.mode.players ?? 1);
  }

  private get blurb(): string {
    const { choice, players } = this;
    const company = players > 1 && this.loaded.ui.company?.({ ...choice, players });
    return company || (choice.level ? "This level alone." : this.mode.blurb);
  }

  private play(request: MatchRequest): void {
    try {
      this.context.play({ ...request, ...this.choice, players: this.players });
    } catch (error) {
      // A level may have too few sides for those who have joined.
      if (!(error instanceof Problem)) throw error;
      this.app.notify(error.message, "screen");
    }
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
    const modes = deepFirst(this.loaded.game.modes).filter((each) => !each.secret || each === mode);
    const levels = mode.levels.map((title, index) => `${index + 1}. ${title}${this.stars(index + 1)}`);
    const official = [
      {
        key: "n",
        ...picker(
          "Mode",
          modes.map(({ title }) => title),
          modes.indexOf(mode),
          (index) => {
            const { name, difficulty } = at(modes, index);
            return { mode: name, level: undefined, difficulty: difficulty && (choice.difficulty ?? difficulty) };
          },
        ),
      },
      picker("Level", ["From the start", ...levels], choice.level ?? 0, (index) => ({ level: index || undefined })),
    ];
    const difficulty =
      !this.request.custom?.fixed &&
      choice.difficulty &&
      picker("Difficulty", difficulties.map(capitalised), difficulties.indexOf(choice.difficulty), (index) => ({
        difficulty: at(difficulties, index),
      }));
    return [...(this.request.custom ? [] : official), ...(difficulty ? [difficulty] : [])].filter(
      ({ options }) => options.length > 1,
    );
  }

  /** The best that the level has been awarded, in a game that gives stars. */
  private stars(level: number): string {
    const award = this.awards.get(`${this.choice.mode}/${level}`);
    return award === undefined ? "" : ` ${"★".repeat(Math.min(award, MOST_STARS)).padEnd(MOST_STARS, "☆")}`;
  }
}

export async function showTitle(app: App, entry: Entry, request: MatchRequest): Promise<GameContext> {
  const screen = new TitleScreen(app, await loadGame(entry), request);
  app.open(screen);
  if (request.custom?.notices.length) app.notify(request.custom.notices.join(" "));
  return screen.context;
}
