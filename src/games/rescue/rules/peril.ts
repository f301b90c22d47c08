import type { Point } from "../../../core/maths.ts";
import type { MonsterView } from "./view.ts";

/** How deep a place lies in the path of a monster's blow, in tiles; 0 outside it. */
export function peril(monster: MonsterView, place: Point): number {
  if (monster.action !== "windup" && monster.action !== "strike") return 0;
  const [dx, dy] = [place.x - monster.x, place.y - monster.y];
  const along = dx * monster.aim.x + dy * monster.aim.y;
  const aside = Math.abs(dx * monster.aim.y - dy * monster.aim.x);
  return Math.max(0, Math.min(along + 0.3, monster.lunge + monster.reach + 0.2 - along, monster.reach + 0.2 - aside));
}
