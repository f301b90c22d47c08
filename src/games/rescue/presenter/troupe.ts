import { clamp, type Point } from "../../../core/maths.ts";
import type { Look } from "../art/looks.ts";
import { fits, widthOf } from "../rules/floor.ts";
import type { RescueView } from "../rules/view.ts";
import { heroLook } from "./set.ts";

/** Where the vampire's cage hangs on the back wall. */
const CAGE_HEIGHT = 0.3;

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

function puppyLooks({ puppies, hero, party, room, monsters }: RescueView): Look[] {
  const looks = puppies.map(({ id, x, y, home, facing, trotting, barking }, index): Look => {
    const puppy = { look: "puppy", id: `puppy ${id}`, x, y, home, facing, phase: id * 0.37 } as const;
    if (party === null) return { ...puppy, pose: trotting ? "trot" : barking ? "bark" : "sit" };
    // They run out into a ring round the hero, kept clear of the outer walls.
    const angle = 2 * Math.PI * (index / puppies.length + party);
    const gathered = Math.min(1, 6 * party);
    const towards = (from: number, middle: number, offset: number, side: number): number =>
      from + gathered * (clamp(middle + offset, 1.4, side - 1.5) - from);
    return {
      ...puppy,
      x: towards(x, hero.x, 2.2 * Math.cos(angle), widthOf(room.tiles)),
      y: towards(y, hero.y, 1.6 * Math.sin(angle), room.tiles.length),
      pose: "dance",
    };
  });
  if (!monsters.some(({ kind }) => kind === "vampire")) return looks;
  const x = widthOf(room.tiles) / 2;
  return [...looks, { look: "puppy", x, y: CAGE_HEIGHT, home: room.theme, pose: "caged", facing: "down", phase: 0 }];
}

/** Everyone and everything that stands in the room. `flinching` says who has just been struck. */
export function standingIn(view: RescueView, flinching: (id: number | "hero") => boolean): Look[] {
  const { hero, party, room } = view;
  const hurt = hero.health === 0 ? "fallen" : flinching("hero") ? "hurt" : hero.safe ? "blinking" : "well";
  return [
    ...view.furniture.map((piece): Look => ({ look: "piece", ...piece, struck: flinching(piece.id) })),
    ...puppyLooks(view),
    ...view.items.map(({ id, kind, x, y, bounce }): Look => {
      if (kind !== "puppy") return { look: "item", id, kind, x, y, bounce };
      return { look: "puppy", id, x, y, home: room.theme, pose: "dance", facing: "down", phase: 0 };
    }),
    ...view.monsters.map((monster): Look => ({ look: "monster", ...monster, struck: flinching(monster.id) })),
    heroLook(hero, party === null ? hurt : "glad"),
  ];
}

export function inventoryLook({ puppies, rooms, inventory }: RescueView, middle: Point): Look {
  return { look: "inventory", ...middle, puppies, missing: rooms - puppies.length, ...inventory };
}
