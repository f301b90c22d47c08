import { at } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { beginAction } from "./battle.ts";
import { buildingsIn, strike, wound } from "./damage.ts";
import { footprint, within } from "./geometry.ts";
import type { TroopBehaviour, TroopKind } from "./kinds.ts";
import { beeline, damageTo, nextTile } from "./routes.ts";
import { type Building, type Fighter, NOBODY, type Raid, type RaidTick } from "./state.ts";
import type { TroopStats } from "./stats.ts";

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
  wound(troop, troop.health, tick);
}

function assail(turn: Turn, building: Building): void {
  beginAction(turn.troop, turn.span);
  turn.troop.struck = building.id;
  if (turn.stats.blast > 0) blowUp(turn);
  else hit(turn, building);
}

function stepTo({ troop, span }: Turn, { x, y }: Point): void {
  beginAction(troop, span);
  troop.x = x;
  troop.y = y;
}

function fly(turn: Turn): boolean {
  stepTo(turn, beeline(turn.troop, turn.target));
  return true;
}

/** Takes the cheapest way, and attacks whatever stands on it. */
function march(turn: Turn): boolean {
  const { raid, troop, target } = turn;
  const next = nextTile(raid, troop, target);
  if (!next) return false;
  const obstacle = at(raid.owners, next.y * raid.width + next.x);
  if (obstacle === NOBODY) stepTo(turn, next);
  else assail(turn, at(raid.buildings, obstacle));
  return true;
}

function attack(turn: Turn): boolean {
  if (!within(turn.stats.reach, turn.troop, turn.target)) return false;
  assail(turn, turn.target);
  return true;
}

function advance(turn: Turn): boolean {
  return turn.stats.flies ? fly(turn) : march(turn);
}

/** What a troop's row can choose from. Each returns whether it took the turn. */
export const behaviours: Readonly<Record<TroopBehaviour, (turn: Turn) => boolean>> = { attack, advance };
