import { at, retain } from "../../../core/lists.ts";
import type { Box, Point } from "../../../core/maths.ts";
import { canHit, inRange } from "./aim.ts";
import { countDown } from "./battle.ts";
import { buildingsIn, strike, wound } from "./damage.ts";
import { footprint, grown, nearestTile, squaredGap, tileAt, type Zone } from "./geometry.ts";
import { type BuildingKind, type HeroKind, isHero, ticks } from "./kinds.ts";
import type { Weapon } from "./setup.ts";
import { livingIn } from "./spells.ts";
import { type Building, type Fighter, NOBODY, type Raid, type RaidTick, type Shot } from "./state.ts";

function flies(raid: Raid, { kind }: Fighter): boolean {
  return !isHero(kind) && raid.tuning.troops[kind].flies;
}

/** The middle of a footprint, in the same terms as a tile: that of a 1x1 is its own place. */
function middleOf(box: Box): Point {
  return { x: box.x + (box.width - 1) / 2, y: box.y + (box.height - 1) / 2 };
}

export function launch(
  raid: Raid,
  shooter: Box & { kind: BuildingKind | HeroKind },
  { zone, target, damage, flight }: Pick<Shot, "zone" | "target" | "damage" | "flight">,
): void {
  const from = middleOf(shooter);
  raid.shots.push({ id: raid.shotsFired++, source: shooter.kind, from, zone, target, damage, left: flight, flight });
}

function splashZone(victim: Fighter, from: Point, { splash }: Weapon): Zone {
  const tile = nearestTile(victim, { x: Math.floor(from.x), y: Math.floor(from.y) });
  const { x, y, width, height } = grown(tileAt(tile), splash);
  return { x, y, width, height, radius: 0 };
}

function isQuarry(raid: Raid, defence: Building, weapon: Weapon, fighter: Fighter): boolean {
  return fighter.health > 0 && inRange(defence, weapon, fighter) && canHit(weapon, flies(raid, fighter));
}

function nearestQuarry(raid: Raid, defence: Building, weapon: Weapon): Fighter | undefined {
  let nearest: Fighter | undefined;
  for (const fighter of raid.fighters) {
    if (!isQuarry(raid, defence, weapon, fighter)) continue;
    if (!nearest || squaredGap(defence, fighter) < squaredGap(defence, nearest)) nearest = fighter;
  }
  return nearest;
}

/** A defence keeps its target until that dies or leaves its range, and then takes the nearest. */
function guard(raid: Raid, defence: Building, weapon: Weapon, tick: RaidTick): void {
  defence.reload = countDown(defence.reload);
  if (defence.target !== NOBODY && !isQuarry(raid, defence, weapon, at(raid.fighters, defence.target))) {
    defence.target = NOBODY;
  }
  if (defence.reload > 0) return;
  const victim = defence.target === NOBODY ? nearestQuarry(raid, defence, weapon) : at(raid.fighters, defence.target);
  if (!victim) return;

  defence.target = victim.id;
  defence.reload += ticks(weapon.reload);
  launch(raid, defence, {
    zone: splashZone(victim, middleOf(defence), weapon),
    target: weapon.homing ? victim.id : NOBODY,
    damage: weapon.damage,
    flight: ticks(weapon.flight),
  });
  tick.emit({ type: "fired", building: defence.kind, at: footprint(defence) });
}

export function stepDefences(raid: Raid, tick: RaidTick): void {
  for (const id of raid.standing) {
    const building = at(raid.buildings, id);
    const { weapon } = raid.tuning.buildings[building.kind];
    if (weapon) guard(raid, building, weapon, tick);
  }
}

/** Moves a shot on, and tells whether it is still in the air. */
function fly(raid: Raid, shot: Shot, tick: RaidTick): boolean {
  const { source } = shot;
  const weapon = isHero(source) ? null : raid.tuning.buildings[source].weapon;
  const quarry = shot.target === NOBODY ? null : at(raid.fighters, shot.target);
  if (weapon && quarry) shot.zone = splashZone(quarry, shot.from, weapon);
  if (shot.left-- > 0) return true;

  tick.emit({ type: "burst", source, at: shot.zone });
  if (isHero(source)) {
    const by = { kind: source, x: shot.zone.x, y: shot.zone.y };
    for (const building of buildingsIn(raid, shot.zone)) strike(raid, building, shot.damage, by, tick);
  } else if (weapon) {
    for (const victim of quarry && weapon.splash === 0 ? [quarry] : livingIn(raid, shot.zone)) {
      if (victim.health > 0 && canHit(weapon, flies(raid, victim))) wound(victim, shot.damage, tick);
    }
  }
  return false;
}

export function stepShots(raid: Raid, tick: RaidTick): void {
  if (raid.shots.length > 0) retain(raid.shots, (shot) => fly(raid, shot, tick));
}
