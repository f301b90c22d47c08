import { colour } from "../../../stage/palette.ts";
import { wares, weaponKinds, weapons } from "../levels/haunt/gear.ts";
import { dangers } from "../levels/haunt/hazards.ts";
import { foeKinds } from "../levels/haunt/monsters.ts";
import { breedKinds } from "../levels/haunt/puppies.ts";
import { AHEAD, facings } from "../rules/facing.ts";
import { kindsOf, missileKinds } from "../rules/haunt/rows.ts";
import { FURNITURE, furnitureKinds, monsterKinds, monsterRows, themes } from "../rules/kinds.ts";
import type { Look } from "./looks.ts";
import { monsterArt } from "./monsters.ts";

const here = { x: 0, y: 0 };
/** Standing still, at the origin. */
export const hero: Look<"hero"> = {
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

const still = { aim: AHEAD.right, height: 0 };
const walls = ["####", "####"];

const ofHaunt: Look[] = [
  ...breedKinds.flatMap((breed) =>
    (["trot", "work"] as const).map(
      (pose): Look => ({ look: "pup", ...here, breed, pose, facing: "right", progress: 0.5 }),
    ),
  ),
  ...foeKinds
    .filter((kind) => !(kind in monsterArt))
    .flatMap((kind): Look[] => [
      { ...monster, kind },
      { ...monster, kind, facing: "right", action: "windup" },
    ]),
  { ...monster, kind: "grandfather", facing: "up" },
  { ...monster, kind: "ghost", flying: true },
  { ...monster, kind: "vampire", flying: true, guise: "mist" },
  { ...monster, kind: "skeleton", burning: true, warded: true },
  ...weaponKinds.map(
    (weapon): Look => ({
      ...hero,
      weapon,
      reach: Math.min(2.8, weapons[weapon].reach),
      swing: { facing: "right", progress: 0.3 },
    }),
  ),
  { ...hero, seat: 1 },
  { ...hero, roll: { aim: AHEAD.right, progress: 0.3 } },
  { ...hero, seat: 1, mood: "fallen", revival: 0.6 },
  ...missileKinds.map((kind): Look => ({ look: "missile", ...here, ...still, kind })),
  ...(["boomerang", "moonbeam", "reflection"] as const).map(
    (kind): Look => ({ look: "shot", ...here, ...still, kind }),
  ),
  ...(["key", "chest", "strongbox", "stairs"] as const).map(
    (kind): Look => ({ look: "loot", ...here, kind, bounce: 0, caged: false }),
  ),
  ...(["none", "key", "paw", "hidden"] as const).map(
    (lock): Look => ({ look: "doorway", ...here, side: "up", open: false, lock, sign: "puppy", visited: false }),
  ),
  ...(["spikes", "chandelier"] as const).flatMap((kind) =>
    (["ready", "active"] as const).map((state): Look => ({ look: "hazard", ...here, kind, state, fall: 0 })),
  ),
  ...kindsOf(wares).map((id): Look => ({ look: "ware", ...here, id })),
  ...kindsOf(dangers).map((id): Look => ({ look: "danger", ...here, id })),
  { look: "stall", ...here, wares: ["heart", "key"] },
  { look: "sunbeam", ...here, half: 1, depth: 1 },
  {
    look: "threat",
    ...here,
    ...still,
    kind: "fire",
    radius: 1,
    length: 0,
    progress: 1,
    wait: 0,
    floor: { x: -1, y: -1, width: 2, height: 2 },
  },
  { look: "darkness", ...here, walls: ["###", "#.#", "###"], lights: [] },
  { look: "eyes", ...here },
  { look: "ripple", ...here, radius: 1.5, age: 0.6, shade: colour.orange },
  { look: "lightning", ...here, to: { x: 1.5, y: 0.5 } },
  {
    look: "map",
    ...here,
    walls,
    here: 1,
    hero: { x: 0, y: 9 },
    fighting: false,
    rooms: [{ ...here, number: 1, sign: "start", visited: true, doors: [], left: [] }],
  },
  { look: "kit", ...here, walls: ["##"], pack: [{ breed: "pug", ready: 1 }], arms: ["pan"], charms: [] },
  { look: "purse", ...here },
  { look: "likeness", ...here, kind: "witch" },
  { look: "pedigree", ...here, breed: "husky" },
];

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
  { look: "nameTag", x: 0, y: 0, seat: 1, name: "P2" },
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
  ...ofHaunt,
];
