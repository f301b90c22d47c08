import { heading } from "../../../core/geometry.ts";
import { hashText } from "../../../core/hash.ts";
import { at } from "../../../core/lists.ts";
import { clamp, distance, type Point } from "../../../core/maths.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { Mark, Scene, Thing } from "../../../stage/scene.ts";
import { type ConquestLooks, type Force, flagOf, flags, holderOf, isPale, livery } from "../art/looks.ts";
import { MARGIN } from "../levels/layout.ts";
import { tuning } from "../levels/tuning.ts";
import { FIELD, type Landscape, type Site } from "../rules/setup.ts";
import type { CityView, ConquestView } from "../rules/view.ts";
import { boxBetween, type Commander } from "./commander.ts";

type Actor = Thing<ConquestLooks>;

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
export function incomingOf({ cities, troops }: ConquestView): Force[][] {
  const counts = cities.map(() => flags.map((flag): Force => ({ flag, count: 0 })));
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

/** The cities that a click, or the end of a drag, would send troops from. */
function sourcesOf({ anchor, cities }: Commander): CityView[] {
  const dragging = anchor?.dragged && anchor.city;
  return dragging && !cities.some(({ id }) => id === dragging.id) ? [dragging] : cities;
}

function boxOf({ aim, anchor }: Commander, shade: Colour): Mark[] {
  if (!aim || !anchor?.dragged || anchor.city) return [];
  return [{ shape: "box", ...boxBetween(anchor, aim), colour: shade, over: true }];
}

interface Overlay {
  commander: Commander;
  /** By city id. */
  labels: readonly string[];
  flinches(who: string): boolean;
}

export function sceneOf(view: ConquestView, { commander, labels, flinches }: Overlay): Scene<ConquestLooks> {
  const { title, season } = view.level;
  const { aimedCity, aim } = commander;
  const chosenCities = new Set(commander.cities);
  const chosenTroops = new Set(commander.troops);

  const tracks = view.storms.map(({ x, y, kind, radius, goal }): Actor => {
    const [way, length] = [heading({ x, y }, goal), distance({ x, y }, goal)];
    return { look: "track", x, y, kind, radius, way, length };
  });
  const troops = view.troops.map((troop): Actor => {
    const { id, x, y, side, kind, goal, slowed } = troop;
    const facing = goal.x > x || (goal.x === x && side === 0) ? 1 : -1;
    const gait = goal.x === x && goal.y === y ? null : id;
    const wounded = troop.health < view.figures.troops[kind].health;
    return {
      look: "troop",
      id,
      x,
      y,
      flag: flagOf(side),
      kind,
      season,
      facing,
      gait,
      wounded,
      slowed,
      chosen: chosenTroops.has(troop),
    };
  });
  const castles = view.cities.map((city): Actor => {
    const { id, x, y, kind } = city;
    return {
      look: "castle",
      id: `castle ${id}`,
      x,
      y,
      flag: holderOf(city.side),
      kind,
      season,
      struck: flinches(`city ${id}`),
      chosen: chosenCities.has(city),
    };
  });
  const incoming = incomingOf(view);
  const plates = view.cities.map((city): Actor => {
    const { id, population } = city;
    const state = chosenCities.has(city) ? "chosen" : city === aimedCity ? "aimed" : undefined;
    return {
      look: "plate",
      id: `plate ${id}`,
      ...platePlace(city),
      flag: holderOf(city.side),
      population,
      label: at(labels, id),
      perk: perkOf(city),
      state,
      friendly: city.owner === "player",
      incoming: at(incoming, id).slice(0, 2),
    };
  });
  const to = aimedCity ?? aim;
  const routes = to
    ? sourcesOf(commander).map(({ x, y }): Actor => ({ look: "route", x, y, path: [{ x, y }, to] }))
    : [];
  const backToFront = (a: Point, b: Point): number => a.y - b.y;
  const ranges = view.cities.flatMap((city): Mark[] => {
    const shown = city === aimedCity && city.owner === "enemy";
    return shown
      ? [
          {
            shape: "ring",
            x: city.x,
            y: city.y,
            radius: view.figures.fire.range,
            colour: livery[holderOf(city.side)].main,
            dashed: true,
          },
        ]
      : [];
  });

  return {
    ...FIELD,
    upright: "turn",
    ground: landOf(title, season, view.cities),
    things: [
      { look: "air", x: 0, y: 0, season },
      ...tracks,
      ...routes,
      ...troops.sort(backToFront),
      ...castles.sort(backToFront),
      ...view.shots.map(({ id, x, y, side }): Actor => ({ look: "shot", id, x, y, flag: flagOf(side) })),
      ...view.storms.map(({ id, x, y, kind, radius }): Actor => ({ look: "storm", id, x, y, kind, radius })),
      ...(aim && commander.keyed ? [{ look: "cursor" as const, ...aim }] : []),
      ...plates,
    ],
    marks: [...ranges, ...boxOf(commander, isPale(season) ? colour.blue : colour.gold)],
  };
}
