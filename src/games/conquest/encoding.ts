import { least, sum } from "../../core/lists.ts";
import type { Point } from "../../core/maths.ts";
import {
  type ActionGroup,
  actions,
  defineEncoding,
  type Encoder,
  figures,
  flags,
  grid,
  type Part,
  table,
} from "../encoding.ts";
import type { ConquestCommand, ConquestKinds, ConquestView as View } from "./rules/index.ts";
import { grounds, LAND } from "./rules/land.ts";
import { idle } from "./rules/orders.ts";
import { buildings, FIELD, kinds, MAX_LEVEL, sides, weathers } from "./rules/setup.ts";
import type { CityView, TroopView } from "./rules/view.ts";
import { commanderNames, workNames } from "./rules/war/rows.ts";

/** More than any official map has. The actions grow with its square, so it is less than a level file may have. */
const CITIES = 32;
const allegiances = ["player", "ally", "enemy"] as const;
const percents = { half: 50, all: 100 } as const;
const shares = ["half", "all"] as const;
/** Seconds that count as 1. */
const LONG = 60;
/** Troops in one cell that count as 1. */
const THRONG = 32;

const place = { x: ({ x }: Point): number => x / FIELD.width, y: ({ y }: Point): number => y / FIELD.height };

/** A half at 50, and never quite 1, so that neither a few people nor a thousand are lost in the scale. */
function people(count: number): number {
  return count / (count + 50);
}

interface Approached extends CityView {
  friends: TroopView[];
  foes: TroopView[];
}

function approached({ cities, troops }: View): Approached[] {
  const seen = cities.map((city): Approached => ({ ...city, friends: [], foes: [] }));
  for (const troop of troops) {
    if (troop.to !== null) seen[troop.to]?.[troop.owner === "enemy" ? "foes" : "friends"].push(troop);
  }
  return seen;
}

function soonest(troops: TroopView[]): number {
  return (least(troops, ({ eta }) => eta)?.eta ?? LONG) / LONG;
}

const parts: Part<View>[] = [
  figures<View>("game", "The state of play", {
    battle: ({ phase }) => phase === "battle",
    level: ({ level }) => level.number / level.count,
    seconds: ({ seconds }) => seconds / 1000,
    neutralsGrow: ({ level }) => level.neutralsGrow,
    strength: ({ strength }) => people(strength.player),
    allyStrength: ({ strength }) => people(strength.ally),
    enemyStrength: ({ strength }) => people(strength.enemy),
  }),
  table("cities", "By id. A number of people, n, is given as n / (n + 50)", CITIES, approached, {
    ...place,
    owner: flags([...allegiances, "neutral"], ({ owner }) => owner),
    kind: flags(kinds, ({ kind }) => kind),
    population: ({ population }) => people(population),
    idle: (city) => people(idle(city)),
    cap: ({ cap }) => people(cap),
    growth: ({ growth }) => growth / 5,
    friendsComing: ({ friends }) => people(sum(friends, ({ health }) => health)),
    friendsIn: ({ friends }) => soonest(friends),
    foesComing: ({ foes }) => people(sum(foes, ({ health }) => health)),
    foesIn: ({ foes }) => soonest(foes),
  }),
  grid(
    "troops",
    `Those in the field, where 1 is ${THRONG} or more`,
    { planes: allegiances, rows: 10, columns: 20 },
    (view: View, planes) => {
      for (const troop of view.troops) {
        const plane = planes[troop.owner];
        plane.add(place.x(troop) * plane.columns, place.y(troop) * plane.rows, 1 / THRONG);
      }
    },
  ),
  table("storms", "Oldest first", 6, (view: View) => view.storms, {
    ...place,
    goalX: ({ goal }) => place.x(goal),
    goalY: ({ goal }) => place.y(goal),
    kind: flags(weathers, ({ kind }) => kind),
  }),
];

const warParts: Part<View>[] = [
  figures<View>("war", "The battle's clocks", {
    limitsFallIn: ({ war }) => (war?.limitsFallIn ?? 0) / (10 * LONG),
    endsIn: ({ war }) => (war?.endsIn ?? 0) / (10 * LONG),
    frozen: ({ war }) => war?.ice?.frozen ?? false,
    iceChangesIn: ({ war }) => (war?.ice?.changesIn ?? LONG) / LONG,
  }),
  table("estates", "What stands in each city, by id", CITIES, (view: View) => view.cities, {
    side: flags(["0", "1", "2", "3"], ({ side }) => side?.toString()),
    building: flags(buildings, ({ building }) => building),
    level: ({ level }) => level / MAX_LEVEL,
    walls: ({ walls }) => walls / 4,
    range: ({ range }) => range / FIELD.height,
    works: flags(workNames, ({ works }) => works?.work),
    supplies: ({ supply }) => supply !== null,
    hill: ({ id }, { war }) => id === war?.hill?.city,
  }),
  table("sides", "By number", sides.length, (view: View) => view.war?.sides ?? [], {
    owner: flags(allegiances, ({ owner }) => owner),
    fighting: ({ status }) => status === "fighting",
    commander: flags(commanderNames, ({ commander }) => commander),
    charge: ({ charge }) => charge,
    strength: ({ strength }) => people(strength),
    might: ({ might }) => might / 4,
    held: ({ held }, { war }) => (war?.hill ? held / war.hill.seconds : 0),
  }),
  table("powers", "Those announced or at work", sides.length, (view: View) => view.war?.powers ?? [], {
    ...place,
    owner: flags(allegiances, ({ owner }) => owner),
    power: flags(commanderNames, ({ power }) => power),
    startsIn: ({ startsIn }) => startsIn / 5,
    seconds: ({ seconds }) => seconds / LONG,
  }),
  grid(
    "routes",
    "From the row's city to the column's: the way's length in field widths halved, and whether it is a standing order",
    { planes: ["length", "supply"], rows: CITIES, columns: CITIES },
    ({ war, cities }: View, { length, supply }) => {
      for (const [from, ways] of war?.journeys.entries() ?? []) {
        for (const [to, way] of ways.entries()) length.mark(to, from, way / (2 * FIELD.width));
      }
      for (const city of cities) if (city.supply) supply.mark(city.supply.to, city.id);
    },
  ),
  grid("land", "By tile", { planes: ["barrier", "road", "woods"], ...LAND }, ({ war }: View, planes) => {
    const { river, sea, mountain, road, bridge, woods } = grounds;
    if (!war) return;
    planes.barrier.trace(war.land, sea.letter + mountain.letter + (war.ice?.frozen ? "" : river.letter));
    planes.road.trace(war.land, road.letter + bridge.letter);
    planes.woods.trace(war.land, woods.letter);
  }),
];

/** Asked before the rules are, since most pairs of cities can be passed over at once. */
function linksOwn({ cities }: View, from: number, to: number): boolean {
  return cities[from]?.owner === "player" && to < cities.length;
}

const groups: ActionGroup<View, ConquestCommand>[] = [
  actions("wait", "Does nothing", {}, () => []),
  actions(
    "send",
    "Sends a share of one city's idle people to another",
    { share: shares, from: CITIES, to: CITIES },
    (view, { share, from, to }) =>
      linksOwn(view, from, to) ? [{ type: "send", from: [from], to, percent: percents[share] }] : null,
  ),
  actions("gather", "The same from all your cities", { share: shares, to: CITIES }, ({ cities }, { share, to }) => {
    const from = cities.filter(({ owner }) => owner === "player").map(({ id }) => id);
    return from.length > 0 ? [{ type: "send", from, to, percent: percents[share] }] : null;
  }),
];

const warGroups: ActionGroup<View, ConquestCommand>[] = [
  actions("build", "Begins a work in a city", { work: workNames, city: CITIES }, (_, { work, city }) => [
    { type: "build", city, work },
  ]),
  actions(
    "supply",
    "Gives a standing order. From a city to itself, ends one",
    { from: CITIES, to: CITIES },
    (view, { from, to }) =>
      linksOwn(view, from, to) ? [{ type: "supply", from: [from], to: to === from ? null : to }] : null,
  ),
  actions("power", "Uses the commander's power on a city", { to: CITIES }, ({ cities }, { to }) =>
    to < cities.length ? [{ type: "power", to }] : null,
  ),
];

function refuse({ cities }: View): string | null {
  return cities.length > CITIES ? `This level has ${cities.length} cities, and an environment holds ${CITIES}` : null;
}

export const encoder: Encoder = (mode) =>
  defineEncoding<ConquestKinds>(
    mode === "war"
      ? { parts: [...parts, ...warParts], groups: [...groups, ...warGroups], options: commanderNames, refuse }
      : { parts, groups, options: [], refuse },
  );
