import { at } from "../../../core/lists.ts";
import type { Point, Size } from "../../../core/maths.ts";
import { noise } from "../../../pixels/texture.ts";
import { colour, darker } from "../../../stage/palette.ts";
import type { Art } from "../../../stage/scene.ts";
import { cycle } from "../../../stage/sprite.ts";
import type { Pen } from "../../../stage/surface.ts";
import { BARRIER, BRICK, FLOOR, HEIGHT, PITCH, WIDTH } from "../rules/field.ts";
import { typeAlien, typeSaucer, typeShip } from "./ascii.ts";
import { castFor, casts } from "./half-blocks.ts";
import { blink, type ClassicLooks, powers } from "./looks.ts";
import { harms, plainBomb } from "./onslaught/harms.ts";

/** Aliens stay a whole number of pixels apart, so that they march in step at any size. */
export function zoom(_scene: unknown, room: Size): Point {
  const fit = { x: room.width / WIDTH, y: room.height / HEIGHT };
  const snap = (scale: number, pitch: number): number =>
    Math.floor(Math.max(scale, at(casts, 0).scale) * pitch + 1e-9) / pitch;
  return { x: snap(Math.min(fit.x, 1.35 * fit.y), PITCH.x), y: snap(Math.min(fit.y, 1.25 * fit.x), PITCH.y) };
}

function sky(pen: Pen, { stage }: { stage: number }): void {
  const { scale } = pen;
  const [width, floor] = [Math.round(WIDTH * scale.x), Math.floor(FLOOR * scale.y)];
  const rows = Math.ceil(floor / 2);
  const shade = cycle([colour.navy, colour.pine, colour.plum, colour.dusk, colour.wine], stage - 1);
  // Only the lowest rows have paper: a change of background behind the formation would double the output.
  for (let column = 0; column < width && !pen.monochrome; column++) {
    const storeys = 1 + Math.floor(noise(Math.floor((column + noise(column >> 3, 9) * 3) / 3), 7) ** 2 * 3);
    pen.paper(column, rows - storeys, 1, storeys, darker(darker(shade)));
    if (storeys > 1 && noise(column, 5) < 0.3) pen.text(column, rows - 2, ":", darker(darker(colour.gold)));
  }
  for (let row = 1; row < rows - 3; row++) {
    for (let column = 0; column < width && !pen.monochrome; column++) {
      const star = noise(column, row);
      if (star < 0.022) pen.text(column, row, "·", star < 0.005 ? colour.steel : colour.slate);
    }
  }
  // A replay's controls take a row of the smallest terminal, and the wall comes down to stay in view.
  pen.fill(0, Math.max(0, pen.visible.y), width, 1, colour.steel);
  pen.fill(0, floor, width, 1, colour.leaf);
  pen.fill(0, floor + 1, width, Math.ceil(HEIGHT * scale.y) - floor - 1, colour.green);
  for (let row = 0; row < rows; row++) for (const column of [-1, width]) pen.text(column, row, "│", colour.slate);
}

export const glyphs: Art<ClassicLooks>["glyphs"] = {
  sky,
  star(pen, { phase }): void {
    if (!pen.monochrome) pen.label(0, 0, "·", Math.sin(pen.time * 1.3 + phase) > 0.6 ? colour.silver : colour.slate);
  },
  alien(pen, alien): void {
    if (pen.ascii) {
      typeAlien(pen, alien);
      return;
    }
    const image = cycle(castFor(pen).aliens(alien.kind, alien.armour), alien.frame);
    pen.sprite(image, 0, 0, { flash: alien.flinching ? colour.white : undefined });
    // Without colour, armour has to show in the outline.
    if (alien.armour === "whole" && pen.monochrome)
      pen.fill(-(image.width >> 1), -(image.height >> 1), image.width, 1, colour.steel);
  },
  saucer: (pen) => (pen.ascii ? typeSaucer(pen) : pen.sprite(cycle(castFor(pen).saucer, pen.time * 4))),
  shot: (pen, { piercing }) => pen.label(0, 0, piercing ? "║" : "┃", piercing ? colour.pink : colour.gold),
  bomb: (pen) => harms.glyphs.missile(pen, plainBomb),
  pickup: (pen, { power }) => pen.text(-1, 0, `[${powers[power].letter}]`, colour.ink, powers[power].colour),

  ship(pen, { shielded, safe }): void {
    const image = cycle(castFor(pen).ship, pen.time * 4);
    const pose = blink(safe, pen.time);
    if (pose.flash && pen.monochrome) return;
    if (pen.ascii) typeShip(pen, pose.flash);
    else pen.sprite(image, 0, 0, pose);
    if (shielded) pen.label(0, 0, `(${" ".repeat(image.width)})`, colour.aqua);
    if (shielded) pen.label(0, -image.height / 2 - 1, "_".repeat(image.width), colour.aqua);
  },

  barrier(pen, { bricks }): void {
    const [width, height] = [BRICK * pen.scale.x, BRICK * pen.scale.y];
    bricks.forEach((strength, brick) => {
      const [column, row] = [brick % BARRIER.columns, Math.floor(brick / BARRIER.columns)];
      const shade = strength === 1 ? colour.slate : row === 0 ? colour.silver : colour.steel;
      if (strength > 0) pen.fill(column * width, row * height, width, height, shade);
    });
  },

  blast(pen, { colour: shade, radius, age }): void {
    // In two steps: a ring that grew smoothly would be sent anew with every frame.
    const reach = radius * pen.scale.x * (age < 0.25 ? 0.5 : 0.8);
    if (age < 0.25) pen.disc(0, 0, reach, reach, shade);
    else if (age < 0.6) pen.ring(0, 0, reach, reach, darker(shade));
  },
};
