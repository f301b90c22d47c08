import { least, sum } from "../../../core/lists.ts";
import { within } from "../rules/geometry.ts";
import type { RaidCommand, RaidView } from "../rules/index.ts";
import { type commonSpells, headcount } from "../rules/kinds.ts";
import { living, standing } from "./sight.ts";

/** Casts a spell on the greatest weight of troops, if that is at least `share` of all that are alive. */
function castOnCrowd(view: RaidView, spell: (typeof commonSpells)[number], share: number): RaidCommand[] {
  const { left, radius } = view.spells[spell];
  if (left === 0 || view.auras.some((aura) => aura.spell === spell)) return [];
  const fighters = living(view);
  if (radius === null) return fighters.length > 0 ? [{ type: "cast", spell }] : [];
  const weightRound = (centre: (typeof fighters)[number]): number =>
    sum(fighters, (other) => (within(radius - 1, centre, other) ? other.health : 0));
  const centre = least(fighters, (fighter) => -weightRound(fighter));
  if (!centre || weightRound(centre) < share * sum(fighters, ({ health }) => health)) return [];
  return [{ type: "cast", spell, at: { x: centre.x, y: centre.y } }];
}

/** Healing multiplies, so it is worth most early; rage is for when the army has reached the defences. */
export function castSpells(view: RaidView): RaidCommand[] {
  const waiting = headcount(view.reserves);
  const defences = standing(view).filter(({ weapon }) => weapon);
  if (3 * waiting > headcount(view.army) || defences.every(({ target }) => target === null)) return [];
  const fighters = living(view);
  const engaged = fighters.filter((fighter) => defences.some((defence) => within(5, fighter, defence)));
  return [
    ...castOnCrowd(view, "heal", 0.4),
    ...(3 * engaged.length >= fighters.length ? castOnCrowd(view, "rage", 0.4) : []),
  ];
}
