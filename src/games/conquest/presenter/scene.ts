import { heading } from "../../../core/geometry.ts";
import { hashText } from "../../../core/hash.ts";
import { at } from "../../../core/lists.ts";
import { clamp, distance, type Point } from "../../../core/maths.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { Mark, Scene, Thing } from "../../../stage/scene.ts";
import type { Holder } from "../art/flags.ts";
import { type ConquestLooks, type Force, flagOf, holderOf, inks, isPale, livery } from "../art/looks.ts";
import { MARGIN } from "../levels/layout.ts";
import { tuning } from "../levels/tuning.ts";
import { CITY_RADIUS, FIELD, type Landscape, type Site } from "../rules/setup.ts";
import type { CityView, ConquestView } from "../rules/view.ts";
import { sideColours } from "../rules/war/rows.ts";
import { boxBetween, type Selection } from "./selection.ts";

export type Actor = Thing<ConquestLooks>;

export function landOf(name: string, season: Landscape, cities: readonly Point[]): Actor {
  // The night's castles move, and have no roads.
  const sites = season === "night" ? [] : cities.map(({ x, y }) => ({ x, y }));
  return { look: "land", x: 0, y: 0, season, seed: hashText(name) & 0xffff, sites };
}

/** A city that grows faster or larger than usual says so. A cap too high to matter is left out. */
export function perkOf({ growth = tuning.growth, cap = tuning.cap }: Pick<Site, "growth" | "cap">): string {
  if (growth !== tuning.growth || cap > 99) return `+${Number(growth.toFixed(1))}`;
  return cap === tuning.cap ? "" : `/${cap}`;
}

/** A city on the very edge still shows its whole plate. */
export function platePlace({ x, y }: Point): Point {
  return { x: clamp(x, MARGIN.x, FIELD.width - MARGIN.x), y: Math.min(y, FIELD.height - MARGIN.y) };
}

/** The armies bound for each city, by its id, the largest first. Reinforcements matter only to a city under attack. */
function incomingOf({ cities, troops }: ConquestView): Force[][] {
  const counts = cities.map(() => sideColours.map((flag): Force => ({ flag, count: 0 })));
  const add = (to: number | null, side: number | null, count: number): void => {
    if (to !== null && side !== null) at(at(counts, to), side).count += count;
  };
  for (const { to, side } of troops) add(to, side, 1);
  for (const { columns, side } of cities) for (const { to, count } of columns) add(to, side, count);
  return cities.map(({ id, side }) => {
    const forces = at(counts, id).filter(({ count }) => count > 0);
    return forces.every(({ flag }) => flag === holderOf(side)) ? [] : forces.sort((a, b) => b.count - a.count);
  });
}

/** Alone, only the keys have one: the pointer shows itself. */
function cursorOf({ aim, keyed, player }: Selection): Actor[] {
  return aim && (keyed || player) ? [{ look: "cursor", ...aim, flag: player?.flag }] : [];
}

function pennantOf({ aim, aimedCity, player }: Selection): Actor[] {
  const place = aimedCity ?? aim;
  if (!place || !player) return [];
  return [{ look: "pennant", x: place.x, y: place.y, ...player, reach: aimedCity ? CITY_RADIUS : 0 }];
}

function boxOf({ aim, anchor, player }: Selection, usual: Colour): Mark[] {
  const shade = player ? inks[player.flag] : usual;
  if (!aim || !anchor?.dragged || anchor.city) return [];
  return [{ shape: "box", ...boxBetween(anchor, aim), colour: shade, over: true }];
}

/** What the players add to the picture of a battle. */
export interface Overlay {
  /** One for each person at the screen. */
  selections: readonly Selection[];
  /** By city id. */
  labels: readonly string[];
  flinches(who: string): boolean;
}

/** What a mode draws in its own way. */
interface Dressing {
  ground: Actor;
  walls(city: CityView, state: { flag: Holder; struck: boolean; chosen: boolean }): Actor;
  traits(city: CityView): Pick<ConquestLooks["plate"], "perk" | "kind" | "soil" | "seconds">;
  /** On the ground, above the walls, and over everything. */
  below: Actor[];
  above?: Actor[];
  over?: Actor[];
}

function troopsOf(view: ConquestView, chosen: ReadonlySet<number>): Actor[] {
  const { season } = view.level;
  return view.troops.map((troop): Actor => {
    const { id, x, y, side, kind, goal, via, slowed } = troop;
    const facing = via.x > x || (via.x === x && side === 0) ? 1 : -1;
    const gait = goal.x === x && goal.y === y ? null : id;
    const wounded = troop.health < view.figures.troops[kind].health;
    const flag = flagOf(side);
    const hurried = (view.war?.sides[side]?.haste ?? 1) > 1;
    return {
      look: "troop",
      id,
      x,
      y,
      flag,
      kind,
      season,
      facing,
      gait,
      wounded,
      slowed,
      hurried,
      chosen: chosen.has(id),
    };
  });
}

/** A tower always shows its reach to whoever is about to march; any other enemy's city, when it is pointed at. */
function rangesOf({ view: { cities }, aimedCity, sources }: Selection): Mark[] {
  return cities.flatMap((city): Mark[] => {
    const { x, y, side, owner, building, range } = city;
    const isTower = building === "tower";
    const shown =
      city === aimedCity ? owner === "enemy" || isTower : isTower && owner === "enemy" && sources.length > 0;
    return shown ? [{ shape: "ring", x, y, radius: range, colour: livery[holderOf(side)].main, dashed: true }] : [];
  });
}

export function battleScene(view: ConquestView, overlay: Overlay, dressing: Dressing): Scene<ConquestLooks> {
  const { selections, labels, flinches } = overlay;
  const { season } = view.level;
  // By id, since each selection has its own seat's view.
  const idsOf = (things: ({ id: number } | undefined)[]): Set<number> =>
    new Set(things.flatMap((each) => each?.id ?? []));
  const chosen = idsOf(selections.flatMap(({ cities }) => cities));
  const aimed = idsOf(selections.map(({ aimedCity }) => aimedCity));
  const incoming = incomingOf(view);

  const tracks = view.storms.map(({ x, y, kind, radius, goal }): Actor => {
    const [way, length] = [heading({ x, y }, goal), distance({ x, y }, goal)];
    return { look: "track", x, y, kind, radius, way, length };
  });
  const walls = view.cities.map((city): Actor => {
    const state = { flag: holderOf(city.side), struck: flinches(`city ${city.id}`), chosen: chosen.has(city.id) };
    return { ...dressing.walls(city, state), id: `castle ${city.id}` };
  });
  const plates = view.cities.map((city): Actor => {
    const { id, owner, population } = city;
    return {
      look: "plate",
      id: `plate ${id}`,
      ...platePlace(city),
      ...dressing.traits(city),
      flag: holderOf(city.side),
      owner,
      population,
      label: at(labels, id),
      state: chosen.has(id) ? "chosen" : aimed.has(id) ? "aimed" : undefined,
      incoming: at(incoming, id).slice(0, 2),
    };
  });
  const backToFront = (a: Point, b: Point): number => a.y - b.y;

  return {
    ...FIELD,
    upright: "turn",
    ground: dressing.ground,
    things: [
      { look: "air", x: 0, y: 0, season },
      ...tracks,
      ...dressing.below,
      ...troopsOf(view, idsOf(selections.flatMap(({ troops }) => troops))).sort(backToFront),
      ...walls.sort(backToFront),
      ...view.shots.map(({ id, x, y, side }): Actor => ({ look: "shot", id, x, y, flag: flagOf(side) })),
      ...view.storms.map(({ id, x, y, kind, radius }): Actor => ({ look: "storm", id, x, y, kind, radius })),
      ...(dressing.above ?? []),
      ...selections.flatMap(cursorOf),
      ...plates,
      ...selections.flatMap(pennantOf),
      ...(dressing.over ?? []),
    ],
    marks: selections.flatMap((each) => [
      ...rangesOf(each),
      ...boxOf(each, isPale(season) ? colour.blue : colour.gold),
    ]),
  };
}

export function duelScene(view: ConquestView, overlay: Overlay): Scene<ConquestLooks> {
  const { title, season } = view.level;
  const linesOf = ({ aimedCity, aim, sources }: Selection): Actor[] => {
    const to = aimedCity ?? aim;
    return to ? sources.map(({ x, y }): Actor => ({ look: "route", x, y, path: [{ x, y }, to] })) : [];
  };
  return battleScene(view, overlay, {
    ground: landOf(title, season, view.cities),
    walls: ({ x, y, kind }, state) => ({ look: "castle", x, y, kind, season, ...state }),
    traits: (city) => ({ perk: perkOf(city) }),
    below: overlay.selections.flatMap(linesOf),
  });
}
