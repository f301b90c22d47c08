import { type Point, squaredDistance } from "../../core/maths.ts";
import {
  type ActionGroup,
  actions,
  defineEncoding,
  type Encoder,
  figures,
  flags,
  grid,
  ifAny,
  nearestFirst,
  type Part,
  table,
  wayNames,
  ways,
} from "../encoding.ts";
import { charmKinds, wares, weaponKinds } from "./levels/haunt/gear.ts";
import { foeKinds } from "./levels/haunt/monsters.ts";
import { breedKinds } from "./levels/haunt/puppies.ts";
import { facings } from "./rules/facing.ts";
import { FURNISHED, WALL } from "./rules/floor.ts";
import { PIT, ROOM } from "./rules/haunt/house.ts";
import { LEAVE } from "./rules/haunt/offers.ts";
import type { FoeView, HauntView } from "./rules/haunt/view-types.ts";
import type { HauntKinds, RescueCommand, RescueView, StoryKinds } from "./rules/index.ts";
import { monsterKinds, TICKS_PER_SECOND } from "./rules/kinds.ts";
import type { MonsterView } from "./rules/view.ts";

type View = RescueView | HauntView;

/** The story's rooms. Haunt's are a tile narrower. */
const TILES = { rows: 11, columns: 20 } as const;
/** Tiles that count as 1. */
const FAR = TILES.columns;
/** Ticks that count as 1. */
const LONG = 2 * TICKS_PER_SECOND;
const itemKinds = ["coin", "gem", "heart", "bed", "puppy"];
const signs = ["boss", "puppy", "shop", "key", "fight", "treasure", "secret", "start", "empty"];

const place = {
  dx: ({ x }: Point, { hero }: View): number => (x - hero.x) / FAR,
  dy: ({ y }: Point, { hero }: View): number => (y - hero.y) / FAR,
};

function nearTheHero<Item extends Point>(items: readonly Item[], { hero }: View): readonly Item[] {
  return nearestFirst(items, (item) => squaredDistance(item, hero));
}

const game = figures<View>("game", "The hero and the state of play", {
  x: ({ hero }) => hero.x / FAR,
  y: ({ hero }) => hero.y / FAR,
  facing: flags(facings, ({ hero }) => hero.facing),
  walking: ({ hero }) => hero.walking,
  health: ({ hero }) => hero.health / hero.maxHealth,
  swinging: ({ hero }) => hero.swing !== null,
  swing: ({ hero }) => hero.swing?.progress ?? 0,
  safe: ({ hero }) => hero.safe,
  hidden: ({ hero }) => hero.hidden,
  ambush: ({ hero }) => hero.ambush,
  bed: ({ inventory }) => inventory.bed,
  hearts: ({ inventory }) => inventory.hearts / 5,
  coins: ({ inventory }) => inventory.coins / 300,
  puppies: ({ puppies }) => puppies.length / 6,
  secondsLeft: ({ secondsLeft }) => secondsLeft / (secondsLeft + 150),
});

function monsterTable<Of extends View>(
  kinds: readonly string[],
  monstersOf: (view: Of) => (Omit<MonsterView, "kind"> & { kind: string })[],
): Part<Of> {
  return table("monsters", "Nearest first", 12, (view: Of) => nearTheHero(monstersOf(view), view), {
    ...place,
    health: ({ health, maxHealth }) => health / maxHealth,
    facing: flags(facings, ({ facing }) => facing),
    chasing: ({ state }) => state === "chasing",
    action: flags(["windup", "strike", "recover", "dazed", "reeling"], ({ action }) => action),
    progress: ({ progress }) => progress,
    aimX: ({ aim }) => aim.x,
    aimY: ({ aim }) => aim.y,
    guarding: ({ guarding }) => guarding,
    flying: ({ flying }) => flying,
    kind: flags(kinds, ({ kind }) => kind),
  });
}

function itemTable(kinds: readonly string[]): Part<View> {
  const itemsOf = (view: View): readonly (Point & { kind: string })[] =>
    nearTheHero<View["items"][number]>(view.items, view);
  return table("items", "Nearest first", 8, itemsOf, { ...place, kind: flags(kinds, ({ kind }) => kind) });
}

const storyParts: Part<RescueView>[] = [
  game,
  grid("room", "By tile", { planes: ["walls", "furniture"], ...TILES }, ({ room }: View, { walls, furniture }) => {
    walls.trace(room.tiles, WALL);
    furniture.trace(room.tiles, FURNISHED);
  }),
  table("doors", "This room's", 2, (view: RescueView) => view.room.doors, {
    ...place,
    open: ({ open }) => open,
    onward: ({ leads }) => leads === "onward",
  }),
  monsterTable(monsterKinds, (view: RescueView) => view.monsters),
  itemTable(itemKinds),
];

const hauntParts: Part<HauntView>[] = [
  game,
  figures<HauntView>("haunt", "The hero's kit, the pack, the floor and the room", {
    weapon: flags(weaponKinds, ({ hero }) => hero.weapon),
    armed: ({ hero }) => hero.armed,
    rolling: ({ hero }) => hero.roll !== null,
    rollIn: ({ hero }) => hero.rollIn / LONG,
    keys: ({ inventory }) => inventory.keys / 5,
    charm: flags(charmKinds, ({ inventory }) => inventory.charms),
    puppy: flags(breedKinds, ({ puppies }) => puppies.map(({ breed }) => breed)),
    floor: ({ floor }) => floor.number / 3,
    unsaved: ({ floor }) => floor.puppies / 3,
    sign: flags(signs, ({ room }) => room.sign),
    dark: ({ room }) => room.dark,
    cleared: ({ room }) => room.cleared,
    waves: ({ room }) => room.waves / 3,
    bossHealth: ({ boss }) => (boss ? boss.health / boss.maxHealth : 0),
  }),
  grid(
    "room",
    "By tile. A hazard is a third when ready, two thirds while it warns, and 1 when it is active",
    { planes: ["walls", "furniture", "pits", "hazards"], rows: ROOM.height, columns: ROOM.width },
    (view: HauntView, { walls, furniture, pits, hazards }) => {
      walls.trace(view.room.tiles, WALL);
      furniture.trace(view.room.tiles, FURNISHED);
      pits.trace(view.room.tiles, PIT);
      for (const { x, y, state } of view.hazards) {
        hazards.mark(x, y, ["spent", "ready", "warning", "active"].indexOf(state) / 3);
      }
    },
  ),
  table("doors", "This room's", facings.length, (view: HauntView) => view.room.doors, {
    ...place,
    open: ({ open }) => open,
    visited: ({ visited }) => visited,
    lock: flags(["key", "paw", "hidden"], ({ lock }) => lock),
    sign: flags(signs, ({ sign }) => sign),
  }),
  monsterTable(foeKinds, (view: HauntView) => view.monsters.filter((each): each is FoeView => !each.missile)),
  table("threats", "Ground that will hurt, nearest first", 24, (view: HauntView) => nearTheHero(view.threats, view), {
    ...place,
    radius: ({ radius }) => radius / 5,
    aimX: ({ aim }) => aim.x,
    aimY: ({ aim }) => aim.y,
    length: ({ length }) => length / FAR,
    speed: ({ speed }) => speed / FAR,
    wait: ({ wait }) => wait / LONG,
    lasts: ({ lasts }) => lasts / LONG,
  }),
  itemTable([...itemKinds, "key", "chest", "strongbox", "stairs"]),
  table("shop", "Walking up to it brings an offer", 1, (view: HauntView) => ifAny(view.shop), place),
  table("friend", "The other seat's hero", 1, (view: HauntView) => view.others, {
    ...place,
    health: ({ health, maxHealth }) => health / maxHealth,
  }),
  grid(
    "plan",
    "The floor's known rooms, with this one in the middle, and the doors seen in each",
    { planes: ["known", "visited", "boss", "puppy", ...facings], rows: 9, columns: 9 },
    ({ map, room }: HauntView, planes) => {
      const here = map.find(({ number }) => number === room.number);
      if (!here) return;
      for (const { x, y, visited, sign, doors } of map) {
        const cell = [x - here.x + 4, y - here.y + 4] as const;
        planes.known.mark(...cell);
        if (visited) planes.visited.mark(...cell);
        if (sign === "boss" || sign === "puppy") planes[sign].mark(...cell);
        for (const { side } of doors) planes[side].mark(...cell);
      }
    },
  ),
];

function controls(deeds: readonly ("nothing" | "strike" | "hide" | "roll")[]): ActionGroup<View, RescueCommand> {
  const axes = { deed: deeds, way: wayNames };
  return actions("act", "Walks until the next step, and does the deed once", axes, ({ hero }: View, { deed, way }) => {
    // Walking brings the hero out from under the bed, and hiding stops the walk.
    if (deed === "hide") return way === "still" ? [{ type: deed }] : null;
    const commands: RescueCommand[] = way === "still" && !hero.walking ? [] : [{ type: "steer", ...ways[way] }];
    if (deed !== "nothing") commands.push({ type: deed });
    return commands;
  });
}

export const encoder: Encoder = (mode) =>
  mode === "haunt"
    ? defineEncoding<HauntKinds>({
        parts: hauntParts,
        groups: [controls(["nothing", "strike", "hide", "roll"])],
        options: [...Object.keys(wares), ...breedKinds, LEAVE],
      })
    : defineEncoding<StoryKinds>({
        parts: storyParts,
        groups: [controls(["nothing", "strike", "hide"])],
        options: [],
        refuse: (view) => (view.mode === "lab" ? "The A* lab has no score, so it is not an environment" : null),
      });
