import { type Dice, pick } from "../../../core/dice.ts";
import type { Bot } from "../../../core/game.ts";
import { least, sum } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { within } from "../rules/geometry.ts";
import type { RaidCommand, RaidKinds, RaidView } from "../rules/index.ts";
import { kindsIn, spellKinds } from "../rules/kinds.ts";
import { blunder } from "./blunder.ts";
import { mindlessBot, simpleHabits } from "./expedition/mindless.ts";
import { dropSpots } from "./siege.ts";
import { living, standing } from "./sight.ts";

/** Once the shooting starts, casts each spell once on the thickest of the crowd. */
function castOnCrowd(view: RaidView, cast: Set<string>): RaidCommand[] {
  const spell = spellKinds.find((kind) => view.spells[kind]?.left && !cast.has(kind));
  if (!spell || standing(view).every(({ target }) => target === null)) return [];
  const crowd = living(view);
  const centre = least(crowd, (one) => -sum(crowd, (other) => Number(within(3, one, other))));
  cast.add(spell);
  return centre ? [{ type: "cast", spell, at: { x: centre.x, y: centre.y } }] : [];
}

export function simpleBot(dice: Dice): Bot<RaidKinds> {
  const [trekker, rusher] = [mindlessBot(dice, simpleHabits), rushingBot(dice)];
  return (view) => (view.expedition ? trekker(view) : rusher(view));
}

/** Drops the whole army at one spot, and casts on the crowd. */
function rushingBot(dice: Dice): Bot<RaidKinds> {
  let level = 0;
  let spot: Point | undefined;
  let dropped = 0;
  const cast = new Set<string>();
  return (view) => {
    if (view.phase === "won" || view.phase === "lost") return [];
    if (view.level !== level) {
      level = view.level;
      const spots = view.gates.length > 0 ? view.gates : dropSpots(view);
      spot = spots.length > 0 ? pick(dice, spots) : undefined;
      cast.clear();
    }
    if (!spot) return [];
    const [hero] = view.heroChoices;
    if (hero && !view.hero) return [{ type: "hero", hero, at: spot }];
    const kinds = kindsIn(view.reserves);
    const troop = kinds[dropped++ % kinds.length];
    const drop: RaidCommand[] = troop ? [{ type: "deploy", troop, at: spot }] : castOnCrowd(view, cast);
    return [...drop, ...blunder(view)];
  };
}
