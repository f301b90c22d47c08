import { heading } from "../../../../core/geometry.ts";
import { least } from "../../../../core/lists.ts";
import { clamp, distance, type Point } from "../../../../core/maths.ts";
import type { Heading } from "../../../../stage/input.ts";
import { STILL, type Stick } from "../../../steering.ts";
import { AHEAD, inArc } from "../../rules/facing.ts";
import { type Floor, HALF, OPEN, walk } from "../../rules/floor.ts";
import { letterAt, PIT } from "../../rules/haunt/house.ts";
import type { FoeView, HauntView, ThreatView } from "../../rules/haunt/view-types.ts";

// A terminal that reports no releases cannot tell how long a key is down, and needs two presses for a diagonal. These
// read from the fight what its keys must mean. None of them moves a hero whose player has pressed nothing.

const WAYS = ([0, -1, 1] as const).flatMap((x) => ([0, -1, 1] as const).map((y): Heading => ({ x, y }))).slice(1);
/** In tiles: the room to spare beside red ground, and the step in which a way is tried. */
const MARGIN = 0.2;
/** In tiles: a roll, and the farthest that one tap carries the hero. */
const STRIDE = 3;

function covers({ x, y, aim, length, radius }: ThreatView, place: Point, margin: number): boolean {
  const along = clamp((place.x - x) * aim.x + (place.y - y) * aim.y, 0, length);
  return distance(place, { x: x + along * aim.x, y: y + along * aim.y }) <= radius + margin;
}

export function isThreatened({ threats }: HauntView, place: Point, margin = MARGIN): boolean {
  return threats.some((threat) => covers(threat, place, margin));
}

/** The places that going a STRIDE that way passes through. */
function trail(floor: Floor, from: Point, way: Heading): Point[] {
  const { x, y } = heading(STILL, way);
  const body = { x: from.x, y: from.y };
  return Array.from({ length: STRIDE / MARGIN }, () => {
    walk(floor, body, x * MARGIN, y * MARGIN);
    return { ...body };
  });
}

function cosine(way: Heading, meant: Point): number {
  const { x, y } = heading(STILL, way);
  return x * meant.x + y * meant.y;
}

/** The way that is held, and the two that are an eighth of a turn from it. */
function leanings(held: Heading): Heading[] {
  const meant = heading(STILL, held);
  return WAYS.filter((way) => cosine(way, meant) > 0.5).sort((a, b) => cosine(b, meant) - cosine(a, meant));
}

function beyondReach({ hero }: HauntView, foe: FoeView): number {
  return distance(hero, foe) - foe.size + HALF - hero.reach;
}

/** The monsters that a blow from here would hurt, if it reached them. */
function marks({ monsters, hero }: HauntView): FoeView[] {
  const isShielded = (foe: FoeView): boolean =>
    foe.guarding && hero.weapon !== "pan" && inArc(foe, AHEAD[foe.facing], Infinity, hero);
  return monsters.filter((foe): foe is FoeView => !foe.missile && !foe.flying && !foe.warded && !isShielded(foe));
}

export function hasMark(view: HauntView): boolean {
  return marks(view).some((foe) => beyondReach(view, foe) < MARGIN);
}

/** A roll that would end badly leans to a way that does not. With no direction held, any way will do. */
export function assistRoll(view: HauntView, held: Heading): Heading {
  const { room, hero } = view;
  const bridged = room.tiles.map((row) => row.replaceAll(PIT, OPEN));
  const ahead = AHEAD[hero.facing];
  const ways = held.x || held.y ? leanings(held) : WAYS.toSorted((a, b) => cosine(b, ahead) - cosine(a, ahead));
  const landsWell = (way: Heading): boolean =>
    trail(bridged, hero, way)
      .slice(-1)
      .every((end) => letterAt(room.tiles, end) !== PIT && !isThreatened(view, end, 0));
  return ways.find(landsWell) ?? held;
}

/** A tap goes on until it is off red ground, or in reach of the monster ahead. No walk runs on into red ground. */
export function assistWalk(view: HauntView, stick: Stick): Stick {
  const { hero, room } = view;
  if ((stick.x === 0 && stick.y === 0) || hero.hidden) return stick;
  if (isThreatened(view, hero)) {
    const out = least(leanings(stick), (way) => {
      const steps = trail(room.tiles, hero, way).findIndex((place) => !isThreatened(view, place));
      return steps < 0 ? Infinity : steps;
    });
    return out ? { ...out, creep: false } : stick;
  }
  const meant = heading(STILL, stick);
  if (isThreatened(view, { x: hero.x + MARGIN * meant.x, y: hero.y + MARGIN * meant.y })) return STILL;
  const isNext = (foe: FoeView): boolean => {
    const beyond = beyondReach(view, foe);
    return beyond > -MARGIN && beyond < STRIDE && inArc(hero, meant, Infinity, foe, 0.7);
  };
  return marks(view).some(isNext) ? { ...stick, creep: false } : stick;
}
