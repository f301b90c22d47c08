import { at, retain } from "../../../core/lists.ts";
import type { Box, Point } from "../../../core/maths.ts";
import { listed } from "../../../core/schema.ts";
import { canHit } from "./aim.ts";
import { buildingsIn, freeze, strike, wound } from "./damage.ts";
import { footprint, grown, nearestTile, tileAt, type Zone } from "./geometry.ts";
import { type BuildingKind, type HeroKind, isHero } from "./kinds.ts";
import { livingIn } from "./spells.ts";
import { boon, flies, NOBODY, type Raid, type RaidTick, type Shot } from "./state.ts";
import type { Weapon } from "./stats.ts";

/** The middle of a footprint, in the same terms as a tile: that of a 1x1 is its own place. */
export function middleOf(box: Box): Point {
  return { x: box.x + (box.width - 1) / 2, y: box.y + (box.height - 1) / 2 };
}

export function launch(
  raid: Raid,
  shooter: Box & { kind: BuildingKind | HeroKind },
  shot: Omit<Shot, "id" | "source" | "from" | "left">,
): void {
  raid.shots.push({ id: raid.shotsFired++, source: shooter.kind, from: middleOf(shooter), left: shot.flight, ...shot });
}

export function splashZone(victim: Box, from: Point, { splash }: Weapon): Zone {
  const tile = nearestTile(victim, { x: Math.floor(from.x), y: Math.floor(from.y) });
  const { x, y, width, height } = grown(tileAt(tile), splash);
  return { x, y, width, height, radius: 0 };
}

function landBlow(raid: Raid, { zone, damage, flight, thrower }: Shot, kind: HeroKind, tick: RaidTick): void {
  const frost = kind === "queen" ? boon(raid, "frostEagle") : 0;
  for (const building of buildingsIn(raid, zone)) {
    strike(raid, building, damage, { kind, x: zone.x, y: zone.y }, tick);
    if (frost) freeze(building, frost);
  }
  if (thrower === undefined) return;
  const home = { ...footprint(at(raid.fighters, thrower)), radius: zone.radius };
  launch(raid, { ...zone, kind }, { zone: home, target: NOBODY, damage, flight });
}

/** Moves a shot on, and tells whether it is still in the air. */
function fly(raid: Raid, shot: Shot, tick: RaidTick): boolean {
  const { source } = shot;
  const weapon = isHero(source) ? null : listed(raid.tuning.buildings, source).weapon;
  const quarry = shot.target === NOBODY ? null : at(raid.fighters, shot.target);
  if (weapon && quarry) shot.zone = splashZone(quarry, shot.from, weapon);
  if (shot.left-- > 0) return true;

  tick.emit({ type: "burst", source, at: shot.zone });
  if (isHero(source)) landBlow(raid, shot, source, tick);
  else if (weapon) {
    for (const victim of quarry && weapon.splash === 0 ? [quarry] : livingIn(raid, shot.zone)) {
      if (victim.health > 0 && canHit(weapon, flies(raid, victim))) wound(raid, victim, shot.damage, tick);
    }
  }
  return false;
}

export function stepShots(raid: Raid, tick: RaidTick): void {
  if (raid.shots.length > 0) retain(raid.shots, (shot) => fly(raid, shot, tick));
}
