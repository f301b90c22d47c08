import { at } from "../../../core/lists.ts";
import { noise } from "../../../pixels/texture.ts";
import { type Colour, colour, darker, lighter } from "../../../stage/palette.ts";
import { cycle, sprite } from "../../../stage/sprite.ts";
import type { Brush } from "../../../stage/surface.ts";
import { AHEAD, facings } from "../rules/facing.ts";
import { WALL } from "../rules/floor.ts";
import { PIT } from "../rules/haunt/house.ts";
import { type Decor, decorOf, SLICK } from "./decor.ts";
import { TILE } from "./figure.ts";
import { legend } from "./legend.ts";
import type { Look } from "./looks.ts";
import { floorings, masonry, papers, weave } from "./patterns.ts";
import { enterRoom } from "./turning.ts";

/** Pixels by which the back wall rises above the room's first row. */
export const WALL_RISE = 10;
/** The height of an inner wall's face, in pixels. */
const FACE = 8;

const cobweb = sprite(
  `tttttttttttt
   tt..t...t...
   t.t.t...t...
   t..tt..t....
   tttt.t.t....
   t.....t.....
   t...tt.t....
   tttt........
   t...........
   t...........`,
  legend,
);

/** `height` counts up from the floor. */
function backWall({ paper, wall }: Decor, x: number, height: number): Colour {
  const top = TILE + WALL_RISE - 1;
  if (height >= top - 1) return height === top ? colour.steel : colour.night;
  if (paper === "stone" || height > 6) {
    const shade = papers[paper](x, top - height, wall);
    return height > top - 4 ? darker(shade) : shade;
  }
  if (height === 6) return colour.tan;
  return height === 0 || height === 5 || x % 12 === 0 ? colour.bark : colour.brown;
}

function floorAt(style: Decor, x: number, y: number): Colour {
  for (const rug of style.rugs) {
    const thread = weave(rug, x, y);
    if (thread !== undefined) return thread;
  }
  const littered = noise(x >> 1, y) < 0.002 && style.litter.length > 0;
  if (littered) return darker(darker(cycle(style.litter, 9 * noise(y, x >> 1))));
  return floorings[style.flooring](x, y, style.floor);
}

type Letters = (x: number, y: number) => string;

/** Its far side goes down into the dark. */
function pitAt(letterAt: Letters, x: number, y: number): Colour | undefined {
  if (letterAt(x, y) !== PIT) return undefined;
  const isEdge = (across: number, down: number): boolean => letterAt(x + across, y + down) !== PIT;
  if (isEdge(0, -1) || isEdge(0, 1) || isEdge(1, 0) || isEdge(-1, 0))
    return noise(x >> 1, y >> 1) < 0.7 ? colour.stone : colour.ash;
  const crag = Math.floor(4 * noise(x >> 1, 0));
  return isEdge(0, -3 - crag) ? darker(colour.ash) : isEdge(0, -6 - crag) ? colour.night : colour.ink;
}

/** A sheet of ice with rounded corners. */
function slickAt(letterAt: Letters, x: number, y: number): Colour | undefined {
  if (letterAt(x, y) !== SLICK) return undefined;
  const dry = (far: number): number =>
    facings.filter((way) => letterAt(x + far * AHEAD[way].x, y + far * AHEAD[way].y) !== SLICK).length;
  if (dry(3) > 1) return undefined;
  if (dry(1) > 0 || dry(4) > 1) return darker(colour.ice);
  return (x + y) % 13 < 2 && noise((x + y) >> 2, y >> 2) < 0.45 ? darker(colour.sky) : darker(darker(colour.sky));
}

/** Moonlight falls in four panes, slanting to the right. */
function moonlight(brush: Brush, windowX: number): void {
  brush.recolour({ x: windowX - 8, y: TILE + 6, width: 40, height: 28 }, (shade, x, y) => {
    const down = y - TILE - 6;
    const across = x - windowX + 5 - (down >> 1);
    return across >= 0 && across < 16 && across >> 1 !== 4 && down >> 1 !== 6 ? lighter(shade) : shade;
  });
}

export function paintRoom(brush: Brush, { theme, walls: plan, bare }: Look<"room">): void {
  const walls = enterRoom(brush, plan);
  const style = decorOf(theme, walls, bare);
  const [width, height] = [at(walls, 0).length * TILE, walls.length * TILE];
  const indoors = theme !== "chart";
  const letterAt = (x: number, y: number): string => walls[y >> 4]?.[x >> 4] ?? WALL;
  const isWall = (x: number, y: number): boolean => letterAt(x, y) === WALL;

  brush.recolour(brush.visible, (_, x, y) => {
    const beyond = Math.max(-x, x - width + 1, -y - (indoors ? WALL_RISE : 0), y - height + 1);
    if (beyond > 0)
      return beyond > 2 && beyond < 8 + 16 * noise(x >> 3, y >> 2) ? darker(darker(masonry(x, y))) : colour.ink;
    if (indoors && y < TILE && x >= TILE && x < width - TILE) return backWall(style, x, TILE - 1 - y);
    if (!isWall(x, y)) {
      const shade = pitAt(letterAt, x, y) ?? slickAt(letterAt, x, y) ?? floorAt(style, x, y);
      return isWall(x - 3, y) || isWall(x, y - 4) || (indoors && y < TILE + 4) ? darker(darker(shade)) : shade;
    }
    if (!isWall(x, y + FACE)) return isWall(x, y + 1) ? papers[style.paper](x, y, style.wall) : colour.ink;
    const backCorner = indoors && y < TILE && (x === TILE - 1 || x === width - TILE);
    if (!isWall(x - 1, y) || !isWall(x, y - 1) || !isWall(x, y + FACE + 1)) return colour.steel;
    if (!isWall(x + 1, y) || backCorner) return colour.slate;
    // The lab's floor is as dark as masonry, and its maze must be plain at a glance.
    return masonry(x, y, style.flooring === "grid");
  });
  if (!indoors || theme === "lab") return;
  for (const [kind, x] of style.hangings) if (kind === "window") moonlight(brush, Math.round(x * TILE));
  brush.stamp(cobweb, TILE, 2 - WALL_RISE);
  brush.stamp(cobweb, width - TILE - cobweb.width, 2 - WALL_RISE, { flip: true });
}

/** A pool of flickering light. */
export function glow(brush: Brush, x: number, y: number, radius: number): void {
  const flicker = radius + cycle([0, 1, 0, 0.5], brush.time * 2.5);
  brush.recolour(
    { x: x - radius - 1, y: y - radius, width: 2 * radius + 2, height: 2 * radius },
    (shade, across, down) => {
      const left = flicker - Math.hypot(across - x, (down - y) * 1.35);
      return left > 6 || (left > 0 && ((across + down) & 1) === 0) ? lighter(shade) : shade;
    },
  );
}

export function shadowed<T>(radius: number, draw: (brush: Brush, thing: T) => void): typeof draw {
  return (brush, thing) => {
    for (const inset of [0, 1]) brush.shadow(0, 6, radius - inset, 3 - inset);
    draw(brush, thing);
  };
}
