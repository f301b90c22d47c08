import { range } from "../../../../core/lists.ts";
import type { AlienColour, Attack, Boss, Move, Part } from "../../rules/onslaught/rows.ts";
import type { AlienKind } from "./species.ts";

function pair(kind: AlienKind, x: number, y: number): Part<AlienKind>[] {
  return [
    { kind, x: -x, y },
    { kind, x, y },
  ];
}

function move(by: AlienKind, attack: Attack, rest: number): Move<AlienKind> {
  return { by, ...attack, rest };
}

const bomb: Attack = { act: "bomb", windUp: 30, speed: 1.3 };
const dart: Attack = { act: "aim", windUp: 36, speed: 2.2 };
const slam: Attack = { act: "dive", windUp: 36, amount: 48 };
const curtain: Attack = { act: "curtain", windUp: 48, speed: 1 };
const hose: Attack = { act: "hose", windUp: 42, speed: 1.8, amount: 9 };
const mine: Attack = { act: "mine", windUp: 30, speed: 1.4, amount: 260 };
const ray: Attack = { act: "ray", windUp: 30, speed: 1.5, amount: 100 };
const summon: Attack = { act: "summon", windUp: 30 };
const fan = (orbs: number): Attack => ({ act: "fan", windUp: 36, speed: 1.3, amount: orbs });
const pose = (ticks: number): Attack => ({ act: "pose", windUp: 30, amount: ticks });

/** The Wyrm's body, a wave that runs from its head to its tail. */
function coil(index: number): Part<AlienKind> {
  const colour: AlienColour = index < 4 ? "green" : "red";
  return { kind: "coil", x: 52 - 17 * index, y: 4, colour, swing: { x: 0, y: 20, period: 200, lag: (index + 1) / 7 } };
}

function facet(index: number): Part<AlienKind> {
  return { kind: "facet", x: 0, y: 30, swing: { x: 54, y: 0, period: 420, lag: index / 3 } };
}

// biome-ignore format: a script reads best as one line to a phase
export const bosses: Boss<AlienKind>[] = [
  {
    parts: [{ kind: "pincer", x: 0, y: 0 }, ...pair("claw", 46, 12)],
    phases: [
      { from: 1, gait: "sway", speed: 0.5, script: [move("claw", slam, 110), move("pincer", fan(3), 90), move("pincer", summon, 60)] },
      { from: 0.5, gait: "stalk", speed: 0.45, script: [move("claw", slam, 70), move("pincer", fan(5), 70), move("pincer", hose, 120), move("pincer", summon, 40)] },
    ],
  },
  {
    parts: [{ kind: "hive", x: 0, y: 0 }, ...pair("pod", 42, 6)],
    phases: [
      { from: 1, gait: "sway", speed: 0.35, script: [move("hive", summon, 70), move("pod", dart, 90), move("hive", fan(3), 100)] },
      { from: 0.66, gait: "sway", speed: 0.55, script: [move("hive", summon, 50), move("pod", mine, 70), move("hive", fan(4), 90)] },
      { from: 0.33, gait: "hop", speed: 1.6, script: [move("hive", summon, 40), move("pod", dart, 60), move("hive", curtain, 130), move("hive", fan(5), 80)] },
    ],
  },
  {
    parts: [{ kind: "prism", x: 0, y: -2 }, ...range(3).map(facet)],
    phases: [
      { from: 1, gait: "hop", speed: 1.2, script: [move("facet", pose(200), 20), move("prism", ray, 150), move("prism", dart, 70), move("prism", summon, 50)] },
      { from: 0.5, gait: "hop", speed: 1.8, script: [move("facet", pose(240), 10), move("prism", ray, 110), move("prism", fan(5), 60), move("prism", dart, 50), move("prism", summon, 30)] },
    ],
  },
  {
    parts: [{ kind: "wyrm", x: 78, y: 4, swing: { x: 0, y: 20, period: 200, lag: 0 } }, ...range(8).map(coil)],
    phases: [
      { from: 1, gait: "sway", speed: 0.6, script: [move("coil", bomb, 130), move("wyrm", dart, 70), move("wyrm", fan(3), 70)] },
      { from: 0.66, gait: "sway", speed: 0.8, script: [move("coil", bomb, 100), move("wyrm", slam, 110), move("wyrm", fan(4), 60)] },
      { from: 0.33, gait: "sway", speed: 1, script: [move("coil", bomb, 80), move("wyrm", hose, 120), move("wyrm", slam, 100), move("wyrm", dart, 40)] },
    ],
  },
  {
    parts: [{ kind: "foundry", x: 0, y: 0 }, ...pair("turret", 48, 12)],
    phases: [
      { from: 1, gait: "sway", speed: 0.3, script: [move("foundry", curtain, 90), move("foundry", pose(200), 40), move("turret", dart, 110), move("turret", mine, 40), move("foundry", summon, 40)] },
      { from: 0.5, gait: "hop", speed: 1.2, script: [move("foundry", curtain, 70), move("foundry", pose(190), 20), move("turret", dart, 60), move("foundry", fan(4), 60), move("turret", mine, 40), move("foundry", summon, 30)] },
    ],
  },
  {
    parts: [{ kind: "mothership", x: 0, y: 0 }, ...pair("pylon", 50, 4), ...pair("battery", 72, 10)],
    phases: [
      { from: 1, gait: "sway", speed: 0.35, script: [move("battery", dart, 80), move("mothership", fan(5), 90), move("mothership", summon, 60)] },
      { from: 0.66, gait: "stalk", speed: 0.4, script: [move("mothership", ray, 130), move("battery", mine, 60), move("mothership", hose, 120), move("mothership", summon, 40)] },
      { from: 0.33, gait: "hop", speed: 1.5, script: [move("mothership", curtain, 110), move("battery", dart, 60), move("mothership", ray, 110), move("mothership", fan(6), 70), move("mothership", summon, 30)] },
    ],
  },
];
