import { distance, type Point } from "../../../../core/maths.ts";
import { throwBack } from "../bodies.ts";
import { emerge } from "../hero.ts";
import { takeChase } from "../moods.ts";
import { placeOf } from "../state.ts";
import { isOutOfReach, isWarded, reveal } from "./foes.ts";
import { type Cause, type Foe, type HauntTick, type Hero, isBoss, phaseOf, type State, speciesOf } from "./state.ts";

/** Tiles a second. */
const HERO_KNOCKBACK = 9;
const MOST_KNOCKBACK = 24;
/** Multiplies the damage to a dazed boss. */
const OPENING = 2;
/** Tiles. */
const STINK = 4;

/** No blow takes a boss below this, so none skips a phase. */
export function healthFloor(state: State, foe: Foe): number {
  return Math.ceil(foe.maxHealth * phaseOf(state, foe).until);
}

/** Damage from anything. It returns whether it told. The dead are cleared away at the end of the tick. */
export function hurt(state: State, foe: Foe, damage: number, tick: HauntTick): boolean {
  if (foe.health === 0 || isOutOfReach(state, foe)) return false;
  const { id, kind, x, y } = foe;
  if (isWarded(state, foe)) {
    tick.emit({ type: "warded", kind, x, y });
    return false;
  }
  reveal(foe, tick);
  takeChase(foe, tick);
  const opening = foe.action === "dazed" && isBoss(state, foe) ? OPENING : 1;
  foe.health = Math.max(healthFloor(state, foe), foe.health - damage * opening);
  state.stalled = 0;
  tick.emit({ type: "hit", id, kind, x, y });
  return true;
}

/** A blow of the heroes' side, which carries their charms. */
export function smite(state: State, foe: Foe, damage: number, tick: HauntTick): boolean {
  if (!hurt(state, foe, damage, tick)) return false;
  const { ember, icicle } = state.kit;
  // A fire that is fed keeps its beat, or quick blows would put off its damage for ever.
  if (ember) foe.burning = Math.floor(ember) + (foe.burning % 60);
  if (icicle) foe.chilled = Math.max(foe.chilled, Math.floor(icicle));
  return true;
}

export function smiteAround(state: State, place: Point, radius: number, damage: number, tick: HauntTick): void {
  for (const foe of state.monsters) if (distance(foe, place) <= radius + foe.size) smite(state, foe, damage, tick);
}

/** A monster in the middle of an attack holds its ground, so that the attack lands where it was announced. */
export function shove(state: State, foe: Foe, from: Point, speed: number): void {
  if (foe.action === "windup" || foe.action === "strike" || foe.pinned > 0) return;
  throwBack(
    foe,
    from,
    Math.min(MOST_KNOCKBACK, (speed * (state.kit.horseshoe ? 1.5 : 1)) / speciesOf(state, foe).weight),
  );
}

export function heal(state: State, hero: Hero, hearts: number, tick: HauntTick): void {
  if (hero.health >= state.maxHealth || hearts === 0) return;
  tick.emit({ type: hero.health === 0 ? "revive" : "heal", seat: hero.seat, ...placeOf(hero) });
  if (hero.health === 0) hero.safe = 2 * state.tuning.hero.blink;
  hero.health = Math.min(state.maxHealth, hero.health + hearts);
  hero.tended = 0;
}

export function wound(state: State, hero: Hero, damage: number, cause: Cause, from: Point, tick: HauntTick): void {
  const { tuning, kit } = state;
  const { seat } = hero;
  emerge({ hero, tuning }, tick);
  hero.health = Math.max(0, hero.health - damage);
  hero.safe = tuning.hero.blink;
  hero.bleeding = 0;
  state.lastHarm = cause;
  throwBack(hero, from, HERO_KNOCKBACK);
  tick.emit({ type: "hurt", cause, seat, ...placeOf(hero) });
  if (kit.garlic) {
    tick.emit({ type: "charm", kind: "garlic", from: placeOf(hero), ...placeOf(hero) });
    smiteAround(state, hero, STINK, kit.garlic, tick);
  }
  if (hero.health > 0) return;
  hero.swing = null;
  hero.swingAgain = false;
  tick.emit({ type: "down", seat, ...placeOf(hero) });
}
