import { at, least, sum } from "../../../../../core/lists.ts";
import { squaredDistance } from "../../../../../core/maths.ts";
import type { Order } from "../../commands.ts";
import { toll } from "../../minds/roads.ts";
import { MAX_LEVEL } from "../../setup.ts";
import { type Council, margin, muster, type Plan, sourcesFor } from "./council.ts";
import { grown, type Outlook, type Report } from "./outlook.ts";

/** A second of marching is as dear as this many people. */
const MARCHING = 4;
/** A neutral is dearer than it seems, as it starts out nearly empty, and more so if it lies nearer the enemy than us. */
const SETTLING = { safe: 1.35, exposed: 2.1 };
/** People to have over after taking a city. */
const SURPLUS = { neutral: 3, held: 6 };
/** In people a second, what a city is worth besides its growth. */
const WORTH = { town: 0.1, tower: 0.4, forge: 0 };
/** The share of an army that it will lose to weather rather than wait. */
const BEARABLE_TOLL = 0.3;
/** Seconds after a capture for which the city has to stand alone. */
const AFTERMATH = 5;
/** An ally's mark makes a city this many times as dear. */
const MARKED = 4;
/** Cities within this many seconds of a neutral save up for it, for at most so long. */
const NEARBY = 7;
const SAVING = 8;
const SMALLEST_RETREAT = 10;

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
  const growth = city.building === "town" ? city.worth * (city.level === MAX_LEVEL ? 1.5 : 1) : 0;
  const forge = city.building === "forge" ? outlook.us.growth / (3 * outlook.us.might * outlook.us.might) : 0;
  const worth = city.id === outlook.war.hill?.city ? hillWorth(outlook) : growth + forge + WORTH[city.building];
  return worth * (isMarked(outlook, report) ? MARKED : 1);
}

/** How much it wants to hurt a city's owner: the stronger the more, so that nobody runs away with the battle. */
function grudge({ outlook, skill, temper }: Council, { city, threat }: Report): number {
  if (city.side === null) return 1;
  const foes = outlook.war.sides.filter(({ owner, cities }) => owner === "enemy" && cities > 0);
  const theirs = sum(foes, ({ growth }) => growth);
  const share = at(outlook.war.sides, city.side).growth / Math.max(0.1, theirs);
  const isBeset = threat > 0 || outlook.hostile.some((other) => other.city.side === city.side && other.threat > 0);
  const lead = skill.foresight * (share - 1 / foes.length);
  return temper.attack * (1 + 1 / foes.length + lead) * (isBeset ? temper.spite : 1);
}

/** The people that a target's neighbours could bring, in time to save it or soon enough to take it back. */
function helpFor(outlook: Outlook, target: Report, seconds: number): number {
  const { side } = target.city;
  const { sides } = outlook.war;
  if (side === null) return 0;
  let help = 0;
  for (const other of outlook.hostile) {
    if (other === target || sides[other.city.side ?? 0]?.team !== sides[side]?.team) continue;
    const timeToSpare = seconds + AFTERMATH - outlook.journey(other.city, target.city);
    if (timeToSpare > 0) help += (grown(other, timeToSpare) + other.relief) * Math.min(1, timeToSpare / AFTERMATH / 2);
  }
  return help;
}

/** The troops that still have to reach the walls, if the last of them takes `seconds` to get there. */
function needed({ outlook, skill, temper }: Council, target: Report, seconds: number): number {
  const { city, toughness, relief, threat, ours } = target;
  const grows = city.owner === "enemy" || outlook.view.level.neutralsGrow;
  // The longer the battle has run, the more it will risk.
  const wariness = (skill.wariness * outlook.war.endsIn) / (outlook.war.endsIn + outlook.view.seconds);
  const isHill = city.id === outlook.war.hill?.city;
  const help = ((isHill ? 0.4 : 1) * wariness * helpFor(outlook, target, seconds)) / Math.max(0.1, temper.attack);
  const garrison = (grows ? grown(target, seconds + 3) : target.idle) + relief + help + 1;
  const defence = garrison * toughness;
  // Whoever else is coming is no help unless they will have spent themselves first, and has to be beaten if they win.
  const isSpent = target.alarm + outlook.passing(threat) < seconds && threat < defence && seconds < target.front;
  return (isSpent ? defence - threat : defence + Math.max(0, threat - defence / 2)) / outlook.us.might - ours;
}

/** Troops that will be shot. Those that come from different distances are under fire for longer. */
function casualties(outlook: Outlook, cities: Report[], target: Report, count: number): number {
  const [first, last] = [at(cities, 0), at(cities, cities.length - 1)];
  const straggle = outlook.journey(last.city, target.city) - outlook.journey(first.city, target.city);
  const passing = outlook.passing(count + 8);
  const underFire = Math.min(passing + straggle, passing * cities.length);
  const shots = sum(cities, ({ city }) => outlook.gauntlet(city, target.city, underFire)) / cities.length;
  return shots / outlook.view.figures.troops[first.city.kind].health;
}

function priceOf(council: Council, target: Report, count: number, seconds: number): number {
  const settling = SETTLING[target.front < seconds ? "exposed" : "safe"] / council.skill.greed;
  const markup = target.city.owner === "neutral" ? settling : 1;
  return (markup * (count + MARCHING * seconds)) / (worthOf(council.outlook, target) * grudge(council, target));
}

/** The nearest cities join in, one by one, until they are enough to take the target. */
export function conquest(council: Council, target: Report): Plan | null {
  const { outlook, skill, dice } = council;
  const { city } = target;
  // Most targets are plainly too strong, and that is quick to see.
  const most = (sum(outlook.own, ({ spare }) => Math.max(0, spare)) + target.ours) * outlook.us.might + target.threat;
  if (most < target.idle * target.toughness) return null;
  const sources = sourcesFor(council, target);
  const guess = 1 + (dice.roll(2 * skill.blur + 1) - skill.blur) / 100;
  let gathered = 0;
  for (const [index, from] of sources.entries()) {
    const seconds = outlook.journey(from.city, city);
    // It will have changed hands by then, and is better judged once it has.
    if (target.threat > target.idle * target.toughness && target.alarm < seconds) return null;
    gathered += from.spare;
    if (target.threat === 0 && (gathered + target.ours) * outlook.us.might < target.idle) continue;
    const short = needed(council, target, seconds);
    if (short <= 0 && target.ours > 0) return null;
    if (gathered < short * guess) continue;
    const cities = sources.slice(0, index + 1);
    const surplus = city.owner === "neutral" ? SURPLUS.neutral : SURPLUS.held;
    const count = (short + casualties(outlook, cities, target, short)) * guess + surplus;
    if (gathered < count || outlook.isShielded(city, seconds)) continue;
    if (toll(outlook.view, from.city, city, count) * skill.foresight > BEARABLE_TOLL) return null;
    const price = priceOf(council, target, count, seconds);
    if (price > skill.restraint && gathered < 2 * count) return null;
    // Against an enemy it sends more than enough, since what is over has to hold the city.
    return { price, cities, command: muster(cities, target, city.owner === "neutral" ? count : count * 1.4) };
  }
  return null;
}

/** The wait for a neutral that the cities beside it will soon be enough for, so that they spend on nothing worse. */
export function saving(council: Council, target: Report): Plan | null {
  const { outlook } = council;
  const { city, idle, toughness, ours, threat, front } = target;
  if (city.owner !== "neutral" || ours > 0 || threat > 0) return null;
  const cities = outlook.own.filter(
    (from) => from.threat === 0 && outlook.journey(from.city, city) < Math.min(front, NEARBY),
  );
  const count = ((idle + 1) * toughness) / outlook.us.might + SURPLUS.neutral;
  const short = count - sum(cities, ({ spare }) => spare);
  if (cities.length === 0 || short <= 0 || short > sum(cities, (from) => grown(from, SAVING) - from.idle)) return null;
  const seconds = Math.max(...cities.map((from) => outlook.journey(from.city, city)));
  return { price: priceOf(council, target, count, seconds), cities, command: null };
}

/** Calls off an attack that has met a storm, a shield or too many defenders. Its troops make for the nearest friend. */
export function retreat({ outlook, skill }: Council, target: Report): Order | null {
  const { city, ours, relief, idle, toughness } = target;
  if (skill.foresight <= 0.5 || ours < SMALLEST_RETREAT) return null;
  const isStormy = outlook.war.powers.some(
    (power) => power.power === "storm" && power.owner === "enemy" && power.city === city.id && power.seconds > 1,
  );
  const isHopeless = ours * outlook.us.might < (idle + relief) * toughness * 0.8;
  if (!isStormy && !isHopeless && !outlook.isShielded(city, 2)) return null;
  const troops = outlook.view.troops.filter(({ owner, to, eta }) => owner === "player" && to === city.id && eta > 0.8);
  const [first] = troops;
  const home = first && least(outlook.own, (report) => squaredDistance(report.city, first));
  if (!home || troops.length < SMALLEST_RETREAT) return null;
  return { type: "move", troops: troops.map(({ id }) => id), to: home.city.id };
}

/** Help for a friendly city that would fall, or that an ally has marked. */
export function rescue(council: Council, target: Report): Plan | null {
  const { outlook } = council;
  const isCalled = isMarked(outlook, target) && target.ours === 0;
  const short = Math.max(3 - margin(outlook, target), isCalled ? 15 : 0);
  if (!isCalled && (target.threat === 0 || short <= 2)) return null;
  const lastMoment = target.alarm + outlook.passing(target.threat);
  const sources = sourcesFor(council, target).filter(({ city }) => outlook.journey(city, target.city) < lastMoment);
  let gathered = 0;
  for (const [index, from] of sources.entries()) {
    gathered += from.spare;
    if (gathered < short) continue;
    const cities = sources.slice(0, index + 1);
    return { price: short / (4 * worthOf(outlook, target)), cities, command: muster(cities, target, short + 5) };
  }
  return null;
}
