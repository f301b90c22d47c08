import { type Box, clamp, type Point, type Size } from "../../../../core/maths.ts";
import { project } from "../../../../stage/camera.ts";
import { colour } from "../../../../stage/palette.ts";
import { cycle } from "../../../../stage/sprite.ts";
import type { Brush, Pen, Surface } from "../../../../stage/surface.ts";
import { charms, weapons } from "../../levels/haunt/gear.ts";
import { breeds } from "../../levels/haunt/puppies.ts";
import { AHEAD, type Facing } from "../../rules/facing.ts";
import { widthOf } from "../../rules/floor.ts";
import type { MapRoomView } from "../../rules/haunt/view-types.ts";
import { frontRow } from "../boss.ts";
import { TILE } from "../figure.ts";
import { coats } from "../figures/hero.ts";
import type { Look } from "../looks.ts";
import { enterRoom, facingOn, wayOn } from "../turning.ts";
import { breedArt } from "./breeds.ts";
import { signs } from "./props.ts";
import { icons } from "./wares.ts";

/** Pixels from one weapon or charm to the next, where there is room. */
const ICON = 14;
/** A room's doors as a glyph. The index has a bit for each of up, right, down and left. */
const JUNCTIONS = "·╵╶└╷│┌├╴┘─┴┐┤┬┼";
const DOOR_BITS: Readonly<Record<Facing, number>> = { up: 1, right: 2, down: 4, left: 8 };

/** Once a room has been seen, only a shop, or something left behind, is worth a mark. */
function markOf({ sign, visited, left }: MapRoomView): (typeof signs)[keyof typeof signs] {
  if (!visited || sign === "shop") return signs[sign];
  if (left.includes("puppy")) return signs.puppy;
  if (left.includes("stairs")) return signs.boss;
  return left.includes("key") ? signs.key : left.length > 0 ? signs.treasure : undefined;
}

/** The map's box and each room's corner in it, in pixels; null while there is no place for it. */
function layOut(surface: Surface, map: Look<"map">, pitch: Size): { box: Box; cornerOf(room: Point): Point } | null {
  const seen = map.rooms.map((room) => wayOn(surface, room));
  const [columns, rows] = [seen.map(({ x }) => x), seen.map(({ y }) => y)];
  const first = { x: Math.min(...columns), y: Math.min(...rows) };
  const width = (Math.max(...columns) - first.x + 1) * pitch.width + 2;
  const height = (Math.max(...rows) - first.y + 1) * pitch.height + 2;
  const tile = surface.scale.x;
  const far = project(surface, { x: widthOf(map.walls), y: map.walls.length });
  const hero = project(surface, map.hero);
  const { visible } = surface;
  const beside = Math.min(far.x + 2, visible.x + visible.width - width);
  if (map.fighting && beside < far.x - tile) return null;
  const y = Math.max(visible.y, Math.min(0, far.y) - (tile === TILE ? 8 : 0));
  const inTheWay = hero.x > beside - 2 * tile && hero.y < y + height + 2 * tile && beside < far.x - tile;
  const x = inTheWay ? Math.max(visible.x, -width) : beside;
  return {
    box: { x, y, width, height },
    cornerOf(room): Point {
      const place = wayOn(surface, room);
      return { x: x + 2 + (place.x - first.x) * pitch.width, y: y + 2 + (place.y - first.y) * pitch.height };
    },
  };
}

export function paintMap(brush: Brush, map: Look<"map">): void {
  const layout = layOut(brush, map, { width: 11, height: 11 });
  if (!layout) return;
  const { box, cornerOf } = layout;
  brush.fill(box.x - 1, box.y - 1, box.width + 2, box.height + 2, colour.tan);
  brush.fill(box.x, box.y, box.width, box.height, colour.ink);
  for (const room of map.rooms) {
    const { x, y } = cornerOf(room);
    const here = room.number === map.here;
    for (const { side, lock } of room.doors) {
      const way = AHEAD[facingOn(brush, side)];
      const shade = { none: colour.steel, key: colour.gold, paw: colour.pink, hidden: colour.aqua }[lock];
      brush.fill(x + 3 + 5 * way.x, y + 3 + 5 * way.y, 3, 3, shade);
    }
    brush.fill(x, y, 9, 9, here ? colour.white : room.visited ? colour.slate : colour.night);
    const picture = markOf(room)?.picture;
    if (here) brush.fill(x + 1, y + 1, 7, 7, colour.blue);
    if (here) brush.fill(x + 3, y + 3, 3, 3, colour.gold);
    else if (picture) brush.stamp(picture, x + 1, y + 1);
  }
}

export function drawMap(pen: Pen, map: Look<"map">): void {
  const layout = layOut(pen, map, { width: 3, height: 2 });
  if (!layout) return;
  const { box, cornerOf } = layout;
  pen.paper(box.x, box.y >> 1, box.width, (box.height >> 1) - 1, colour.ink);
  for (const room of map.rooms) {
    const { x, y } = cornerOf(room);
    const doors = room.doors.reduce((bits, { side }) => bits | DOOR_BITS[side], 0);
    const mark = markOf(room);
    const row = (y >> 1) - 1;
    const passage = `${doors & DOOR_BITS.left ? "─" : " "}${JUNCTIONS.charAt(doors)}${doors & DOOR_BITS.right ? "─" : " "}`;
    pen.text(x - 1, row, passage, colour.silver);
    if (room.number === map.here) pen.text(x, row, "@", colour.ink, colour.gold);
    else if (mark || !room.visited) pen.text(x, row, mark?.mark ?? "o", mark?.ink ?? colour.silver);
  }
}

export function paintKit(brush: Brush, { walls, pack, arms, charms: held }: Look<"kit">): void {
  const room = enterRoom(brush, walls);
  const [width, foot] = [TILE * widthOf(room), TILE * room.length];
  for (const [index, { breed, ready }] of pack.entries()) {
    const x = 14 + 23 * index;
    breedArt[breed].figure.stand(brush, 0, {}, x, foot - 4);
    brush.fill(x - 9, foot + 4, 18, 4, colour.ink);
    brush.fill(x - 8, foot + 5, 16 * ready, 2, ready < 1 ? colour.sky : colour.lime);
  }
  const rack = width - 10 - ICON * (arms.length - 1);
  const pitch = clamp((rack - width / 2 - 32) / (held.length || 1), 4, ICON);
  for (const [index, id] of [...held.entries()].reverse())
    icons[id].stand(brush, 0, {}, rack - pitch * (index + 1), foot - 1);
  for (const [seat, id] of arms.entries()) {
    icons[id].stand(brush, 0, {}, rack + ICON * seat, foot - 1);
    if (arms.length > 1) brush.fill(rack + ICON * seat - 6, foot + 6, 12, 2, cycle(coats, seat));
  }
}

export function drawKit(pen: Pen, { walls, pack, arms, charms: held }: Look<"kit">): void {
  const width = pen.scale.x * widthOf(walls);
  const row = frontRow(pen, walls);
  let column = 0;
  for (const { breed, ready } of pack) {
    const words = ` ${breeds[breed].name} ${ready < 1 ? "○" : "●"} `;
    pen.text(column, row, words, ready < 1 ? colour.steel : colour.cream, colour.night);
    column += words.length;
  }
  const rack = arms.map((id) => weapons[id].title).join(" / ");
  const wordings = [[rack, ...held.map((id) => charms[id].title)].join(", "), `${rack}, charms x${held.length}`];
  // It keeps clear of the door in the middle of the wall.
  const words = wordings.find(({ length }) => length < width / 2 - 6) ?? rack;
  pen.text(width - words.length - 2, row, ` ${words} `, colour.silver, colour.night);
}
