import { botDevice } from "../../core/bots.ts";
import { range } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import { type Offer, offerIn } from "../../core/offer.ts";
import { check } from "../../core/schema.ts";
import type { Binding } from "../../games/ui.ts";
import { marked, modePlayed } from "../../runs/run.ts";
import type { Music } from "../../stage/audio.ts";
import type { KeyStroke, Pointer } from "../../stage/input.ts";
import type { Portrait } from "../../stage/portrait.ts";
import type { Help, Page, Screen } from "../../stage/screen.ts";
import type { App, Session } from "../app.ts";
import { Autosave } from "../autosave.ts";
import { LocalDriver } from "../drivers.ts";
import { FieldGuide } from "../field-guide.ts";
import { KeyPad } from "../key-pad.ts";
import { barOf, bindingFor, bindingsOf, helpOf, modeKey, padOf } from "../keymap.ts";
import { Presentation } from "../presentation.ts";
import { refusal } from "../sounds.ts";
import { Tutorial } from "../tutorial.ts";
import { confirm } from "./dialogs.ts";
import { offerScreen } from "./offer.ts";
import { pauseScreen } from "./pause.ts";
import { ResultScreen } from "./result.ts";

/** Bots play the other seats. */
const PLAYER_SEAT = 0;
/** A game that is taken up later than this is no place for first lessons. */
const LESSON_SECONDS = 30;
/** The last blow is left to play out before the result covers it. */
const ENDING_SECONDS = 1.2;

/** Shows a game that is being played, and gives the player's keys and pointer to their seat's presenter. */
export class PlayScreen implements Screen {
  private readonly mode: string;
  private readonly guide: FieldGuide;
  private readonly driver: LocalDriver;
  private readonly autosave: Autosave;
  private readonly presentation: Presentation;
  private readonly pad = new KeyPad();
  private readonly tutorial: Tutorial;
  private bindings: Binding[] = [];
  /** What the presenter has sent since the last tick. */
  private readonly commands: object[] = [];
  /** The first refusal since the last frame: a whole drag of them is told once. */
  private refused: string | null = null;
  private ending: { screen: ResultScreen; seconds: number } | null = null;

  constructor(
    private readonly app: App,
    private readonly session: Session,
  ) {
    const { loaded, match, origin } = session;
    this.mode = modePlayed(origin);
    this.guide = new FieldGuide(app, loaded, this.mode);
    const devices = range(match.seats).map((seat) =>
      seat === PLAYER_SEAT ? () => this.takeCommands() : botDevice(loaded.game, "auto", match.seed, seat),
    );
    this.driver = new LocalDriver(match, devices, (seat, reason) => {
      if (seat === PLAYER_SEAT) this.refused ??= reason;
    });
    this.autosave = new Autosave(app, session, () => (this.driver.intact ? this.matchToStore() : null));
    this.uncover();

    const send = (command: unknown): void =>
      void this.commands.push(check(match.rules.commandSchema, command, "command"));
    this.presentation = new Presentation({
      ui: loaded.ui,
      match,
      seat: PLAYER_SEAT,
      app,
      bindings: () => this.bindings,
      input: {
        pad: this.pad,
        send,
        confirm: (...question) => confirm(app, ...question),
        tried: (action) => this.tutorial.notice(action),
      },
    });

    const taughtKey = modeKey(loaded, this.mode);
    const isBeginner =
      match.tick < LESSON_SECONDS * match.rules.ticksPerSecond && !app.settings.taught.includes(taughtKey);
    const lessons = isBeginner ? [...loaded.ui.lessons(this.mode)] : [];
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
    const hints = this.session.loaded.ui.hints?.(this.mode) ?? [];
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
    const { app, session, presentation, driver } = this;
    const { match } = session;
    const speed = app.settings.speed / 100;
    if (speed < 1) session.origin = marked(session.origin, "slowed");
    if (presentation.presenter.speed === 0) presentation.effects.advance(seconds);
    else presentation.advance(seconds * speed * (presentation.presenter.speed ?? 1), driver);
    this.tutorial.advance(seconds);
    if (this.refused) {
      app.notify(this.refused);
      app.sound(refusal);
      this.refused = null;
    }

    if (this.ending) {
      this.ending.seconds -= seconds;
      if (this.ending.seconds <= 0) app.open(this.ending.screen);
    } else if (match.result) {
      app.sound(session.loaded.ui.jingles[match.result]);
      session.onEnd?.(match);
      const recap = presentation.presenter.recap(match.result, match.standing.cause);
      const screen = new ResultScreen(app, session, recap, () => app.close(this));
      this.ending = { screen, seconds: ENDING_SECONDS };
    } else if (driver.full) {
      app.notify(`${driver.full} It can be saved and watched.`);
      this.pause();
    } else {
      this.autosave.advance(seconds);
      this.guide.meet(presentation.presenter.met?.() ?? []);
      // An answer that is still waiting for its tick must not be asked for again.
      const offer = this.commands.length === 0 && offerIn(match.viewFor(PLAYER_SEAT));
      if (offer) this.showOffer(offer);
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
    return helpOf(this.session.loaded, this.mode, this.app.settings);
  }

  interrupt(): void {
    this.pause();
  }

  /** Keys may have been released, or rebound, while another screen had them. */
  uncover(): void {
    const { loaded } = this.session;
    const { settings } = this.app;
    // The result was closed from over it, and a game that has ended has nothing to go back to.
    if (this.ending && this.ending.seconds <= 0) this.app.close(this);
    this.bindings = bindingsOf(loaded, this.mode, settings);
    this.app.store(() => this.autosave.markIfContinuedElsewhere());
    this.pad.stop();
    this.pad.latched = settings.latchedKeys;
    this.pad.alwaysHeld = settings.autoFire ? this.bindings.find(({ trigger }) => trigger)?.action : undefined;
  }

  keep(): Promise<void> {
    return this.autosave.save();
  }

  private showOffer(offer: Offer): void {
    const { app, guide, presentation, session } = this;
    guide.meet(offer.options.map(({ id }) => id));
    const screen = offerScreen(app, offer, {
      portrait(id): Portrait | undefined {
        const look = presentation.presenter.portrait?.(id) ?? guide.entry(id)?.look;
        return look && { art: session.loaded.ui.art, look };
      },
      choose: (option) => void this.commands.push({ type: "choose", option }),
      pause: () => this.pause(),
    });
    app.open(screen);
    app.store(() => this.keep());
  }

  private takeCommands(): object[] {
    this.presentation.presenter.steer?.();
    this.pad.advance(1 / this.driver.match.rules.ticksPerSecond);
    return this.commands.splice(0);
  }

  private matchToStore(): Match {
    return this.driver.matchWith(PLAYER_SEAT, [...this.commands, ...(this.presentation.presenter.heldBack?.() ?? [])]);
  }

  private pause(): void {
    const { app, session } = this;
    if (this.ending) return;
    const { presenter } = this.presentation;
    app.open(
      pauseScreen(
        app,
        session,
        presenter,
        () => this.matchToStore(),
        () => app.close(this),
      ),
    );
    app.store(() => this.keep());
  }
}
