import { between, type Dice, pick, SeededDice } from "../../../core/dice.ts";
import type { Box } from "../../../core/maths.ts";
import { grown, pointOf, tileAt, tilesOf, within } from "../rules/geometry.ts";
import type { BuildingKind } from "../rules/kinds.ts";
import { army } from "../rules/kinds.ts";
import type { Plot } from "../rules/map.ts";
import type { Village } from "../rules/setup.ts";
import { drawMap, plot, ringRound } from "./draw.ts";
import { skirmishTuning } from "./tuning.ts";

/** At two columns a tile, this fills an 80x24 terminal below its status lines. */
const board = { width: 40, height: 20 };
const CANNONS = 3;
const HUTS = 5;

const gates = [
  { x: 1, y: 17 },
  { x: 38, y: 2 },
  { x: 38, y: 17 },
];

/** Adds a building somewhere in `area` but not in `avoid`, and well apart from others of its kind. */
function scatter(plots: Plot[], kind: BuildingKind, area: Box, avoid: Box, dice: Dice): void {
  const spots = tilesOf(board, area)
    .map((tile) => tileAt(pointOf(board, tile)))
    .filter((spot) => !within(0, spot, avoid))
    .filter((spot) => plots.every((other) => !within(other.kind === kind ? 4 : 0, spot, other)));
  const { x, y } = pick(dice, spots);
  plots.push(plot(skirmishTuning, kind, x, y));
}

export function skirmishVillage(seed: number): Village {
  const dice = new SeededDice(seed);
  const hall = plot(skirmishTuning, "hall", between(dice, 15, 22), between(dice, 7, 10));
  const yard = between(dice, 2, 3);
  const plots = [hall, ...ringRound(board, hall, yard)];
  // Within two tiles of the hall, a cannon covers those who attack that side of it.
  for (let count = 0; count < CANNONS; count++) scatter(plots, "cannon", grown(hall, 2), grown(hall, 1), dice);
  const meadow = { x: 4, y: 2, width: board.width - 8, height: board.height - 4 };
  for (let count = 0; count < HUTS; count++) scatter(plots, "hut", meadow, grown(hall, yard + 3), dice);
  return {
    title: "Skirmish",
    hint: "The axe outranges the cannons, but the score is in being quick.",
    map: drawMap(board, plots),
    gates,
    heroes: ["king"],
    heroStart: { x: 0, y: 0 },
    army: army({ barbarian: 15 }),
    spells: { rage: 1, heal: 1 },
  };
}
