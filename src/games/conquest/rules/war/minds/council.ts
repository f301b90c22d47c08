import type { Dice } from "../../../../../core/dice.ts";
import { sum } from "../../../../../core/lists.ts";
import { clamp } from "../../../../../core/maths.ts";
import type { Order, Send, WarCommand } from "../../commands.ts";
import type { Skill, Temper } from "../setup.ts";
import { grown, type Outlook, type Report } from "./outlook.ts";

/** Something worth doing, for which some cities have to give people. */
export interface Plan {
  /** People spent for each person a second gained, as this temper sees it. The cheapest plan is taken first. */
  price: number;
  cities: Report[];
  /** Null while a city is saving up. */
  command: Order | WarCommand | null;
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
      const raiders = grown(foe, 5) * outlook.mightOf(foe.city) - outlook.shots(city, foe.idle);
      if (nearness > 0) danger = Math.max(danger, (nearness * raiders) / toughness);
    }
    const guard = Math.max(danger * temper.caution, Math.min(skill.hoard, city.cap / 2));
    const left = margin(outlook, report);
    const isHill = city.id === outlook.war.hill?.city;
    report.spare = Math.floor(left < 0 ? left : isHill ? 0 : Math.max(0, Math.min(idle, left) - guard));
  }
}

/** Our cities that have people to spare, nearest to a target first. */
export function sourcesFor({ outlook, skill }: Council, target: Report): Report[] {
  return outlook.own
    .filter((report) => report !== target && report.spare >= Math.max(SMALLEST_ARMY, report.idle / 4))
    .sort((a, b) => outlook.journey(a.city, target.city) - outlook.journey(b.city, target.city))
    .slice(0, skill.sources);
}

/** One order for about `count` people, as a person would give it: the same share from every city. */
export function muster(cities: Report[], target: Report, count: number): Send {
  // Each city rounds its share down, and may come one short.
  const share =
    Math.min(
      count + cities.length,
      sum(cities, ({ spare }) => spare),
    ) / sum(cities, ({ idle }) => idle);
  const percent = clamp(Math.ceil(100 * share), 1, 100);
  return { type: "send", from: cities.map(({ city }) => city.id), to: target.city.id, percent };
}
