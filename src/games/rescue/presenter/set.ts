import type { Point } from "../../../core/maths.ts";
import { Cache } from "../../../stage/cache.ts";
import type { Scene } from "../../../stage/scene.ts";
import { ROOM, type Setting } from "../art/decor.ts";
import { TILE } from "../art/figure.ts";
import type { Framing, Look, RescueLooks } from "../art/looks.ts";
import { WALL_RISE } from "../art/room.ts";
import { AHEAD, facings } from "../rules/facing.ts";
import { type Floor, FURNISHED, isOpen, lay, OPEN, WALL, widthOf } from "../rules/floor.ts";
import type { HeroView, RescueView } from "../rules/view.ts";

/** In tiles: just short of what would put a puppy behind the furniture that it stands before. */
const HEELS = 0.8;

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

/** What a scene is built round. `doors` are the gaps in its walls. */
interface Stage {
  mode: string;
  room: { tiles: Floor; doors: Point[]; theme: Setting; bare?: boolean };
  hero: Point;
}

function masonryOf({ tiles, doors }: Stage["room"], mode: string): Masonry {
  const walls = tiles.map((row) => row.replaceAll(FURNISHED, OPEN));
  for (const { x, y } of doors) lay(walls, Math.floor(x), Math.floor(y), OPEN);
  const pillars = mode === "lab" ? [] : loneWalls(walls);
  for (const { x, y } of pillars) lay(walls, Math.floor(x), Math.floor(y), OPEN);
  return { walls, pillars };
}

export function doorLooks({ room }: RescueView): Look[] {
  return room.doors.map((door) => ({ look: "door", ...door }));
}

export function heroLook(
  { x, y, facing, walking, swing, hidden, ambush }: HeroView,
  mood: Look<"hero">["mood"],
): Look<"hero"> {
  return { look: "hero", id: "hero", x, y, facing, walking, swing, hidden, ambush, mood };
}

/** A room with what lies on its floor, what stands in it from the back to the front, and what goes over all. */
export function setScene(
  { mode, room, hero }: Stage,
  framing: Framing,
  lying: Look[],
  standing: Look[],
  over: Look[] = [],
): Scene<RescueLooks> {
  const { walls, pillars } = known.get(`${mode} ${room.tiles} ${room.doors.map(({ x, y }) => [x, y])}`, () =>
    masonryOf(room, mode),
  );
  const upright = [...pillars.map((place): Look => ({ look: "pillar", ...place })), ...standing];
  // A puppy goes behind whoever it is beside, so that the player never loses sight of a fighter.
  const depth = ({ look, y }: Look): number => (look === "puppy" || look === "pup" ? y - HEELS : y);
  return {
    width: widthOf(walls),
    height: walls.length,
    span: { width: ROOM.width, height: ROOM.height + (2 * WALL_RISE) / TILE },
    upright: framing === "room" && room.theme !== "chart" ? "turn" : undefined,
    focus: { x: hero.x, y: hero.y },
    ground: { look: "room", x: 0, y: 0, theme: room.theme, walls, framing, bare: room.bare },
    things: [
      { look: "hangings", x: 0, y: 0, theme: room.theme, walls },
      ...lying,
      ...upright.sort((a, b) => depth(a) - depth(b)).map((thing) => ({ ...thing, stands: true })),
      ...over,
    ],
  };
}
