import { type Dice, pick } from "../../../../core/dice.ts";
import type { Bot } from "../../../../core/game.ts";
import { least, sum } from "../../../../core/lists.ts";
import { canHit, inRange } from "../../rules/aim.ts";
import { squaredGap, within } from "../../rules/geometry.ts";
import type { RaidCommand, RaidKinds, RaidView } from "../../rules/index.ts";
import type { BuildingView, HeroView } from "../../rules/view.ts";
import { flee, pursue } from "../hero.ts";
import { standing } from "../sight.ts";
import { defencesIn, keysOf, menace } from "./reading.ts";

const RETHINK_SECONDS = 2;
const PATIENCE_SECONDS = 15;
/** What it reckons with: its own damage a second, how long it would stand under fire, and how far it will run. */
const HERO_DAMAGE = 30;
const STAY_SECONDS = 15;
const FLIGHT_STEPS = 8;

/** What is near, open, in the army's company, and under no fire that the army is not already drawing. */
function chooseTarget(view: RaidView, hero: HeroView, last: number | undefined): BuildingView | undefined {
  const guns = defencesIn(view).filter(({ weapon }) => canHit(weapon, false));
  const guard = guns.find((gun) => gun.kind === "guard" && within(2, gun, hero));
  const free = guns.filter(({ target }) => target === null || target === hero.id);
  const troops = view.troops.filter(({ health }) => health > 0);
  const keys = view.expedition?.goal === "hall" ? keysOf(view) : [];
  return (
    guard ??
    least(standing(view), (building) => {
      const fire = sum(free, (gun) => (inRange(gun, gun.weapon, building) ? menace(gun.weapon) : 0));
      const company = Math.min(
        3,
        sum(troops, ({ target }) => Number(target === building.id)),
      );
      const prize = building.gold || building.weapon ? 3 : keys.includes(building) ? 4 : 0;
      const way = Math.sqrt(squaredGap(hero, building)) + (building.enclosed ? 5 : 0);
      return way + fire / (1 + (3 * hero.health) / hero.maxHealth) - company - prize - (building.id === last ? 2 : 0);
    })
  );
}

/** Steps out of range of what is shooting at it, so that the army draws the fire, unless it can win the duel cheaply. */
function dodge(view: RaidView, hero: HeroView, target: BuildingView | undefined): RaidCommand[] {
  const shooters = defencesIn(view).filter((gun) => gun.target === hero.id && gun.kind !== "guard");
  const fire = sum(shooters, ({ weapon, heat }) => (heat ? heat + 5 : weapon.damage) / weapon.reload);
  const duel =
    shooters.length === 1 && shooters[0]?.id === target?.id ? (target?.health ?? 0) / HERO_DAMAGE : STAY_SECONDS;
  if (fire * duel < hero.health / 3 || view.troops.every(({ health }) => health === 0)) return [];
  return flee(view, hero, FLIGHT_STEPS, (place) => shooters.every((gun) => !inRange(gun, gun.weapon, place)));
}

/** Leads the hero. It sees late, so after each step it waits a look to see where that took it. */
export function captain(dice: Dice): Bot<RaidKinds> {
  let last: BuildingView | undefined;
  let chosenAt = 0;
  let gainedAt = 0;
  let waiting = false;
  return (view) => {
    const { hero, seconds } = view;
    waiting = !waiting;
    if (!hero || hero.health === 0 || waiting) return [];
    let target = last && view.buildings[last.id];
    if (target?.health !== last?.health || !last) gainedAt = seconds;
    if (seconds - gainedAt > PATIENCE_SECONDS && standing(view).length > 0) {
      target = pick(dice, standing(view));
      gainedAt = seconds;
      chosenAt = seconds + PATIENCE_SECONDS / 2;
    } else if (!target?.health || seconds - chosenAt > RETHINK_SECONDS) {
      target = chooseTarget(view, hero, last?.id);
      chosenAt = seconds;
    }
    last = target;
    const flight = dodge(view, hero, target);
    if (flight.length > 0) return flight;
    return target ? pursue(view, hero, target) : [];
  };
}
