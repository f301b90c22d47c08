import { range } from "../../../core/lists.ts";
import type { KeyStroke } from "../../../stage/input.ts";
import { courseChange, Trigger } from "../../steering.ts";
import type { Seat } from "../../ui.ts";
import { TICKS_PER_SECOND } from "../rules/field.ts";
import { type Direction, onField, type Steer } from "../rules/helm.ts";
import type { OnslaughtKinds } from "../rules/onslaught/index.ts";
import type { ShipView } from "../rules/view.ts";
import { catches, dangersIn } from "./dangers.ts";

/** A press that comes a moment too soon is kept this long. */
const PATIENCE_TICKS = 9;
/** Seconds. A terminal's presses that come closer than this are a held key repeating. */
const REPEAT_GAP = 0.125;
/** In a terminal a tap moves the ship for this long: less than an alien's width, and enough to drum up full speed. */
const TAP_TICKS = 12;
/** Where a key is in doubt, these distances are tried, in units, to see which would take the ship clear. */
const DODGES = range(16).map((step) => 4 * (step + 1));
/** Seconds. A harm that a tap leads into is left to the player until it is this near. */
const IMMINENT = 0.4;
/** A ship that may be moving by itself stops this far short of a harm. */
const BRAKING = 4;

export function newTrigger(): Trigger {
  return new Trigger(TICKS_PER_SECOND, PATIENCE_TICKS);
}

/** The command, if any is needed, that puts the ship on that course. */
export function steering(ship: ShipView, direction: Direction, creep = false): Steer[] {
  const wanted = { x: direction, y: 0, creep: creep && direction !== 0 } as const;
  const course = courseChange(wanted, { x: ship.direction, y: 0, creep: ship.creep });
  return course ? [{ type: "steer", direction, ...(course.creep && { creep: true }) }] : [];
}

/** Turns keys into Onslaught's commands, and makes up for what a terminal cannot tell. */
export class Controls {
  private readonly gun = newTrigger();
  private readonly engine = newTrigger();
  private sinceStep = Infinity;
  private lastDash = -Infinity;
  /** Another key has cut in where no release is reported, so the player may have let go unseen. */
  private unseen = false;

  constructor(private readonly seat: Pick<Seat<OnslaughtKinds>, "view" | "pad" | "send">) {}

  press(action: string, stroke: KeyStroke): void {
    const isTap = stroke.phase === "tap";
    const isStep = action === "left" || action === "right";
    if (isStep) this.sinceStep = 0;
    this.unseen = isTap && !isStep;
    if (action === "fire") this.gun.press(stroke);
    if (action !== "dash") return;
    if (!isTap || stroke.time - this.lastDash > REPEAT_GAP) this.engine.press(stroke);
    this.lastDash = stroke.time;
  }

  steer(): void {
    const { pad, view, send } = this.seat;
    // Steering comes first, since a dash goes the way that the ship is steered.
    const dashes = this.engine.fires({ held: false, ready: view.canDash });
    for (const command of steering(view.ship, dashes || this.isMoving() ? pad.x : 0)) send(command);
    this.sinceStep++;
    if (dashes) send({ type: "dash" });
    if (this.gun.fires({ held: pad.holds("fire"), ready: view.canFire })) send({ type: "fire" });
  }

  /**
   * A terminal cannot tell whether a key is still down before its first repeat, or after another key has cut in.
   * The ship then takes the reading that is safe: it goes on to get clear of a harm, and stops short of one.
   */
  private isMoving(): boolean {
    const { pad, view } = this.seat;
    if (pad.x === 0 || this.sinceStep < TAP_TICKS || !(pad.creep || this.unseen)) return true;
    const { x } = view.ship;
    const dangers = dangersIn(view).filter(({ sign }) => sign !== "theft");
    const isHit = (distance: number, among = dangers): boolean =>
      among.some((danger) => catches(danger, x, onField(x + distance * pad.x)));
    const pressing = dangers.filter((danger) => danger.wait < IMMINENT || (x - danger.x) * pad.x > 0);
    const chasing = pressing.filter(({ sign, way }) => sign === "sweep" && way === pad.x);
    if (isHit(0, chasing) || (isHit(0, pressing) && DODGES.some((distance) => !isHit(distance)))) return true;
    return !pad.creep && (isHit(0) || !isHit(BRAKING));
  }
}
