import type { KeyStroke } from "../../../stage/input.ts";
import { courseChange, Trigger } from "../../steering.ts";
import type { Seat } from "../../ui.ts";
import { TICKS_PER_SECOND } from "../rules/field.ts";
import type { Direction, Steer } from "../rules/helm.ts";
import type { OnslaughtKinds } from "../rules/onslaught/index.ts";
import type { ShipView } from "../rules/view.ts";
import { dangersIn } from "./dangers.ts";

/** A press that comes a moment too soon is kept this long. */
const PATIENCE_TICKS = 9;
/** Seconds. A terminal's presses that come closer than this are a held key repeating. */
const REPEAT_GAP = 0.125;
/** A dodge goes on until the ship is this many units clear. */
const CLEARANCE = 4;
/** Seconds. A ship that may be moving by itself is kept off ground that hurts this soon. */
const IMMINENT = 0.5;

export function newTrigger(): Trigger {
  return new Trigger(TICKS_PER_SECOND, PATIENCE_TICKS);
}

/** The command, if any is needed, that puts the ship on that course. */
export function steering(ship: ShipView, direction: Direction, creep: boolean): Steer[] {
  const wanted = { x: direction, y: 0, creep: creep && direction !== 0 } as const;
  const course = courseChange(wanted, { x: ship.direction, y: 0, creep: ship.creep });
  return course ? [{ type: "steer", direction, ...(course.creep && { creep: true }) }] : [];
}

/** Turns keys into Onslaught's commands, and makes up for what a terminal cannot tell. */
export class Controls {
  private readonly gun = newTrigger();
  private readonly engine = newTrigger();
  private lastDash = -Infinity;
  /** Another key has cut in where no release is reported, so the player may have let go unseen. */
  private unseen = false;

  constructor(private readonly seat: Pick<Seat<OnslaughtKinds>, "view" | "pad" | "send">) {}

  press(action: string, stroke: KeyStroke): void {
    const isTap = stroke.phase === "tap";
    this.unseen = isTap && action !== "left" && action !== "right";
    if (action === "fire") this.gun.press(stroke);
    if (action !== "dash") return;
    if (!isTap || stroke.time - this.lastDash > REPEAT_GAP) this.engine.press(stroke);
    this.lastDash = stroke.time;
  }

  steer(): void {
    const { pad, view, send } = this.seat;
    // Steering comes first, since a dash goes the way that the ship is steered.
    const dashes = this.engine.fires({ held: false, ready: view.canDash });
    const [direction, creep] = dashes ? [pad.x, pad.creep] : this.course();
    for (const command of steering(view.ship, direction, creep)) send(command);
    if (dashes) send({ type: "dash" });
    if (this.gun.fires({ held: pad.holds("fire"), ready: view.canFire })) send({ type: "fire" });
  }

  /**
   * A first key repeat can come later than a bomb, so a tap that leads off marked ground does not wait for it.
   * And where a key may have been let go, the ship stops short of ground that is about to hurt.
   */
  private course(): [direction: Direction, creep: boolean] {
    const { pad, view } = this.seat;
    if (pad.x === 0 || !(pad.creep || this.unseen)) return [pad.x, false];
    const { x, dashing } = view.ship;
    const dangers = dangersIn(view).filter(({ sign }) => sign !== "theft");
    const offsets = dangers.map((danger) => ({ ...danger, ahead: (danger.x - x) * pad.x }));
    const blocks = ({ ahead, reach, wait }: (typeof offsets)[number]): boolean =>
      wait < IMMINENT && ahead > reach && ahead < reach + 2 * CLEARANCE;
    const under = offsets.filter(({ ahead, reach }) => ahead <= reach && ahead > -reach - CLEARANCE);
    const isHit = under.some(({ ahead, reach }) => ahead >= -reach);
    if (!dashing && !isHit && offsets.some(blocks)) return [0, false];
    return [pad.x, pad.creep && under.length === 0];
  }
}
