import { least } from "../../../../core/lists.ts";
import { distance, type Point } from "../../../../core/maths.ts";
import { AHEAD } from "../../rules/facing.ts";
import { ahead } from "../../rules/haunt/ground.ts";
import type { LootKind } from "../../rules/haunt/house.ts";
import type { FoeView, HauntView, MapRoomView } from "../../rules/haunt/view-types.ts";
import { doorstep } from "../../rules/plan.ts";

// Where any bot wants to be. How it gets there, and how well it dodges, is its own affair.

/** It walks until it is `within` tiles of the place, and strikes from `reach` if that is given. */
export interface Aim extends Point {
  within: number;
  reach?: number;
  /** Once there, it pushes this way: through a door. */
  push?: Point;
}

/** Coins that make it worth going back to the shop. */
const SAVINGS = 22;

export function foesIn({ monsters }: HauntView): FoeView[] {
  return monsters.filter((monster): monster is FoeView => !monster.missile);
}

export function attack({ hero }: HauntView, { x, y, size }: Point & { size: number }): Aim {
  const reach = hero.reach + size - 0.375;
  return { x, y, within: reach - 0.35, reach };
}

/** Against mist: to stand beyond a sunbeam from it, or else to tear down a curtain. */
export function seekSunlight({ hazards, furniture, hero }: HauntView, mist: FoeView): Aim | undefined {
  const beam = least(hazards, (hazard) => (hazard.kind === "sunlight" ? Math.abs(hazard.x - mist.x) : Infinity));
  if (beam) return { x: beam.x + Math.sign(beam.x - mist.x), y: Math.max(2.5, hero.y), within: 0.4 };
  const curtain = least(furniture, (piece) =>
    piece.kind === "curtain" && piece.health > 0 ? distance(piece, hero) : Infinity,
  );
  return curtain && { x: curtain.x, y: curtain.y + 1, within: 0.2, reach: 0.6 };
}

/** Plans a floor: every room that it can open, the shop when it is rich, the boss, and last the stairs. */
export class Explorer {
  /** The coins with which it last left each floor's shop. */
  private readonly shopped = new Map<number, number>();

  /** Call it for each offer that is answered. */
  answered({ shop, floor, inventory }: HauntView): void {
    if (shop) this.shopped.set(floor.number, inventory.coins);
  }

  next(view: HauntView): Aim | undefined {
    const { hero, room, items, shop, inventory, puppies } = view;
    const spareKey = inventory.keys > view.map.filter(({ sign, visited }) => sign === "treasure" && !visited).length;
    const isWanted = (kind: LootKind): boolean => kind !== "stairs" && (kind !== "strongbox" || spareKey);
    const item = least(items, (one) => (isWanted(one.kind) ? distance(one, hero) : Infinity));
    if (item) return { x: item.x, y: item.y, within: 0.3 };
    const cracked = room.doors.find(({ lock }) => lock === "hidden");
    if (cracked) return { ...doorstep(cracked), within: 0.4, reach: 0.8 };
    if (puppies.some(({ doing }) => doing === "pointing" || doing === "running")) return undefined;
    if (shop && this.wantsToShop(view)) {
      if (distance(shop, hero) < 1.3) this.answered(view);
      return { x: shop.x, y: shop.y, within: 0.3 };
    }
    const step =
      this.firstStep(view, ({ visited, sign, left }) => (visited ? left.some(isWanted) : sign !== "boss")) ??
      this.firstStep(view, ({ sign }) => sign === "shop" && inventory.coins >= SAVINGS && this.wantsToShop(view)) ??
      this.firstStep(view, ({ visited, left }) => !visited || left.includes("stairs"));
    const door = room.doors.find(({ to }) => to === step);
    if (door) return { ...ahead(doorstep(door), AHEAD[door.side], 0.1), within: 0.1, push: AHEAD[door.side] };
    const stairs = items.find(({ kind }) => kind === "stairs");
    return stairs && { x: stairs.x, y: stairs.y, within: 0.3 };
  }

  private wantsToShop({ floor, inventory }: HauntView): boolean {
    return inventory.coins >= (this.shopped.get(floor.number) ?? 0) + SAVINGS / 2;
  }

  /** The next room on the way to the nearest other one that is wanted. */
  private firstStep({ map, room, inventory }: HauntView, wanted: (room: MapRoomView) => boolean): number | undefined {
    const steps = new Map<number, number | undefined>([[room.number, undefined]]);
    for (const [number, first] of steps) {
      const here = map.find((other) => other.number === number);
      if (here && first && wanted(here)) return first;
      for (const { to, lock } of here?.visited ? here.doors : []) {
        if (lock !== "paw" && (lock !== "key" || inventory.keys > 0) && !steps.has(to)) steps.set(to, first ?? to);
      }
    }
    return undefined;
  }
}
