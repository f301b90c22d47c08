import { range } from "../../../core/lists.ts";
import { type Box, distance, type Point } from "../../../core/maths.ts";
import { noise, swell } from "../../../pixels/texture.ts";
import { unproject } from "../../../stage/camera.ts";
import type { Surface } from "../../../stage/surface.ts";
import { CENTRE, FIELD } from "../rules/setup.ts";
import type { ConquestLooks } from "./looks.ts";

// The lie of the land, in field units, so that both painters show the same place. None of it hinders a troop.

type Land = ConquestLooks["land"];

export function height({ seed }: Pick<Land, "seed">, x: number, y: number): number {
  return 0.7 * swell(x / 190, y / 120, seed) + 0.3 * swell(x / 55, y / 38, seed + 1);
}

/** Summer has the sea along its foot. Returns how far out a point is; below 0 is dry. */
export function offshore({ season, seed }: Land, x: number, y: number): number {
  return season === "summer" ? y - FIELD.height + 8 + 26 * swell(x / 110, 0, seed) : -Infinity;
}

type Road = [Point, Point];

/** Joins each two cities that have no third between them. */
export function roads({ sites }: Land): Road[] {
  const between = (a: Point, b: Point): boolean =>
    sites.some((c) => Math.max(distance(a, c), distance(b, c)) < distance(a, b));
  return sites.flatMap((a, index) => sites.slice(index + 1).flatMap((b): Road[] => (between(a, b) ? [] : [[a, b]])));
}

/** Points along a road, which wanders a little. */
export function along([from, to]: Road, step: number): Point[] {
  const length = distance(from, to);
  const bend = 22 * (noise(Math.round(from.x + to.x), Math.round(from.y + to.y)) - 0.5);
  return range(Math.ceil(length / step)).map((index) => {
    const part = (index * step) / length;
    const aside = (bend * Math.sin(2 * Math.PI * part)) / length;
    const [across, down] = [to.x - from.x, to.y - from.y];
    return { x: from.x + across * part - down * aside, y: from.y + down * part + across * aside };
  });
}

export interface Feature extends Point {
  type: "pond" | "field" | "tree" | "prop";
  /** From 0 up to 1, for choosing among variants. */
  whim: number;
}

const PLOT = 24;

/** All that stands in a box, from back to front, clear of cities, roads and the sea. */
export function features(land: Land, box: Box): Feature[] {
  const paved = roads(land).flatMap((road) => along(road, 16));
  const large: Feature[] = [];
  const isClear = (spot: Point, room: number): boolean =>
    offshore(land, spot.x, spot.y + room) < -8 &&
    land.sites.every((site) => distance(site, spot) > 50 + room) &&
    large.every((other) => distance(other, spot) > 42 + room) &&
    paved.every((stone) => distance(stone, spot) > 12 + room);

  for (const attempt of range(70)) {
    const spot = { x: noise(attempt, 1, land.seed) * FIELD.width, y: noise(attempt, 2, land.seed) * FIELD.height };
    const type = attempt % 4 === 0 ? "pond" : "field";
    if (large.length < 9 && isClear(spot, 36)) large.push({ ...spot, type, whim: noise(attempt, 3, land.seed) });
  }

  const small: Feature[] = [];
  for (let row = Math.floor(box.y / PLOT); row <= (box.y + box.height) / PLOT + 1; row++) {
    for (let column = Math.floor(box.x / PLOT); column <= (box.x + box.width) / PLOT; column++) {
      const roll = (salt: number): number => noise(column, row, land.seed + salt);
      const spot = { x: (column + roll(1)) * PLOT, y: (row + roll(2)) * PLOT };
      // Woods thicken towards the edges, framing the field and leaving its middle open.
      const edge = Math.max(Math.abs(spot.x - CENTRE.x) - CENTRE.x, Math.abs(spot.y - CENTRE.y) - CENTRE.y);
      const wooded = swell(spot.x / 110, spot.y / 90, land.seed + 2) + Math.max(0, edge + 30) / 70;
      const type = roll(3) < (wooded - 0.62) * 3 + 0.02 || roll(3) < 0.015 ? "tree" : roll(3) > 0.955 ? "prop" : null;
      if (type && isClear(spot, 0)) small.push({ ...spot, type, whim: roll(4) });
    }
  }
  return [...large, ...small.sort((a, b) => a.y - b.y)];
}

/** The part of the plane that a surface shows. */
export function inSight(surface: Surface): Box {
  const { x, y, width, height } = surface.visible;
  const [near, far] = [unproject(surface, { x, y }), unproject(surface, { x: x + width, y: y + height })];
  return { x: Math.min(near.x, far.x), y: near.y, width: Math.abs(far.x - near.x), height: far.y - near.y };
}
