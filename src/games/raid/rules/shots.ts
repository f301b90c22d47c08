import { at, retain } from "../../../core/lists.ts";
import type { Box, Point } from "../../../core/maths.ts";
import { listed } from "../../../core/schema.ts";
import { canHit } from "./aim.ts";
import { buildingsIn, strike, wound } from "./damage.ts";
import { grown, nearestTile, tileAt, type Zone } from "./geometry.ts";
import { type BuildingKind, type HeroKind, isHero } from "./kinds.ts";
import { livingIn } from "./spells.ts";
import { type Fighter, NOBODY, type Raid, type RaidTick, type Shot } from "./state.ts";
import type { Weapon } from "./stats.ts";

export function flies(raid: Raid, { kind }: Fighter): boolean {
  return !isHero(kind) && listed(raid.tuning.troops, kind).flies;
}

/** The middle of a footprint, in the same terms as a tile: that of a 1x1 is its own place. */
export function middleOf(box: Box): Point {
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

export function splashZone(victim: Fighter, from: Point, { splash }: Weapon): Zone {
  const tile = nearestTile(victim, { x: Math.floor(from.x), y: Math.floor(from.y) });
  const { x, y, width, height } = grown(tileAt(tile), splash);
  return { x, y, width, height, radius: 0 };
}

/** Moves a shot on, and tells whether it is still in the air. */
function fly(raid: Raid, shot: Shot, tick: RaidTick): boolean {
  const { source } = shot;
  const weapon = isHero(source) ? null : listed(raid.tuning.buildings, source).weapon;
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
