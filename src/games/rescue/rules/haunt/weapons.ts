import { heading } from "../../../../core/geometry.ts";
import { least } from "../../../../core/lists.ts";
import { distance, type Point } from "../../../../core/maths.ts";
import { AHEAD, facingOf, inArc } from "../facing.ts";
import { HALF } from "../floor.ts";
import { nearSide } from "../furniture.ts";
import { emerge } from "../hero.ts";
import { placeOf } from "../state.ts";
import { SMASH_REACH } from "../sword.ts";
import { landBlow, reachOf, weaponOf } from "./blows.ts";
import { breach } from "./doors.ts";
import { isFairGame, isGuarding } from "./foes.ts";
import { batter } from "./furniture.ts";
import { isInSight } from "./ground.ts";
import { isShot } from "./harms.ts";
import { isArmed, launch } from "./shots.ts";
import { type Foe, type HauntTick, type Hero, roomOf, type State } from "./state.ts";

/** Ticks for which a blade cuts. */
const CUTTING = 7;
/** Tiles. A swing turns to a monster this far beyond its reach, which may yet come into it. */
const LEEWAY = 0.7;
const BEAM = 7;
/** Tiles from which a blow breaks a hidden door open. */
const PICKAXE = 2;

function gapTo(hero: Hero, foe: Foe): number {
  return distance(hero, foe) - foe.size + HALF;
}

/** The nearest monster in reach, leaning to one that can be hurt, is attacking, and lies the way that the hero faces. */
function bestFoe(state: State, hero: Hero, reach: number): Foe | undefined {
  const { floor } = roomOf(state);
  const { thrown } = weaponOf(state, hero);
  return least(state.monsters, (foe) => {
    const gap = gapTo(hero, foe);
    if (gap > reach + LEEWAY || foe.disguise || (thrown && !isInSight(floor, hero, foe))) return Infinity;
    const futile = !isFairGame(state, foe) || (isGuarding(state, foe) && inArc(foe, AHEAD[foe.facing], Infinity, hero));
    const faced = inArc(hero, AHEAD[hero.facing], Infinity, foe, 0.7);
    return gap + (gap > reach ? 10 : 0) + (futile ? 20 : 0) - (faced ? 0.7 : 0) - (foe.action === "windup" ? 0.5 : 0);
  });
}

/** A player with one key for a direction cannot aim and walk at once, so a strike finds its own mark. */
function aimOf(state: State, hero: Hero): Point {
  const facing = AHEAD[hero.facing];
  const curtain = roomOf(state).furniture.find(
    (piece) => piece.kind === "curtain" && piece.health > 0 && distance(piece, hero) <= SMASH_REACH,
  );
  const foe =
    bestFoe(state, hero, reachOf(state, hero)) ?? (hasBeam(state, hero) ? bestFoe(state, hero, BEAM) : undefined);
  const mark = foe && isFairGame(state, foe) ? foe : (curtain ?? foe);
  return mark ? heading(hero, mark) : placeOf(facing);
}

function hasBeam({ kit, maxHealth }: State, hero: Hero): boolean {
  return kit.moonbeam !== undefined && hero.health === maxHealth;
}

export function strike(state: State, hero: Hero, tick: HauntTick): void {
  hero.swingAgain = hero.swing !== null || hero.roll !== null || !isArmed(state, hero);
  if (hero.swingAgain) return;
  emerge({ hero, tuning: state.tuning }, tick);
  const aim = aimOf(state, hero);
  hero.facing = facingOf(aim.x, aim.y);
  hero.swing = { age: 0, facing: hero.facing, struck: [], aim };
  tick.emit({ type: weaponOf(state, hero).thrown ? "throw" : "swing", seat: hero.seat, ...placeOf(hero) });
}

/** What happens once in a swing, as it begins to cut. */
function release(state: State, hero: Hero, aim: Point, tick: HauntTick): void {
  const { doors, furniture } = roomOf(state);
  const { thrown, damage, arc } = weaponOf(state, hero);
  if (thrown) launch(state, hero, "boomerang", hero, aim, reachOf(state, hero));
  if (hasBeam(state, hero)) launch(state, hero, "moonbeam", hero, aim, BEAM, damage * (state.kit.moonbeam ?? 0));
  for (const door of doors) if (door.lock === "hidden" && distance(door, hero) < PICKAXE) breach(state, door, tick);
  if (thrown) return;
  for (const piece of furniture) {
    if (inArc(hero, aim, SMASH_REACH, nearSide(piece, hero), Math.min(arc, 0.6)))
      batter(state, piece, Math.ceil(damage), tick);
  }
}

function reflect(state: State, hero: Hero, damage: number, tick: HauntTick): void {
  for (const harm of state.harms) {
    if (!isShot(harm) || harm.wait > 0 || harm.lasts === 0 || distance(harm, hero) > SMASH_REACH) continue;
    harm.lasts = 0;
    launch(state, hero, "reflection", harm, { x: -harm.aim.x, y: -harm.aim.y }, 2 * BEAM, damage);
    tick.emit({ type: "reflect", seat: hero.seat, ...placeOf(harm) });
  }
}

export function stepWeapon(state: State, hero: Hero, tick: HauntTick): void {
  const { swing } = hero;
  if (!swing) {
    if (hero.swingAgain) strike(state, hero, tick);
    return;
  }
  const weapon = weaponOf(state, hero);
  const cutting = ++swing.age - weapon.cut;
  if (cutting === 0) release(state, hero, swing.aim, tick);
  if (state.kit.mirror) reflect(state, hero, state.kit.mirror, tick);
  if (cutting >= 0 && cutting <= CUTTING && !weapon.thrown) {
    const reach = reachOf(state, hero);
    for (const foe of state.monsters) {
      if (gapTo(hero, foe) > reach || swing.struck.includes(foe.id)) continue;
      if (!inArc(hero, swing.aim, Infinity, foe, weapon.arc)) continue;
      swing.struck.push(foe.id);
      landBlow(state, hero, foe, hero, tick);
    }
    // One swing spends the surprise, on everything that it catches.
    if (cutting === CUTTING && swing.struck.length > 0) hero.ambush = 0;
  }
  if (swing.age >= weapon.swing) hero.swing = null;
}
