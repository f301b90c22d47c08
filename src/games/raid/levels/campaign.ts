import type { BuildingKind } from "../rules/kinds.ts";
import { army } from "../rules/kinds.ts";
import type { Plot } from "../rules/map.ts";
import type { Village } from "../rules/setup.ts";
import { drawMap, plot, ringRound } from "./draw.ts";
import { campaignTuning } from "./tuning.ts";

const board = { width: 80, height: 45 };

function place(kind: BuildingKind, x: number, y: number): Plot {
  return plot(campaignTuning, kind, x, y);
}

function walled(building: Plot, yard: number): Plot[] {
  return [building, ...ringRound(board, building, yard)];
}

/** What each level adds to the one before. */
function additions(): Plot[][] {
  return [
    [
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
    ],
    [place("cannon", 65, 15), place("wizard", 60, 15)],
    [place("cannon", 25, 30), place("wizard", 30, 30)],
  ];
}

export const campaignLevels = [
  { title: "Thistledown", hint: "Cannons cannot hit balloons, but wizards can: send them in behind someone." },
  { title: "Ravenwatch", hint: "You start under the guns. Let the hero draw their fire." },
  { title: "Ironhollow", hint: "Wizards hurt a crowd: spread out, and heal while health is high." },
] as const;

/** Drawn when wanted, since the menu would otherwise wait for them. */
export function campaignVillages(): Village[] {
  const plots = additions();
  return campaignLevels.map((level, index) => ({
    ...level,
    map: drawMap(board, plots.slice(0, index + 1).flat()),
    gates: [
      { x: 70, y: 5 },
      { x: 70, y: 40 },
      { x: 10, y: 40 },
    ],
    heroes: ["king", "queen"],
    heroStart: { x: 70, y: 15 },
    army: army({ barbarian: 5, archer: 5, balloon: 3 }),
    spells: { rage: 1, heal: 1 },
  }));
}
