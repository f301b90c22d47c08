import { least } from "../../../core/lists.ts";
import type { Lean } from "../rules/commands.ts";
import { nearestTile, squaredGap } from "../rules/geometry.ts";
import type { RaidCommand, RaidView } from "../rules/index.ts";
import { standing } from "./sight.ts";

/** Walks straight at the nearest building, swinging. */
export function blunder(view: RaidView): RaidCommand[] {
  const { hero } = view;
  const target = hero && hero.health > 0 && least(standing(view), (building) => squaredGap(hero, building));
  if (!hero || !target) return [];
  const { x, y } = nearestTile(target, hero);
  const way = { x: Math.sign(x - hero.x) as Lean, y: Math.sign(y - hero.y) as Lean };
  const commands: RaidCommand[] = [];
  if (way.x !== hero.steering.x || way.y !== hero.steering.y) commands.push({ type: "steer", ...way });
  if (!hero.attacking) commands.push({ type: "attack", on: true });
  if (hero.cooldown === 0) commands.push({ type: "special" });
  if (hero.ironFist === "ready" && hero.health < hero.maxHealth) commands.push({ type: "ironFist" });
  return commands;
}
