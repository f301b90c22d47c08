import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import type { Offer } from "../../core/offer.ts";
import type { Result } from "../../core/rules.ts";
import { seated } from "../../core/seats.ts";
import { playerName } from "../../games/players.ts";
import { isFirstTry, marked, modePlayed, type Origin } from "../../runs/run.ts";
import type { Music } from "../../stage/audio.ts";
import type { KeyStroke, Pointer } from "../../stage/input.ts";
import type { Portrait } from "../../stage/portrait.ts";
import type { Help, Page, Screen } from "../../stage/screen.ts";
import type { App, Session } from "../app.ts";
import { Autosave } from "../autosave.ts";
import { driveLocally, type LiveDriver } from "../drivers.ts";
import { FieldGuide } from "../field-guide.ts";
import { STOP } from "../halves.ts";
import { bindingFor, bindingsOf, devicesIn, helpOf, modeKey, padOf } from "../keymap.ts";
import { Offers } from "../offers.ts";
import {
  foremost,
  headlineFor,
  keyBarOf,
  keysFor,
  latchWarning,
  lessonsFor,
  letGo,
  routeKey,
  sharedHelp,
} from "../people.ts";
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
/** In seconds of play. It waits for the release of the key that began the game, in case the terminal reports one. */
const LATCH_WARNING = { from: 0.5, until: 8 };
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
  /** Real seconds for which it has been played here. */
  private age = 0;
  private ending: { screen: Screen; seconds: number } | null = null;
  private race: Race | undefined;

  constructor(
    private readonly app: App,
    private readonly session: Session,
  ) {
    const { loaded, match, origin } = session;
    this.mode = modePlayed(origin);
    this.guide = new FieldGuide(app, loaded, this.mode);
    app.party.seat(session.seats.length);
    this.people = session.seats.map(
      (seat, index) => new Person(seat, match, () => at(this.presentation.presenters, index)),
    );
    this.driver = session.drive?.(this.people) ?? driveLocally(loaded.game, match, this.people);
    this.autosave = new Autosave(app, session, () => (this.driver.intact ? this.matchToStore() : null));
    this.offers = new Offers(app, match, this.people, (...offer) => this.cards(...offer));
    this.uncover();

    const [first = { bindings: () => [] }, ...beside] = this.people.map((person) => this.placeOf(person));
    this.presentation = new Presentation({ ui: loaded.ui, match, app, ...first, beside });

    const taughtKey = modeKey(loaded, this.isShared ? `${this.mode}/together` : this.mode);
    const isBeginner =
      this.people.length > 0 &&
      match.tick < LESSON_SECONDS * match.rules.ticksPerSecond &&
      !app.settings.taught.includes(taughtKey);
    const lessons = isBeginner ? lessonsFor(this.people, loaded.ui.lessons(this.mode)) : [];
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
    const { people } = this;
    const { loaded, room } = this.session;
    const { ui } = loaded;
    const hints = (people.some(({ device }) => device.keys === "all") && ui.hints?.(this.mode)) || [];
    const controls = [...hints.map(([shown, label]) => ({ keys: [], shown, label })), ...keyBarOf(people)];
    const pause = { keys: ["p", "escape"], label: this.driver.waits ? "Pause" : "Menu", onPress: () => this.pause() };
    const page: Page = {
      ...this.presentation.page(smooth),
      aside: room?.aside(),
      pad: padOf(people[0]?.bindings ?? []),
      prompt:
        room?.warning?.() ??
        (this.warnsOfLatch
          ? latchWarning(people)
          : this.tutorial.prompt((action) => keysFor(people, action), this.app.byTouch)),
      // A room's lag takes a part of the key bar, which must not cost the way to its menu.
      keys: room ? [pause, ...controls] : [...controls, pause],
    };
    return this.race?.onto(page, smooth ? this.driver.fraction : 1) ?? page;
  }

  advance(seconds: number): void {
    const { app, session, presentation, driver } = this;
    if (app.party.unplugged >= 0 && driver.waits && !this.ending) {
      this.pause();
      return;
    }
    // Whatever covers a game that goes on has the keys, and so hears their releases.
    if (this.cover) letGo(this.people);
    const speed = driver.waits ? app.settings.speed / 100 : 1;
    const pace = driver.waits ? (presentation.presenter.speed ?? 1) : 1;
    if (speed < 1) session.origin = marked(session.origin, "slowed");
    if (pace === 0) presentation.effects.advance(seconds);
    else presentation.advance(seconds * speed * pace, driver);
    this.age += seconds;
    // A lesson stands where a high banner or the warning does, so it waits for those to go.
    if (!presentation.effects.banner?.high && !this.warnsOfLatch) this.tutorial.advance(seconds);
    for (const person of this.people) this.tellRefusal(person);
    this.offers.withdrawIfSettled();

    const result = session.match.resultFor(foremost(this.people, session.match)?.seat ?? 0);
    if (this.ending) {
      const wasPlayingOut = this.ending.seconds > 0;
      this.ending.seconds -= seconds;
      if (wasPlayingOut && this.ending.seconds <= 0) app.open(this.ending.screen);
    } else if (result && driver.isCertain) {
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
    if (this.ending) return this.people.some(({ bindings }) => bindingFor(bindings, stroke));
    return routeKey(this.people, stroke, (action) => this.tutorial.notice(action));
  }

  point(pointer: Pointer): void {
    const person = this.people.find(({ device }) => device.pointer);
    if (!this.ending) person?.presenter().point?.(pointer);
  }

  music(): Music | null {
    return this.ending ? null : this.presentation.presenter.music();
  }

  help(): Help {
    const help = helpOf(this.session.loaded, this.mode, this.app.settings);
    return this.isShared ? sharedHelp(this.people, help, this.session.loaded.ui.tips?.(this.mode)) : help;
  }

  interrupt(): void {
    if (this.driver.waits) this.pause();
    else letGo(this.people);
  }

  /** Keys may have been released, or rebound, while another screen had them. */
  uncover(): void {
    const { loaded } = this.session;
    const { settings, party } = this.app;
    // The result was closed from over it, and a game that has ended has nothing to go back to.
    if (this.ending && this.ending.seconds <= 0) this.app.close(this);
    for (const [index, device] of devicesIn(party, loaded, this.mode).entries()) {
      this.people[index]?.sit(device, bindingsOf(loaded, this.mode, settings, device), settings);
    }
    this.app.store(() => this.autosave.markIfContinuedElsewhere());
  }

  keep(): Promise<void> {
    return this.autosave.save();
  }

  private get isShared(): boolean {
    return this.people.length > 1;
  }

  private get warnsOfLatch(): boolean {
    const isDue = this.age >= LATCH_WARNING.from && this.age < LATCH_WARNING.until;
    return isDue && this.app.party.hearsReleases === false && keysFor(this.people, STOP) !== undefined;
  }

  /** The screen that has opened over this one, if any. */
  private get cover(): Screen | undefined {
    const { screens } = this.app;
    return screens[screens.indexOf(this) + 1];
  }

  private placeOf(person: Person): Place {
    return {
      seat: person.seat,
      bindings: () => person.bindings,
      input: {
        pad: person.pad,
        device: () => person.device,
        send: (command) => person.send(command),
        pending: () => this.driver.pending,
        confirm: (...question) => confirm(this.app, ...question),
        tried: (action) => this.tutorial.notice(action),
      },
    };
  }

  private async joinRace(ghost: string): Promise<void> {
    this.race = await (await import("../race.ts")).Race.join(this.session, ghost);
  }

  private tellRefusal(person: Person): void {
    const reason = person.takeRefusal();
    if (!reason) return;
    this.app.notify(this.isShared ? `${playerName(person.seat)}: ${reason}` : reason, "screen");
    this.app.sound(refusal);
  }

  private end(result: Result): void {
    const { app, session, cover } = this;
    const { match, loaded } = session;
    if (cover) app.close(cover);
    app.sound(loaded.ui.jingles[result]);
    session.onEnd?.(match);
    const teller = foremost(this.people, match);
    const presenter = teller?.presenter() ?? this.presentation.presenter;
    const recap = presenter.recap(result, match.standingFor(teller?.seat ?? 0).cause);
    recap.headline ??= headlineFor(this.people, match);
    const screen = session.room?.result?.(recap) ?? new ResultScreen(app, session, recap, () => app.close(this));
    this.ending = { screen, seconds: ENDING_SECONDS };
  }

  private cards(person: Person, offer: Offer, choose: (option: string) => void): Screen {
    const { app, guide, presentation, session } = this;
    guide.meet(offer.options.map(({ id }) => id));
    app.store(() => this.keep());
    return offerScreen(app, offer, {
      portrait(id): Portrait | undefined {
        const look = presentation.presenter.portrait?.(id) ?? guide.entry(id)?.look;
        return look && { art: session.loaded.ui.art, look };
      },
      choose,
      secondsLeft: session.room?.secondsToChoose,
      turn: this.isShared
        ? { person, name: playerName(person.seat), colour: at(session.loaded.ui.liveries, person.seat).colour }
        : undefined,
      pause: () => this.pause(),
    });
  }

  private matchToStore(): Match {
    return this.driver.matchWith(this.people.flatMap(({ seat, waiting }) => waiting.map((each) => seated(each, seat))));
  }

  private pause(): void {
    const { app, session } = this;
    if (this.ending) return;
    app.open(
      session.room?.menu?.(this.presentation.presenter) ??
        pauseScreen(
          app,
          session,
          this.presentation.presenters,
          () => this.matchToStore(),
          () => app.close(this),
        ),
    );
    app.store(() => this.keep());
  }
}
