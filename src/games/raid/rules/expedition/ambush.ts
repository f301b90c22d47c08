import { retain } from "../../../../core/lists.ts";
import { listed } from "../../../../core/schema.ts";
import { raise } from "../battle.ts";
import { footprint, tilesOf, within } from "../geometry.ts";
import { NO_DROP } from "../ground.ts";
import { isHero, isStructure, ticks } from "../kinds.ts";
import type { Plot } from "../map.ts";
import { nearestQuarry } from "../quarry.ts";
import { launch, splashZone } from "../shots.ts";
import { boon, type Fighter, flies, NOBODY, type RaidTick, type Trek } from "../state.ts";
import { redraw } from "./drop-zone.ts";

/** In ticks. Nobody crosses a trap's ground between two looks. */
const LOOK_EVERY = 4;

/** A tower rises when someone comes near, when spies have found it, or when nothing else is left to attack. */
function rise(trek: Trek, tower: Plot, living: Fighter[], tick: RaidTick): boolean {
  const { ambush = 0 } = listed(trek.tuning.buildings, tower.kind);
  const isLast = trek.standing.length === 0;
  if (!isLast && !boon(trek, "spies") && !living.some((fighter) => within(ambush, tower, fighter))) return false;
  // It waits for whoever stands on its lot to move on.
  if (!isLast && living.some((fighter) => !flies(trek, fighter) && within(0, tower, fighter))) return false;
  const { id } = raise(trek, tower, tick);
  for (const tile of tilesOf(trek, tower)) trek.owners[tile] = id;
  redraw(trek.noDrop, tower, NO_DROP);
  trek.standing.push(id);
  return true;
}

function spring(trek: Trek, trap: Plot, living: Fighter[], tick: RaidTick): boolean {
  const reach = boon(trek, "spies");
  if (reach && living.some((fighter) => isHero(fighter.kind) && within(reach, trap, fighter))) {
    tick.emit({ type: "disarmed", building: trap.kind, at: footprint(trap) });
    return true;
  }
  const { weapon } = listed(trek.tuning.buildings, trap.kind);
  const victim = weapon && nearestQuarry(trek, trap, weapon);
  if (!weapon || !victim) return false;
  launch(trek, trap, {
    zone: splashZone(weapon.homing ? victim : trap, trap, weapon),
    target: weapon.homing ? victim.id : NOBODY,
    damage: weapon.damage,
    flight: ticks(weapon.flight),
  });
  trek.siege.sprung.push(trap);
  tick.emit({ type: "sprung", building: trap.kind, at: footprint(trap) });
  return true;
}

export function stepAmbushes(trek: Trek, tick: RaidTick): void {
  const { hidden } = trek.siege;
  if (hidden.length === 0 || (trek.clock % LOOK_EVERY !== 0 && trek.standing.length > 0)) return;
  const living = trek.fighters.filter(({ health }) => health > 0);
  retain(hidden, (plot) => !(isStructure(plot.kind) ? rise : spring)(trek, plot, living, tick));
}
