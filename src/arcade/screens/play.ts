import { check } from "../../core/schema.ts";
import type { Binding } from "../../games/ui.ts";
import { marked, recordRun } from "../../runs/run.ts";
import { isFull } from "../../runs/run-file.ts";
import type { Music } from "../../stage/audio.ts";
import type { KeyStroke, Pointer } from "../../stage/input.ts";
import type { Help, Page, Screen } from "../../stage/screen.ts";
import type { App, Session } from "../app.ts";
import { KeyPad } from "../key-pad.ts";
import { barOf, bindingFor, bindingsOf, helpOf, modeKey, padOf } from "../keymap.ts";
import { Presentation } from "../presentation.ts";
import { refusal } from "../sounds.ts";
import { Tutorial } from "../tutorial.ts";
import { confirm } from "./dialogs.ts";
import { pauseScreen } from "./pause.ts";
import { ResultScreen } from "./result.ts";

/** A little under ten, so that the write has landed by the tenth second. */
const AUTOSAVE_SECONDS = 9;
/** A game that is taken up later than this is no place for first lessons. */
const LESSON_SECONDS = 30;
/** The last blow is left to play out before the result covers it. */
const ENDING_SECONDS = 1.2;

export class PlayScreen implements Screen {
  private readonly presentation: Presentation;
  private readonly pad = new KeyPad();
  private readonly tutorial: Tutorial;
  private bindings: Binding[] = [];
  private readonly commands: object[] = [];
  /** The tick that is safely stored, and the tick at which a save was last asked for. */
  private storedTick: number;
  private savedTick: number;
  private ending: { screen: ResultScreen; seconds: number } | null = null;
  /** True during a tick. If it stays true the rules threw, and what they left must not replace a good save. */
  private stepping = false;

  constructor(
    private readonly app: App,
    private readonly session: Session,
  ) {
    const { loaded, match, origin } = session;
    this.storedTick = session.stored ? match.tick : 0;
    this.savedTick = match.tick;
    this.uncover();

    const send = (command: unknown): void =>
      void this.commands.push(check(match.rules.commandSchema, command, "command"));
    this.presentation = new Presentation({
      ui: loaded.ui,
      match,
      app,
      bindings: () => this.bindings,
      input: {
        pad: this.pad,
        send,
        confirm: (...question) => confirm(app, ...question),
        tried: (action) => this.tutorial.notice(action),
      },
    });

    const taughtKey = modeKey(loaded, origin.mode);
    const isBeginner =
      match.tick < LESSON_SECONDS * match.rules.ticksPerSecond && !app.settings.taught.includes(taughtKey);
    const lessons = isBeginner ? [...loaded.ui.lessons(origin.mode)] : [];
    this.tutorial = new Tutorial(lessons, () => app.configure({ taught: [...app.settings.taught, taughtKey] }));
  }

  /** A new game starts at once; one that has been played before waits, paused. */
  open(): void {
    this.app.open(this);
    if (this.session.match.tick > 0) this.pause();
    else this.app.sound(this.session.loaded.ui.jingles.start);
    if (this.session.origin.daily) this.app.notify(`The daily challenge for ${this.session.origin.daily}`);
  }

  page(smooth: boolean): Page {
    const hints = this.session.loaded.ui.hints?.(this.session.origin.mode) ?? [];
    return {
      ...this.presentation.page(smooth),
      pad: padOf(this.bindings),
      prompt: this.tutorial.prompt(this.bindings, this.app.byTouch),
      keys: [
        ...hints.map(([shown, label]) => ({ keys: [], shown, label })),
        ...barOf(this.bindings),
        ...(this.pad.runsOn ? [{ keys: ["."], label: "Stop" }] : []),
        { keys: ["p", "escape"], label: "Pause", onPress: () => this.pause() },
      ],
    };
  }

  advance(seconds: number): void {
    const { app, session, presentation } = this;
    const { match } = session;
    const speed = app.settings.speed / 100;
    if (speed < 1) session.origin = marked(session.origin, "slowed");
    if (presentation.presenter.speed === 0) presentation.effects.advance(seconds);
    else presentation.advance(seconds * speed * (presentation.presenter.speed ?? 1), () => this.tick());
    this.tutorial.advance(seconds);

    if (this.ending) {
      this.ending.seconds -= seconds;
      if (this.ending.seconds <= 0) app.open(this.ending.screen);
    } else if (match.result) {
      app.sound(session.loaded.ui.jingles[match.result]);
      const screen = new ResultScreen(app, session, presentation.presenter.recap(match.result), () => app.close(this));
      this.ending = { screen, seconds: ENDING_SECONDS };
    } else if (isFull(match)) {
      app.notify("This game is as long as a run can be. It has been saved, and can be watched.");
      this.pause();
    } else if (match.tick - this.savedTick >= AUTOSAVE_SECONDS * speed * match.rules.ticksPerSecond) {
      this.savedTick = match.tick;
      app.store(() => this.keep());
    }
  }

  key(stroke: KeyStroke): boolean {
    const { presenter } = this.presentation;
    const binding = bindingFor(this.bindings, stroke);
    this.pad.stroke(binding?.action, stroke);
    if (stroke.phase === "up" || this.ending) return binding !== undefined;
    if (binding) {
      this.tutorial.notice(binding.action);
      if (stroke.phase !== "repeat" || binding.repeats) presenter.press?.(binding.action, stroke);
    } else if (stroke.key === ".") {
      this.pad.stop();
    } else {
      return presenter.key?.(stroke) ?? false;
    }
    return true;
  }

  point(pointer: Pointer): void {
    if (!this.ending) this.presentation.presenter.point?.(pointer);
  }

  music(): Music | null {
    return this.ending ? null : this.presentation.presenter.music();
  }

  help(): Help {
    return helpOf(this.session.loaded, this.session.origin.mode, this.app.settings);
  }

  interrupt(): void {
    this.pause();
  }

  /** Keys may have been released, or rebound, while another screen had them. */
  uncover(): void {
    const { loaded, origin } = this.session;
    const { settings } = this.app;
    this.bindings = bindingsOf(loaded, origin.mode, settings);
    this.app.store(() => this.checkClaim());
    this.pad.stop();
    this.pad.latched = settings.latchedKeys;
    this.pad.alwaysHeld = settings.autoFire ? this.bindings.find(({ trigger }) => trigger)?.action : undefined;
  }

  async keep(): Promise<void> {
    const { match, origin, autosave } = this.session;
    const { tick } = match;
    if (!autosave || this.stepping || match.result || tick === this.storedTick) return;
    await this.app.archive.store(autosave, recordRun(match, origin));
    this.storedTick = tick;
    await this.app.archive.prune();
  }

  /** If another copy of the arcade has gone on with this game, playing it here as well is a second try. */
  private async checkClaim(): Promise<void> {
    const { session, app } = this;
    if (!session.autosave || this.storedTick === 0 || (await app.platform.storage.read(session.autosave)) !== null)
      return;
    session.origin = marked(session.origin, "reloaded");
  }

  private tick(): boolean {
    const { match } = this.session;
    if (match.result || isFull(match)) return false;
    this.presentation.presenter.steer?.();
    this.pad.advance(1 / match.rules.ticksPerSecond);
    this.stepping = true;
    const [reason] = match.step(this.commands.splice(0));
    this.stepping = false;
    if (reason) {
      this.app.notify(reason);
      this.app.sound(refusal);
    }
    return true;
  }

  private pause(): void {
    const { app, session } = this;
    if (this.ending) return;
    app.open(pauseScreen(app, session, this.presentation.presenter, () => app.close(this)));
    app.store(() => this.keep());
  }
}
