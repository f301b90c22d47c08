import { type Dice, pick } from "../../../core/dice.ts";
import type { Bot } from "../../../core/game.ts";
import { least, sum } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import type { Lean } from "../rules/commands.ts";
import { nearestTile, squaredGap, within } from "../rules/geometry.ts";
import type { RaidCommand, RaidKinds, RaidView } from "../rules/index.ts";
import { kindsIn, spellKinds } from "../rules/kinds.ts";
import { shoreOf } from "./expedition/reading.ts";
import { dropSpots } from "./siege.ts";
import { living, standing } from "./sight.ts";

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

/** Once the shooting starts, casts each spell once on the thickest of the crowd. */
function castOnCrowd(view: RaidView, cast: Set<string>): RaidCommand[] {
  const spell = spellKinds.find((kind) => view.spells[kind]?.left && !cast.has(kind));
  if (!spell || standing(view).every(({ target }) => target === null)) return [];
  const crowd = living(view);
  const centre = least(crowd, (one) => -sum(crowd, (other) => Number(within(3, one, other))));
  cast.add(spell);
  return centre ? [{ type: "cast", spell, at: { x: centre.x, y: centre.y } }] : [];
}

/** Spends all that it can on an even mix at one spot, casts on the crowd, and takes the first offer. */
export function simpleBot(dice: Dice): Bot<RaidKinds> {
  let level = 0;
  let spot: Point | undefined;
  let dropped = 0;
  const cast = new Set<string>();
  return (view) => {
    if (view.offer) return view.offer.options.slice(0, 1).map(({ id }) => ({ type: "choose", option: id }));
    if (view.phase === "won" || view.phase === "lost") return [];
    if (view.level !== level) {
      level = view.level;
      const spots = view.gates.length > 0 ? view.gates : view.expedition ? shoreOf(view) : dropSpots(view);
      spot = spots.length > 0 ? pick(dice, spots) : undefined;
      cast.clear();
    }
    if (!spot) return [];
    const [hero] = view.heroChoices;
    if (hero && !view.hero) return [{ type: "hero", hero, at: spot }];
    const { prices = {}, spells = [], budget = Infinity } = view.expedition ?? {};
    const forSpells = sum(spells, (spell) => (cast.has(spell) ? 0 : (prices[spell] ?? 0)));
    const kinds = kindsIn(view.reserves).filter((kind) => (prices[kind] ?? 0) <= budget - forSpells);
    const troop = kinds[dropped++ % kinds.length];
    const drop: RaidCommand[] = troop ? [{ type: "deploy", troop, at: spot }] : castOnCrowd(view, cast);
    return [...drop, ...blunder(view)];
  };
}
