import type { Music } from "../../../stage/audio.ts";
import type { KeyStroke } from "../../../stage/input.ts";
import type { Scene } from "../../../stage/scene.ts";
import type { Hud } from "../../../stage/screen.ts";
import type { Presenter, Recap, Seat } from "../../ui.ts";
import type { InvadersLooks } from "../art/looks.ts";
import { bossTheme, sectorThemes } from "../art/onslaught/music.ts";
import { sectors } from "../levels/onslaught/sectors.ts";
import { DROP } from "../rules/field.ts";
import type { OnslaughtKinds } from "../rules/onslaught/index.ts";
import type { Event } from "../rules/onslaught/state.ts";
import { barOf } from "./bar.ts";
import { Controls } from "./controls.ts";
import { metIn } from "./guide.ts";
import { reactTo } from "./reactions.ts";
import { sceneOf } from "./scene.ts";

export class OnslaughtPresenter implements Presenter<OnslaughtKinds, InvadersLooks> {
  private readonly controls: Controls;
  private wrecked: number | null = null;

  constructor(private readonly seat: Seat<OnslaughtKinds, InvadersLooks>) {
    this.controls = new Controls(seat);
  }

  press(action: string, stroke: KeyStroke): void {
    this.controls.press(action, stroke);
  }

  steer(): void {
    this.controls.steer();
  }

  react(event: Event): void {
    if (event.type === "wrecked") this.wrecked = event.seat;
    if (event.type === "chained") this.seat.tried("chain");
    this.seat.cue(...reactTo(event, this.seat.view));
  }

  scene(): Scene<InvadersLooks> {
    return sceneOf(this.seat.view, this.seat.flinches, this.wrecked, this.seat.nameOf);
  }

  met(): string[] {
    return metIn(this.seat.view);
  }

  hud(): Hud {
    return { top: [barOf(this.seat.view, this.seat.nameOf)] };
  }

  music(): Music | null {
    const { twist, boss, wave, waves, choosing, frenzy, march } = this.seat.view;
    if (choosing || (wave > waves && !boss)) return null;
    const pressed = frenzy > 0 || (march.clearance ?? Infinity) <= 3 * DROP;
    const pace = 1 + (pressed ? 0.15 : 0) + (boss ? 0.05 * (boss.phase - 1) : 0);
    return { song: boss ? bossTheme : sectorThemes[twist], pace };
  }

  recap(): Recap {
    const { stage, wave, waves, accuracy, chain, ship, allies, cause } = this.seat.view;
    const victory = stage === sectors.length ? "The Mothership is down. Earth is saved!" : "The sector is clear!";
    return {
      message: cause ?? victory,
      reached: stage,
      build: [...new Set([ship, ...allies].flatMap(({ upgrades }) => upgrades))],
      figures: [
        ["Sector", `${stage} of ${sectors.length}, ${wave > waves ? "boss" : `wave ${wave}`}`],
        ["Chains", String(chain.total)],
        ["Accuracy", `${Math.round(100 * accuracy)}%`],
      ],
    };
  }
}
