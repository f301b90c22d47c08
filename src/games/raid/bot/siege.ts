import { between, chance, type Dice, pick } from "../../../core/dice.ts";
import { least, range, sum } from "../../../core/lists.ts";
import type { Box, Point } from "../../../core/maths.ts";
import { inRange } from "../rules/aim.ts";
import { pointOf, squaredGap, tileAt, within } from "../rules/geometry.ts";
import { canDrop } from "../rules/ground.ts";
import type { RaidCommand, RaidView } from "../rules/index.ts";
import type { TroopKind } from "../rules/kinds.ts";
import type { BuildingView } from "../rules/view.ts";
import { defencesAgainst, living, standing } from "./sight.ts";

/** Room for a hero, and so for anyone. */
const HERO_ROOM = { width: 2, height: 2 };

export function dropSpots(view: RaidView): Box[] {
  return range(view.width * view.height)
    .map((tile) => tileAt(pointOf(view, tile)))
    .filter((spot) => canDrop(view.noDrop, { ...spot, ...HERO_ROOM }));
}

/** Damage a second that would fall on a place. */
function fireOn(place: Box, defences: readonly BuildingView[]): number {
  return sum(defences, (defence) => {
    const { weapon } = defence;
    return weapon && inRange(defence, weapon, place) ? weapon.damage / weapon.reload : 0;
  });
}

function gap(a: Box, b: Box): number {
  return Math.sqrt(squaredGap(a, b));
}

/** A plan of attack on one village: giants first, breakers under their cover, the rest spread out behind, balloons last. */
export class Siege {
  private readonly spots: Box[];
  private readonly front: Box;
  /** When the light troops follow the giants, in seconds. */
  private readonly followAt: number;

  constructor(
    view: RaidView,
    private readonly dice: Dice,
  ) {
    this.spots = dropSpots(view);
    this.front = this.weakSpot(view, false);
    this.followAt = between(dice, 20, 35) / 10;
  }

  orders(view: RaidView): RaidCommand[] {
    const { reserves, seconds } = view;
    if (chance(this.dice, 15)) return [];
    if (reserves.giant > 0) return this.drop("giant", this.near(this.front, 1));
    if (seconds < this.followAt) return [];
    if (reserves.breaker > 0 && this.breakerWanted(view)) return this.drop("breaker", this.near(this.front, 1));
    if (view.heroChoices.length > 0) {
      const { x, y } = this.near(this.front, 2);
      return [{ type: "hero", hero: pick(this.dice, view.heroChoices), at: { x, y } }];
    }
    const light = (["barbarian", "archer"] as const).filter((kind) => reserves[kind] > 0);
    if (light.length > 0) return this.drop(pick(this.dice, light), this.near(this.front, 5));
    const spent = living(view).length < 3 || seconds > 100;
    const skiesClear = standing(view).every(({ kind }) => kind !== "airDefence");
    return reserves.balloon > 0 && (skiesClear || spent) ? this.drop("balloon", this.weakSpot(view, true)) : [];
  }

  /** One at a time: two that run together are wasted on the same wall. */
  private breakerWanted(view: RaidView): boolean {
    return living(view).every(({ kind }) => kind !== "breaker");
  }

  /** A spot close to a defence that few others cover. On foot, an air defence is worth a detour if balloons wait. */
  private weakSpot(view: RaidView, flying: boolean): Box {
    const threats = defencesAgainst(view, flying);
    const defences = standing(view).filter(({ weapon }) => weapon);
    const spot = least(this.spots, (place) => {
      const first = least(defences.length > 0 ? defences : standing(view), (building) => squaredGap(place, building));
      if (!first) return 0;
      const prize = first.kind === "airDefence" && view.reserves.balloon > 0 ? 20 : 0;
      return 3 * gap(place, first) + fireOn(first, threats) + fireOn(place, threats) / 2 - prize + this.dice.roll(4);
    });
    return spot ?? tileAt({ x: 0, y: 0 });
  }

  private near(centre: Box, radius: number): Box {
    const spots = this.spots.filter((spot) => within(radius, spot, centre));
    return spots.length > 0 ? pick(this.dice, spots) : centre;
  }

  private drop(troop: TroopKind, { x, y }: Point): RaidCommand[] {
    return [{ type: "deploy", troop, at: { x, y } }];
  }
}
