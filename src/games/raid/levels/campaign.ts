import type { BuildingKind } from "../rules/kinds.ts";
import type { Plot } from "../rules/map.ts";
import type { Village } from "../rules/setup.ts";
import { army, drawMap, plot, ringRound } from "./draw.ts";
import { campaignTuning } from "./tuning.ts";

const board = { width: 80, height: 45 };

function place(kind: BuildingKind, x: number, y: number): Plot {
  return plot(campaignTuning, kind, x, y);
}

function walled(building: Plot, yard: number): Plot[] {
  return [building, ...ringRound(board, building, yard)];
}

const first = [
  ...walled(place("hall", 45, 20), 2),
  ...walled(place("cannon", 30, 15), 1),
  ...walled(place("cannon", 55, 30), 1),
  place("wizard", 35, 15),
  place("wizard", 50, 30),
  place("hut", 16, 8),
  place("hut", 20, 11),
  place("hut", 76, 2),
  place("hut", 18, 35),
  place("hut", 76, 42),
];
const second = [...first, place("cannon", 65, 15), place("wizard", 60, 15)];
const third = [...second, place("cannon", 25, 30), place("wizard", 30, 30)];

function village(title: string, hint: string, plots: readonly Plot[]): Village {
  return {
    title,
    hint,
    map: drawMap(board, plots),
    gates: [
      { x: 70, y: 5 },
      { x: 70, y: 40 },
      { x: 10, y: 40 },
    ],
    heroes: ["king", "queen"],
    heroStart: { x: 70, y: 15 },
    army: army({ barbarian: 5, archer: 5, balloon: 3 }),
    spells: { rage: 1, heal: 1 },
  };
}

export const campaignVillages: readonly Village[] = [
  village("Thistledown", "Cannons cannot hit balloons, and archers outrange them.", first),
  village("Ravenwatch", "You start under the guns. Let the hero draw their fire.", second),
  village("Ironhollow", "Wizards hurt a crowd: spread out, and heal while health is high.", third),
];
