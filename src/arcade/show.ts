import type { Match } from "../core/match.ts";
import type { Binding, Cabinet, Presenter } from "../games/cabinet.ts";
import type { Cue } from "../stage/cue.ts";
import { Effects } from "../stage/effects.ts";
import type { Pad } from "../stage/input.ts";
import { blendScenes, type Scene } from "../stage/scene.ts";
import type { Page } from "../stage/screen.ts";
import type { Shot } from "../stage/shot.ts";
import type { House } from "./house.ts";
import { keyFor } from "./keymap.ts";

/** The person at a show's controls. */
interface Hands {
  pad: Pad;
  send(command: unknown): void;
  tried(action: string): void;
}

interface Staging {
  cabinet: Cabinet;
  match: Match;
  bindings(): Binding[];
  /** Without one, the show is silent. */
  house?: House;
  /** Without them, it is only watched. */
  hands?: Hands;
}

const idlePad: Pad = { x: 0, y: 0, creep: false, holds: () => false };

/** A match on screen, with its presenter and effects: the part that play, replays and demonstrations share. */
export class Show {
  readonly match: Match;
  readonly presenter: Presenter;
  readonly effects = new Effects();
  muted = false;
  private readonly events: unknown[] = [];
  /** The fraction of a tick that has passed since the last. */
  private owed = 0;
  private smooth = false;
  private before: Scene | null = null;

  constructor(private readonly staging: Staging) {
    const { cabinet, match, bindings, hands } = staging;
    this.match = match;
    match.listen((event) => this.events.push(event));
    this.presenter = cabinet.present({
      get view(): unknown {
        return match.view;
      },
      pad: hands?.pad ?? idlePad,
      watching: !hands,
      send: (command) => hands?.send(command),
      cue: (...cues) => {
        for (const cue of cues) this.cue(cue);
      },
      flinches: (who) => this.effects.flinches(who),
      tried: (action) => hands?.tried(action),
      keyFor: (action) => keyFor(bindings(), action),
    });
  }

  /** Lets time pass. `step` plays one tick of the match, or returns false if there is none to play. */
  advance(seconds: number, step: () => boolean): void {
    this.effects.advance(seconds);
    // The crumb keeps a sum of frames such as 144 × 1/144 from falling just short of its last tick.
    this.owed += seconds * this.match.rules.ticksPerSecond + 1e-9;
    for (; this.owed >= 1; this.owed--) {
      this.before = this.smooth && this.owed < 2 ? this.presenter.scene() : null;
      if (!step()) this.before = null;
      for (const event of this.events.splice(0)) this.presenter.react(event);
    }
  }

  shot(smooth: boolean): Shot {
    this.smooth = smooth;
    const scene = this.presenter.scene();
    const blended = smooth && this.before ? blendScenes(this.before, scene, this.owed) : scene;
    return { scene: blended, art: this.staging.cabinet.art, effects: this.effects };
  }

  /** `speed` is game seconds to a real one. */
  page(smooth: boolean, speed = this.presenter.speed ?? 1): Omit<Page, "keys"> {
    const nextTick = (1 - this.owed) / this.match.rules.ticksPerSecond / speed;
    return { ...this.presenter.hud(), shot: this.shot(smooth), banner: this.effects.banner, nextTick };
  }

  private cue(cue: Cue): void {
    const { house } = this.staging;
    if (cue.type === "sound" && !this.muted) house?.sound(cue.sound);
    else if (cue.type === "notice") house?.notify(cue.text);
    else if (cue.type === "speech") house?.host.speak?.(cue.text);
    else if (cue.type === "banner") house?.host.speak?.(`${cue.text}. ${cue.detail ?? ""}`);
    const jarring = cue.type === "shake" || cue.type === "flash";
    if (!jarring || (house && !house.calm)) this.effects.add(cue);
  }
}
