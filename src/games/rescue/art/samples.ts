import { colour } from "../../../stage/palette.ts";
import { AHEAD, facings } from "../rules/facing.ts";
import { FURNITURE, furnitureKinds, monsterKinds, monsterRows, themes } from "../rules/kinds.ts";
import type { Look } from "./looks.ts";
import { monsterArt } from "./monsters.ts";

const here = { x: 0, y: 0 };
const hero: Look<"hero"> = {
  look: "hero",
  ...here,
  facing: "down",
  walking: false,
  swing: null,
  hidden: false,
  ambush: false,
  mood: "well",
};
const monster: Omit<Look<"monster">, "kind"> = {
  look: "monster",
  ...here,
  facing: "down",
  health: 4,
  maxHealth: 4,
  state: "chasing",
  action: "none",
  progress: 0.6,
  aim: AHEAD.right,
  guarding: false,
  flying: false,
  struck: false,
};

export const samples: Look[] = [
  ...facings.flatMap((facing): Look[] => [
    { ...hero, facing },
    { ...hero, facing, walking: true },
    { ...hero, swing: { facing, progress: 0.25 } },
  ]),
  { ...hero, hidden: true },
  { ...hero, mood: "glad" },
  ...monsterKinds.flatMap((kind): Look[] => [
    { ...monster, kind, guarding: monsterRows[kind].breed.shielded },
    { ...monster, kind, facing: "up", health: 3 },
    { ...monster, kind, facing: "right", guarding: monsterRows[kind].breed.shielded, action: "windup" },
    { ...monster, kind, facing: "right", action: "strike" },
    ...(monsterArt[kind].aloft ? [{ ...monster, kind, flying: true }] : []),
  ]),
  ...themes.slice(0, 6).flatMap((home): Look[] => [
    { look: "puppy", ...here, home, pose: home === "crypt" ? "caged" : "sit", facing: "right", phase: 0 },
    { look: "puppy", ...here, home, pose: "trot", facing: "right", phase: 0 },
  ]),
  ...furnitureKinds.map((kind): Look => {
    return { look: "piece", ...here, kind, width: FURNITURE[kind].width, health: 2, maxHealth: 2, struck: false };
  }),
  ...(["coin", "gem", "heart", "bed"] as const).map((kind): Look => ({ look: "item", ...here, kind, bounce: 0 })),
  { look: "hangings", ...here, theme: "crypt", walls: ["#".repeat(7)] },
  { look: "hangings", ...here, theme: "parlour", walls: ["####"] },
  { ...hero, look: "beacon" },
  { look: "bossBar", ...here, walls: ["####"], title: "The Vampire", share: 0.7, marks: [0.5] },
  { look: "swarm", ...here, spread: 0.3 },
  { look: "downfall", ...here, kind: "vampire", age: 0.6 },
  { look: "door", ...here, side: "up", open: false, leads: "onward" },
  { look: "door", ...here, side: "up", open: true, leads: "onward" },
  { look: "door", ...here, side: "right", open: false, leads: "onward" },
  { look: "warning", ...here, aim: AHEAD.right, lunge: 0.4, reach: 1, progress: 0.6 },
  { look: "room", ...here, theme: "parlour", walls: ["###", "#.#", "###"], framing: "room" },
  {
    look: "inventory",
    ...here,
    puppies: [{ name: "Biscuit", home: "parlour" }],
    missing: 5,
    coins: 3,
    hearts: 1,
    bed: true,
  },
  { look: "pillar", ...here },
  { look: "puff", ...here, age: 0.4, shade: colour.silver },
  { look: "seeker", ...here, walks: true, facing: "right" },
  { look: "seeker", ...here, walks: false, facing: "right" },
  { look: "search", ...here, columns: 2, rows: 1, route: [], marking: (column) => (column ? "frontier" : "examined") },
];
