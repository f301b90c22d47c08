import { hashText } from "../../../../core/hash.ts";
import { at, sum } from "../../../../core/lists.ts";
import type { Point } from "../../../../core/maths.ts";
import type { Cache } from "../../../../stage/cache.ts";
import { colour } from "../../../../stage/palette.ts";
import type { Scene } from "../../../../stage/scene.ts";
import { type ConquestLooks, flagOf } from "../../art/looks.ts";
import { buildOf } from "../../art/war/looks.ts";
import { warTuning } from "../../levels/war.ts";
import { idle, share } from "../../rules/orders.ts";
import { CITY_RADIUS, type Landscape } from "../../rules/setup.ts";
import type { CityView, ConquestView } from "../../rules/view.ts";
import { type Route, routes } from "../../rules/war/routes.ts";
import { type Actor, battleScene, type Overlay } from "../scene.ts";
import { powerAim, type WarSelection } from "./selection.ts";
import { ownSide, warOf } from "./sides.ts";

/** Seconds before a thaw at which ice is seen to crack. */
export const CRACKING = warTuning.ice.warning;

type Ice = ConquestLooks["country"]["ice"];

export function countryOf(
  land: readonly string[],
  season: Landscape,
  cities: readonly Point[],
  ice?: Ice,
  seed = hashText(land.join("")) & 0xffff,
): Actor {
  const sites = cities.map(({ x, y }) => ({ x, y }));
  return { look: "country", x: 0, y: 0, land, season, seed, ice, sites };
}

function soilOf(worth: number): ConquestLooks["plate"]["soil"] {
  return worth > 1 ? "rich" : worth < 1 ? "poor" : undefined;
}

function along({ points }: Route, flag?: ConquestLooks["route"]["flag"]): Actor {
  return { look: "route", ...at(points, 0), path: points, flag };
}

/** A route takes a flood of the whole land to find, so those of standing orders are kept. */
function supplyLines(view: ConquestView, kept: Cache<Route | null>): Actor[] {
  return view.cities.flatMap((city) => {
    const { id, supply, side } = city;
    if (!supply || side === null) return [];
    const key = `${view.level.number} ${warOf(view).ice?.frozen} ${id} ${supply.to}`;
    const route = kept.get(key, () => routes(view, [city], supply.to)[0] ?? null);
    return route ? [along(route, flagOf(side))] : [];
  });
}

/** Every city shows the march to it from what is chosen, since keys and taps cannot hover. */
function secondsTo({ view, sources }: WarSelection, city: CityView): number | undefined {
  if (sources.some(({ id }) => id === city.id)) return undefined;
  const { journeys } = warOf(view);
  const march = ({ id, kind }: CityView): number => at(at(journeys, id), city.id) / view.figures.troops[kind].speed;
  return Math.ceil(Math.max(...sources.map(march)) / ownSide(view).haste);
}

/** The order that a click would give: its routes, and at their end how many would go and when all are there. */
function preview(selection: WarSelection): { lines: Actor[]; tags: Actor[] } {
  const { view, aimedCity, aim, percent, troops, armed } = selection;
  const place = aimedCity ?? aim;
  const cities = selection.sources.filter((city) => city !== aimedCity);
  const marchers = [...cities, ...troops.slice(0, 1)];
  if (!place || marchers.length === 0) return { lines: [], tags: [] };
  const found = routes(view, marchers, aimedCity?.id ?? place).filter((route) => route !== null);
  const count = troops.length + sum(cities, (city) => share(idle(city), percent));
  const seconds = Math.ceil(Math.max(...found.map((route) => route.seconds)));
  const trouble = found.length === 0 ? "No way" : found.some(({ thinIce }) => thinIce) ? "Thin ice!" : "";
  const words = trouble
    ? { text: trouble, shade: colour.salmon }
    : { text: armed ? "" : String(count), seconds, shade: colour.white };
  const tag: Actor = { look: "tag", x: place.x, y: place.y, ...words };
  return { lines: found.map((route) => along(route)), tags: [tag] };
}

function powersOf(view: ConquestView): Actor[] {
  const { powers, figures } = warOf(view);
  return powers.flatMap(({ x, y, power, side, startsIn }): Actor[] => {
    const flag = flagOf(side);
    const { warning, strength } = figures.powers[power];
    if (power === "march") return [];
    if (startsIn === 0) return power === "shield" ? [{ look: "shield", x, y, flag }] : [];
    const radius = power === "storm" ? strength : 1.5 * CITY_RADIUS;
    return [{ look: "omen", x, y, flag, radius, wait: startsIn / warning }];
  });
}

/** Where a storm would fall. */
function omenOf({ view, armed, aim, aimedCity }: WarSelection): Actor[] {
  const place = armed === "power" && powerAim(view) === "place" && (aimedCity ?? aim);
  if (!place) return [];
  const radius = warOf(view).figures.powers.storm.strength;
  return [{ look: "omen", x: place.x, y: place.y, flag: flagOf(view.side), radius, wait: 1 }];
}

export function warScene(
  view: ConquestView,
  overlay: Overlay,
  selections: readonly WarSelection[],
  kept: Cache<Route | null>,
): Scene<ConquestLooks> {
  const { land, ice, hill, sides, figures } = warOf(view);
  const { season } = view.level;
  const marching = selections.filter(({ armed }) => armed === null || armed === "supply");
  const previews = marching.map(preview);
  // A plate has room for one time, so it is that of whoever is first to have chosen.
  const timed = marching.find(({ sources }) => sources.length > 0);
  // A rival's standing orders and marks are not in this seat's view, so each person's own are gathered.
  const views = selections.map((each) => each.view);
  const lines = new Map(views.flatMap((each) => supplyLines(each, kept)).map((line) => [`${line.x} ${line.y}`, line]));
  const beacons = sides.flatMap(({ side }): Actor[] => {
    const mark = views.map((each) => at(warOf(each).sides, side).mark).find((each) => each !== null);
    const city = view.cities[mark ?? -1];
    return city ? [{ look: "beacon", x: city.x, y: city.y, flag: flagOf(side) }] : [];
  });
  return battleScene(view, overlay, {
    ground: countryOf(
      land,
      season,
      view.cities,
      ice?.frozen ? (ice.changesIn > CRACKING ? "firm" : "cracking") : undefined,
    ),
    walls(city, state): Actor {
      const { id, x, y, works } = city;
      const progress = works ? 1 - works.seconds / figures.building : undefined;
      return { look: "building", x, y, build: id === hill?.city ? "hill" : buildOf(city), season, progress, ...state };
    },
    traits: (city) => ({
      perk: "",
      kind: city.kind,
      soil: city.id === hill?.city ? undefined : soilOf(city.worth),
      seconds: timed && city.id !== timed.aimedCity?.id ? secondsTo(timed, city) : undefined,
    }),
    below: [...lines.values(), ...previews.flatMap((each) => each.lines)],
    above: [...powersOf(view), ...selections.flatMap(omenOf), ...beacons],
    over: previews.flatMap(({ tags }) => tags),
  });
}
