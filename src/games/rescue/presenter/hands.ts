import type { KeyStroke } from "../../../stage/input.ts";
import { Trigger } from "../../steering.ts";
import { TICKS_PER_SECOND } from "../rules/kinds.ts";
import type { Movement } from "./movement.ts";
import type { HauntSeat, RescueSeat } from "./seat.ts";

/** A press waits out the swing that is under way. */
const PATIENCE_TICKS = 21;
/** Seconds: the longest that a keyboard waits before it repeats a held key. */
const REPEAT_DELAY = 0.7;

/** Turns Strike and Hide into commands, so that neither undoes the other. */
export class Hands {
  readonly trigger = new Trigger(TICKS_PER_SECOND, PATIENCE_TICKS);
  /** Hide has been sent, and the view does not show it yet. */
  private hiding = false;
  /** When a terminal last sent Hide, if no other key has come since. */
  private hideTapped = -Infinity;

  constructor(
    private readonly seat: RescueSeat | HauntSeat,
    private readonly movement: Movement,
  ) {}

  /** Ask of every press. In a terminal, holding Hide down would take the hero in and out, over and over. */
  repeatsHide(action: string, { phase, time }: KeyStroke): boolean {
    const repeated = action === "hide" && time - this.hideTapped < REPEAT_DELAY;
    this.hideTapped = action === "hide" && phase === "tap" ? time : -Infinity;
    return repeated;
  }

  hide(): void {
    const { view, send } = this.seat;
    send({ type: "hide" });
    if (!view.inventory.bed || view.hero.hidden) return;
    this.hiding = true;
    this.movement.stop();
    this.trigger.forget();
  }

  /** Call once a tick. A held Strike does not drag the hero out from under the bed. */
  strikeIfDue({ held, ready }: { held: boolean; ready: boolean }): void {
    const isCovered = this.seat.view.hero.hidden || this.hiding;
    if (this.trigger.fires({ held: held && !isCovered, ready })) this.seat.send({ type: "strike" });
    this.hiding = false;
  }
}
