import { between, chance, type Dice, MAX_SEED, pick, SeededDice, shuffled } from "../../../../../core/dice.ts";
import { at, least, range, sum } from "../../../../../core/lists.ts";
import { distance } from "../../../../../core/maths.ts";
import { centreOf, type Ground, grounds, LAND, TILE, TILES } from "../../land.ts";
import { CENTRE, type Level, type Site, seasons, sides } from "../../setup.ts";
import type { MapKind } from "../rows.ts";
import type { Scenario, WarSetup, WarTuning } from "../setup.ts";
import type { Fixture } from "../state.ts";
import { costsOf } from "../ways.ts";
import { layRoads } from "./roads.ts";
import { type Settlement, settle, walksFrom } from "./settle.ts";
import { around, recipes, type Sketch, shapeLand, twinOf } from "./terrain.ts";

const HOME = { kind: "standard", population: 40, level: 2 } as const;
/** A map is drawn again until its `flaw` is this small, or else the best of so many is kept. */
const FAIR_ENOUGH = 0.14;
const MOST_DRAFTS = 8;

interface Draft {
  sketch: Sketch;
  settlements: Settlement[];
  hill: number | null;
  /** 0 for a map that gives every side exactly the same. */
  flaw: number;
}

/** On a turned map, the second half are the twins of the first. */
function placeHomes(dice: Dice, count: number, turned: boolean): number[] {
  const within = (left: number, right: number, top: number, bottom: number): number =>
    between(dice, top, bottom) * LAND.columns + between(dice, left, right);
  if (count === 3) {
    const homes = [within(7, 9, 2, 3), within(30, 32, 2, 3), within(19, 20, 17, 17)];
    return chance(dice, 50) ? homes : homes.map(twinOf);
  }
  const west = (): number[] => (count === 2 ? [within(3, 5, 3, 16)] : [within(3, 6, 2, 3), within(3, 6, 16, 17)]);
  const homes = west();
  return [...homes, ...(turned ? homes : west()).map(twinOf)];
}

/** As evenly far from every home as can be, without straying from the middle. */
function placeHill(homes: readonly number[]): number {
  const misfit = (tile: number): number => {
    const gaps = homes.map((home) => distance(centreOf(home), centreOf(tile)));
    return Math.max(...gaps) - Math.min(...gaps) + distance(centreOf(tile), CENTRE) / 2;
  };
  return least(around(TILES / 2 + LAND.columns / 2, 5), misfit) ?? 0;
}

/** How far apart the best and the worst are, as a share of the mean. */
function spread(values: number[]): number {
  return ((Math.max(...values) - Math.min(...values)) * values.length) / Math.max(1e-9, sum(values, Math.abs));
}

/** The worst difference between the homes, on the finished land: in the opening, in land to be won, or to the hill. */
function unfairness({ sketch, settlements, hill }: Draft, pace: Record<Ground, number>): number {
  const walks = walksFrom(sketch.homes, costsOf(lettersOf(sketch), pace, false));
  const pull = (walk: number[], tile: number): number => 1 / (at(walk, tile) * at(walk, tile) * at(walk, tile));
  const openings = walks.map((walk) =>
    sum(settlements, ({ tile, neutral }) => 1 / (neutral.population + 4 * at(walk, tile))),
  );
  const shares = walks.map((walk) =>
    sum(
      settlements,
      ({ tile, neutral }) => ((neutral.growth ?? 1) * pull(walk, tile)) / sum(walks, (any) => pull(any, tile)),
    ),
  );
  const climbs = hill === null ? 0 : spread(walks.map((walk) => at(walk, hill))) / 2;
  return Math.max(spread(openings), spread(shares), climbs);
}

function lettersOf({ tiles }: Sketch): string {
  return tiles.map((ground) => grounds[ground].letter).join("");
}

function draft(scenario: Scenario, kind: MapKind, turned: boolean, pace: Record<Ground, number>, dice: Dice): Draft {
  const homes = placeHomes(dice, scenario.sides, turned);
  const sketch: Sketch = { dice, turned, homes, tiles: new Array(TILES).fill("open") };
  const clear = (tile: number, reach: number): void => {
    const isNear = (near: number): boolean => distance(centreOf(near), centreOf(tile)) <= (reach + 0.5) * TILE;
    for (const near of around(tile, reach).filter(isNear)) sketch.tiles[near] = "open";
  };
  shapeLand(sketch, recipes[kind]);
  const hill = scenario.hill === undefined ? null : placeHill(homes);
  const fixed = hill === null ? homes : [...homes, hill];
  for (const tile of fixed) clear(tile, tile === hill ? 2 : 1);
  const { settlements, missing } = settle(sketch, fixed);
  for (const { tile } of settlements) clear(tile, 1);
  layRoads(sketch, [...fixed, ...settlements.map(({ tile }) => tile)], recipes[kind].roads);
  const made = { sketch, settlements, hill, flaw: 0 };
  return { ...made, flaw: unfairness(made, pace) + 0.15 * missing };
}

/** The sides in the order of the homes. Allies live side by side, and the dice decide the rest. */
function seating({ sides: count, teams = [] }: Scenario, dice: Dice): Site["owner"][] {
  const present = shuffled(dice, sides.slice(0, count));
  const teamOf = (side: (typeof sides)[number]): number =>
    present.findIndex((other) => other === side || teams.some((team) => team.includes(side) && team.includes(other)));
  return present.toSorted((a, b) => teamOf(a) - teamOf(b));
}

function drawMap(scenario: Scenario, pace: Record<Ground, number>, dice: Dice): Level {
  const { name, idea, teams } = scenario;
  const map = pick(dice, scenario.maps);
  const season = pick(dice, seasons);
  const turned = scenario.sides % 2 === 0 && scenario.hill === undefined && chance(dice, 40);
  let best = draft(scenario, map, turned, pace, dice);
  for (let drafts = 1; drafts < MOST_DRAFTS && best.flaw > FAIR_ENOUGH; drafts++) {
    const next = draft(scenario, map, turned, pace, dice);
    if (next.flaw < best.flaw) best = next;
  }

  const { sketch, settlements, hill } = best;
  const homes = seating(scenario, dice).map(
    (owner, home): Site => ({ ...centreOf(at(sketch.homes, home)), owner, ...HOME }),
  );
  const cities = [
    ...sides.flatMap((side) => homes.filter(({ owner }) => owner === side)),
    ...settlements.map(({ tile, neutral }): Site => ({ ...centreOf(tile), owner: "neutral", ...neutral })),
  ];
  if (hill !== null) {
    cities.push({
      ...centreOf(hill),
      owner: "neutral",
      kind: "standard",
      population: scenario.hill ?? 0,
      growth: 0,
      hill: true,
    });
  }
  const letters = lettersOf(sketch);
  const land = range(LAND.rows).map((row) => letters.slice(row * LAND.columns, (row + 1) * LAND.columns));
  return { name, idea, season, neutralsGrow: false, cities, land, map, ...(teams && { teams }) };
}

export function fixturesOf({ battles }: WarSetup, dice: Dice): Fixture[] {
  return battles.map((battle) => ({ battle, seed: dice.roll(MAX_SEED) }));
}

export function levelFor({ battle, seed }: Fixture, { pace }: WarTuning): Level {
  return "cities" in battle ? battle : drawMap(battle, pace, new SeededDice(seed));
}
