import { late } from "../../../../core/bots.ts";
import { chance, type Dice, pick } from "../../../../core/dice.ts";
import type { Bot } from "../../../../core/game.ts";
import { least } from "../../../../core/lists.ts";
import { distance, type Point } from "../../../../core/maths.ts";
import type { Offer } from "../../../../core/offer.ts";
import { charms } from "../../levels/haunt/gear.ts";
import { AHEAD, inArc } from "../../rules/facing.ts";
import { ahead, footing, gapFrom, withoutPits } from "../../rules/haunt/ground.ts";
import { letterAt, PIT } from "../../rules/haunt/house.ts";
import type { FoeView, HauntView } from "../../rules/haunt/view-types.ts";
import type { HauntKinds } from "../../rules/index.ts";
import { TICKS_PER_SECOND } from "../../rules/kinds.ts";
import { firstHarm } from "./danger.ts";
import { type Aim, attack, Explorer, foesIn, seekSunlight } from "./errands.ts";
import { after, approachTo, BEAT, commandsFor, type Move, STAND, WAYS } from "./moves.ts";
import { Router } from "./route.ts";

/** The percentage of decisions in which its mind wanders, and it carries on as it was. */
const DITHER = 8;
/** What it knows of a roll: tiles and ticks. */
const ROLL = { length: 3, ticks: 18 };
/** Tiles by which it would go out of its way: to be spared a harm that is near, one that is farther off, and a roll. */
const WORTH = { harm: 100, worry: 12, roll: 5 };
/** Tiles by which some kinds seem nearer than they are. */
const URGENCY: Partial<Record<FoeView["kind"], number>> = { wisp: 5, witch: 4, archer: 1, cook: 1.5, gargoyle: 1 };

function isShieldedFrom(foe: FoeView, me: Point, { hero }: HauntView): boolean {
  return foe.guarding && !hero.ambush && hero.weapon !== "pan" && inArc(foe, AHEAD[foe.facing], Infinity, me);
}

function fight(view: HauntView, me: Point): Aim | undefined {
  const fallen = view.others.find(({ health }) => health === 0);
  if (fallen) return { x: fallen.x, y: fallen.y, within: 0.8, reach: 3 };
  const quarry = least(foesIn(view), (foe) => {
    const futile = foe.flying || foe.warded ? (foe.guise === "bat" ? 40 : 8) : isShieldedFrom(foe, me, view) ? 2 : 0;
    return distance(me, foe) - foe.size + futile - (URGENCY[foe.kind] ?? 0);
  });
  if (!quarry) return undefined;
  if (quarry.guise === "mist" && quarry.flying) return seekSunlight(view, quarry);
  const aim = attack(view, quarry);
  if (quarry.flying) return { ...aim, within: 1.2, reach: undefined };
  if (!isShieldedFrom(quarry, me, view) || distance(me, quarry) > aim.within + 1.5) return aim;
  const behind = footing(view.room.tiles, ahead(quarry, AHEAD[quarry.facing], -quarry.size - 0.8));
  return { ...behind, within: 0.3 };
}

/** Hearts when it is low, then charms, by whim, and hearts with what is left. It tries a new weapon now and then. */
function choose({ options }: Offer, { hero, inventory }: HauntView, dice: Dice): string {
  const ids = options.map(({ id }) => id);
  if (!ids.includes("leave")) return pick(dice, ids);
  const offered = ids.filter((id) => id in charms);
  if (ids.includes("heart") && hero.health + inventory.hearts <= hero.maxHealth / 2) return "heart";
  const weapon = ids.find((id) => !(id in charms) && !["heart", "key", "leave"].includes(id));
  if (weapon && hero.weapon === "sword" && chance(dice, 15)) return weapon;
  if (offered.length > 0) return pick(dice, offered);
  return ids.includes("heart") ? "heart" : "leave";
}

/** A player of ordinary skill. What it sees is a beat old, so it reckons where its own last move has taken it. */
class Player {
  private readonly router = new Router();
  private readonly explorer = new Explorer();
  private held = STAND;
  /** Ticks since it last struck, and rolled. */
  private struck = Infinity;
  private rolled = Infinity;
  private chose = false;

  constructor(private readonly dice: Dice) {}

  decide(view: HauntView): HauntKinds["command"][] {
    this.struck += BEAT;
    this.rolled += BEAT;
    // The offer that it has just answered is still in the next view that it sees.
    this.chose = view.offer !== null && !this.chose;
    if (view.offer && this.chose) {
      this.explorer.answered(view);
      return [{ type: "choose", option: choose(view.offer, view, this.dice) }];
    }
    if (view.offer || view.waiting || view.party !== null || view.hero.health === 0) return [];
    const me = this.reckon(view);
    const move = chance(this.dice, DITHER) ? { ...this.held, press: undefined } : this.plan(view, me);
    if (move.press === "strike") this.struck = 0;
    if (move.press === "roll") this.rolled = 0;
    const commands = commandsFor(move, this.held);
    this.held = move;
    return commands;
  }

  /** Tiles that a walk covers in a beat. A swing slows it. */
  private strideOf({ room }: HauntView, swinging: boolean): number {
    return ((swinging ? 2.7 : room.cleared ? 7.5 : 5) * BEAT) / TICKS_PER_SECOND;
  }

  private rollFrom({ room }: HauntView, from: Point, way: Point, share = 1): Point {
    return after(withoutPits(room.tiles), from, way, share * ROLL.length);
  }

  /** Where it is by now, or will be when its roll ends. */
  private reckon(view: HauntView): Point {
    const { hero, room } = view;
    if (this.held.press === "roll" && hero.rollIn === 0) return this.rollFrom(view, hero, this.held);
    const from = hero.roll ? this.rollFrom(view, hero, hero.roll.aim, 1 - hero.roll.progress) : hero;
    const stride = this.strideOf(view, this.struck <= 2 * BEAT && this.rolled > this.struck);
    return after(room.tiles, from, this.held, stride * (this.held.creep ? 0.1 : hero.roll ? 0.5 : 1));
  }

  private plan(view: HauntView, me: Point): Move {
    const { hero, room } = view;
    const aim = room.cleared ? this.explorer.next(view) : fight(view, me);
    const wish = approachTo(view, this.router, me, aim);
    const threats = view.threats.filter((threat) => gapFrom(threat, me) < ROLL.length + 0.5);
    const safe = Math.max(0, ROLL.ticks - this.rolled);
    const stays = firstHarm(threats, BEAT, { from: me, to: me, ticks: 1, safe });
    if (typeof wish !== "function" && stays > 2 * BEAT) return wish;
    const badness = typeof wish === "function" ? wish : (end: Point): number => distance(end, me);
    const stride = this.strideOf(view, this.struck <= 2 * BEAT && this.rolled > this.struck);
    const costOf = (harm: number): number =>
      harm <= BEAT + 3 ? WORTH.harm : harm === Infinity ? 0 : WORTH.worry * (2 - harm / 30);
    let best = { move: STAND, cost: Infinity, end: me };
    for (const way of WAYS) {
      const end = after(room.tiles, me, way, stride);
      let harm = firstHarm(threats, BEAT, { from: me, to: end, ticks: BEAT, safe });
      if (harm > BEAT && harm < Infinity) {
        harm = Math.max(
          harm,
          firstHarm(threats, BEAT, { from: me, to: after(room.tiles, end, way, 1), ticks: 2 * BEAT, safe }),
        );
      }
      const cost = costOf(harm) + badness(end);
      if (cost < best.cost) best = { move: way, cost, end };
    }
    const winded = hero.rollIn > BEAT || this.rolled <= BEAT;
    for (const way of winded || stays > BEAT + 6 || best.cost < WORTH.worry ? [] : WAYS.slice(1)) {
      const end = this.rollFrom(view, me, way);
      const harm =
        letterAt(room.tiles, end) === PIT
          ? 0
          : firstHarm(threats, BEAT, { from: me, to: end, ticks: ROLL.ticks, safe: ROLL.ticks });
      const cost = WORTH.roll + (harm <= 2 * BEAT ? WORTH.harm : costOf(harm)) + badness(end);
      if (cost < best.cost) best = { move: { ...way, press: "roll" }, cost, end };
    }
    if (best.move.press || (stays <= 2.5 * BEAT && best.end !== me && distance(best.end, me) > 0)) return best.move;
    const marks = foesIn(view).filter((foe) => !foe.flying && !foe.warded && !isShieldedFrom(foe, me, view));
    const inReach =
      (aim?.reach && distance(me, aim) <= aim.reach) ||
      marks.some((foe) => distance(me, foe) <= hero.reach + foe.size - 0.2);
    return inReach ? { ...best.move, press: "strike" } : best.move;
  }
}

export function autoBot(dice: Dice): Bot<HauntKinds> {
  const player = new Player(dice);
  return late<HauntKinds>((view) => player.decide(view));
}
