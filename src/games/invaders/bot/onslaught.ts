import { late } from "../../../core/bots.ts";
import { chance, type Dice, pick } from "../../../core/dice.ts";
import type { Bot } from "../../../core/game.ts";
import { tuning } from "../levels/onslaught/index.ts";
import { upgrades } from "../levels/onslaught/upgrades.ts";
import type { InvadersCommand } from "../rules/commands.ts";
import { SHIP, TICKS_PER_SECOND } from "../rules/field.ts";
import type { Helm } from "../rules/helm.ts";
import type { OnslaughtKinds } from "../rules/onslaught/index.ts";
import type { AlienColour } from "../rules/onslaught/rows.ts";
import { DASH } from "../rules/onslaught/ships.ts";
import type { OnslaughtView } from "../rules/onslaught/view.ts";
import { PICKUP_SPEED } from "../rules/onslaught/weapons.ts";
import { bestTarget, canBeHurt, firstAbove, isPressed, type Target, targetsIn } from "./aim.ts";
import { BEAT, bestCourse, type Course, fly, threatsIn } from "./dodge.ts";

/** Per cent of decisions in which it does not look up from its aim, as in the classic modes. */
const LAPSES = 4;

/** What can be seen without looking up: the mines and beams that are on the ground already. */
function atAGlance(view: OnslaughtView): OnslaughtView {
  return { ...view, aliens: [], bombs: view.bombs.filter(({ speed }) => speed === 0) };
}

/** A player of ordinary skill. It sees the field a beat late, and makes up for that with what it has just done. */
class Pilot {
  private clock = 0;
  private course: Course = { direction: 0, dash: false };
  private run = 0;
  private fired = false;
  /** Its shots whose effect it has not seen yet. */
  private pending: { id: number; colour: AlienColour | null; kills: boolean; seenAt: number }[] = [];

  constructor(private readonly dice: Dice) {}

  decide(view: OnslaughtView): InvadersCommand[] {
    this.clock += BEAT;
    this.pending = this.pending.filter(({ seenAt }) => seenAt > this.clock);
    if (view.offer) return [{ type: "choose", option: pick(this.dice, view.offer.options).id }];

    const seen = { x: view.ship.x, direction: view.ship.direction, creep: false, run: this.run };
    const ship = view.phase === "hit" ? seen : fly(seen, this.course, tuning);
    const targets = targetsIn(view, (id) => this.pending.filter((shot) => shot.id === id).length);
    const chain = this.pending.findLast(({ kills }) => kills)?.colour ?? view.chain.colour;
    const target = bestTarget(view, targets, ship.x, chain);
    const firing = this.shoot(view, firstAbove(targets, ship.x), target, chain);
    return [...(firing ? [{ type: "fire" } as const] : []), ...this.move(view, ship, target)];
  }

  private shoot(
    view: OnslaughtView,
    above: Target | undefined,
    best: Target | undefined,
    chain: AlienColour | null,
  ): boolean {
    const bullets = view.ship.bullets - Number(this.fired) + BEAT / tuning.recharge;
    const { colour = null, kind } = above?.alien ?? {};
    const kills = above?.health === 1;
    const spoils = kills && colour !== null && chain !== null && colour !== chain && best?.alien.colour === chain;
    const worthIt = above && canBeHurt(view, above.alien) && kind !== "rock" && (!spoils || isPressed(view));
    // In the dark, or behind a rock, a spare bullet is worth spending on nothing.
    const spare = bullets >= view.shotsAllowed && (kind === "rock" || (!above && view.twist === "dark"));
    this.fired = bullets >= 1 && view.phase === "battle" && Boolean(worthIt || spare);
    if (this.fired && above) {
      this.pending.push({
        id: above.alien.id,
        colour,
        kills: kills && colour !== null,
        seenAt: this.clock + above.flight + BEAT,
      });
    }
    return this.fired;
  }

  private move(view: OnslaughtView, ship: Helm, target: Target | undefined): InvadersCommand[] {
    const gift = view.pickups.find(({ x, y }) => (SHIP.y - y) / PICKUP_SPEED < Math.abs(x - ship.x) / 1.4 + 4 * BEAT);
    const lead = target ? (target.alien.speed * BEAT) / TICKS_PER_SECOND : 0;
    const guarded = view.ship.powers.some(({ kind, left }) => kind === "shield" && left > 0.25);
    const canDash = view.ship.dashes - Number(this.course.dash) >= 1 && !this.course.dash;
    const slows = this.course.dash && view.ship.upgrades.includes("stasis");
    const stasis = slows ? upgrades.stasis.strength / TICKS_PER_SECOND : view.stasis;
    const course = bestCourse({
      ship,
      handling: tuning,
      threats: guarded ? [] : threatsIn(chance(this.dice, LAPSES) ? atAGlance(view) : view, BEAT, stasis),
      safeUntil: this.course.dash ? DASH.ticks - BEAT : 0,
      canDash,
      goal: gift?.x ?? (target ? target.x + lead : view.width / 2),
    });
    const far = target !== undefined && (target.x - ship.x) * course.direction > DASH.speed * DASH.moving;
    const spare = view.ship.dashes >= 2 || (view.ship.upgrades.includes("blade") && view.bombs.length < 2);
    if (far && canDash && spare) course.dash = true;

    const turns = course.direction !== this.course.direction || course.direction !== view.ship.direction;
    this.run = ship.run;
    this.course = course;
    return [
      ...(turns ? [{ type: "steer", direction: course.direction } as const] : []),
      ...(course.dash ? [{ type: "dash" } as const] : []),
    ];
  }
}

export function autoBot(dice: Dice): Bot<OnslaughtKinds> {
  const pilot = new Pilot(dice);
  return late<OnslaughtKinds>((view) => pilot.decide(view));
}
