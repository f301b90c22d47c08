import type { Result } from "../../../core/rules.ts";
import type { Music, Sound } from "../../../stage/audio.ts";
import { type KeyStroke, keyLabel, type Pointer } from "../../../stage/input.ts";
import type { Scene } from "../../../stage/scene.ts";
import type { Hud } from "../../../stage/screen.ts";
import { clockTime, figure } from "../../../stage/words.ts";
import type { Presenter, Recap, Seat } from "../../cabinet.ts";
import type { RaidLooks } from "../art/looks.ts";
import { battle, theme } from "../art/sounds.ts";
import type { RaidEvent, RaidKinds } from "../rules/index.ts";
import { troopKinds } from "../rules/kinds.ts";
import { gateAction } from "./bindings.ts";
import { Camera } from "./camera.ts";
import { Controls } from "./controls.ts";
import { hudOf } from "./hud.ts";
import { reactTo } from "./reactions.ts";
import { sceneOf } from "./scene.ts";
import { percent } from "./words.ts";

const FLINCH_SECONDS = 0.08;
/** So that nothing flashes three times a second, however many are hitting it. */
const FLINCH_GAP_SECONDS = 0.45;
/** Thirty swords are not thirty times as loud as one. */
const ECHO_SECONDS = 0.12;

export class RaidPresenter implements Presenter<RaidKinds, RaidLooks> {
  private readonly controls: Controls;
  private readonly camera = new Camera();
  /** On the battle's clock: when each thing last flinched, and when each sound was last played. */
  private readonly flinched = new Map<string, number>();
  private readonly heard = new Map<Sound, number>();

  constructor(private readonly seat: Seat<RaidKinds, RaidLooks>) {
    this.controls = new Controls(seat);
  }

  press(action: string, stroke: KeyStroke): void {
    this.controls.press(action, stroke);
  }

  point(pointer: Pointer): void {
    this.controls.point(pointer);
  }

  steer(): void {
    this.controls.steer();
  }

  react(event: RaidEvent): void {
    const { view, cue } = this.seat;
    if (event.type === "arrived" && view.level > 1) {
      this.controls.reset();
      this.flinched.clear();
      this.heard.clear();
    }
    if (event.type === "entered" || event.type === "cast") this.controls.discardIfSpent();
    if (view.phase === "scouting") this.camera.cut();
    if (event.type === "struck") this.isDue(this.flinched, `building ${event.id}`, FLINCH_GAP_SECONDS);
    if (event.type === "wounded") this.isDue(this.flinched, `fighter ${event.id}`, FLINCH_GAP_SECONDS);
    const cues = reactTo(event, view);
    cue(...cues.filter((one) => one.type !== "sound" || this.isDue(this.heard, one.sound, ECHO_SECONDS)));
  }

  scene(): Scene<RaidLooks> {
    const { view, keyFor } = this.seat;
    return sceneOf(view, {
      controls: this.controls,
      focus: this.camera.look(view),
      flinches: (who) => view.phase === "fighting" && view.seconds - (this.flinched.get(who) ?? -1) < FLINCH_SECONDS,
      keysAt: (gate) =>
        troopKinds
          .flatMap((troop) => keyFor(gateAction(troop, gate)) ?? [])
          .map(keyLabel)
          .join(" "),
    });
  }

  hud(): Hud {
    return hudOf(this.seat, this.controls);
  }

  music(): Music | null {
    const { phase, auras } = this.seat.view;
    if (phase !== "fighting") return phase === "scouting" ? { song: theme } : null;
    return { song: battle, pace: auras.some(({ spell }) => spell === "rage") ? 1.25 : 1 };
  }

  recap(result: Result): Recap {
    const { title, levels, seconds, timeLimit, destruction, tally } = this.seat.view;
    const victory = levels > 1 ? "Victory! Every village lies in ruins." : "Victory! The village lies in ruins.";
    const defeat =
      seconds === timeLimit ? "Defeat. Time ran out, and the village stands." : "Defeat. Your army has fallen.";
    const won = result === "won";
    const figures: Recap["figures"] = [
      ["Village", title],
      won ? ["Bonus", figure(tally.survivors + tally.time)] : ["Destroyed", percent(destruction)],
      ["Time", clockTime(seconds)],
    ];
    return { message: won ? victory : defeat, figures };
  }

  /** Whether `gap` seconds have passed since this was last due; if so, it is noted as happening now. */
  private isDue<Key>(log: Map<Key, number>, key: Key, gap: number): boolean {
    const { seconds, phase } = this.seat.view;
    if (phase === "fighting" && seconds - (log.get(key) ?? -gap) < gap) return false;
    log.set(key, seconds);
    return true;
  }
}
