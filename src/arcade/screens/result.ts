import { messageOf } from "../../core/problem.ts";
import { MOST_STARS } from "../../core/rules.ts";
import type { Recap } from "../../games/ui.ts";
import { isFirstTry, type Run, recordRun } from "../../runs/run.ts";
import type { KeyStroke } from "../../stage/input.ts";
import { colour } from "../../stage/palette.ts";
import type { Page, Screen, Shortcut } from "../../stage/screen.ts";
import { button, gap, group, text, type Widget } from "../../stage/widget.ts";
import { figure, plain } from "../../stage/words.ts";
import type { App, Session } from "../app.ts";
import { MashGuard } from "../mash-guard.ts";
import { retry } from "../restart.ts";
import { comparison, MAX_NAME_LENGTH, rivalName, verdict } from "../rivalry.ts";
import { tally } from "../sounds.ts";
import { exportRun, withFiles } from "../transfer.ts";
import { recapChart, recapLines, waysToShare } from "./result-parts.ts";
import type { ScoreBoard } from "./score-board.ts";

const COUNT_SECONDS = 0.9;
/** About two lines of them. */
const FEW_PICKS = 10;

/** How a game ended. It stores the run as soon as it is made, under the remembered name, and again if another is typed. */
export class ResultScreen implements Screen {
  advance: Screen["advance"] = (seconds) => this.count(seconds);
  private age = 0;
  private readonly guard = new MashGuard();
  private run: Run;
  private readonly path: string | null;
  /** What has been typed so far; null once there is nothing more to ask. */
  private name: string | null;
  /** It stands unless another is typed. */
  private readonly rememberedName: string;
  private stored: Run | undefined;
  /** Why it is not stored, once that has failed. */
  private failure: string | null = null;
  /** The table that it has entered. */
  private board: ScoreBoard | undefined;
  private readonly chart: () => Widget[];
  /** Announces the medals that it has earned, if any. */
  private medals: Widget | undefined;

  constructor(
    private readonly app: App,
    private readonly session: Session,
    private readonly recap: Recap,
    private readonly leave: () => void,
  ) {
    const { match, origin, autosave } = session;
    const run = recordRun(match, {
      ...origin,
      player: app.settings.player || undefined,
      date: new Date().toISOString(),
    });
    if (isFirstTry(origin)) run.summary.reached = recap.reached;
    const path = autosave && app.archive.finishedPath(run);
    this.chart = recapChart(recap, this.guard, (second) => this.watch(second));
    this.rememberedName = app.settings.player;
    this.run = run;
    this.path = path;
    this.name = path ? "" : null;
    app.platform.speak?.(
      `${recap.headline ?? `You ${run.summary.result}.`} ${recap.message} Score ${run.summary.score}.`,
    );
    app.store(() => this.keep());
    this.uncover();
    const game = app.screens.at(-1);
    app.meanwhile(async () => {
      if (path) this.medals = await (await import("../medals/news.ts")).medalNews(app, session.loaded, path, game);
    });
  }

  page(): Page {
    const { app, name, run, leave } = this;
    const won = run.summary.result === "won";
    const again = (): void => retry(app, this.session, leave);
    const colours = won ? [colour.cream, colour.gold, colour.orange] : [colour.salmon, colour.red, colour.crimson];
    const heading: Widget[] = [
      { type: "logo", text: this.recap.headline ?? (won ? "You win!" : "Game over"), colours },
      this.medals ?? gap,
      ...recapLines(this.session, this.recap),
      ...this.chart(),
    ];
    if (name === null) {
      const { reached = 1 } = this.recap;
      const atThatLevel = { ...this.session, request: { ...this.session.request, level: reached } };
      const buttons = group(
        button("Retry", "r", again),
        ...this.sameSeed(),
        ...(!won && reached > 1 && !this.session.request.level && !run.summary.rival
          ? [button(`Level ${reached} alone`, "a", () => retry(app, atThatLevel, leave))]
          : []),
        button("Watch", "w", () => this.watch()),
        ...(this.failure
          ? withFiles(
              app,
              button("Export to a file", "x", () => exportRun(app, run)),
            )
          : []),
        button("Leave", "l", leave),
      );
      // A test play leaves no trace, so it has nothing to send.
      const sharing = this.path ? waysToShare(app, this.session, run, !this.failure) : [];
      const keys: Shortcut[] = [
        { keys: ["r", "f2"], label: "Retry", onPress: again },
        { keys: ["escape"], label: "Leave", onPress: leave },
      ];
      return {
        panel: {
          widgets: [...heading, this.scoreLine(), gap, ...this.standings(), buttons, ...sharing],
          focus: "Retry",
        },
        prompt: this.session.room?.note?.(),
        keys,
      };
    }
    const submitName = (): void => this.submitName();
    const field: Widget = {
      type: "field",
      label: "Your name",
      value: name,
      maxLength: MAX_NAME_LENGTH,
      placeholder: this.rememberedName,
      onChange: (value) => {
        if (!this.guard.deaf) this.name = value.trimStart();
      },
      onSubmit: submitName,
    };
    return {
      panel: {
        widgets: [
          ...heading,
          gap,
          // A chart, or a long list of picks, takes the room of the large score.
          ...(this.recap.chart || (this.recap.build?.length ?? 0) > FEW_PICKS ? [] : [this.total()]),
          this.scoreLine(),
          this.counted < 1 ? text(" ") : this.placing(),
          gap,
          field,
          gap,
          group(button("Save score", undefined, submitName), button("Retry", "f2", again)),
        ],
        focus: "Your name",
      },
      prompt: this.session.room?.note?.(),
      keys: [
        { keys: ["enter"], label: "Save score" },
        { keys: ["f2", "r"], label: "Retry", onPress: again },
        { keys: ["escape"], label: "Skip", onPress: submitName },
      ],
    };
  }

  key(stroke: KeyStroke): boolean {
    return this.guard.ignores(stroke);
  }

  /** The name that is shown counts, however the player leaves. */
  async keep(): Promise<void> {
    const { app, path, session } = this;
    this.takeName();
    this.board?.stop();
    const { run } = this;
    if (!path || run === this.stored) return;
    try {
      await app.archive.store(path, run);
      this.stored = run;
      this.failure = null;
    } catch (error) {
      this.failure = messageOf(error);
      throw error;
    }
    if (session.autosave) await app.platform.storage.remove(session.autosave);
    await app.archive.prune();
  }

  uncover(): void {
    const { app, path, session } = this;
    if (!path) return;
    app.meanwhile(async () => {
      const { ScoreBoard } = await import("./score-board.ts");
      this.board = await ScoreBoard.around(app, session.loaded.game, path);
      if (this.name === null) await this.board?.verify();
    });
  }

  private watch(fromSecond = 0): void {
    this.app.attempt(async () => (await import("./replay.ts")).openReplay(this.app, this.run, fromSecond));
  }

  private count(seconds: number): void {
    this.age += seconds;
    this.guard.advance(seconds);
    this.app.sound(tally);
    if (this.age >= COUNT_SECONDS) this.advance = undefined;
  }

  /** From 0 to 1, as the figures count up. */
  private get counted(): number {
    return Math.min(1, this.age / COUNT_SECONDS);
  }

  private total(): Widget {
    const digits = String(Math.round(this.run.summary.score * this.counted));
    return { type: "logo", text: digits, colours: [colour.white, colour.ice, colour.sky] };
  }

  private scoreLine(): Widget {
    const { score, stars } = this.run.summary;
    const { counted } = this;
    const total: Widget = { type: "stat", label: "Score", value: figure(score * counted), colour: colour.gold };
    const award: Widget[] =
      stars === undefined
        ? []
        : [
            {
              type: "meter",
              label: "",
              pip: "star",
              value: Math.floor(stars * counted),
              max: this.recap.mostStars ?? MOST_STARS,
              colour: colour.gold,
            },
          ];
    return group(total, ...award);
  }

  /** Where the seed makes the content, and Retry would draw a new one. */
  private sameSeed(): Widget[] {
    const { app, session, leave } = this;
    const { loaded, request, match, origin } = session;
    const isDeep = loaded.game.modes.some(({ name, deep }) => deep && name === origin.mode);
    if (!isDeep || origin.rival || request.daily || request.seed !== undefined) return [];
    return [
      button("Same seed", "s", () => retry(app, { ...session, request: { ...request, seed: match.seed } }, leave)),
    ];
  }

  private placing(): Widget {
    const { summary } = this.run;
    const { marks, rival, daily } = summary;
    if (this.failure) return text(plain(`This score could not be saved: ${this.failure}`), colour.salmon);
    if (rival) return verdict(summary, rival);
    if (isFirstTry(summary)) return text(`This is your result for ${daily}`, colour.lime);
    if (marks.includes("practice")) return text("Practice: only the first try counts", colour.steel);
    if (marks.length > 0) return text(`Not ranked: ${marks.join(", ")}`, colour.steel);
    return this.board?.placing() ?? text(" ");
  }

  private standings(): Widget[] {
    const { summary } = this.run;
    const { rival } = summary;
    if (rival) return [this.placing(), comparison([rivalName(rival), rival], ["You", summary]), gap];
    return this.failure || isFirstTry(summary) ? [this.placing(), gap] : (this.board?.standings() ?? []);
  }

  private takeName(): void {
    if (this.name === null) return;
    const player = plain(this.name).trim() || this.rememberedName;
    if (player === (this.run.summary.player ?? "")) return;
    this.run = { ...this.run, summary: { ...this.run.summary, player: player || undefined } };
    this.app.configure({ player });
    this.session.room?.signed?.(player);
  }

  private submitName(): void {
    this.takeName();
    this.name = null;
    this.board = undefined;
    this.app.store(() => this.keep());
    this.uncover();
  }
}
