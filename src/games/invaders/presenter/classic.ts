import { range } from "../../../core/lists.ts";
import { clamp } from "../../../core/maths.ts";
import type { Result } from "../../../core/rules.ts";
import { noise } from "../../../pixels/texture.ts";
import type { Music } from "../../../stage/audio.ts";
import type { KeyStroke } from "../../../stage/input.ts";
import { colour } from "../../../stage/palette.ts";
import type { Scene, Thing } from "../../../stage/scene.ts";
import type { Hud } from "../../../stage/screen.ts";
import { gap, type Widget } from "../../../stage/widget.ts";
import { figure } from "../../../stage/words.ts";
import type { Presenter, Recap, Seat } from "../../ui.ts";
import { type InvadersLooks, powers } from "../art/looks.ts";
import { march } from "../art/sounds.ts";
import { ARRIVAL_TICKS, type ClassicKinds } from "../rules/classic/index.ts";
import type { Event } from "../rules/classic/state.ts";
import { BARRIER, FILES, RANKS, SHIP, STRIDE, TICKS_PER_SECOND, WIDTH } from "../rules/field.ts";
import { reactTo } from "./classic-reactions.ts";
import { newTrigger, steering } from "./controls.ts";

const FASTEST_MUSIC = 1.8;

const stars = range(12).map(
  (phase): Thing<InvadersLooks> => ({ look: "star", x: noise(phase, 1) * WIDTH, y: 12 + noise(phase, 2) * 100, phase }),
);

/** While the formation is arriving, its aliens appear one after another. */
function aliensOf({ view, flinches }: Seat<ClassicKinds, InvadersLooks>): Thing<InvadersLooks>[] {
  const { aliens, phase, wait } = view;
  const frame = view.march.strides;
  const arrived = phase === "arriving" ? 1.5 * (1 - (wait * TICKS_PER_SECOND) / ARRIVAL_TICKS) : 1;
  return aliens
    .filter(({ id }) => id < arrived * RANKS * FILES)
    .map(({ id, x, y, kind, armour }) => ({
      look: "alien",
      x,
      y,
      kind,
      armour,
      frame,
      flinching: flinches(`alien ${id}`),
    }));
}

export class ClassicPresenter implements Presenter<ClassicKinds, InvadersLooks> {
  private readonly trigger = newTrigger();

  constructor(private readonly seat: Seat<ClassicKinds, InvadersLooks>) {}

  press(action: string, stroke: KeyStroke): void {
    if (action === "fire") this.trigger.press(stroke);
  }

  steer(): void {
    const { pad, view, send } = this.seat;
    for (const command of steering(view.ship, pad.x, pad.creep)) send(command);
    if (this.trigger.fires({ held: pad.holds("fire"), ready: view.canFire })) send({ type: "fire" });
  }

  react(event: Event): void {
    this.seat.cue(...reactTo(event, this.seat.view));
  }

  scene(): Scene<InvadersLooks> {
    const { view } = this.seat;
    const { width, height, ship, saucer, pickup, power } = view;
    const things: Thing<InvadersLooks>[] = [
      ...stars,
      ...view.barriers.map(({ x, bricks }) => ({ look: "barrier" as const, x, y: BARRIER.y, bricks })),
      ...aliensOf(this.seat),
      ...view.shots.map((shot) => ({ look: "shot" as const, ...shot })),
      ...view.bombs.map((bomb) => ({ look: "bomb" as const, ...bomb })),
    ];
    if (saucer) things.push({ look: "saucer", ...saucer });
    if (pickup) things.push({ look: "pickup", ...pickup });
    if (view.phase !== "hit") {
      const shielded = power?.kind === "shield";
      things.push({ look: "ship", id: "ship", x: ship.x, y: SHIP.y, lean: ship.direction, shielded, safe: ship.safe });
    }
    return {
      width,
      height,
      ground: { look: "sky", x: 0, y: 0, stage: view.stage },
      things,
      focus: { x: ship.x, y: height },
      upright: "stretch",
    };
  }

  hud(): Hud {
    const { score, multiplier, stage, lastStage, lives, maxLives, shotsReady, shotsAllowed, power } = this.seat.view;
    const bar: Widget[] = [
      { type: "stat", label: "Score", value: figure(score).padEnd(6), colour: colour.gold },
      { type: "stat", label: "", value: `×${multiplier}`, colour: multiplier > 1 ? colour.orange : colour.steel },
      gap,
      { type: "stat", label: "Stage", value: lastStage ? `${stage}/${lastStage}` : String(stage) },
      { type: "meter", label: "Bullets", pip: "shot", value: shotsReady, max: shotsAllowed, colour: colour.gold },
      { type: "meter", label: "Lives", pip: "heart", value: lives, max: maxLives, colour: colour.red },
    ];
    if (power) {
      const { name, colour: shade } = powers[power.kind];
      bar.splice(2, 0, { type: "meter", label: name, value: power.left, max: 1, width: 8, colour: shade });
    }
    return { top: [bar] };
  }

  music(): Music | null {
    const { phase, march: formation } = this.seat.view;
    if (phase === "arriving" || phase === "cleared") return null;
    // A beat to a stride would be a blur for the last few, so the tempo rises more gently than the march.
    const stridesToABeat = Math.abs(formation.speed) / STRIDE / (march.beatsPerMinute / 60);
    return { song: march, pace: Math.round(20 * clamp(stridesToABeat ** 0.4, 1, FASTEST_MUSIC)) / 20 };
  }

  recap(result: Result): Recap {
    const { stage, lastStage, lives, accuracy } = this.seat.view;
    const loss = lives === 0 ? "Your last ship is down." : "The aliens have landed.";
    return {
      message: result === "won" ? "The sky is clear. Earth is saved!" : loss,
      reached: lastStage ? stage : undefined,
      figures: [
        ["Stage", String(stage)],
        ["Accuracy", `${Math.round(100 * accuracy)}%`],
      ],
    };
  }
}
