import { distance, type Point } from "../../../core/maths.ts";
import { Cache } from "../../../stage/cache.ts";
import type { Scene } from "../../../stage/scene.ts";
import { ROOM } from "../art/decor.ts";
import { TILE } from "../art/figure.ts";
import type { Framing, Look, RescueLooks } from "../art/looks.ts";
import { WALL_RISE } from "../art/room.ts";
import { AHEAD, facings } from "../rules/facing.ts";
import { type Floor, FURNISHED, isOpen, lay, OPEN, WALL, widthOf } from "../rules/floor.ts";
import type { HeroView, RescueView } from "../rules/view.ts";

/** In tiles. */
const HEELS = 1.1;

function loneWalls(walls: Floor): Point[] {
  const places: Point[] = [];
  walls.forEach((line, row) => {
    for (let column = line.indexOf(WALL); column >= 0; column = line.indexOf(WALL, column + 1)) {
      const alone = facings.every((way) => isOpen(walls, column + AHEAD[way].x, row + AHEAD[way].y));
      if (alone) places.push({ x: column + 0.5, y: row + 0.5 });
    }
  });
  return places;
}

/** A room's bare walls, and the lone ones that stand in it as pillars. */
interface Masonry {
  walls: Floor;
  pillars: Point[];
}

/** The last room's: its tiles change only when something is smashed or opened. */
const known = new Cache<Masonry>(1);

function masonryOf({ tiles, doors }: RescueView["room"], mode: RescueView["mode"]): Masonry {
  const walls = tiles.map((row) => row.replaceAll(FURNISHED, OPEN));
  for (const { x, y } of doors) lay(walls, Math.floor(x), Math.floor(y), OPEN);
  const pillars = mode === "story" ? loneWalls(walls) : [];
  for (const { x, y } of pillars) lay(walls, Math.floor(x), Math.floor(y), OPEN);
  return { walls, pillars };
}

export function heroLook(
  { x, y, facing, walking, swing, hidden, ambush }: HeroView,
  mood: Look<"hero">["mood"],
): Look<"hero"> {
  return { look: "hero", id: "hero", x, y, facing, walking, swing, hidden, ambush, mood };
}

/** A room with what lies on its floor, what stands in it from the back to the front, and what goes over all. */
export function setScene(
  { mode, room, hero }: RescueView,
  framing: Framing,
  lying: Look[],
  standing: Look[],
  over: Look[] = [],
): Scene<RescueLooks> {
  const { walls, pillars } = known.get(`${mode} ${room.tiles}`, () => masonryOf(room, mode));
  const upright = [...pillars.map((place): Look => ({ look: "pillar", ...place })), ...standing];
  // A puppy at the hero's heels goes behind, so that the player never loses sight of the hero.
  const depth = (thing: Look): number =>
    thing.look === "puppy" && distance(thing, hero) < HEELS ? Math.min(thing.y, hero.y) : thing.y;
  return {
    width: widthOf(walls),
    height: walls.length,
    span: { width: ROOM.width, height: ROOM.height + (2 * WALL_RISE) / TILE },
    upright: framing === "room" && room.theme !== "chart" ? "turn" : undefined,
    focus: { x: hero.x, y: hero.y },
    ground: { look: "room", x: 0, y: 0, theme: room.theme, walls, framing },
    things: [
      { look: "hangings", x: 0, y: 0, theme: room.theme, walls },
      ...lying,
      ...room.doors.map((door): Look => ({ look: "door", ...door })),
      ...upright.sort((a, b) => depth(a) - depth(b)).map((thing) => ({ ...thing, stands: true })),
      ...over,
    ],
  };
}
