import type { Match } from "../core/match.ts";
import type { Kinds } from "../core/rules.ts";
import { playerName } from "../games/players.ts";
import type { Binding, GameUi, Presenter, Seat } from "../games/ui.ts";
import type { Cue } from "../stage/cue.ts";
import { Easing } from "../stage/easing.ts";
import { Effects } from "../stage/effects.ts";
import type { Pad } from "../stage/input.ts";
import type { Playfield } from "../stage/playfield.ts";
import { type Art, blendScenes, type Scene } from "../stage/scene.ts";
import type { Page } from "../stage/screen.ts";
import type { App } from "./app.ts";
import type { Driver } from "./drivers.ts";
import { keyFor } from "./keymap.ts";
import { type Device, everything } from "./party.ts";

/** The person at the controls. */
interface PlayerInput {
  pad: Pad;
  /** By default, all that the machine has. */
  device?(): Device;
  send(command: unknown): void;
  pending?(): readonly object[];
  confirm(question: string, yesLabel: string, onYes: () => void): void;
  tried(action: string): void;
}

/** A seat that is shown. */
export interface Place {
  /** By default, the first. */
  seat?: number;
  bindings(): Binding[];
  /** Without it, the match is only watched. */
  input?: PlayerInput;
}

interface PresentationOptions extends Place {
  ui: GameUi;
  match: Match;
  /** Without one, it is silent. */
  app?: App;
  /** The other people at this machine. */
  beside?: Place[];
  /** By seat, in place of the players' numbers. */
  names?: string[];
}

const idlePad: Pad = { x: 0, y: 0, creep: false, holds: () => false };

/** A match on screen, with its presenter and effects: the part that play, replays and demonstrations share. */
export class Presentation {
  readonly match: Match;
  /** It draws for all. */
  readonly presenter: Presenter;
  readonly effects = new Effects();
  muted = false;
  private readonly beside: Presenter[];
  /** Who is being told of an event, if anybody. */
  private reacting: "first" | "beside" | null = null;
  private readonly events: unknown[] = [];
  /** The fraction of a tick that has passed since the last. */
  private fraction = 0;
  private readonly easing = new Easing();
  private smooth = false;
  private before: Scene | null = null;

  constructor(private readonly options: PresentationOptions) {
    this.match = options.match;
    this.match.listen((event) => this.events.push(event));
    this.presenter = this.present(options);
    this.beside = options.beside?.map((place) => this.present(place)) ?? [];
  }

  /** The first, and then those beside it. */
  get presenters(): Presenter[] {
    return [this.presenter, ...this.beside];
  }

  /** Lets game time pass, and shows the ticks that the match's driver plays in it. */
  advance(seconds: number, driver: Driver): void {
    this.effects.advance(seconds);
    this.easing.advance(seconds);
    for (let due = driver.ticksDue(seconds); due > 0; due--) {
      this.before = this.smooth && due === 1 ? this.presenter.scene(this.beside) : null;
      if (!driver.step(this.ease)) this.before = null;
      for (const event of this.events.splice(0)) this.react(event);
    }
    this.fraction = driver.fraction;
  }

  playfield(smooth: boolean): Playfield {
    this.smooth = smooth;
    const scene = this.presenter.scene(this.beside);
    const blended = smooth && this.before ? blendScenes(this.before, scene, this.fraction) : scene;
    return { scene: this.easing.applyTo(blended), art: this.art, effects: this.effects };
  }

  /** `speed` is game seconds to a real one. */
  page(smooth: boolean, speed = this.presenter.speed ?? 1): Omit<Page, "keys"> {
    const nextTick = (1 - this.fraction) / this.match.rules.ticksPerSecond / speed;
    return {
      ...this.presenter.hud(this.beside),
      playfield: this.playfield(smooth),
      banner: this.effects.banner,
      nextTick,
    };
  }

  /** In the look that the player has chosen, unless the first seat is somebody else's. */
  private get art(): Art {
    const { ui, match, app, seat = 0 } = this.options;
    const chosen = seat === 0 ? app?.settings.looks?.[match.rules.game] : undefined;
    return Object.entries(ui.wardrobe.outfits).find(([id]) => id === chosen)?.[1] ?? ui.art;
  }

  private readonly ease = (correct: () => void): void => {
    const guessed = this.before ?? this.presenter.scene(this.beside);
    correct();
    const corrected = this.presenter.scene(this.beside);
    this.easing.absorb(guessed, corrected);
    this.before &&= corrected;
  };

  private present({ seat = 0, bindings, input }: Place): Presenter {
    const { ui, match, app, beside = [], names } = this.options;
    const shared = beside.length > 0;
    const device = (): Device => input?.device?.() ?? everything;
    /** What is said while no event is being shown is about this player's own doing. */
    const signed = (cue: Cue): Cue =>
      shared && cue.type === "notice" && !this.reacting ? { ...cue, text: `${playerName(seat)}: ${cue.text}` } : cue;
    return ui.present({
      get view(): unknown {
        return match.viewFor(seat);
      },
      pad: input?.pad ?? idlePad,
      watching: !input,
      shared,
      get device(): Seat<Kinds>["device"] {
        return { pointer: Boolean(device().pointer), letters: device().keys === "all" };
      },
      nameOf: (whose) => (whose === seat && input && !shared ? "You" : (names?.[whose] ?? playerName(whose))),
      get byTouch(): boolean {
        return Boolean(app?.byTouch && device().pointer);
      },
      send: (command) => input?.send(command),
      get pending(): readonly object[] | undefined {
        return input?.pending?.();
      },
      confirm: (...question) => input?.confirm(...question),
      cue: (...cues) => {
        if (this.reacting !== "beside") for (const cue of cues) this.cue(signed(cue));
      },
      flinches: (who) => this.effects.flinches(who),
      tried: (action) => input?.tried(action),
      keyFor: (action) => keyFor(bindings(), action),
    });
  }

  private react(event: unknown): void {
    this.reacting = "first";
    this.presenter.react(event);
    this.reacting = "beside";
    for (const presenter of this.beside) presenter.react(event);
    this.reacting = null;
  }

  private cue(cue: Cue): void {
    const { app } = this.options;
    if (cue.type === "sound" && !this.muted) app?.sound(cue.sound);
    else if (cue.type === "notice") app?.notify(cue.text, "screen");
    else if (cue.type === "speech") app?.platform.speak?.(cue.text);
    else if (cue.type === "banner") app?.platform.speak?.(`${cue.text}. ${cue.detail ?? ""}`);
    const jarring = cue.type === "shake" || cue.type === "flash";
    if (!jarring || (app && !app.calm)) this.effects.add(cue);
  }
}
