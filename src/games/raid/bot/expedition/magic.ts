import { least, sum } from "../../../../core/lists.ts";
import type { Box } from "../../../../core/maths.ts";
import type { ExpeditionView } from "../../rules/expedition/view.ts";
import { within } from "../../rules/geometry.ts";
import type { RaidCommand, RaidView } from "../../rules/index.ts";
import { isWall, type SpellKind, troopRows } from "../../rules/kinds.ts";
import type { TroopView } from "../../rules/view.ts";
import { living, standing } from "../sight.ts";
import { defencesIn, keysOf, menace } from "./reading.ts";

/** In damage a second: a defence that is worth the flag, and the fire under which a rage is worth its usual price. */
const WORTH_A_FLAG = 10;
const USUAL_FIRE = 40;

/** Something that a spell could land on, and the gold that doing so would be worth. */
interface Prize {
  place: Box;
  worth: number;
}

/** What a troop is worth as it stands. */
export function worthOf({ prices }: ExpeditionView, { kind, health, maxHealth }: TroopView): number {
  return ((prices[kind] ?? 0) * health) / maxHealth;
}

const prizes: Readonly<Record<SpellKind, (view: RaidView, trip: ExpeditionView) => Prize[]>> = {
  // Haste saves only as many troops as the defences would have killed meanwhile.
  rage: (view, { stats }) => {
    const fire = sum(defencesIn(view), ({ target, weapon }) => (target === null ? 0 : menace(weapon)));
    const urgency = Math.min(2, fire / USUAL_FIRE);
    return view.troops
      .filter(({ striking, raging }) => striking && !raging)
      .map((place) => {
        const { damage, pace } = stats[place.kind] ?? troopRows[place.kind].stats;
        return { place, worth: (0.4 * urgency * damage) / pace };
      });
  },
  heal: (view) => living(view).map((place) => ({ place, worth: Math.min(110, place.maxHealth - place.health) / 7 })),
  freeze: (view, { boons }) =>
    defencesIn(view)
      .filter(({ target }) => target !== null)
      .map((place) => ({ place, worth: (boons.includes("shatter") ? 1.5 : 0.9) * menace(place.weapon) })),
  quake: (view) => {
    const held = view.troops.flatMap(({ striking }) => striking ?? []);
    const isHeldAt = ({ x, y }: Box): boolean => held.some((tile) => tile.x === x && tile.y === y);
    const walls = view.buildings.filter((wall) => wall.health > 0 && isWall(wall.kind) && isHeldAt(wall));
    if (walls.length === 0) return [];
    return [
      ...walls.map((place) => ({ place, worth: place.health / 30 })),
      ...standing(view).map((place) => ({ place, worth: place.health / 150 })),
    ];
  },
};

function richest(all: Prize[], radius: number): Prize | undefined {
  const spots = all.map(({ place }) => ({
    place,
    worth: sum(all, (other) => (within(radius, place, other.place) ? other.worth : 0)),
  }));
  return least(spots, ({ worth }) => -worth);
}

/** Casts a spell where it would do more than its price in troops. With `eagerness` above 1, less will do. */
export function castIfWorthIt(view: RaidView, trip: ExpeditionView, eagerness: number): RaidCommand[] {
  for (const spell of trip.spells) {
    const { left = 0, radius } = view.spells[spell] ?? {};
    if (left === 0 || view.auras.some((aura) => aura.spell === spell)) continue;
    const best = richest(prizes[spell](view, trip), (radius ?? 1) - 0.5);
    if (best && best.worth * eagerness >= Math.max(20, trip.prices[spell] ?? 0)) {
      return [{ type: "cast", spell, at: { x: best.place.x, y: best.place.y } }];
    }
  }
  return [];
}

/** Sets the army on a wardstone or hall of the citadel that it has come to, or else on a defence that is hurting it. */
export function rallyIfWorthIt(view: RaidView, trip: ExpeditionView): RaidCommand[] {
  if (trip.flag.rest > 0) return [];
  const troops = view.troops.filter(({ health }) => health > 0);
  const army = sum(troops, (troop) => worthOf(trip, troop));
  const near = (place: Box, radius: number): number =>
    sum(troops, (troop) => (within(radius, place, troop) ? worthOf(trip, troop) : 0));
  const isAmong = (place: Box): boolean => near(place, 4) > army / 2;
  const key = trip.goal === "hall" ? keysOf(view).find((each) => !each.enclosed && isAmong(each)) : undefined;
  const harmful = defencesIn(view).filter(
    ({ kind, target, enclosed, weapon }) =>
      kind !== "guard" && target !== null && !enclosed && menace(weapon) > WORTH_A_FLAG,
  );
  const mark = key ?? least(harmful, (gun) => (isAmong(gun) ? -menace(gun.weapon) : Infinity));
  return mark ? [{ type: "rally", at: { x: mark.x, y: mark.y } }] : [];
}
