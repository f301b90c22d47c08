import type { Point } from "../../../core/maths.ts";
import type { Heading, KeyStroke } from "../../../stage/input.ts";
import { courseChange, STILL, type Stick, Trigger } from "../../steering.ts";
import type { Seat } from "../../ui.ts";
import type { RaidLooks } from "../art/looks.ts";
import { covers } from "../rules/geometry.ts";
import type { RaidKinds } from "../rules/index.ts";
import { TICKS_PER_SECOND } from "../rules/kinds.ts";
import type { HeroView } from "../rules/view.ts";
import { stepTowards } from "./errand.ts";

/** Taps this close, in seconds, came in one read. The pad cannot hold each for a whole step, so they are queued. */
const SAME_READ = 0.004;
const MAX_QUEUED_STEPS = 3;

/** Turns what the player holds into the hero's commands, and sends one only when something changes. */
export class HeroControls {
  /** The rules remember a blow that is owed, so a press need last only one tick. */
  readonly trigger = new Trigger(TICKS_PER_SECOND, 1);
  private lastTap: { heading: Heading; time: number } = { heading: STILL, time: -1 };
  private queued: Heading[] = [];
  /** Where a click has sent the hero. */
  private errand: Point | null = null;
  /** What the pad holds was pressed for the cursor. Where directions are latched, it would never be let go. */
  private stale = false;

  constructor(private readonly seat: Seat<RaidKinds, RaidLooks>) {}

  sendTo(place: Point): void {
    this.errand = place;
  }

  halt(): void {
    this.errand = null;
  }

  ignorePad(): void {
    this.stale = true;
  }

  tap(heading: Heading, { phase, time }: KeyStroke): void {
    this.stale = false;
    this.halt();
    const again = phase === "tap" && heading === this.lastTap.heading && time - this.lastTap.time <= SAME_READ;
    if (!again) this.queued = [];
    else if (this.queued.length < MAX_QUEUED_STEPS) this.queued.push(heading);
    this.lastTap = { heading, time };
  }

  /** While the hero is not `led`, the pad belongs to the cursor. */
  steer(hero: HeroView, led: boolean): void {
    const { view, pad, send, pending = [] } = this.seat;
    // In a room, the hero has been told more than the view shows yet.
    const told = pending.findLast((command) => command.type === "steer");
    const steering = told ?? hero.steering;
    const wasAttacking = pending.findLast((command) => command.type === "attack")?.on ?? hero.attacking;
    // A hero who has been left, or sent somewhere, strikes whatever is in reach. So does any on an expedition.
    const unbidden = !led || this.errand !== null || view.expedition !== null;
    const inReach =
      unbidden && view.buildings.some((building) => building.health > 0 && covers(hero.aim.attack, building));
    const attacking = this.trigger.fires({ held: pad.holds("attack"), ready: led }) || inReach;
    if (attacking !== wasAttacking) send({ type: "attack", on: attacking });

    // Creeping only turns the hero, so it is worth a command only to end a walk.
    const walking = steering.x !== 0 || steering.y !== 0;
    const onwards = this.errand && stepTowards(view, hero, this.errand);
    if (!onwards) this.halt();
    // There an errand goes a step at a time, or the hero would run past each turn before it was seen.
    const errand = onwards && (told ? STILL : { ...onwards, creep: false });
    const wanted = errand ? errand : led && !this.stale && (walking || !pad.creep) ? pad : STILL;
    const course = courseChange(wanted, { x: steering.x, y: steering.y, creep: false } as Stick);
    if (course) send({ type: "steer", ...course });
    else if (!walking && hero.progress === 1 && pending.length === 0) {
      const step = this.queued.shift();
      if (step) send({ type: "steer", ...step });
    }
  }
}
