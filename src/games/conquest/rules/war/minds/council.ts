import type { Dice } from "../../../../../core/dice.ts";
import { at, sum } from "../../../../../core/lists.ts";
import type { Order, Send, WarCommand } from "../../commands.ts";
import { dispatch } from "../../minds/roads.ts";
import type { Skill, Temper } from "../setup.ts";
import { grown, type Outlook, type Report } from "./outlook.ts";

/** Something worth doing, for which some cities have to give people. */
export interface Plan {
  /** People spent for each person a second gained, as this temper sees it. The cheapest plan is taken first. */
  price: number;
  cities: Report[];
  commands: (Order | WarCommand)[];
}

/** Who is deciding, and on what. */
export interface Council {
  outlook: Outlook;
  skill: Skill;
  temper: Temper;
  dice: Dice;
}

/** Fewer than this are not worth an order. */
export const SMALLEST_ARMY = 4;
/** Seconds. An enemy farther off than this leaves time to send for help. */
const STRIKING_DISTANCE = 9;

/** The people that a friendly city will have left once all that is on its way has come. Below 0, it falls. */
export function margin(outlook: Outlook, report: Report): number {
  const { city, threat, alarm, ours, toughness } = report;
  if (threat === 0 || outlook.isShielded(city, alarm + outlook.passing(threat))) return report.idle + ours;
  const attackers = Math.max(0, threat - outlook.shots(city, threat));
  return grown(report, alarm + outlook.passing(threat) / 2) + ours - attackers / toughness;
}

/** Works out what each of our cities can spare, after what is coming and some of what might. */
export function takeStock({ outlook, skill, temper }: Council): void {
  for (const report of outlook.own) {
    const { city, idle, toughness } = report;
    let danger = 0;
    for (const foe of outlook.hostile) {
      const nearness = 1 - outlook.journey(foe.city, city) / STRIKING_DISTANCE;
      danger = Math.max(danger, (nearness * foe.idle * outlook.mightOf(foe.city)) / toughness);
    }
    const guard = 1 + danger * temper.caution * skill.foresight;
    const left = margin(outlook, report);
    const isHill = city.id === outlook.war.hill?.city;
    report.spare = Math.floor(left < 0 ? left : isHill ? 0 : Math.max(0, Math.min(idle, left) - guard));
  }
}

/** Our cities that have people to spare, nearest to a target first. */
export function sourcesFor({ outlook, skill }: Council, target: Report): Report[] {
  return outlook.own
    .filter((report) => report !== target && report.spare >= SMALLEST_ARMY)
    .sort((a, b) => outlook.journey(a.city, target.city) - outlook.journey(b.city, target.city))
    .slice(0, skill.sources);
}

/** Orders for `count` people from these cities. The last gives only what the others have not. */
export function muster(cities: Report[], target: Report, count: number): Send[] {
  const others = sum(cities, ({ spare }) => spare) - at(cities, cities.length - 1).spare;
  return cities.map(({ city, spare }, index) => {
    const isLast = index === cities.length - 1;
    return dispatch(city, target.city, isLast ? Math.min(spare, Math.max(SMALLEST_ARMY, count - others)) : spare);
  });
}
