import { check } from "../../core/schema.ts";
import type { Binding } from "../../games/cabinet.ts";
import { marked, recordRun } from "../../runs/run.ts";
import { isFull } from "../../runs/run-file.ts";
import type { Music } from "../../stage/audio.ts";
import type { KeyStroke, Pointer } from "../../stage/input.ts";
import type { Help, Page, Screen } from "../../stage/screen.ts";
import type { House, Session } from "../house.ts";
import { KeyPad } from "../key-pad.ts";
import { barOf, bindingFor, bindingsOf, courseOf, helpOf, padOf } from "../keymap.ts";
import { Show } from "../show.ts";
import { refusal } from "../sounds.ts";
import { Tutor } from "../tutor.ts";
import { pauseScreen } from "./pause.ts";
import { ResultScreen } from "./result.ts";

/** A little under ten, so that the write has landed by the tenth second. */
const AUTOSAVE_SECONDS = 9;
/** A game that is taken up later than this is no place for first lessons. */
const LESSON_SECONDS = 30;
/** The last blow is left to play out before the result covers it. */
const ENDING_SECONDS = 1.2;

export class PlayScreen implements Screen {
  private readonly show: Show;
  private readonly pad = new KeyPad();
  private readonly tutor: Tutor;
  private bindings: Binding[] = [];
  private readonly commands: unknown[] = [];
  /** The tick that is safely on the shelf, and the tick at which a save was last asked for. */
  private storedTick: number;
  private savedTick: number;
  private ending: { screen: ResultScreen; seconds: number } | null = null;
  /** True during a tick. If it stays true the rules threw, and what they left must not replace a good save. */
  private stepping = false;

  constructor(
    private readonly house: House,
    private readonly session: Session,
  ) {
    const { machine, match, origin } = session;
    this.storedTick = session.stored ? match.tick : 0;
    this.savedTick = match.tick;
    this.uncover();

    const send = (command: unknown): void =>
      void this.commands.push(check(match.rules.commandSchema, command, "command"));
    this.show = new Show({
      cabinet: machine.cabinet,
      match,
      house,
      bindings: () => this.bindings,
      hands: { pad: this.pad, send, tried: (action) => this.tutor.notice(action) },
    });

    const course = courseOf(machine, origin.mode);
    const isBeginner =
      match.tick < LESSON_SECONDS * match.rules.ticksPerSecond && !house.settings.taught.includes(course);
    const lessons = isBeginner ? [...machine.cabinet.lessons(origin.mode)] : [];
    this.tutor = new Tutor(lessons, () => house.configure({ taught: [...house.settings.taught, course] }));
  }

  /** A new game starts at once; one that has been played before waits, paused. */
  open(): void {
    this.house.open(this);
    if (this.session.match.tick > 0) this.pause();
    else this.house.sound(this.session.machine.cabinet.jingles.start);
    if (this.session.origin.daily) this.house.notify(`The daily challenge for ${this.session.origin.daily}`);
  }

  page(smooth: boolean): Page {
    const hints = this.session.machine.cabinet.hints?.(this.session.origin.mode) ?? [];
    return {
      ...this.show.page(smooth),
      pad: padOf(this.bindings),
      prompt: this.tutor.prompt(this.bindings, this.house.byTouch),
      keys: [
        ...hints.map(([shown, label]) => ({ keys: [], shown, label })),
        ...barOf(this.bindings),
        ...(this.pad.runsOn ? [{ keys: ["."], label: "Stop" }] : []),
        { keys: ["p", "escape"], label: "Pause", onPress: () => this.pause() },
      ],
    };
  }

  advance(seconds: number): void {
    const { house, session, show } = this;
    const { match } = session;
    const speed = house.settings.speed / 100;
    if (speed < 1) session.origin = marked(session.origin, "slowed");
    if (show.presenter.speed === 0) show.effects.advance(seconds);
    else show.advance(seconds * speed * (show.presenter.speed ?? 1), () => this.tick());
    this.tutor.advance(seconds);

    if (this.ending) {
      this.ending.seconds -= seconds;
      if (this.ending.seconds <= 0) house.open(this.ending.screen);
    } else if (match.result) {
      house.sound(session.machine.cabinet.jingles[match.result]);
      const screen = new ResultScreen(house, session, show.presenter.recap(match.result), () => house.close(this));
      this.ending = { screen, seconds: ENDING_SECONDS };
    } else if (isFull(match)) {
      house.notify("This game is as long as a run can be. It has been saved, and can be watched.");
      this.pause();
    } else if (match.tick - this.savedTick >= AUTOSAVE_SECONDS * speed * match.rules.ticksPerSecond) {
      this.savedTick = match.tick;
      house.store(() => this.keep());
    }
  }

  key(stroke: KeyStroke): boolean {
    const { presenter } = this.show;
    const binding = bindingFor(this.bindings, stroke);
    this.pad.stroke(binding?.action, stroke);
    if (stroke.phase === "up" || this.ending) return binding !== undefined;
    if (binding) {
      this.tutor.notice(binding.action);
      if (stroke.phase !== "repeat" || binding.repeats) presenter.press?.(binding.action, stroke);
    } else if (stroke.key === ".") {
      this.pad.stop();
    } else {
      return presenter.key?.(stroke) ?? false;
    }
    return true;
  }

  point(pointer: Pointer): void {
    if (!this.ending) this.show.presenter.point?.(pointer);
  }

  music(): Music | null {
    return this.ending ? null : this.show.presenter.music();
  }

  help(): Help {
    return helpOf(this.session.machine, this.session.origin.mode, this.house.settings);
  }

  interrupt(): void {
    this.pause();
  }

  /** Keys may have been released, or rebound, while another screen had them. */
  uncover(): void {
    const { machine, origin } = this.session;
    const { settings } = this.house;
    this.bindings = bindingsOf(machine, origin.mode, settings);
    this.house.store(() => this.checkClaim());
    this.pad.stop();
    this.pad.latched = settings.latchedKeys;
    this.pad.alwaysHeld = settings.autoFire ? this.bindings.find(({ trigger }) => trigger)?.action : undefined;
  }

  async keep(): Promise<void> {
    const { match, origin, autosave } = this.session;
    const { tick } = match;
    if (!autosave || this.stepping || match.result || tick === this.storedTick) return;
    await this.house.archive.store(autosave, recordRun(match, origin));
    this.storedTick = tick;
    await this.house.archive.prune();
  }

  /** If another copy of the arcade has gone on with this game, playing it here as well is a second try. */
  private async checkClaim(): Promise<void> {
    const { session, house } = this;
    if (!session.autosave || this.storedTick === 0 || (await house.host.shelf.read(session.autosave)) !== null) return;
    session.origin = marked(session.origin, "reloaded");
  }

  private tick(): boolean {
    const { match } = this.session;
    if (match.result || isFull(match)) return false;
    this.show.presenter.steer?.();
    this.pad.advance(1 / match.rules.ticksPerSecond);
    this.stepping = true;
    const [reason] = match.step(this.commands.splice(0));
    this.stepping = false;
    if (reason) {
      this.house.notify(reason);
      this.house.sound(refusal);
    }
    return true;
  }

  private pause(): void {
    const { house, session } = this;
    if (this.ending) return;
    house.open(pauseScreen(house, session, this.show.presenter, () => house.close(this)));
    house.store(() => this.keep());
  }
}
