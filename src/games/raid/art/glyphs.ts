import { at } from "../../../core/lists.ts";
import type { Point, Size } from "../../../core/maths.ts";
import { noise } from "../../../pixels/texture.ts";
import { type Colour, colour, darker } from "../../../stage/palette.ts";
import type { Art, Scene } from "../../../stage/scene.ts";
import { drawSketch, type Sketch } from "../../../stage/sketch.ts";
import { cycle } from "../../../stage/sprite.ts";
import { type Pen, type Pose, ringPoints } from "../../../stage/surface.ts";
import { isHero, troopRows } from "../rules/kinds.ts";
import { buildingArt } from "./buildings.ts";
import { type Cast, cast, village } from "./cast.ts";
import { letteredHero } from "./lettering.ts";
import { conditionOf, healthColour, type Missile, poseRamps, type RaidLooks } from "./looks.ts";
import { eachCell, land } from "./meadow.ts";
import { largeHeroes, smallHeroes } from "./miniatures.ts";
import { isInside, zoneOutline } from "./outline.ts";
import { inkOf, troopArt } from "./troops.ts";

/** Tiles are square, and a whole number of cells. Only the overview goes below two columns a tile. */
export function zoom(scene: Scene<RaidLooks>, room: Size): Point {
  const fit = Math.min(room.width / scene.width, room.height / scene.height);
  if (fit >= 2 || scene.span) return fit >= 4 ? { x: 4, y: 4 } : { x: 2, y: 2 };
  return { x: Math.min(1, room.width / scene.width), y: Math.min(1, room.height / scene.height) };
}

function isTiny(pen: Pen): boolean {
  return pen.scale.x < 2;
}

function isLarge(pen: Pen): boolean {
  return pen.scale.x >= 4;
}

const [smallCast, largeCast] = [cast("small", smallHeroes), cast("large", largeHeroes)];
const tinyVillage = village("tiny");

function isLettered(pen: Pen): boolean {
  return pen.ascii || pen.monochrome;
}

/** Null where fighters are lettered instead. */
function castFor(pen: Pen): Cast | null {
  if (isLettered(pen) || isTiny(pen)) return null;
  return isLarge(pen) ? largeCast() : smallCast();
}

/** Stands a figure on top of row `foot`, counted from the thing's own cell. */
function stand(pen: Pen, figure: Sketch, middle: number, foot: number, pose: Pose): void {
  const cellTop = -(pen.visible.y & 1);
  drawSketch(pen, figure, Math.floor(middle) - (figure.width >> 1), cellTop + 2 * foot - figure.height, pose);
}

/** Its length tells the health without colour. */
function healthBar(pen: Pen, column: number, row: number, columns: number, health: number): void {
  const full = Math.min(columns, Math.max(1, Math.round(columns * health)), health < 1 ? columns - 1 : columns);
  const paper = castFor(pen) ? undefined : colour.ink;
  pen.text(column, row, "━".repeat(full) + "╌".repeat(columns - full), healthColour(health), paper);
  if (health > 1) pen.text(column + columns, row, "+", colour.white, paper);
}

function building(pen: Pen, { kind, width, height, health, flinching, aim }: RaidLooks["building"]): void {
  const [columns, rows] = [width * pen.scale.x, (height * pen.scale.y) / 2];
  const condition = conditionOf(health);
  const { letters, tinyLetters, turns } = buildingArt[kind];
  if (isLettered(pen)) {
    for (const [row, text] of (isTiny(pen) ? tinyLetters : letters).entries()) {
      const shown = text.slice(0, Math.ceil(columns));
      const indent = Math.max(0, columns - shown.length) / 2;
      if (pen.monochrome) pen.text(indent, row, shown, colour.white, colour.ink);
      else pen.text(indent, row, shown, colour.ink, healthColour(health));
    }
  } else {
    const figure = (castFor(pen)?.buildings ?? tinyVillage)[condition][kind];
    const pose = { flip: turns && aim.x < 0, flash: flinching && width < 3 ? colour.white : undefined };
    stand(pen, figure, columns / 2, Math.ceil(rows), pose);
  }
  if (isTiny(pen)) {
    const damageMark = { sound: "", battered: "!", failing: "!!" }[condition];
    pen.text(Math.ceil(columns), 0, damageMark, healthColour(health), colour.ink);
  } else if (health < 1) {
    healthBar(pen, Math.min(0, columns / 2 - 2), rows, Math.max(4, columns), health);
  }
}

function wall(pen: Pen, { health, flinching, joinsEast, joinsSouth }: RaidLooks["wall"]): void {
  const stone = flinching ? colour.white : colour.stone;
  const [face, mortar] = [darker(stone), darker(colour.ash)];
  if (isTiny(pen)) {
    pen.dot(0, 0, colour.stone);
  } else if (!castFor(pen)) {
    const course = (health < 1 ? "▒" : "█").repeat(pen.scale.x);
    for (let row = 0; row < pen.scale.y / 2; row++) pen.text(0, row, course, stone, colour.ink);
  } else if (isLarge(pen)) {
    // A wall that runs south is seen from above, and any other shows its battlements and its face.
    if (joinsSouth) pen.text(0, 0, "▀██▀", stone, face);
    else pen.text(0, 0, "▄██▄", stone);
    if (health < 1) pen.text(0, 1, "╲╳╱╲", colour.ink, face);
    else if (joinsSouth) pen.text(0, 1, "▀██▀", stone, face);
    else pen.text(0, 1, "┬┴┬┴", mortar, face);
  } else if (health < 1) {
    pen.text(0, 0, "▚", stone);
    pen.text(1, 0, "▃", face);
  } else if (joinsSouth && !joinsEast) {
    pen.text(0, 0, "▜▛", stone, mortar);
  } else {
    // A half block, which stays solid where sixteen colours make its two greys one.
    pen.text(0, 0, "▄", face, stone);
    pen.text(1, 0, "▅", face);
  }
}

function frameOf(pen: Pen, striking: boolean, walking: boolean, beat: number): number {
  return striking ? 2 : walking ? Math.floor(pen.time * 4 + beat) % 2 : 0;
}

/** Figures in a crowd would hide each other, so one stands for its band, with their number beside it. */
function troop(pen: Pen, look: RaidLooks["troop"]): void {
  const { kind, striking, walking, beat, facesLeft, flinching, health, band } = look;
  const walk = castFor(pen)?.troops[kind];
  const shade = flinching ? colour.white : inkOf(kind);
  if (isTiny(pen)) {
    pen.text(0, 0, troopArt[kind].initial, shade, colour.ink);
  } else if (band === 0) {
    return;
  } else if (!walk) {
    pen.text(-1, 0, at(troopArt[kind].letters, Number(striking)) + (band > 1 ? band : ""), shade, colour.ink);
  } else {
    const figure = at(walk, frameOf(pen, striking, walking, beat));
    const row = troopRows[kind].stats.flies ? 0 : 1;
    const pose = { flip: facesLeft, flash: flinching ? colour.white : undefined };
    const back = facesLeft ? 1 : -1;
    // A large terminal has room for a second of the band, a step behind.
    const rear = band > 1 && isLarge(pen) ? back * (figure.width - 1) : 0;
    if (rear !== 0) stand(pen, figure, rear, row, pose);
    stand(pen, figure, 0, row, pose);
    if (health < 0.5) healthBar(pen, -1, row, 3, health);
    if (band > 1) pen.label(rear + back * Math.ceil((figure.width + 1) / 2), 2 * (row - 1), `${band}`, shade);
  }
}

function hero(pen: Pen, { kind, width, height, pose, walking, facesLeft, flinching, health }: RaidLooks["hero"]): void {
  const [columns, rows] = [width * pen.scale.x, (height * pen.scale.y) / 2];
  const walk = castFor(pen)?.heroes[kind][pose];
  if (!walk) {
    const [crown, body] = letteredHero(kind, pose, Math.round(columns));
    if (!isTiny(pen)) pen.text(0, rows - 2, crown, colour.gold);
    pen.text(0, isTiny(pen) ? 0 : rows - 1, body, colour.white, poseRamps[pose][1]);
    return;
  }
  const striking = pose === "special" || (pose === "attack" && (pen.time * 4) % 1 < 0.5);
  const figure = at(walk, frameOf(pen, striking, walking, 0));
  // On the top row the hero stands a little low, or the crown would be off the screen.
  const foot = Math.max(rows, figure.height / 2 + Math.min(0, Math.ceil(pen.visible.y / 2)));
  stand(pen, figure, columns / 2, foot, { flip: facesLeft, flash: flinching ? colour.white : undefined });
  healthBar(pen, columns / 2 - 3, foot, 6, health);
}

/** The papers of filled zones. They are black in sixteen colours, where any other would hide the fight. */
const washes: Record<Colour, Colour> = {
  [colour.pink]: darker(colour.plum),
  [colour.gold]: darker(darker(colour.brown)),
  [colour.red]: darker(colour.wine),
  [colour.sky]: darker(darker(colour.navy)),
  [colour.aqua]: darker(darker(colour.teal)),
};

/** In tiles: the bright edge of a round zone. */
const RIM = 0.7;

function zone(pen: Pen, look: RaidLooks["zone"]): void {
  const { width, height, radius, filled } = look;
  const { scale } = pen;
  if (filled) {
    const wash = washes[look.colour] ?? colour.night;
    // Without colour a rim would pass for a cracked wall, so the dots are closer instead.
    const [rimmed, spacing] = pen.monochrome ? [false, 2] : [radius > RIM, 4];
    const core = { ...look, radius: radius - RIM };
    const box = { x: -radius, y: -radius, width: width + 2 * radius, height: height + 2 * radius };
    eachCell(pen, box, (column, row) => {
      const [x, y] = [(column + 0.5) / scale.x, (2 * row + 1) / scale.y];
      if (!isInside(look, x, y)) return;
      const onRim = rimmed && !isInside(core, x, y);
      pen.text(
        column,
        row,
        onRim ? "░" : (column + (row * spacing) / 2) % spacing === 0 ? ":" : " ",
        look.colour,
        wash,
      );
    });
    return;
  }
  const outline = zoneOutline(look, scale);
  for (let step = 0; step < outline.length; step += 2) {
    const { x, y } = at(outline, step);
    pen.text(x, y / 2, "·", look.colour);
  }
}

const missileGlyphs: Record<Exclude<Missile, "arrow">, [glyph: string, shade: Colour]> = {
  ball: ["●", colour.white],
  fireball: ["*", colour.orange],
  shell: ["●", colour.salmon],
  rocket: ["◆", colour.red],
  eagle: ["~V~", colour.ice],
};

/** A ring through which the fight still shows. */
function sparks(pen: Pen, across: number, down: number, glyph: string, shade: Colour): void {
  for (const { x, y } of ringPoints(across / 2, down / 2)) pen.label(2 * x, 2 * y, glyph, shade);
}

const SOOT = darker(colour.bark);

export const glyphs: Art<RaidLooks>["glyphs"] = {
  land,
  building,
  wall,
  troop,
  hero,
  zone,
  flag: (pen) => pen.label(0, 0, isTiny(pen) ? "►" : "│►", colour.red),
  compass(pen, { heading }): void {
    pen.text(
      0,
      0,
      cycle(["→", "↓", "←", "↑"], (2 * Math.atan2(heading.y, heading.x)) / Math.PI + 0.5),
      colour.ink,
      colour.gold,
    );
  },

  corpse(pen, { kind }): void {
    if (castFor(pen)) {
      pen.text(-1, 0, isHero(kind) ? "●▄▄▂▖" : "●▃▖", colour.ash);
      return;
    }
    const body = isTiny(pen) ? "x" : isHero(kind) ? "x▁▁x" : "x▁";
    // Grey lines would be lost in the grass, so the body itself is grey.
    pen.text(-(body.length >> 1), 0, body, colour.ink, pen.monochrome ? colour.ink : colour.ash);
  },

  keys: (pen, { text }) => pen.text(-(text.length >> 1), 0, text, colour.gold, colour.night),

  name(pen, { text }): void {
    if (!isTiny(pen)) pen.text(-(text.length >> 1), 0, text, colour.cream, colour.night);
  },

  rubble(pen, { x, y, width, height }): void {
    const debris = castFor(pen) ? ["▂", "▖", "▁", "╱", "▃", "."] : [".", ",", "▁", "^", "."];
    eachCell(pen, { x: 0, y: 0, width, height }, (column, row) => {
      const luck = noise(x + column, y + row);
      pen.text(column, row, cycle(debris, luck * 97), luck < 0.4 ? darker(colour.stone) : colour.brown, SOOT);
    });
  },

  missile(pen, { kind, heading, lift }): void {
    const slope = cycle(["─", "╲", "│", "╱"], (4 * Math.atan2(heading.y, heading.x)) / Math.PI + 0.5);
    const [glyph, shade] = kind === "arrow" ? [slope, colour.cream] : missileGlyphs[kind];
    if (kind === "fireball") pen.label(-heading.x * 2, -heading.y * 2 - lift * pen.scale.y, "·", colour.red);
    pen.label(0, -lift * pen.scale.y, glyph, shade);
  },

  cursor(pen, { width, height, allowed }): void {
    const [columns, rows] = [Math.ceil(width * pen.scale.x), Math.ceil((height * pen.scale.y) / 2)];
    const face = allowed ? `[${" ".repeat(Math.max(0, columns - 2))}]` : "×".repeat(columns);
    for (let row = 0; row < rows; row++) pen.text(0, row, face, colour.ink, allowed ? colour.white : colour.red);
  },

  blast(pen, { colour: shade, radius, age }): void {
    const [across, down] = [radius * pen.scale.x * Math.sqrt(age), radius * pen.scale.y * Math.sqrt(age)];
    if (age < 0.2) pen.disc(0.5, 0, across, down, age < 0.1 ? colour.cream : shade);
    else if (age < 0.8) sparks(pen, across, down, age < 0.5 ? "*" : "·", shade);
  },

  whirl(pen, { radius, age }): void {
    const reach = radius * Math.min(1, 0.35 + 1.3 * age);
    pen.ring(0, 0, reach * pen.scale.x, reach * pen.scale.y, age < 0.6 ? colour.ice : colour.sky);
  },
};
