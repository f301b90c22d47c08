import { at, least } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { beginAction } from "./battle.ts";
import { buildingsIn, freeze, restore, strike, wound } from "./damage.ts";
import { footprint, grown, nearestTile, pointOf, squaredGap, tileAt, tilesOf, within } from "./geometry.ts";
import { isHero, isWall, TOUCHING, type TroopBehaviour, type TroopKind, ticks } from "./kinds.ts";
import { beeline, damageTo, type Goal, nextTile } from "./routes.ts";
import { type Building, boon, type Fighter, flies, fullHealth, NOBODY, type Raid, type RaidTick } from "./state.ts";
import type { TroopStats } from "./stats.ts";

/** In tiles: how far a giant reaches for a barbarian, and the nearest and farthest that it throws one. */
const HURL = { grasp: 3, nearest: 3, farthest: 8, seconds: 0.8 };
/** A healer flies this much farther, in tiles squared, for someone who is nearly dead than for someone whole. */
const PITY = 150;
/** The share of a healer's care that a hero feels: at the full rate, the pair could take a village alone. */
const HERO_CARE = 0.5;

/** A troop's chance to take one step or strike one blow. */
interface Turn {
  raid: Raid;
  troop: Fighter<TroopKind>;
  stats: TroopStats;
  target: Building;
  /** The ticks that the action takes, and what its damage is multiplied by. Rage changes both. */
  span: number;
  might: number;
  tick: RaidTick;
}

function hit({ raid, troop, stats, might, tick }: Turn, building: Building): void {
  strike(raid, building, damageTo(building, stats) * might, troop, tick);
}

function blowUp(turn: Turn): void {
  const { raid, troop, stats, tick } = turn;
  const zone = { ...footprint(troop), radius: stats.blast };
  tick.emit({ type: "burst", source: troop.kind, at: zone });
  for (const caught of buildingsIn(raid, zone)) hit(turn, caught);
  wound(raid, troop, troop.health, tick);
}

function scorch(turn: Turn, building: Building, radius: number): void {
  const { raid, troop, tick } = turn;
  const zone = { ...tileAt(nearestTile(building, troop)), radius };
  tick.emit({ type: "burst", source: troop.kind, at: zone });
  for (const caught of buildingsIn(raid, zone)) hit(turn, caught);
  const frost = boon(raid, "chill");
  if (frost && !isWall(building.kind)) freeze(building, frost);
}

function assail(turn: Turn, building: Building): void {
  beginAction(turn.troop, turn.span);
  turn.troop.struck = building.id;
  if (turn.stats.blast > 0) blowUp(turn);
  else if (turn.stats.splash) scorch(turn, building, turn.stats.splash);
  else hit(turn, building);
}

function stepTo({ troop, span }: Turn, { x, y }: Point): void {
  beginAction(troop, span);
  troop.x = x;
  troop.y = y;
}

function leap(turn: Turn, wall: Building): void {
  stepTo(turn, wall);
  const trample = boon(turn.raid, "trample");
  if (trample) strike(turn.raid, wall, trample, turn.troop, turn.tick);
}

/** Flies straight, or takes the cheapest way on foot and attacks whatever stands on it. */
function approach(turn: Turn, goal: Goal, reach: number): boolean {
  const { raid, troop, stats } = turn;
  const next = stats.flies ? beeline(troop, goal) : nextTile(raid, troop, goal, reach);
  if (!next) return false;
  const owner = stats.flies ? NOBODY : at(raid.owners, next.y * raid.width + next.x);
  const obstacle = owner === NOBODY ? null : at(raid.buildings, owner);
  if (!obstacle) stepTo(turn, next);
  else if (stats.leaps && isWall(obstacle.kind)) leap(turn, obstacle);
  else assail(turn, obstacle);
  return true;
}

function attack(turn: Turn): boolean {
  if (!within(turn.stats.reach, turn.troop, turn.target)) return false;
  assail(turn, turn.target);
  return true;
}

function advance(turn: Turn): boolean {
  return approach(turn, turn.target, turn.stats.reach);
}

/** Goes to the flag, and there looks afresh for a target. */
function rally(turn: Turn): boolean {
  const { raid, troop } = turn;
  if (!troop.called) return false;
  const flag = raid.siege?.flag;
  const goal = flag && { ...tileAt(flag), id: NOBODY };
  if (goal && !within(TOUCHING, troop, goal)) return approach(turn, goal, TOUCHING);
  troop.called = false;
  troop.target = NOBODY;
  return true;
}

/** Follows whoever on foot is near and hurt, and heals all who stand there. */
function mend(turn: Turn): boolean {
  const { raid, troop, stats, tick } = turn;
  const walkers = raid.fighters.filter((other) => other.health > 0 && !flies(raid, other) && other !== troop);
  const patient = least(walkers, (other) => squaredGap(troop, other) + (PITY * other.health) / fullHealth(raid, other));
  troop.patient = patient?.id ?? NOBODY;
  if (!patient) return false;
  if (!within(stats.reach, troop, patient)) return approach(turn, { ...footprint(patient), id: NOBODY }, stats.reach);
  beginAction(troop, turn.span);
  if (patient.health < fullHealth(raid, patient)) tick.emit({ type: "mended", id: troop.id, at: footprint(patient) });
  const care = (stats.heals ?? 0) * turn.might;
  for (const other of walkers) {
    if (within(TOUCHING, patient, other)) restore(raid, other, isHero(other.kind) ? care * HERO_CARE : care);
  }
  return true;
}

/** Throws a barbarian at the target, over whatever lies between. */
function hurl({ raid, troop, target, span, tick }: Turn): boolean {
  const impact = boon(raid, "hurl");
  if (!impact || within(HURL.nearest - 1, troop, target) || !within(HURL.farthest, troop, target)) return false;
  const missile = raid.fighters.find(
    (other) => other.kind === "barbarian" && other.health > 0 && !other.thrown && within(HURL.grasp, troop, other),
  );
  const open = missile ? tilesOf(raid, grown(target, 1)).filter((tile) => raid.owners[tile] === NOBODY) : [];
  const to = least(
    open.map((tile) => pointOf(raid, tile)),
    (place) => squaredGap(troop, tileAt(place)),
  );
  if (!missile || !to) return false;
  beginAction(troop, span);
  beginAction(missile, ticks(HURL.seconds));
  tick.emit({ type: "hurled", id: missile.id, from: { x: missile.x, y: missile.y }, to });
  Object.assign(missile, to, { thrown: true, target: target.id });
  strike(raid, target, impact, missile, tick);
  return true;
}

/** What a troop's row can choose from. Each returns whether it took the turn. */
export const behaviours: Readonly<Record<TroopBehaviour, (turn: Turn) => boolean>> = {
  rally,
  hurl,
  mend,
  attack,
  advance,
};
