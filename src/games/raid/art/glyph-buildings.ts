import { at } from "../../../core/lists.ts";
import type { Size } from "../../../core/maths.ts";
import { noise } from "../../../pixels/texture.ts";
import { memoised } from "../../../stage/cache.ts";
import { colour, darker, lighter } from "../../../stage/palette.ts";
import type { Thing } from "../../../stage/scene.ts";
import { sketches } from "../../../stage/sketch.ts";
import { cycle } from "../../../stage/sprite.ts";
import { isLettered, type Pen } from "../../../stage/surface.ts";
import { buildingArt, roofOf } from "./buildings.ts";
import { healthBar, isLarge, stand } from "./cells.ts";
import { eachCell } from "./land/cells.ts";
import {
  type Condition,
  conditionOf,
  healthColour,
  legendWith,
  type RaidLooks,
  type Structure,
  struckRamp,
} from "./looks.ts";
import { shotArtOf } from "./shots.ts";

// In a terminal a building is a picture on a plate that names it. The village is light on dark, and the army dark on light.

const sketchOf = memoised((kind: Structure, condition: Condition, large: boolean, struck: boolean) => {
  const [light, middle, dark] = struck ? struckRamp : roofOf(kind, condition);
  // In sixteen colours lime is yellow, which would speak of damage.
  const legend = legendWith([light === colour.lime ? lighter(colour.leaf) : light, middle, dark]);
  return at(sketches(buildingArt[kind][large ? "large" : "small"], legend), 0);
});

/** The cells of a plot, with `foot` the row below it. In the overview a building keeps its width, and overflows. */
export function plotOf(
  { scale }: Pen,
  { width, height }: Size,
  least = 0,
): { left: number; columns: number; foot: number } {
  const columns = Math.max(least, width * Math.max(2, scale.x));
  return { left: Math.round((width * scale.x - columns) / 2), columns, foot: Math.ceil((height * scale.y) / 2) };
}

export function drawBuilding(pen: Pen, look: RaidLooks["building"]): void {
  const { kind, health, flinching, heading, frozen } = look;
  const { letters, turns, plate } = buildingArt[kind];
  const { left, columns, foot } = plotOf(pen, look);
  const floor = plate ? foot - 1 : foot;
  if (isLettered(pen)) {
    for (const [row, text] of letters.entries()) {
      const indent = Math.max(0, columns - text.length) >> 1;
      pen.text(left + indent, floor - letters.length + row, text, healthColour(health), colour.ink);
    }
  } else {
    const figure = sketchOf(kind, conditionOf(health), isLarge(pen), flinching && look.width < 3);
    stand(pen, figure, left + columns / 2, floor, {
      flip: turns && heading.x < 0,
      flash: frozen ? colour.ice : undefined,
    });
  }
}

/** Damage eats the plate from the right, in reverse, so that it shows without colour and takes no room. */
export function drawPlate(pen: Pen, look: RaidLooks["plate"]): void {
  const { kind, health, frozen } = look;
  const { plate } = buildingArt[kind];
  // A building of one tile has as wide a plate as the rest.
  const { left, columns, foot } = plotOf(pen, look, plate ? 4 : 0);
  if (!plate) {
    if (health < 1) healthBar(pen, left, foot, columns, health);
    return;
  }
  const name = at(plate, Number(isLarge(pen)));
  const text = name.padStart((columns + name.length) >> 1, frozen ? "*" : " ").padEnd(columns, frozen ? "*" : " ");
  const whole = health >= 1 ? columns : Math.min(columns - 1, Math.round(columns * health));
  const shown = frozen ? text.toLowerCase() : text;
  pen.text(left, foot - 1, shown.slice(0, whole), shotArtOf(kind).colour, frozen ? colour.navy : colour.ink);
  pen.text(
    left + whole,
    foot - 1,
    shown.slice(whole, columns),
    colour.ink,
    health < 0.2 ? colour.red : darker(colour.orange),
  );
}

export function drawRubble(pen: Pen, { x, y, width, height }: Thing<RaidLooks, "rubble">): void {
  const debris = isLettered(pen) ? [".", ",", " ", " ", "."] : ["▂", "▖", "▁", "╱", "▃", "."];
  eachCell(pen, { x: 0, y: 0, width, height }, (column, row) => {
    const luck = noise(x + column, y + row);
    pen.text(
      column,
      row,
      cycle(debris, luck * 97),
      luck < 0.4 || pen.fewColours ? colour.ash : colour.brown,
      darker(colour.bark),
    );
  });
}

export function drawQuarry(pen: Pen, look: RaidLooks["quarry"]): void {
  const { left, columns, foot } = plotOf(pen, look);
  if (!look.first) return;
  pen.text(left - 1, foot - 1, "►", colour.ink, look.colour);
  pen.text(left + columns, foot - 1, "◄", colour.ink, look.colour);
}
