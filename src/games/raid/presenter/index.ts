import type { Result } from "../../../core/rules.ts";
import type { Music } from "../../../stage/audio.ts";
import { type KeyStroke, keyLabel, type Pointer } from "../../../stage/input.ts";
import type { Scene } from "../../../stage/scene.ts";
import type { Hud } from "../../../stage/screen.ts";
import type { Presenter, Recap, Seat } from "../../ui.ts";
import type { RaidLooks } from "../art/looks.ts";
import { battle, theme } from "../art/sounds.ts";
import type { RaidEvent, RaidKinds } from "../rules/index.ts";
import { troopKinds } from "../rules/kinds.ts";
import { gateAction } from "./bindings.ts";
import { Camera } from "./camera.ts";
import { Controls } from "./controls.ts";
import { hudOf } from "./hud.ts";
import { reactTo } from "./reactions.ts";
import { recapOf } from "./recap.ts";
import { sceneOf } from "./scene.ts";

export class RaidPresenter implements Presenter<RaidKinds, RaidLooks> {
  private readonly controls: Controls;
  private readonly camera = new Camera();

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
    if (event.type === "arrived" && view.level > 1) this.controls.reset();
    if (event.type === "entered" || event.type === "cast") this.controls.discardIfSpent();
    if (view.phase === "scouting") this.camera.cut();
    cue(...reactTo(event, view));
  }

  scene(): Scene<RaidLooks> {
    const { view, keyFor, flinches, byTouch } = this.seat;
    return sceneOf(view, {
      controls: this.controls,
      focus: this.camera.look(view),
      flinches,
      keysAt: (gate) =>
        (byTouch ? [] : troopKinds)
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
    return recapOf(this.seat.view, result);
  }
}
