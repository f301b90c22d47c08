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
import { controlsOf } from "./focus.ts";
import { LongWork } from "./long-work.ts";
import { Party } from "./party.ts";
import type { Platform } from "./platform.ts";
import { ScreenStack } from "./screen-stack.ts";
import { MenuScreen } from "./screens/menu.ts";
import { PlayScreen } from "./screens/play.ts";
import { type Settings, SettingsFile } from "./settings.ts";
import { blip } from "./sounds.ts";
import { Tasks } from "./tasks.ts";
import { useFile } from "./transfer.ts";

/** A longer gap between frames means that the process was stopped: the game pauses instead of catching up. */
const ABSENCE_SECONDS = 2;
const LONGEST_FRAME_SECONDS = 0.25;
const NOTICE_SECONDS = 1.5;
const LETTERS_READ_A_SECOND = 18;

/** What the screens share, and the way in to them. A front end feeds it time and input, and shows its frames. */
export class Arcade implements App {
  readonly archive: Archive;
  readonly party: Party;
  byTouch = false;
  readonly longWork = new LongWork(this);
  private readonly settingsFile: SettingsFile;
  private readonly stack = new ScreenStack();
  private readonly tasks = new Tasks((message) => this.notify(message));
  private readonly doublePress = new DoublePress(this.tasks);
  private clock: number | null = null;
  private notice: { text: string; seconds: number; only?: Screen } = { text: "", seconds: 0 };
  private music: Music | null = null;
  private mutedByFlag: boolean;

  private constructor(readonly platform: Platform) {
    this.archive = new Archive(platform.storage, (message) => this.notify(message));
    this.settingsFile = new SettingsFile(platform.storage);
    this.party = new Party(platform);
    this.mutedByFlag = platform.muted;
  }

  static async open(platform: Platform): Promise<Arcade> {
    const arcade = new Arcade(platform);
    arcade.applySettings(await arcade.settingsFile.load());
    arcade.open(new MenuScreen(arcade));
    return arcade;
  }

  get settings(): Settings {
    return this.mutedByFlag ? { ...this.settingsFile.values, muted: true } : this.settingsFile.values;
  }

  get saveFailure(): string | null {
    return this.archive.failure;
  }

  /** Why any write has failed since the start, be it of a game or of settings. */
  get writeFailure(): string | null {
    return this.tasks.writeFailure;
  }

  get calm(): boolean {
    return this.platform.calm || this.settings.reducedMotion;
  }

  /** Whether frames differ with nobody touching anything. */
  get moving(): boolean {
    return this.stack.top.screen.advance !== undefined || this.screens.some(({ runsCovered }) => runsCovered);
  }

  get screens(): Screen[] {
    return this.stack.screens;
  }

  get atMenu(): boolean {
    return this.screens.length === 1;
  }

  configure(changes: Partial<Settings>): void {
    if (changes.muted !== undefined) this.mutedByFlag = false;
    this.settingsFile.change(changes);
    this.tuneSpeaker();
    this.store(async () => this.applySettings(await this.settingsFile.save()));
  }

  /** The player is back, perhaps from another copy of the arcade that has stored something meanwhile. */
  refresh(): void {
    this.store(async () => this.applySettings(await this.settingsFile.load()));
    this.stack.top.screen.uncover?.();
  }

  open(screen: Screen): void {
    this.stack.push(screen);
  }

  back(): void {
    this.close(this.stack.top.screen);
  }

  goUp(): void {
    const { screen } = this.stack.top;
    if (screen.goUp) screen.goUp();
    else this.close(screen);
  }

  close(screen: Screen): void {
    const closed = this.stack.remove(screen);
    for (const each of closed) this.keepScreen(each);
    if (closed.length > 0) this.stack.top.screen.uncover?.();
  }

  play(session: Session): void {
    this.notice.seconds = 0;
    new PlayScreen(this, session).open();
  }

  notify(message: string, scope: "arcade" | "screen" = "arcade"): void {
    const text = plain(message);
    if (this.notice.seconds <= 0 || text !== this.notice.text) this.platform.speak?.(text);
    const only = scope === "screen" ? this.stack.top.screen : undefined;
    this.notice = { text, seconds: NOTICE_SECONDS + text.length / LETTERS_READ_A_SECOND, only };
  }

  sound(sound: Sound): void {
    this.platform.speaker.play(sound);
  }

  attempt(work: () => Promise<void>): void {
    this.tasks.attempt(work);
  }

  meanwhile(work: () => Promise<void>): void {
    this.tasks.meanwhile(work);
  }

  /** Resolves once all the work so far is done, writes aside. */
  settled(): Promise<void> {
    return this.tasks.settled();
  }

  /** Resolves once keys have a screen to go to: when every attempt is done, or sooner if progress is being shown. */
  ready(): Promise<void> {
    return Promise.race([this.tasks.attempts, this.longWork.shown]);
  }

  withProgress<T>(title: string, job: Job<T>): Promise<T> {
    return this.longWork.run(title, job);
  }

  store(work: () => Promise<void>): Promise<void> {
    return this.tasks.write(work);
  }

  /** Stores all that would be lost if the program ended now. */
  keep(): Promise<void> {
    for (const screen of this.screens) this.keepScreen(screen);
    return this.tasks.writes;
  }

  /** After an error in a screen: back to the menu, keeping what can be kept. */
  recover(message: string): void {
    const firstAboveMenu = this.screens[1];
    if (firstAboveMenu) this.close(firstAboveMenu);
    this.notify(message);
  }

  /** The player has stopped looking. */
  interrupt(): void {
    this.stack.top.screen.interrupt?.();
  }

  /** `now` is in seconds, on the same clock as the keys' times. */
  advance(now: number): void {
    const passed = now - (this.clock ?? now);
    this.clock = now;
    if (passed > ABSENCE_SECONDS) this.interrupt();
    const seconds = passed > ABSENCE_SECONDS ? 0 : Math.min(passed, LONGEST_FRAME_SECONDS);
    this.notice.seconds -= seconds;
    // One of them may close those that are over it.
    for (const screen of this.stack.running) if (this.screens.includes(screen)) screen.advance?.(seconds);

    const { music } = this.stack;
    if (music?.song !== this.music?.song || music?.pace !== this.music?.pace) this.platform.speaker.loop(music);
    this.music = music;
  }

  /** `smooth` asks for motion between ticks, which only a browser can show. */
  frame(smooth: boolean): Frame {
    this.doublePress.frameShown();
    const page = this.stack.withBackground(this.page(smooth), smooth);
    const control = this.stack.top.focus.control(page.panel);
    const colours = this.settings.colourBlind ? colourBlindPalette : palette;
    const { text, seconds, only = this.stack.top.screen } = this.notice;
    return {
      page,
      palette: colours,
      focus: control && idOf(control),
      notice: seconds > 0 && only === this.stack.top.screen ? text : page.prompt,
    };
  }

  /** A key goes to the top screen, then its text field, its shortcuts and its focus. Returns whether any took it. */
  key(stroke: KeyStroke): boolean {
    const { screen, focus } = this.stack.top;
    const isTaken = this.doublePress.isSecondKey(stroke) || screen.key?.(stroke);
    this.party.hear(stroke);
    if (isTaken) return true;
    if (stroke.phase === "up") return false;
    const page = this.page(false);
    if (page.panel && focus.type(page.panel, stroke)) return true;

    const shortcut = page.keys.find(({ keys, onPress }) => onPress && keys.includes(stroke.key));
    const hotkeyed = controlsOf(page).find((control) => "key" in control && control.key === stroke.key);
    const attemptsBefore = this.tasks.attemptsBegun;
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
    if (chooses && this.tasks.attemptsBegun > attemptsBefore) this.doublePress.ignoreUntilShown(stroke);
    return true;
  }

  /** A front end asks this as a click or a tap begins, and ignores the whole of one that does not count. */
  countsClick(click: Click): boolean {
    const page = this.page(false);
    const control = page.panel && controlsOf(page).find((each) => idOf(each) === click.control);
    const inDialog = control !== undefined && "onPress" in control;
    return !this.doublePress.isSecondClick(click, this.stack.top.screen, inDialog);
  }

  /** Pasted text goes into a text field, and nowhere else. */
  paste(text: string): void {
    const { panel } = this.page(false);
    if (panel) this.stack.top.focus.type(panel, { key: "", text: plain(text.trim()), phase: "tap", time: 0 });
  }

  /** A dropped file goes to the topmost screen that takes files; without one, it opens as what it is. */
  drop(file: TextFile): Promise<void> {
    this.doublePress.forgetClick();
    const { screens } = this;
    const index = screens.findLastIndex((screen) => screen.openFile);
    const [taker, cover] = index < 0 ? [] : screens.slice(index);
    if (!taker) return import("./open-file.ts").then(({ openFile }) => openFile(this, file));
    if (cover) this.close(cover);
    return useFile(file, () => taker.openFile?.(file));
  }

  point(pointer: Pointer): void {
    this.stack.top.screen.point?.(pointer);
  }

  focusOn(id: string): void {
    this.stack.top.focus.id = id;
    this.stack.top.screen.focused?.(id);
  }

  /** The top screen's page, with the keys that work everywhere. */
  private page(smooth: boolean): Page {
    const page = this.stack.top.screen.page(smooth);
    const typing = this.stack.top.focus.control(page.panel)?.type === "field";
    const isTaken = (key: string): boolean => page.keys.some(({ keys }) => keys.includes(key));
    const common = typing ? [] : commonKeys(this, () => this.keep()).filter(({ keys }) => !keys.some(isTaken));
    return { ...page, keys: [...page.keys, ...common] };
  }

  private keepScreen(screen: Screen): void {
    const { keep } = screen;
    if (keep) this.store(() => keep.call(screen));
  }

  private applySettings(trouble: string | null): void {
    if (trouble) this.notify(trouble);
    this.tuneSpeaker();
  }

  private tuneSpeaker(): void {
    const { music, effects, muted } = this.settings;
    this.platform.speaker.setVolumes(muted ? { music: 0, effects: 0 } : { music: music / 100, effects: effects / 100 });
  }
}
