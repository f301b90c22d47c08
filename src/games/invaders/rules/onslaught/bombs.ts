import { retain } from "../../../../core/lists.ts";
import { chip } from "../barriers.ts";
import { FLOOR, SHIP } from "../field.ts";
import { isFoe } from "./aliens.ts";
import { hit, isGhostly } from "./hits.ts";
import { wound } from "./kills.ts";
import { DECK, launchShot } from "./launch.ts";
import { graze } from "./ships.ts";
import type { Bomb, BombKind, OnslaughtTick, State } from "./state.ts";

/** How near a ship's centre each kind hurts. It is less than the ship looks, so that near misses feel fair. */
export const reachOf: Readonly<Record<BombKind, number>> = { bomb: 7, dart: 6, orb: 8, mine: 11, beam: 8, meteor: 15 };
/** A near miss is within this much more. */
const GRAZE = 12;
/** Where a mine comes to rest. */
const MINE_BED = FLOOR - 5;
const METEOR_DAMAGE = 3;

/** Returns whether the bomb goes on. */
function meetShips(state: State, bomb: Bomb, tick: OnslaughtTick): boolean {
  const reach = reachOf[bomb.kind];
  const lasting = bomb.kind === "beam" || bomb.kind === "meteor";
  for (const [seat, ship] of state.ships.entries()) {
    const gap = Math.abs(bomb.x - ship.x);
    if (gap > reach + GRAZE) continue;
    if (gap > reach || isGhostly(ship)) {
      if (!bomb.grazed && ship.safety === 0) graze(state, ship, seat, tick);
      bomb.grazed = true;
    } else if (ship.weapons.shield === 0) {
      hit(state, ship, { by: bomb.by, how: bomb.kind }, tick);
      return lasting;
    } else if (!lasting) {
      launchShot(state, seat, { x: bomb.x, y: SHIP.y - SHIP.height }, { damage: 2 });
      tick.emit({ type: "deflected", x: bomb.x, y: bomb.y });
      return false;
    }
  }
  return true;
}

/** A meteor crushes what it meets, short of a boss. */
function crush(state: State, meteor: Bomb, tick: OnslaughtTick): void {
  chip(state.barriers, meteor);
  for (const alien of state.aliens) {
    const passing = alien.y >= meteor.y && alien.y < meteor.y + meteor.speed;
    if (passing && alien.part < 0 && Math.abs(alien.x - meteor.x) <= reachOf.meteor) {
      wound(state, alien, METEOR_DAMAGE, null, tick);
    }
  }
}

function meetsCover({ aliens, barriers, sector }: State, bomb: Bomb): boolean {
  if (chip(barriers, bomb)) return true;
  if (sector.twist !== "rocks") return false;
  return aliens.some(
    (rock) =>
      !isFoe(rock) && Math.abs(rock.y - bomb.y) <= rock.halfHeight && Math.abs(rock.x - bomb.x) <= rock.halfWidth,
  );
}

/** Returns whether the bomb goes on. A `life` below 0 marks one that has been shot down. */
function move(state: State, bomb: Bomb, tick: OnslaughtTick): boolean {
  if (bomb.life < 0) return false;
  if (bomb.kind === "beam" && !state.aliens.some(({ id }) => id === bomb.source)) return false;
  if (bomb.wait > 0) {
    bomb.wait--;
    return true;
  }
  bomb.x += bomb.drift;
  bomb.y += bomb.speed;
  if (bomb.kind === "mine" && bomb.y >= DECK) Object.assign(bomb, { y: MINE_BED, drift: 0, speed: 0 });
  if (bomb.y >= DECK && state.phase === "battle" && !meetShips(state, bomb, tick)) return false;
  if (bomb.speed === 0) return --bomb.life > 0;

  if (bomb.kind === "meteor") crush(state, bomb, tick);
  if (bomb.y >= FLOOR) tick.emit({ type: bomb.kind === "meteor" ? "slammed" : "splashed", x: bomb.x, y: FLOOR });
  else if (bomb.kind !== "meteor" && meetsCover(state, bomb)) tick.emit({ type: "chipped", x: bomb.x, y: bomb.y });
  else return true;
  return false;
}

export function moveBombs(state: State, tick: OnslaughtTick): void {
  retain(state.bombs, (bomb) => move(state, bomb, tick));
}
