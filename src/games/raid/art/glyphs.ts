import { at } from "../../../core/lists.ts";
import type { Point, Size } from "../../../core/maths.ts";
import { noise } from "../../../pixels/texture.ts";
import { type Colour, colour, darker, lighter } from "../../../stage/palette.ts";
import type { Art, Scene } from "../../../stage/scene.ts";
import { cycle } from "../../../stage/sprite.ts";
import type { Pen } from "../../../stage/surface.ts";
import { isHero } from "../rules/kinds.ts";
import { type Cast, largeCast, smallCast } from "./half-blocks.ts";
import { letteredBuildings, letteredHero, letteredTroops, tinyBuildings, tinyTroops } from "./lettering.ts";
import { conditionOf, healthColour, type Missile, poseRamps, type RaidLooks, troopRamps } from "./looks.ts";
import { eachCell, land } from "./meadow.ts";
import { isInside, zoneOutline } from "./outline.ts";

/** Tiles are square, and a whole number of cells. Only the overview goes below two columns a tile. */
export function zoom(scene: Scene<RaidLooks>, room: Size): Point {
  const fit = Math.min(room.width / scene.width, room.height / scene.height);
  if (fit >= 2 || scene.span) return fit >= 4 ? { x: 4, y: 4 } : { x: 2, y: 2 };
  return { x: Math.min(1, room.width / scene.width), y: Math.min(1, room.height / scene.height) };
}

function isTiny(pen: Pen): boolean {
  return pen.scale.x < 2;
}

/** Null where things are lettered instead. */
function castFor(pen: Pen): Cast | null {
  if (pen.ascii || pen.monochrome || isTiny(pen)) return null;
  return pen.scale.x < 4 ? smallCast : largeCast;
}

/** Its length tells the health without colour. */
function healthBar(pen: Pen, column: number, y: number, columns: number, health: number): void {
  const full = Math.min(columns, Math.max(1, Math.round(columns * health)), health < 1 ? columns - 1 : columns);
  if (castFor(pen)) {
    pen.fill(column - 1, y, columns + 2, 1, colour.ink);
    pen.fill(column, y, full, 1, lighter(healthColour(health)));
    if (health > 1) pen.dot(column + full, y, colour.white);
  } else {
    pen.text(column, y / 2, "━".repeat(full) + "╌".repeat(columns - full), healthColour(health), colour.ink);
  }
}

function building(pen: Pen, { kind, width, height, health, flinching, aim }: RaidLooks["building"]): void {
  const [columns, foot] = [width * pen.scale.x, height * pen.scale.y];
  const image = castFor(pen)?.buildings[conditionOf(health)][kind];
  if (kind === "cannon" && castFor(pen) === smallCast) {
    // Eight pixels do not make a gun, but glyphs have finer lines.
    pen.text(columns / 2 - 2, -1, aim.x < 0 ? "══█▄" : "▄█══", flinching ? colour.white : colour.silver);
    pen.text(0, 0, `●${"═".repeat(columns - 2)}●`, colour.bark, healthColour(health));
  } else if (image) {
    const pose = { flip: kind === "cannon" && aim.x < 0, flash: flinching && width < 3 ? colour.white : undefined };
    pen.stamp(image, (columns - image.width) / 2, foot - image.height, pose);
  } else {
    const damageMark = { sound: "", battered: "!", failing: "!!" }[conditionOf(health)];
    for (const [row, text] of (isTiny(pen) ? tinyBuildings : letteredBuildings)[kind].entries()) {
      const shown = text.slice(0, Math.ceil(columns));
      const indent = Math.max(0, columns - shown.length) / 2;
      if (pen.monochrome) pen.text(indent, row, shown, colour.white, colour.ink);
      else if (isTiny(pen)) pen.text(indent, row, shown, lighter(healthColour(health)), colour.ink);
      else pen.text(indent, row, shown, colour.ink, healthColour(health));
    }
    if (isTiny(pen)) pen.text(Math.ceil(columns), 0, damageMark, healthColour(health), colour.ink);
  }
  if (health < 1 && !isTiny(pen)) healthBar(pen, Math.min(0, columns / 2 - 2), foot, Math.max(4, columns), health);
}

function wall(pen: Pen, { x, y, health, flinching }: RaidLooks["wall"] & Point): void {
  if (isTiny(pen)) {
    pen.dot(0, 0, colour.stone);
    return;
  }
  const stone = flinching ? colour.white : colour.stone;
  const lettered = !castFor(pen);
  const joints = (x + y) % 2 === 0 ? "▁│" : "│▁";
  const bricks = health < 1 ? (lettered ? "▒▒" : "╳╱") : lettered ? "██" : joints;
  for (let row = 0; row < pen.scale.y / 2; row++) {
    const course = (row % 2 === 0 ? bricks : [...bricks].reverse().join("")).repeat(pen.scale.x / 2);
    if (lettered) pen.text(0, row, course, stone, colour.ink);
    else pen.text(0, row, course, health < 1 ? colour.ink : colour.ash, stone);
  }
}

function frameOf(pen: Pen, striking: boolean, walking: boolean, beat: number): number {
  return striking ? 2 : walking ? Math.floor(pen.time * 4 + beat) % 2 : 0;
}

/** Where figures are too small to be told apart in a crowd, one stands for its band, with their number beside it. */
function troop(pen: Pen, look: RaidLooks["troop"]): void {
  const { kind, striking, walking, beat, facesLeft, flinching, health } = look;
  const band = castFor(pen) === largeCast ? 1 : look.band;
  const walk = castFor(pen)?.troops[kind];
  const shade = flinching ? colour.white : troopRamps[kind][kind === "balloon" ? 1 : 0];
  if (isTiny(pen)) {
    pen.text(0, 0, tinyTroops[kind], shade, colour.ink);
  } else if (band === 0) {
    return;
  } else if (!walk) {
    pen.text(-1, 0, at(letteredTroops[kind], Number(striking)) + (band > 1 ? band : ""), shade, colour.ink);
  } else {
    const image = at(walk, frameOf(pen, striking, walking, beat));
    const top = (kind === "balloon" ? 0 : pen.scale.y / 2) - image.height;
    pen.stamp(image, -(image.width >> 1), top, { flip: facesLeft, flash: flinching ? colour.white : undefined });
    if (health < 0.5) pen.dot(0, top - 1, healthColour(health));
    if (band > 1) pen.text(facesLeft ? 2 : -2 - `${band}`.length, -1, `${band}`, shade, colour.ink);
  }
}

function hero(pen: Pen, { kind, width, height, pose, walking, facesLeft, flinching, health }: RaidLooks["hero"]): void {
  const [columns, foot] = [width * pen.scale.x, height * pen.scale.y];
  const walk = castFor(pen)?.heroes[kind][pose];
  if (!walk) {
    const [crown, body] = letteredHero(kind, pose, Math.round(columns));
    if (!isTiny(pen)) pen.text(0, foot / 2 - 2, crown, colour.gold);
    pen.text(0, isTiny(pen) ? 0 : foot / 2 - 1, body, colour.white, poseRamps[pose][1]);
    return;
  }
  const image = at(
    walk,
    frameOf(pen, pose === "special" || (pose === "attack" && (pen.time * 4) % 1 < 0.5), walking, 0),
  );
  const left = (columns - image.width) / 2;
  pen.stamp(image, left, foot - image.height, { flip: facesLeft, flash: flinching ? colour.white : undefined });
  healthBar(pen, left, foot - image.height - 2, image.width, health);
}

/** The paper of a filled zone: dark enough for anything to be read on. */
function wash(shade: Colour): Colour {
  return darker(darker(shade));
}

function zone(pen: Pen, look: RaidLooks["zone"]): void {
  const { width, height, radius } = look;
  if (!look.filled) {
    for (const [step, { x, y }] of zoneOutline(look, pen.scale).entries()) {
      if (step % 2 === 0) pen.label(x, y, "·", look.colour);
    }
    return;
  }
  const box = { x: -radius, y: -radius, width: width + 2 * radius, height: height + 2 * radius };
  eachCell(pen, box, (column, row, { x, y }) => {
    if (isInside(look, x, y))
      pen.text(column, row, (column + row) % 2 === 0 ? ":" : " ", look.colour, wash(look.colour));
  });
}

const missileGlyphs: Record<Exclude<Missile, "arrow">, [glyph: string, shade: Colour]> = {
  ball: ["●", colour.white],
  fireball: ["*", colour.orange],
  shell: ["●", colour.salmon],
  rocket: ["◆", colour.red],
  eagle: ["~V~", colour.ice],
};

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
    const body = isTiny(pen) ? "x" : isHero(kind) ? "x▁▁x" : "x▁";
    // Grey lines would be lost in the grass, so the body itself is grey.
    pen.text(-(body.length >> 1), 0, body, colour.ink, pen.monochrome ? colour.ink : colour.ash);
  },

  keys: (pen, { text }) => pen.text(-(text.length >> 1), 0, text, colour.gold, colour.night),

  name(pen, { text }): void {
    if (!isTiny(pen)) pen.text(-(text.length >> 1), 0, text, colour.cream, colour.night);
  },

  rubble(pen, { x, y, width, height }): void {
    eachCell(pen, { x: 0, y: 0, width, height }, (column, row) => {
      const luck = noise(x + column, y + row);
      pen.text(
        column,
        row,
        cycle([".", ",", "▁", "^", "."], luck * 5),
        luck < 0.5 ? colour.stone : colour.tan,
        colour.bark,
      );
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
    if (age < 0.35) pen.disc(0.5, 0, across, down, age < 0.2 ? colour.cream : shade);
    else if (age < 0.8) pen.ring(0, 0, across, down, shade);
  },

  whirl(pen, { radius, age }): void {
    const reach = radius * Math.min(1, 0.35 + 1.3 * age);
    pen.ring(0, 0, reach * pen.scale.x, reach * pen.scale.y, age < 0.6 ? colour.ice : colour.sky);
  },
};
