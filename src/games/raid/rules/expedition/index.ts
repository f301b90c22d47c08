import { MAX_SEED, pick, SeededDice } from "../../../../core/dice.ts";
import { at, range, sum } from "../../../../core/lists.ts";
import { listed } from "../../../../core/schema.ts";
import { endBattle, equip, freshBattle, isOutOfTime } from "../battle.ts";
import { strike } from "../damage.ts";
import { fight } from "../fight.ts";
import { buildingRows, headcount, heroKinds, isHero, isWall, ticks } from "../kinds.ts";
import { groundOf, readMap } from "../map.ts";
import { isHallDown, starsOf, villageScore } from "../score.ts";
import type { Tuning, Village } from "../setup.ts";
import {
  type Battle,
  boon,
  type Ending,
  type Fighter,
  ordersOf,
  type RaidTick,
  type Siege,
  type Trek,
  villageOf,
} from "../state.ts";
import { stepAftermath } from "./aftermath.ts";
import { stepAmbushes } from "./ambush.ts";
import { noDropOf } from "./drop-zone.ts";
import type { Journey, Site } from "./journey.ts";
import { makeOffer } from "./offers.ts";
import { earn, restock } from "./purse.ts";
import { type Depth, type Expedition, LULL_SECONDS, type VillagePlan } from "./setup.ts";
import { makeSite } from "./villages/index.ts";

/** In seconds: the pause between the end of a siege and its offers. */
const PAUSE = 2.5;
/** The first village is at the middle danger. */
const FIRST_DANGER = 2;
/** The share of the purse that goes with a banner. Without it, losing a village is a cheap way to save for the citadel. */
const FORFEIT = 1 / 3;

function depthOf({ expedition, past }: Trek): Depth {
  return at(expedition.depths, past.length);
}

function villageFrom({ name, hint, map }: VillagePlan): Village {
  return { title: name, hint, map, gates: [], heroes: [...heroKinds], heroStart: null, army: {}, spells: {} };
}

/** A new tuning, since forks share the old one. */
function withHall(tuning: Tuning, health: number): Tuning {
  return { ...tuning, buildings: { ...tuning.buildings, hall: { ...listed(tuning.buildings, "hall"), health } } };
}

function freshSiege(village: Village, before: Tuning, depth: Depth): Battle & Pick<Trek, "siege" | "tuning"> {
  const { cap, hoard, hall, seconds } = depth;
  const tuning = { ...withHall(before, hall), timeLimit: seconds, bonus: { ...before.bonus, par: seconds } };
  const battle = freshBattle(village, tuning);
  const plots = readMap(village.map, tuning.buildings);
  for (const building of battle.buildings)
    if (!isWall(building.kind)) equip(building, buildingRows[building.kind].role === "store" ? hoard : 0);
  const siege: Siege = {
    ground: groundOf(village.map),
    hidden: plots.filter(({ kind }) => buildingRows[kind].hides),
    sprung: [],
    guards: [],
    partner: null,
    flag: null,
    flagRest: 0,
    cap,
    spent: 0,
    looted: 0,
    hoard,
    lull: 0,
    fallen: [],
    slain: [],
    cast: [],
    risen: [],
    ending: null,
  };
  return { ...battle, noDrop: noDropOf(village.map, plots), siege, tuning };
}

export function setOut(tuning: Tuning, expedition: Expedition, tick: RaidTick): Trek {
  const { depths, plan, banners, wares, headStart } = expedition;
  const depth = at(depths, 0);
  const luck = depths.map(() => tick.roll(MAX_SEED));
  const dice = new SeededDice(at(luck, 0));
  const style = pick(dice, depth.styles);
  const village = villageFrom(plan ?? makeSite(dice, expedition, depth, style, FIRST_DANGER));
  const journey: Journey = {
    heroes: [],
    purse: depth.levy,
    banners,
    wares: [...wares],
    boons: [],
    luck,
    owed: headStart,
    offer: null,
    sites: [],
    styles: plan ? [] : [style],
    result: null,
  };
  const trek = { expedition, journey, villages: [village], past: [], ...freshSiege(village, tuning, depth) };
  restock(trek);
  makeOffer(trek, tick);
  return trek;
}

export function marchTo(trek: Trek, site: Site): void {
  const { journey } = trek;
  trek.past.push({ score: villageScore(trek), stars: starsOf(trek) });
  trek.villages = [...trek.villages, villageFrom(site)];
  const depth = depthOf(trek);
  journey.purse += Math.floor(journey.purse * boon(trek, "interest")) + depth.levy;
  journey.styles.push(site.style);
  journey.sites = [];
  Object.assign(trek, freshSiege(villageOf(trek), trek.tuning, depth));
  restock(trek);
}

function refundOf(trek: Trek): number {
  const worth = ({ kind, health }: Fighter): number =>
    health > 0 && !isHero(kind) ? (trek.expedition.prices[kind] ?? 0) : 0;
  return Math.floor(boon(trek, "veterans") * sum(trek.fighters, worth));
}

export function endSiege(trek: Trek, ending: Ending, tick: RaidTick): void {
  const { journey, siege, expedition } = trek;
  const stars = starsOf(trek);
  const won = depthOf(trek).goal === "hall" ? isHallDown(trek) : stars > 0;
  siege.ending = ending;
  siege.flag = null;
  earn(trek, stars * expedition.starGold + refundOf(trek));
  if (won) journey.owed++;
  else tick.emit({ type: "bannerLost", left: --journey.banners });
  if (trek.past.length === expedition.depths.length - 1 || journey.banners === 0) journey.result = won ? "won" : "lost";
  else if (!won) journey.purse -= Math.floor(journey.purse * FORFEIT);
  endBattle(trek, won, tick);
  trek.rest = ticks(PAUSE);
}

function razeWithTheHall(trek: Trek, tick: RaidTick): void {
  trek.siege.hidden = [];
  for (const id of [...trek.standing]) {
    const building = at(trek.buildings, id);
    strike(trek, building, building.health, { kind: "hall", x: building.x, y: building.y }, tick);
  }
}

/** Nobody is fighting, and nobody more can be sent or has been for a while. Healers alone are no army. */
function isRouted(trek: Trek): boolean {
  const { siege, journey, tuning } = trek;
  const fights = ({ kind, health }: Fighter): boolean => health > 0 && (isHero(kind) || !tuning.troops[kind]?.heals);
  siege.lull = trek.fighters.some(fights) ? 0 : siege.lull + 1;
  if (siege.lull === 0) return false;
  const heroWaits = range(journey.heroes.length).some((seat) => !ordersOf(trek, seat));
  return siege.lull >= ticks(LULL_SECONDS) || (headcount(trek.reserves) === 0 && !heroWaits);
}

function stepSiege(trek: Trek, tick: RaidTick): void {
  const { siege } = trek;
  fight(trek, tick);
  stepAftermath(trek, tick);
  const anyFell = trek.lastCollapse >= trek.clock - 1;
  if (anyFell && depthOf(trek).goal === "hall" && isHallDown(trek)) razeWithTheHall(trek, tick);
  stepAmbushes(trek, tick);
  if (siege.flag && --siege.flag.left <= 0) siege.flag = null;
  if (siege.flagRest > 0) siege.flagRest--;
  if (trek.standing.length === 0) endSiege(trek, "razed", tick);
  else if (isOutOfTime(trek)) endSiege(trek, "time", tick);
  else if (isRouted(trek)) endSiege(trek, "routed", tick);
}

/** All stands still while an offer waits. */
export function stepTrek(trek: Trek, tick: RaidTick): void {
  if (trek.journey.offer || trek.journey.result || trek.phase === "scouting") return;
  if (trek.phase === "fighting") stepSiege(trek, tick);
  else if (--trek.rest <= 0) makeOffer(trek, tick);
}

export function causeOfFailure(trek: Trek): string {
  const { title } = villageOf(trek);
  const how = { time: "Time ran out", retreat: "You retreated", routed: "Your army fell", razed: "" };
  const short = depthOf(trek).goal === "hall" ? "with its hall still standing" : "without a star";
  const last = trek.journey.banners === 0 && trek.expedition.banners > 1 ? ", and the last banner was lost" : "";
  return `${how[trek.siege.ending ?? "routed"]} at ${title} ${short}${last}.`;
}
