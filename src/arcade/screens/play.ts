import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import type { Offer } from "../../core/offer.ts";
import type { Result } from "../../core/rules.ts";
import { seated } from "../../core/seats.ts";
import type { Binding, Presenter } from "../../games/ui.ts";
import { isFirstTry, marked, modePlayed, type Origin } from "../../runs/run.ts";
import type { Music } from "../../stage/audio.ts";
import type { KeyStroke, Pointer } from "../../stage/input.ts";
import type { Portrait } from "../../stage/portrait.ts";
import type { Help, Page, Screen } from "../../stage/screen.ts";
import type { App, Session } from "../app.ts";
import { Autosave } from "../autosave.ts";
import { driveLocally, type LiveDriver } from "../drivers.ts";
import { FieldGuide } from "../field-guide.ts";
import { barOf, bindingFor, bindingsOf, helpOf, modeKey, padOf } from "../keymap.ts";
import { Offers } from "../offers.ts";
import { Person } from "../person.ts";
import { type Place, Presentation } from "../presentation.ts";
import type { Race } from "../race.ts";
import { refusal } from "../sounds.ts";
import { Tutorial } from "../tutorial.ts";
import { confirm } from "./dialogs.ts";
import { offerScreen } from "./offer.ts";
import { pauseScreen } from "./pause.ts";
import { ResultScreen } from "./result.ts";

/** A game that is taken up later than this is no place for first lessons. */
const LESSON_SECONDS = 30;
/** The last blow is left to play out before the result covers it. */
const ENDING_SECONDS = 1.2;

function termsOfDaily(origin: Origin): string {
  const name = `daily challenge for ${origin.daily}`;
  if (isFirstTry(origin)) return `Your first try at the ${name}. It counts`;
  const isLater = origin.firstTry !== undefined || origin.marks.includes("practice");
  return isLater ? `Practice: only a first try counts in the ${name}` : `The ${name}`;
}

/** Shows a game that is being played, and gives each key and the pointer to the person whose it is. */
export class PlayScreen implements Screen {
  private readonly mode: string;
  private readonly guide: FieldGuide;
  private readonly people: Person[];
  private readonly driver: LiveDriver;
  private readonly autosave: Autosave;
  private readonly presentation: Presentation;
  private readonly offers: Offers;
  private readonly tutorial: Tutorial;
  private ending: { screen: ResultScreen; seconds: number } | null = null;
  private race: Race | undefined;

  constructor(
    private readonly app: App,
    private readonly session: Session,
  ) {
    const { loaded, match, origin } = session;
    this.mode = modePlayed(origin);
    this.guide = new FieldGuide(app, loaded, this.mode);
    this.people = session.seats.map((seat, index) => new Person(seat, match, () => this.presenterOf(index)));
    this.driver = session.drive?.(this.people) ?? driveLocally(loaded.game, match, this.people);
    this.autosave = new Autosave(app, session, () => (this.driver.intact ? this.matchToStore() : null));
    this.offers = new Offers(app, match, this.people, (...offer) => this.cards(...offer));
    this.uncover();

    const [first = { bindings: () => [] }, ...beside] = this.people.map((person) => this.placeOf(person));
    this.presentation = new Presentation({ ui: loaded.ui, match, app, ...first, beside });

    const taughtKey = modeKey(loaded, this.mode);
    const isBeginner =
      this.people.length > 0 &&
      match.tick < LESSON_SECONDS * match.rules.ticksPerSecond &&
      !app.settings.taught.includes(taughtKey);
    const lessons = isBeginner ? [...loaded.ui.lessons(this.mode)] : [];
    this.tutorial = new Tutorial(lessons, () => app.configure({ taught: [...app.settings.taught, taughtKey] }));
  }

  get runsCovered(): boolean {
    return !this.driver.waits;
  }

  /** A new game starts at once; one that has been played before waits, paused. */
  open(): void {
    this.app.open(this);
    if (this.session.match.tick > 0 && this.driver.waits) this.pause();
    else this.app.sound(this.session.loaded.ui.jingles.start);
    const { daily, ghost } = this.session.origin;
    if (daily) this.app.notify(termsOfDaily(this.session.origin));
    if (ghost) this.app.meanwhile(() => this.joinRace(ghost));
  }

  page(smooth: boolean): Page {
    const hints = this.session.loaded.ui.hints?.(this.mode) ?? [];
    const page: Page = {
      ...this.presentation.page(smooth),
      pad: padOf(this.bindings),
      prompt: this.tutorial.prompt(this.bindings, this.app.byTouch),
      keys: [
        ...hints.map(([shown, label]) => ({ keys: [], shown, label })),
        ...barOf(this.bindings),
        ...(this.people.some(({ pad }) => pad.runsOn) ? [{ keys: ["."], label: "Stop" }] : []),
        { keys: ["p", "escape"], label: "Pause", onPress: () => this.pause() },
      ],
    };
    return this.race?.onto(page, smooth ? this.driver.fraction : 1) ?? page;
  }

  advance(seconds: number): void {
    const { app, session, presentation, driver } = this;
    // Whatever covers a game that goes on has the keys, and so hears their releases.
    if (this.cover) this.letGo();
    const speed = driver.waits ? app.settings.speed / 100 : 1;
    const pace = driver.waits ? (presentation.presenter.speed ?? 1) : 1;
    if (speed < 1) session.origin = marked(session.origin, "slowed");
    if (pace === 0) presentation.effects.advance(seconds);
    else presentation.advance(seconds * speed * pace, driver);
    // A lesson stands where a high banner does, so it waits for that to go.
    if (!presentation.effects.banner?.high) this.tutorial.advance(seconds);
    for (const person of this.people) this.tellRefusal(person);
    this.offers.withdrawIfSettled();

    const result = session.match.resultFor(this.people[0]?.seat ?? 0);
    if (this.ending) {
      const wasPlayingOut = this.ending.seconds > 0;
      this.ending.seconds -= seconds;
      if (wasPlayingOut && this.ending.seconds <= 0) app.open(this.ending.screen);
    } else if (result) {
      this.end(result);
    } else if (driver.full) {
      app.notify(`${driver.full} It can be saved and watched.`);
      this.pause();
    } else {
      this.autosave.advance(seconds);
      this.guide.meet(presentation.presenter.met?.() ?? []);
      if (!this.cover) this.offers.showNext(!driver.waits);
    }
  }

  key(stroke: KeyStroke): boolean {
    const [person] = this.people;
    if (!person) return false;
    if (this.ending) return bindingFor(person.bindings, stroke) !== undefined;
    const action = person.key(stroke);
    if (stroke.phase === "up") return action !== undefined;
    if (action) this.tutorial.notice(action);
    else if (stroke.key === ".") person.pad.stop();
    else return this.presentation.presenter.key?.(stroke) ?? false;
    return true;
  }

  point(pointer: Pointer): void {
    if (!this.ending && this.people.length > 0) this.presentation.presenter.point?.(pointer);
  }

  music(): Music | null {
    return this.ending ? null : this.presentation.presenter.music();
  }

  help(): Help {
    return helpOf(this.session.loaded, this.mode, this.app.settings);
  }

  interrupt(): void {
    if (this.driver.waits) this.pause();
    else this.letGo();
  }

  /** Keys may have been released, or rebound, while another screen had them. */
  uncover(): void {
    const { loaded } = this.session;
    const { settings } = this.app;
    // The result was closed from over it, and a game that has ended has nothing to go back to.
    if (this.ending && this.ending.seconds <= 0) this.app.close(this);
    for (const person of this.people) person.sit(bindingsOf(loaded, this.mode, settings), settings);
    this.app.store(() => this.autosave.markIfContinuedElsewhere());
  }

  keep(): Promise<void> {
    return this.autosave.save();
  }

  private get bindings(): Binding[] {
    return this.people[0]?.bindings ?? [];
  }

  /** The screen that has opened over this one, if any. */
  private get cover(): Screen | undefined {
    const { screens } = this.app;
    return screens[screens.indexOf(this) + 1];
  }

  private presenterOf(index: number): Presenter {
    return at(this.presentation.presenters, index);
  }

  private placeOf(person: Person): Place {
    return {
      seat: person.seat,
      bindings: () => person.bindings,
      input: {
        pad: person.pad,
        send: (command) => person.send(command),
        confirm: (...question) => confirm(this.app, ...question),
        tried: (action) => this.tutorial.notice(action),
      },
    };
  }

  private async joinRace(ghost: string): Promise<void> {
    this.race = await (await import("../race.ts")).Race.join(this.session, ghost);
  }

  private letGo(): void {
    for (const { pad } of this.people) pad.stop();
  }

  private tellRefusal(person: Person): void {
    const reason = person.takeRefusal();
    if (!reason) return;
    this.app.notify(reason, "screen");
    this.app.sound(refusal);
  }

  private end(result: Result): void {
    const { app, session, cover } = this;
    const { match, loaded } = session;
    if (cover) app.close(cover);
    app.sound(loaded.ui.jingles[result]);
    session.onEnd?.(match);
    const recap = this.presentation.presenter.recap(result, match.standingFor(this.people[0]?.seat ?? 0).cause);
    const screen = new ResultScreen(app, session, recap, () => app.close(this));
    this.ending = { screen, seconds: ENDING_SECONDS };
  }

  private cards(_person: Person, offer: Offer, choose: (option: string) => void): Screen {
    const { app, guide, presentation, session } = this;
    guide.meet(offer.options.map(({ id }) => id));
    app.store(() => this.keep());
    return offerScreen(app, offer, {
      portrait(id): Portrait | undefined {
        const look = presentation.presenter.portrait?.(id) ?? guide.entry(id)?.look;
        return look && { art: session.loaded.ui.art, look };
      },
      choose,
      pause: () => this.pause(),
    });
  }

  private matchToStore(): Match {
    return this.driver.matchWith(this.people.flatMap(({ seat, waiting }) => waiting.map((each) => seated(each, seat))));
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
