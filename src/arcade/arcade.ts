import { messageOf, Problem } from "../core/problem.ts";
import { Archive } from "../runs/archive.ts";
import type { Job } from "../runs/job.ts";
import type { Music, Sound } from "../stage/audio.ts";
import type { KeyStroke, Pointer } from "../stage/input.ts";
import { colourBlindPalette, palette } from "../stage/palette.ts";
import type { Frame, Page, Screen } from "../stage/screen.ts";
import type { TextFile } from "../stage/storage.ts";
import { activate, idOf } from "../stage/widget.ts";
import { plain } from "../stage/words.ts";
import type { App, Session } from "./app.ts";
import { commonKeys } from "./common-keys.ts";
import { type Click, DoublePress } from "./double-press.ts";
import { controlsOf, Focus } from "./focus.ts";
import { Cancelled, LongWork } from "./long-work.ts";
import { openFile } from "./open-file.ts";
import type { Platform } from "./platform.ts";
import { MenuScreen } from "./screens/menu.ts";
import { PlayScreen } from "./screens/play.ts";
import { type Settings, SettingsFile } from "./settings.ts";
import { blip } from "./sounds.ts";
import { useFile } from "./transfer.ts";

/** A longer gap between frames means that the process was stopped: the game pauses instead of catching up. */
const ABSENCE_SECONDS = 2;
const LONGEST_FRAME_SECONDS = 0.25;
const NOTICE_SECONDS = 1.5;
const LETTERS_READ_A_SECOND = 18;

/** The stack of screens, and all that they share. A front end feeds it time and input, and shows its frames. */
export class Arcade implements App {
  readonly archive: Archive;
  /** Why something could not be stored, if that has happened. */
  storageFailure: string | null = null;
  byTouch = false;
  readonly longWork = new LongWork(this);
  private readonly settingsFile: SettingsFile;
  private readonly layers: { screen: Screen; focus: Focus }[] = [];
  private readonly doublePress = new DoublePress();
  private clock: number | null = null;
  private notice = { text: "", seconds: 0 };
  private music: Music | null = null;
  private writes: Promise<void> = Promise.resolve();
  /** Attempts, and the work that goes on meanwhile. */
  private begun: Promise<void> = Promise.resolve();
  private attempts: Promise<void> = Promise.resolve();
  private attemptsUnderWay = 0;
  private mutedByFlag: boolean;

  private constructor(readonly platform: Platform) {
    this.archive = new Archive(platform.storage, (message) => this.notify(message));
    this.settingsFile = new SettingsFile(platform.storage);
    this.mutedByFlag = platform.muted;
  }

  static async open(platform: Platform): Promise<Arcade> {
    const arcade = new Arcade(platform);
    arcade.takeSettings(await arcade.settingsFile.load());
    arcade.open(new MenuScreen(arcade));
    return arcade;
  }

  get settings(): Settings {
    return this.mutedByFlag ? { ...this.settingsFile.values, muted: true } : this.settingsFile.values;
  }

  get saveFailure(): string | null {
    return this.archive.failure;
  }

  get calm(): boolean {
    return this.platform.calm || this.settings.reducedMotion;
  }

  /** Whether frames differ with nobody touching anything. */
  get moving(): boolean {
    return this.top.screen.advance !== undefined;
  }

  /** From the menu up. */
  get screens(): Screen[] {
    return this.layers.map(({ screen }) => screen);
  }

  get atMenu(): boolean {
    return this.layers.length === 1;
  }

  configure(changes: Partial<Settings>): void {
    if (changes.muted !== undefined) this.mutedByFlag = false;
    this.settingsFile.change(changes);
    this.tuneSpeaker();
    this.store(async () => this.takeSettings(await this.settingsFile.save()));
  }

  /** The player is back, perhaps from another copy of the arcade that has stored something meanwhile. */
  refresh(): void {
    this.store(async () => this.takeSettings(await this.settingsFile.load()));
    this.top.screen.uncover?.();
  }

  open(screen: Screen): void {
    this.layers.push({ screen, focus: new Focus() });
  }

  back(): void {
    this.close(this.top.screen);
  }

  goUp(): void {
    const { screen } = this.top;
    if (screen.goUp) screen.goUp();
    else this.close(screen);
  }

  close(screen: Screen): void {
    const index = this.layers.findIndex((layer) => layer.screen === screen);
    // The menu, at the bottom, never closes.
    if (index < 1) return;
    for (const closed of this.layers.splice(index).reverse()) this.keepScreen(closed.screen);
    this.top.screen.uncover?.();
  }

  play(session: Session): void {
    this.notice.seconds = 0;
    new PlayScreen(this, session).open();
  }

  notify(message: string): void {
    const text = plain(message);
    if (this.notice.seconds <= 0 || text !== this.notice.text) this.platform.speak?.(text);
    this.notice = { text, seconds: NOTICE_SECONDS + text.length / LETTERS_READ_A_SECOND };
  }

  sound(sound: Sound): void {
    this.platform.speaker.play(sound);
  }

  attempt(work: () => Promise<void>): void {
    this.attemptsUnderWay++;
    const ended = this.meanwhile(work).finally(() => this.attemptsUnderWay--);
    this.attempts = Promise.all([this.attempts, ended]).then(() => {});
  }

  meanwhile(work: () => Promise<void>): Promise<void> {
    // After the writes so far, so that a list shows what has just been stored.
    const done = this.writes.then(work).catch((error: unknown) => {
      if (error instanceof Problem) this.notify(error.message);
      else if (!(error instanceof Cancelled)) throw error;
    });
    this.begun = Promise.all([this.begun, done]).then(() => {});
    return done;
  }

  /** Resolves once all that has been attempted so far is done. */
  async settled(): Promise<void> {
    // An attempt may begin another.
    for (let awaited: unknown; awaited !== this.begun; ) {
      awaited = this.begun;
      await awaited;
    }
  }

  /** Resolves once keys have a screen to go to: when every attempt is done, or sooner if progress is being shown. */
  ready(): Promise<void> {
    return Promise.race([this.attempts, this.longWork.shown]);
  }

  withProgress<T>(title: string, job: Job<T>): Promise<T> {
    return this.longWork.run(title, job);
  }

  store(work: () => Promise<void>): Promise<void> {
    this.writes = this.writes.then(work).catch((error: unknown) => {
      if (!this.storageFailure) this.notify(`Cannot save, but you can play on. ${messageOf(error)}`);
      this.storageFailure = messageOf(error);
    });
    return this.writes;
  }

  /** Stores all that would be lost if the program ended now. */
  keep(): Promise<void> {
    for (const { screen } of this.layers) this.keepScreen(screen);
    return this.writes;
  }

  /** After an error in a screen: back to the menu, keeping what can be kept. */
  recover(message: string): void {
    const firstAboveMenu = this.layers[1]?.screen;
    if (firstAboveMenu) this.close(firstAboveMenu);
    this.notify(message);
  }

  /** The player has stopped looking. */
  interrupt(): void {
    this.top.screen.interrupt?.();
  }

  /** `now` is in seconds, on the same clock as the strokes. */
  advance(now: number): void {
    const passed = now - (this.clock ?? now);
    this.clock = now;
    if (passed > ABSENCE_SECONDS) this.interrupt();
    const seconds = passed > ABSENCE_SECONDS ? 0 : Math.min(passed, LONGEST_FRAME_SECONDS);
    this.notice.seconds -= seconds;
    this.top.screen.advance?.(seconds);

    const music = this.layers.findLast(({ screen }) => screen.music)?.screen.music?.() ?? null;
    if (music?.song !== this.music?.song || music?.pace !== this.music?.pace) this.platform.speaker.loop(music);
    this.music = music;
  }

  frame(smooth: boolean): Frame {
    if (this.attemptsUnderWay === 0) this.doublePress.answered();
    const own = this.page(smooth);
    let page = own;
    for (const { screen } of this.layers.slice(0, -1).reverse()) {
      if (page.playfield) break;
      const { playfield, top, bottom } = screen.page(smooth);
      page = { ...own, playfield, top, bottom };
    }
    const control = this.top.focus.control(page.panel);
    const colours = this.settings.colourBlind ? colourBlindPalette : palette;
    return {
      page,
      palette: colours,
      focus: control && idOf(control),
      notice: this.notice.seconds > 0 ? this.notice.text : page.prompt,
    };
  }

  /** Returns whether the stroke meant anything. */
  key(stroke: KeyStroke): boolean {
    const { screen, focus } = this.top;
    if (this.doublePress.isSecondKey(stroke) || screen.key?.(stroke)) return true;
    if (stroke.phase === "up") return false;
    const page = this.page(false);
    if (page.panel && focus.type(page.panel, stroke)) return true;

    const shortcut = page.keys.find(({ keys, onPress }) => onPress && keys.includes(stroke.key));
    const hotkeyed = controlsOf(page).find((control) => "key" in control && control.key === stroke.key);
    const { attempts } = this;
    const focusedBefore = focus.id;
    if (shortcut || hotkeyed) {
      if (stroke.phase === "repeat" && !shortcut?.repeats) return true;
      if (shortcut) shortcut.onPress?.();
      else if (hotkeyed) activate(hotkeyed);
    } else if (!page.panel || !focus.key(page.panel, stroke)) {
      return false;
    }
    if (!page.panel) return true;
    if (focus.id !== undefined && focus.id !== focusedBefore) screen.focused?.(focus.id);
    this.sound(blip);
    const chooses = hotkeyed ? stroke.key !== "escape" : ["enter", "space"].includes(stroke.key);
    if (chooses && this.attempts !== attempts) this.doublePress.awaitAnswer(stroke);
    return true;
  }

  /** A front end asks this as a click or a tap begins, and ignores the whole of one that does not count. */
  countsClick(click: Click): boolean {
    const page = this.page(false);
    const control = page.panel && controlsOf(page).find((each) => idOf(each) === click.control);
    const onButton = control !== undefined && "onPress" in control;
    return !this.doublePress.isSecondClick(click, this.top.screen, onButton, this.attemptsUnderWay > 0);
  }

  /** Pasted text goes into a text field, and nowhere else. */
  paste(text: string): void {
    const { panel } = this.page(false);
    if (panel) this.top.focus.type(panel, { key: "", text: plain(text.trim()), phase: "tap", time: 0 });
  }

  /** A dropped file goes to the topmost screen that takes files; without one, it opens as what it is. */
  drop(file: TextFile): Promise<void> {
    this.doublePress.forgetClick();
    const index = this.layers.findLastIndex(({ screen }) => screen.openFile);
    const [taker, cover] = index < 0 ? [] : this.layers.slice(index);
    if (!taker) return openFile(this, file);
    if (cover) this.close(cover.screen);
    return useFile(file, () => taker.screen.openFile?.(file));
  }

  point(pointer: Pointer): void {
    this.top.screen.point?.(pointer);
  }

  focusOn(id: string): void {
    this.top.focus.id = id;
    this.top.screen.focused?.(id);
  }

  private get top(): Arcade["layers"][number] {
    const top = this.layers.at(-1);
    if (!top) throw new Error("The arcade has no screen");
    return top;
  }

  /** The top screen's page, with the keys that work everywhere. */
  private page(smooth: boolean): Page {
    const page = this.top.screen.page(smooth);
    const typing = this.top.focus.control(page.panel)?.type === "field";
    const taken = page.keys.flatMap(({ keys }) => keys);
    const common = typing
      ? []
      : commonKeys(this, () => this.keep()).filter(({ keys }) => !keys.some((key) => taken.includes(key)));
    return { ...page, keys: [...page.keys, ...common] };
  }

  private keepScreen(screen: Screen): void {
    const { keep } = screen;
    if (keep) this.store(() => keep.call(screen));
  }

  private takeSettings(trouble: string | null): void {
    if (trouble) this.notify(trouble);
    this.tuneSpeaker();
  }

  private tuneSpeaker(): void {
    const { music, effects, muted } = this.settings;
    this.platform.speaker.setVolumes(muted ? { music: 0, effects: 0 } : { music: music / 100, effects: effects / 100 });
  }
}
