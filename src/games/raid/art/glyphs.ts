import { at } from "../../../core/lists.ts";
import type { Point, Size } from "../../../core/maths.ts";
import { type Colour, colour, darker } from "../../../stage/palette.ts";
import type { Art, Scene } from "../../../stage/scene.ts";
import { cycle } from "../../../stage/sprite.ts";
import { linePoints, type Pen, ringPoints } from "../../../stage/surface.ts";
import { isTiny } from "./cells.ts";
import { drawChart } from "./chart.ts";
import { drawBuilding, drawPlate, drawQuarry, drawRubble } from "./glyph-buildings.ts";
import { drawCorpse, drawHero, drawTroop } from "./glyph-fighters.ts";
import { eachCell, land } from "./land/cells.ts";
import type { Missile, RaidLooks } from "./looks.ts";
import { isInside, zoneOutline } from "./outline.ts";
import { drawPortrait } from "./portraits.ts";
import { drawTrap } from "./traps.ts";
import { drawVillager } from "./villagers.ts";
import { drawWall } from "./walls.ts";
import { drawWard } from "./ward.ts";

/** Tiles are square, and a whole number of cells. Only the overview goes below two columns a tile. */
export function zoom(scene: Scene<RaidLooks>, room: Size): Point {
  const fit = Math.min(room.width / scene.width, room.height / scene.height);
  if (fit >= 2 || scene.span) return fit >= 4 ? { x: 4, y: 4 } : { x: 2, y: 2 };
  return { x: Math.min(1, room.width / scene.width), y: Math.min(1, room.height / scene.height) };
}

/** The papers of filled zones. They are black in sixteen colours, where any other would hide the fight. */
const washes: Record<Colour, Colour> = {
  [colour.pink]: darker(darker(colour.plum)),
  [colour.orange]: darker(darker(colour.brown)),
  [colour.gold]: darker(darker(colour.brown)),
  [colour.red]: darker(colour.wine),
  [colour.sky]: darker(darker(colour.navy)),
  [colour.ice]: darker(darker(colour.navy)),
  [colour.tan]: darker(colour.bark),
  [colour.aqua]: darker(darker(colour.teal)),
};

function zone(pen: Pen, look: RaidLooks["zone"]): void {
  const { width, height, radius, filled } = look;
  const { scale } = pen;
  if (filled) {
    const wash = washes[look.colour] ?? colour.night;
    // With few colours the wash is black, and only its dots tell it.
    const spacing = pen.fewColours || radius < 2 ? 4 : Infinity;
    const box = { x: -radius, y: -radius, width: width + 2 * radius, height: height + 2 * radius };
    eachCell(pen, box, (column, row) => {
      if (!isInside(look, (column + 0.5) / scale.x, (2 * row + 1) / scale.y)) return;
      pen.text(column, row, (column + 2 * row + 400) % spacing === 0 ? ":" : " ", look.colour, wash);
    });
  }
  if (filled && radius === 0) return;
  const outline = zoneOutline(look, scale);
  for (let step = 0; step < outline.length; step += 2) {
    const { x, y } = at(outline, step);
    pen.text(x, y / 2, filled ? "•" : "·", look.colour);
  }
}

/** Each has the colour of its tower's plate. Without a glyph it is a line along its flight. */
const missileGlyphs: Record<Missile, [glyph: string | null, shade: Colour]> = {
  arrow: [null, colour.sky],
  bolt: ["»", colour.lime],
  ball: ["●", colour.white],
  fireball: ["*", colour.orange],
  shell: ["(●)", colour.salmon],
  rocket: ["▲", colour.ice],
  eagle: ["~V~", colour.ice],
  axe: ["-X-", colour.ice],
  flame: ["•", colour.sky],
};

function slopeOf({ x, y }: Point): string {
  return cycle(["─", "╲", "│", "╱"], (4 * Math.atan2(y, x)) / Math.PI + 0.5);
}

function ray(pen: Pen, { to, colour: shade, power }: RaidLooks["ray"]): void {
  const points = linePoints({ x: 0, y: 0 }, { x: to.x * pen.scale.x, y: to.y * pen.scale.y });
  const glyph = power === null ? "·" : power > 0.6 ? "#" : "=";
  // A beam starts clear of its tower and stops short of its mark, so that both still show.
  for (const { x, y } of power === null ? points : points.slice(pen.scale.x, -1)) pen.label(x, y, glyph, shade);
}

function tip(pen: Pen, { title, text, colour: shade, high }: RaidLooks["tip"]): void {
  const { x, y, width, height } = pen.visible;
  const left = x + Math.max(0, (width - title.length - text.length - 4) >> 1);
  const row = Math.ceil(y / 2) + (high ? 0 : height / 2 - 1);
  pen.text(left, row, ` ${title} `, colour.ink, shade);
  pen.text(left + title.length + 2, row, ` ${text} `, colour.white, colour.ink);
}

/** A ring through which the fight still shows. */
function sparks(pen: Pen, across: number, down: number, glyph: string, shade: Colour): void {
  for (const { x, y } of ringPoints(across / 2, down / 2)) pen.label(2 * x, 2 * y, glyph, shade);
}

export const glyphs: Art<RaidLooks>["glyphs"] = {
  land,
  building: drawBuilding,
  plate: drawPlate,
  quarry: drawQuarry,
  rubble: drawRubble,
  wall: drawWall,
  ward: drawWard,
  trap: drawTrap,
  villager: drawVillager,
  troop: drawTroop,
  hero: drawHero,
  corpse: drawCorpse,
  portrait: drawPortrait,
  chart: drawChart,
  zone,
  ray,
  tip,
  flag(pen, { rally }): void {
    if (rally) pen.text(-1, 0, "│►", colour.ink, colour.gold);
    else pen.label(0, 0, isTiny(pen) ? "►" : "│►", colour.red);
  },

  compass(pen, { heading }): void {
    pen.text(
      0,
      0,
      cycle(["→", "↓", "←", "↑"], (2 * Math.atan2(heading.y, heading.x)) / Math.PI + 0.5),
      colour.ink,
      colour.gold,
    );
  },

  keys: (pen, { text }) => pen.text(-(text.length >> 1), 0, text, colour.gold, colour.night),

  missile(pen, { kind, heading, lift }): void {
    const [glyph, shade] = missileGlyphs[kind];
    const shown = kind === "bolt" && heading.x < 0 ? "«" : (glyph ?? slopeOf(heading));
    pen.label(0, -lift * pen.scale.y, shown, shade);
  },

  cursor(pen, { width, height, allowed, player }): void {
    const [columns, rows] = [Math.ceil(width * pen.scale.x), Math.ceil((height * pen.scale.y) / 2)];
    const paper = player?.colour ?? colour.white;
    const face = allowed ? `[${" ".repeat(Math.max(0, columns - 2))}]` : "×".repeat(columns);
    for (let row = 0; row < rows; row++) pen.text(0, row, face, colour.ink, allowed ? paper : colour.red);
    if (!player) return;
    const fitsRight = columns + player.name.length <= pen.visible.x + pen.visible.width;
    pen.text(fitsRight ? columns : -player.name.length, 0, player.name, player.colour, colour.ink);
  },

  blast(pen, { colour: shade, radius, age }): void {
    // The dust of one blow would cover a whole figure.
    if (radius < 0.5) return;
    const [across, down] = [radius * pen.scale.x * Math.sqrt(age), radius * pen.scale.y * Math.sqrt(age)];
    if (age < 0.15) pen.disc(0.5, 0, across, down, shade);
    else if (age < 0.6) sparks(pen, across, down, age < 0.35 ? "*" : "·", shade);
  },

  whirl(pen, { radius, age }): void {
    const reach = radius * Math.min(1, 0.35 + 1.3 * age);
    pen.ring(0, 0, reach * pen.scale.x, reach * pen.scale.y, age < 0.6 ? colour.ice : colour.sky);
  },
};
