import { distance, type Point } from "../../../core/maths.ts";
import { bestiary } from "../art/haunt/bestiary.ts";
import type { Look } from "../art/looks.ts";
import { monsterArt } from "../art/monsters.ts";
import type { FoeKind } from "../levels/haunt/monsters.ts";
import { fits, widthOf } from "../rules/floor.ts";
import type { HauntView } from "../rules/haunt/view-types.ts";
import { isBoss, monsterRows } from "../rules/kinds.ts";
import type { HeroView, RescueView } from "../rules/view.ts";
import { heroLook } from "./set.ts";

/** Where a boss's cage hangs on the back wall. */
const CAGE_HEIGHT = 0.3;
/** The share of the ending in which everyone runs to their places, and the tiles between two puppies there. */
export const GATHERING = 0.2;
const BOW_SPACING = 2.5;

/** Tiles within which a monster may overlap the hero. */
const CROWDING = 2.2;
const BOSS_CROWDING = 3.2;

/** The ground that each wind-up threatens, cut short where the blow would meet a wall. */
export function warnings({ monsters, room }: RescueView): Look[] {
  return monsters
    .filter(({ action }) => action === "windup")
    .map(({ id, x, y, aim, reach, lunge: most, progress }) => {
      let lunge = 0;
      while (lunge < most && fits(room.tiles, x + aim.x * (lunge + 0.1), y + aim.y * (lunge + 0.1))) lunge += 0.1;
      return { look: "warning", id: `warning ${id}`, x, y, aim, reach, lunge, progress };
    });
}

/** In the ending, someone's way to a mark that is measured from the middle of the room. */
export function toMark({ room, party }: RescueView | HauntView, from: Point, across: number, down: number): Point {
  const share = Math.min(1, (party ?? 0) / GATHERING);
  return {
    x: from.x + share * (widthOf(room.tiles) / 2 + across - from.x),
    y: from.y + share * (room.tiles.length / 2 + down - from.y),
  };
}

function puppyLooks(view: RescueView): Look[] {
  const { puppies, party, room, monsters } = view;
  const spacing = Math.min(BOW_SPACING, (widthOf(room.tiles) - 2) / puppies.length);
  const looks = puppies.map(({ id, name, x, y, home, facing, trotting, barking }, index): Look => {
    const puppy = { look: "puppy", id: `puppy ${id}`, x, y, home, facing, phase: id * 0.37 } as const;
    if (party === null) return { ...puppy, pose: trotting ? "trot" : barking ? "bark" : "sit" };
    // They line up before the hero, and take a bow by name.
    const place = toMark(view, puppy, (index - (puppies.length - 1) / 2) * spacing, -0.5);
    if (party < GATHERING) return { ...puppy, ...place, pose: "trot", facing: place.x < x ? "left" : "right" };
    return { ...puppy, ...place, pose: "dance", name };
  });
  if (!monsters.some(isBoss)) return looks;
  const x = widthOf(room.tiles) / 2;
  return [...looks, { look: "puppy", x, y: CAGE_HEIGHT, home: room.theme, pose: "caged", facing: "down", phase: 0 }];
}

export function moodOf({ health, safe }: HeroView, hurt: boolean): Look<"hero">["mood"] {
  return health === 0 ? "fallen" : hurt ? "hurt" : safe ? "blinking" : "well";
}

export function isCrowded(hero: Point, monsters: (Point & { kind: FoeKind })[]): boolean {
  return monsters.some(
    (monster) => distance(monster, hero) < (bestiary[monster.kind].towering ? BOSS_CROWDING : CROWDING),
  );
}

/** What must never be hidden: the hero in a crowd, and a boss's health. The bar fills as the boss comes down. */
export function overlays({ hero, monsters, room }: RescueView, hurt: boolean, descent: number): Look[] {
  const bars = monsters.filter(isBoss).map(({ kind, health, maxHealth }): Look => {
    const marks = (monsterRows[kind].phases ?? []).flatMap(({ floor }) => floor ?? []);
    const share = Math.min(1 - descent, health / maxHealth);
    return { look: "bossBar", x: 0, y: 0, walls: room.tiles, title: `The ${monsterArt[kind].name}`, share, marks };
  });
  return isCrowded(hero, monsters) ? [...bars, { ...heroLook(hero, moodOf(hero, hurt)), look: "beacon" }] : bars;
}

/** Everyone and everything that stands in the room. */
export function standingIn(view: RescueView, flinches: (who: string) => boolean, descent: number): Look[] {
  const { hero, party, room } = view;
  return [
    ...view.furniture.map((piece): Look => ({ look: "piece", ...piece, struck: flinches(`thing ${piece.id}`) })),
    ...puppyLooks(view),
    ...(party === null ? view.items : []).map(({ id, kind, x, y, bounce }): Look => {
      if (kind !== "puppy") return { look: "item", id, kind, x, y, bounce };
      return { look: "puppy", id, x, y, home: room.theme, pose: "dance", facing: "down", phase: 0 };
    }),
    ...view.monsters.map(
      (monster): Look => ({
        look: "monster",
        ...monster,
        struck: flinches(`thing ${monster.id}`),
        descent: isBoss(monster) ? descent : 0,
      }),
    ),
    party === null
      ? heroLook(hero, moodOf(hero, flinches("hero")))
      : heroLook({ ...hero, ...toMark(view, hero, 0, -2.5) }, "glad"),
  ];
}

export function inventoryLook({ puppies, rooms, inventory }: RescueView, middle: Point): Look {
  return { look: "inventory", ...middle, puppies, missing: rooms - puppies.length, ...inventory };
}
