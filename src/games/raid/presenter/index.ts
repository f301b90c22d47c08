import type { Result } from "../../../core/rules.ts";
import type { Music } from "../../../stage/audio.ts";
import { Cache } from "../../../stage/cache.ts";
import { type KeyStroke, keyLabel, type Pointer } from "../../../stage/input.ts";
import type { Scene, Thing } from "../../../stage/scene.ts";
import type { Hud } from "../../../stage/screen.ts";
import { button, type Widget } from "../../../stage/widget.ts";
import type { Presenter, Recap, Seat } from "../../ui.ts";
import type { RaidLooks } from "../art/looks.ts";
import { assault, battle, citadel, road, theme } from "../art/music.ts";
import type { RaidEvent, RaidKinds } from "../rules/index.ts";
import { troopKinds } from "../rules/kinds.ts";
import { gateAction } from "./bindings.ts";
import { Camera } from "./camera.ts";
import { Controls } from "./controls.ts";
import { metIn } from "./guide.ts";
import { Bars, playerIn } from "./hud.ts";
import { reactTo } from "./reactions.ts";
import { recapOf } from "./recap.ts";
import { sceneOf } from "./scene.ts";
import { type LandThing, landIn, styleClimates } from "./village.ts";

export class RaidPresenter implements Presenter<RaidKinds, RaidLooks> {
  private readonly controls: Controls;
  private readonly camera = new Camera();
  /** By level. */
  private readonly lands = new Cache<LandThing, number>(1);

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
    if (event.type === "arrived" && (view.level > 1 || view.expedition)) this.controls.reset();
    else if (event.type === "entered") this.controls.played(event.fighter);
    else if (event.type === "cast") this.controls.played(event.spell);
    else if (event.type === "rallied") this.controls.played("flag");
    if (view.phase === "scouting") this.camera.cut();
    cue(...reactTo(event, view));
  }

  scene(beside: readonly this[] = []): Scene<RaidLooks> {
    const { view, keyFor, flinches, byTouch } = this.seat;
    return sceneOf(view, {
      land: this.lands.get(view.level, () => landIn(view)),
      controls: this.controls,
      beside: beside.map(({ controls }) => controls),
      playerIn: (seat) => playerIn(this.seat, seat),
      focus: this.camera.look(view),
      flinches,
      ordered: this.seat.pending?.flatMap((command) => ("at" in command && command.at) || []) ?? [],
      keysAt: (gate) =>
        (byTouch ? [] : troopKinds)
          .flatMap((troop) => keyFor(gateAction(troop, gate)) ?? [])
          .map(keyLabel)
          .join(" "),
    });
  }

  hud(beside: readonly this[] = []): Hud {
    return new Bars(this.seat, this.controls).hud(beside.map(({ seat, controls }) => new Bars(seat, controls)));
  }

  music(): Music | null {
    const { phase, auras, expedition, offer } = this.seat.view;
    if (phase !== "fighting") return phase === "scouting" || offer ? { song: expedition ? road : theme } : null;
    const song = !expedition ? battle : expedition.goal === "hall" ? citadel : assault;
    return { song, pace: auras.some(({ spell }) => spell === "rage") ? 1.25 : 1 };
  }

  met(): string[] {
    return metIn(this.seat.view);
  }

  portrait(option: string): Thing<RaidLooks> | undefined {
    const route = this.seat.view.expedition?.routes.find(({ id }) => id === option);
    if (!route) return undefined;
    return {
      look: "chart",
      x: 0,
      y: 0,
      plan: route.map,
      climate: styleClimates[route.style],
      danger: route.danger,
      loot: route.loot,
    };
  }

  /** A gamepad has no button left for a retreat. */
  menu(resume: () => void): Widget[] {
    const { expedition, offer } = this.seat.view;
    const retreat = (): void => {
      resume();
      this.controls.act("retreat");
    };
    return expedition && !expedition.ending && !offer ? [button("Retreat", undefined, retreat)] : [];
  }

  recap(result: Result, cause?: string): Recap {
    return recapOf(this.seat.view, result, cause);
  }
}
