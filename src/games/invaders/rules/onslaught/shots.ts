import { at, least, retain } from "../../../../core/lists.ts";
import { clamp } from "../../../../core/maths.ts";
import { chip } from "../barriers.ts";
import { CEILING, PITCH, WIDTH } from "../field.ts";
import { isCovered, isFoe, isMirroring, isOffstage, isSealed } from "./aliens.ts";
import { isExposed, wound } from "./kills.ts";
import { launchBomb, thrownAt } from "./launch.ts";
import type { Alien, OnslaughtTick, Ship, Shot, State } from "./state.ts";

/** A shot hits this much wide of an alien. It closes most of the lane between two files. */
const GRACE = 2;
/** How near a shot has to pass a bomb. The height is more than they can close in a tick. */
const PARRY = { x: 2.5, y: 5 } as const;
const BLAST_REACH = PITCH.x - 6;
const MIRRORED_SPEED = 2.4;
const SEEKER_REACH = 24;
/** In the dark, a shot shows the aliens this near it, for this long. */
const LIGHT = { reach: 36, ticks: 110 } as const;

function touches(alien: Alien, { x, y }: Shot, margin: number): boolean {
  return Math.abs(alien.y - y) <= alien.halfHeight + margin && Math.abs(alien.x - x) <= alien.halfWidth + margin;
}

function explode(state: State, shot: Shot, ship: Ship, tick: OnslaughtTick): void {
  tick.emit({ type: "exploded", x: shot.x, y: shot.y });
  for (const alien of state.aliens.filter((each) => touches(each, shot, BLAST_REACH))) {
    // It hurts a large target a second time, as it would have hurt a small one's neighbours.
    const spared = shot.struck.includes(alien.id) && alien.part < 0;
    if (!spared && isExposed(state, alien)) wound(state, alien, 1, { ship, aimed: false }, tick);
  }
}

/** Returns whether the shot flies on. */
function strike(state: State, shot: Shot, alien: Alien, ship: Ship, tick: OnslaughtTick): boolean {
  const place = { id: alien.id, x: shot.x, y: shot.y };
  if (isMirroring(alien) && !shot.charged) {
    if (shot.aimed) launchBomb(state, "dart", alien, thrownAt(alien, ship.x, MIRRORED_SPEED));
    tick.emit({ type: shot.aimed ? "mirrored" : "blocked", ...place });
    return false;
  }
  if (!shot.charged && (isSealed(state, alien) || (!shot.piercing && isCovered(state, alien)))) {
    tick.emit({ type: "blocked", ...place });
    return false;
  }
  const { aimed } = shot;
  if (aimed && isFoe(alien)) state.hits++;
  shot.aimed = false;
  shot.struck.push(alien.id);
  // A beam goes the whole way through a large target, and so hurts it twice.
  wound(state, alien, shot.damage + Number(shot.piercing && alien.part >= 0), { ship, aimed }, tick);
  if (shot.explosive) explode(state, shot, ship, tick);
  return shot.piercing;
}

/** Returns whether the shot flies on. */
function parry({ bombs }: State, shot: Shot, { kit }: Ship, tick: OnslaughtTick): boolean {
  const reach = kit.flak ?? PARRY.x;
  for (const bomb of bombs) {
    if (Math.abs(bomb.y - shot.y) > PARRY.y || Math.abs(bomb.x - shot.x) > reach || bomb.life < 0) continue;
    const soft = bomb.kind === "bomb" || (kit.flak !== undefined && bomb.kind !== "beam" && bomb.kind !== "meteor");
    if (!soft || bomb.wait > 0) continue;
    bomb.life = -1;
    tick.emit({ type: "parried", x: bomb.x, y: bomb.y });
    if (!kit.flak && !shot.piercing) return false;
  }
  return true;
}

/** Only an alien in the open draws it: one behind another would bend it into the wrong colour. */
function seek({ aliens, chain }: State, shot: Shot, pull: number): void {
  const ahead = aliens.filter(
    (alien) => alien.y < shot.y && Math.abs(alien.x - shot.x) <= SEEKER_REACH + alien.halfWidth,
  );
  const isOpen = (alien: Alien): boolean =>
    !ahead.some((other) => other.y > alien.y && Math.abs(other.x - alien.x) <= other.halfWidth + GRACE);
  const target = least(ahead, (alien) =>
    alien.colour === chain.colour && isOpen(alien) ? Math.abs(alien.x - shot.x) : Infinity,
  );
  if (target) shot.x += clamp(target.x - shot.x, -pull, pull);
}

function light({ aliens }: State, shot: Shot): void {
  for (const alien of aliens) if (touches(alien, shot, LIGHT.reach)) alien.glow = LIGHT.ticks;
}

/** Returns whether the shot flies on. */
function fly(state: State, shot: Shot, tick: OnslaughtTick): boolean {
  const ship = at(state.ships, shot.seat);
  if (shot.aimed && ship.kit.seeker && state.chain.colour) seek(state, shot, ship.kit.seeker);
  shot.drift += state.wind;
  shot.x += shot.drift;
  shot.y -= shot.speed;
  if (state.sector.twist === "dark" && tick.number % 4 === 0) light(state, shot);

  for (const alien of state.aliens) {
    if (!touches(alien, shot, GRACE) || alien.health <= 0 || isOffstage(alien) || shot.struck.includes(alien.id))
      continue;
    return strike(state, shot, alien, ship, tick);
  }
  if (!parry(state, shot, ship, tick)) return false;
  const out = shot.y <= CEILING || shot.x < 0 || shot.x > WIDTH;
  if (!out && (ship.kit.mason || !chip(state.barriers, shot))) return true;
  tick.emit({ type: out ? "missed" : "chipped", x: shot.x, y: shot.y });
  return false;
}

export function flyShots(state: State, tick: OnslaughtTick): void {
  retain(state.shots, (shot) => fly(state, shot, tick));
}
