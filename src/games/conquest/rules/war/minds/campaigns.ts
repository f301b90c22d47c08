import { at, sum } from "../../../../../core/lists.ts";
import { toll } from "../../minds/roads.ts";
import { type Council, margin, muster, type Plan, sourcesFor } from "./council.ts";
import { grown, isFriendly, type Outlook, type Report } from "./outlook.ts";

/** A second of marching is as dear as this many people. */
const MARCHING = 1.2;
/** People to have over after taking a city. */
const SURPLUS = { neutral: 2, held: 6 };
/** In people a second, what a city is worth besides its growth. */
const WORTH = { town: 0.1, tower: 0.7, forge: 1.3 };
/** The share of an army that it will lose to weather rather than wait. */
const BEARABLE_TOLL = 0.3;
/** An ally's mark makes a city this many times as dear. */
const MARKED = 4;

function isMarked({ war }: Outlook, { city }: Report): boolean {
  return war.sides.some(({ owner, mark }) => owner === "ally" && mark === city.id);
}

/** The hill is worth more the longer the battle has run, and the nearer anybody is to winning by it. */
function hillWorth({ view, war }: Outlook): number {
  const nearest = Math.max(...war.sides.map(({ held }) => held)) / (war.hill?.seconds ?? 1);
  return view.seconds / 60 + 12 * nearest;
}

function worthOf(outlook: Outlook, report: Report): number {
  const { city } = report;
  const growth = city.building === "town" ? Math.max(city.worth, city.growth * 0.8) : 0;
  const worth = city.id === outlook.war.hill?.city ? hillWorth(outlook) : growth + WORTH[city.building];
  return worth * (isMarked(outlook, report) ? MARKED : 1);
}

/** How much it wants to hurt a city's owner: the stronger the more, so that nobody runs away with the battle. */
function grudge({ outlook, temper }: Council, { city, threat }: Report): number {
  if (city.side === null) return 1;
  const foes = outlook.war.sides.filter(({ owner, status }) => owner === "enemy" && status === "fighting");
  const share =
    at(outlook.war.sides, city.side).growth /
    Math.max(
      0.1,
      sum(foes, ({ growth }) => growth),
    );
  const isBeset = threat > 0 || outlook.hostile.some((other) => other.city.side === city.side && other.threat > 0);
  return temper.attack * (1 + share) * (isBeset ? temper.spite : 1);
}

/** Troops lost on the way to enemy towers that stand near it. */
function gauntlet(outlook: Outlook, from: Report, target: Report, count: number): number {
  const { journeys } = outlook.war;
  const direct = at(at(journeys, from.city.id), target.city.id);
  return sum(outlook.hostile, ({ city }) => {
    if (city.building !== "tower" || city === target.city) return 0;
    const detour = at(at(journeys, from.city.id), city.id) + at(at(journeys, city.id), target.city.id) - direct;
    return detour < city.range / 2 ? 0.7 * outlook.shots(city, count) : 0;
  });
}

/** The people that a target's neighbours could bring to it in time. */
function helpFor(outlook: Outlook, target: Report, seconds: number): number {
  const { side } = target.city;
  if (side === null) return 0;
  const { team } = at(outlook.war.sides, side);
  return sum(outlook.hostile, (other) => {
    if (other === target || at(outlook.war.sides, other.city.side ?? 0).team !== team) return 0;
    const timeToSpare = seconds - outlook.journey(other.city, target.city);
    return timeToSpare <= 0 ? 0 : other.idle * Math.min(1, timeToSpare / 8);
  });
}

/** The troops that have to set out, if the last of them starts from `from`. */
function needed({ outlook, skill }: Council, target: Report, from: Report): number {
  const { city, toughness, relief, threat, ours } = target;
  const seconds = outlook.journey(from.city, city);
  const grows = city.owner === "enemy" || outlook.view.level.neutralsGrow;
  const help = 0.5 * skill.foresight * helpFor(outlook, target, seconds);
  const garrison = (grows ? grown(target, seconds + 5) : target.idle) + relief + help + 1;
  // Whoever else is coming has to be beaten as well, unless the garrison will have spent them first.
  const left = garrison * toughness - (target.alarm < seconds ? threat : 0);
  const count = (Math.abs(left) + (target.alarm < seconds ? 0 : threat)) / outlook.us.might;
  const shots = outlook.shots(city, count) + gauntlet(outlook, from, target, count);
  return count + shots / outlook.view.figures.troops[from.city.kind].health - ours;
}

/** The nearest cities join in, one by one, until they are enough to take the target. */
export function conquest(council: Council, target: Report): Plan | null {
  const { outlook, skill, dice } = council;
  const { city } = target;
  const sources = sourcesFor(council, target);
  if (sum(sources, ({ spare }) => spare) + target.ours + target.threat < target.idle / 2) return null;
  const guess = 1 + (dice.roll(2 * skill.blur + 1) - skill.blur) / 100;
  let gathered = 0;
  for (const [index, from] of sources.entries()) {
    const seconds = outlook.journey(from.city, city);
    const short = needed(council, target, from);
    if (short <= 0 && target.ours > 0) return null;
    const count = short * guess + (city.owner === "neutral" ? SURPLUS.neutral : SURPLUS.held);
    gathered += from.spare;
    if (gathered < count || outlook.isShielded(city, seconds)) continue;
    if (toll(outlook.view, from.city, city, count) * skill.foresight > BEARABLE_TOLL) return null;
    const cities = sources.slice(0, index + 1);
    const price = (count + MARCHING * seconds * 2) / (worthOf(outlook, target) * grudge(council, target));
    // Against an enemy it sends more than enough, since what is over has to hold the city.
    const commands = muster(cities, target, city.owner === "neutral" ? count : count * 1.4);
    return { price, cities, commands };
  }
  return null;
}

/** Help for a friendly city that would fall, or that an ally has marked. */
export function rescue(council: Council, target: Report): Plan | null {
  const { outlook } = council;
  const isCalled = isMarked(outlook, target) && target.ours === 0;
  const short = Math.max(3 - margin(outlook, target), isCalled ? 15 : 0);
  if (!isFriendly(target.city) || (!isCalled && (target.threat === 0 || short <= 2))) return null;
  const lastMoment = target.alarm + outlook.passing(target.threat) + 3;
  const sources = sourcesFor(council, target).filter(({ city }) => outlook.journey(city, target.city) < lastMoment);
  let gathered = 0;
  for (const [index, from] of sources.entries()) {
    gathered += from.spare;
    if (gathered < short) continue;
    const cities = sources.slice(0, index + 1);
    return { price: short / (4 * worthOf(outlook, target)), cities, commands: muster(cities, target, short + 3) };
  }
  return null;
}
