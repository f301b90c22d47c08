import { at, range, retain } from "../../../../core/lists.ts";
import type { Box } from "../../../../core/maths.ts";
import { listed } from "../../../../core/schema.ts";
import { buildingsIn, strike } from "../damage.ts";
import { footprint, tilesOf } from "../geometry.ts";
import { type BuildingKind, buildingRows, isHero, isStructure, type TroopKind } from "../kinds.ts";
import { GRASS } from "../map.ts";
import { type Building, boon, type Fighter, NOBODY, type RaidTick, setOrders, type Trek } from "../state.ts";
import { release } from "../troops.ts";
import { redraw } from "./drop-zone.ts";
import { earn } from "./purse.ts";

// What the boons do when something falls.

const BLAST_RADIUS = 2;

function explode(trek: Trek, source: Box & { kind: TroopKind | BuildingKind }, damage: number, tick: RaidTick): void {
  if (damage === 0) return;
  const zone = { ...footprint(source), radius: BLAST_RADIUS };
  tick.emit({ type: "burst", source: source.kind, at: zone });
  for (const building of buildingsIn(trek, zone)) strike(trek, building, damage, source, tick);
}

function payBounty(trek: Trek, defence: Building, tick: RaidTick): void {
  const gold = boon(trek, "bounty");
  if (gold === 0) return;
  trek.siege.cap += gold;
  earn(trek, gold);
  tick.emit({ type: "looted", gold, at: footprint(defence) });
}

function afterCollapse(trek: Trek, building: Building, tick: RaidTick): void {
  const { kind } = building;
  if (kind === "guard") retain(trek.siege.guards, (id) => id !== building.id);
  const vacant = tilesOf(trek, building).every((tile) => trek.owners[tile] === NOBODY);
  if (vacant && (kind === "guard" || kind === "house")) {
    for (const _ of range(boon(trek, "pressGang"))) release(trek, "barbarian", building, tick);
  }
  if (!isStructure(kind)) return;
  if (boon(trek, "beachhead")) redraw(trek.noDrop, building, GRASS);
  if (buildingRows[kind].role === "store") explode(trek, building, boon(trek, "kegs"), tick);
  if (listed(trek.tuning.buildings, kind).weapon) payBounty(trek, building, tick);
}

function afterDeath(trek: Trek, fighter: Fighter, tick: RaidTick): void {
  const { kind } = fighter;
  if (kind === "balloon" || kind === "breaker") {
    explode(trek, { ...footprint(fighter), kind }, boon(trek, kind === "balloon" ? "crash" : "sappers"), tick);
  } else if (isHero(kind) && boon(trek, "phoenix") && !trek.siege.risen.includes(kind)) {
    trek.siege.risen.push(kind);
    setOrders(trek, trek.journey.heroes.indexOf(kind), null);
    tick.emit({ type: "risen", hero: kind });
  }
}

export function stepAftermath(trek: Trek, tick: RaidTick): void {
  const { slain, fallen } = trek.siege;
  for (let id = slain.pop(); id !== undefined; id = slain.pop()) afterDeath(trek, at(trek.fighters, id), tick);
  for (let id = fallen.pop(); id !== undefined; id = fallen.pop()) afterCollapse(trek, at(trek.buildings, id), tick);
}
