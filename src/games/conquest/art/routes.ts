import { at } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { project } from "../../../stage/camera.ts";
import { colour, darker } from "../../../stage/palette.ts";
import type { Thing } from "../../../stage/scene.ts";
import { cycle } from "../../../stage/sprite.ts";
import { type Brush, linePoints, type Pen, type Surface } from "../../../stage/surface.ts";
import { type ConquestLooks, inks, livery } from "./looks.ts";

type Route = Thing<ConquestLooks, "route">;

/** Every pixel along a route, from the pixel that the route itself stands on. */
function pixelsOf(surface: Surface, route: Route): Point[] {
  const origin = project(surface, route);
  const corners = route.path.map((corner) => {
    const { x, y } = project(surface, corner);
    return { x: x - Math.floor(origin.x), y: y - Math.floor(origin.y) };
  });
  return corners.slice(1).flatMap((corner, index) => linePoints(at(corners, index), corner).slice(1));
}

/** Dashes that crawl towards the target. They have a dark edge, to show on any ground. */
export function drawRoute(brush: Brush, route: Route): void {
  const { flag } = route;
  if (flag) {
    const beads = pixelsOf(brush, route).filter((_, index) => (index - Math.floor(brush.time * 8)) % 7 === 0);
    for (const { x, y } of beads) {
      brush.disc(x, y, 2, 2, colour.ink);
      brush.fill(x - 1, y - 1, 2, 2, livery[flag].light);
    }
    return;
  }
  const crawl = Math.floor(brush.time * 14);
  const dashes = pixelsOf(brush, route).filter(
    (_, index) => (index - crawl) % 8 === 0 || (index - crawl + 1) % 8 === 0,
  );
  for (const { x, y } of dashes) brush.fill(x - 2, y - 2, 4, 4, colour.ink);
  for (const { x, y } of dashes) brush.fill(x - 1, y - 1, 2, 2, colour.white);
}

/** Arrows, which in a terminal mean an order and nothing else. */
export function writeRoute(pen: Pen, route: Route): void {
  const pixels = pixelsOf(pen, route);
  const arrows = [...(pen.ascii ? ">\\v/<\\^/" : "→↘↓↙←↖↑↗")];
  for (const [index, { x, y }] of pixels.entries()) {
    const from = pixels[index - 2];
    // A standing order stays, so it is only dotted, with an arrow now and then.
    if (!from || index % (route.flag ? 3 : 2) !== 0) continue;
    const arrow = cycle(arrows, Math.round((4 * Math.atan2(y - from.y, x - from.x)) / Math.PI));
    pen.label(x, y, route.flag && index % 6 === 3 ? "·" : arrow, route.flag ? darker(inks[route.flag]) : colour.white);
  }
}
