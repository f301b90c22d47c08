import { between, chance, type Dice, pick } from "../../../core/dice.ts";
import { least, range } from "../../../core/lists.ts";
import { type Point, squaredDistance } from "../../../core/maths.ts";
import { pointOf } from "../rules/geometry.ts";
import { canDrop } from "../rules/ground.ts";
import type { RaidCommand, RaidView } from "../rules/index.ts";
import { isHero, kindsIn } from "../rules/kinds.ts";
import { plans, type Wave } from "./plans.ts";
import { living, standing } from "./sight.ts";

/** Room for a hero, and so for anyone. */
const HERO_ROOM = { width: 2, height: 2 };

export function dropSpots(view: RaidView): Point[] {
  return range(view.width * view.height)
    .map((tile) => pointOf(view, tile))
    .filter((spot) => canDrop(view.noDrop, { ...spot, ...HERO_ROOM }));
}

/** For a village that it has never seen: everyone in, all along one side. */
function improvise(view: RaidView, at: Point): Wave[] {
  return [...kindsIn(view.army), ...view.heroChoices].map((who) => ({ who, share: 1, at, spread: 6, when: 0 }));
}

/** Returns what to drop at each look: one troop at a time, a little early or late, and never quite on the mark. */
export function besiege(first: RaidView, dice: Dice): (view: RaidView) => RaidCommand[] {
  const spots = dropSpots(first);
  if (spots.length === 0) return () => [];
  const waves = Object.hasOwn(plans, first.title) ? plans[first.title] : undefined;
  const drops = (waves ?? improvise(first, pick(dice, spots))).flatMap((wave) => {
    const count = isHero(wave.who) ? 1 : Math.ceil((first.army[wave.who] ?? 0) * wave.share);
    const when = typeof wave.when === "number" && wave.when > 0 ? wave.when + between(dice, -3, 8) / 10 : wave.when;
    return range(count).map(() => ({ ...wave, when }));
  });

  return (view) => {
    const skiesClear = standing(view).every(({ weapon }) => weapon?.hits !== "air");
    const lastChance = view.phase === "fighting" && living(view).length === 0;
    const due = drops.filter(({ when }) => lastChance || (when === "clear skies" ? skiesClear : when <= view.seconds));
    if (due.length === 0 || chance(dice, 10)) return [];
    const drop = pick(dice, due);
    drops.splice(drops.indexOf(drop), 1);
    const astray = (): number => between(dice, -drop.spread, drop.spread);
    const aim = { x: drop.at.x + astray(), y: drop.at.y + astray() };
    const at = least(spots, (spot) => squaredDistance(spot, aim)) ?? aim;
    if (isHero(drop.who)) return [{ type: "hero", hero: drop.who, at }];
    return view.reserves[drop.who] ? [{ type: "deploy", troop: drop.who, at }] : [];
  };
}
