import type { Box } from "../../../core/maths.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { Art } from "../../../stage/scene.ts";
import type { Brush, Pen, Surface } from "../../../stage/surface.ts";
import { plain } from "../../../stage/words.ts";
import { withLooks, withMarkers } from "../../editor/tiles/markers.ts";
import { signs } from "../art/haunt/props.ts";
import { art } from "../art/index.ts";
import type { RescueLooks } from "../art/looks.ts";
import { type Doorway, type HouseRoom, type Lock, legend, type Mark, PIT, signOf } from "../rules/haunt/house.ts";
import type { Storey } from "../rules/haunt/rows.ts";

/** The plan of a house. A unit is one room's place, and things are placed by its top left corner. */
export type PlanLooks = {
  sheet: object;
  plot: { room: HouseRoom; doors: Doorway[]; entrance: boolean };
  /** Where a room could be added. */
  lot: object;
};

/** A place, in a picture's pixels, and in a terminal's half-block pixels. */
const PLACE = { picture: 48, terminal: { x: 14, y: 8 } };
/** What a room and its name take of a place. */
export const PLOT: Box = { x: 1 / 14 + 0.001, y: 0, width: 12 / 14 - 0.002, height: 0.75 };
/** In letters. */
const NAME_ROOM = 10;

const wallColours: Record<Storey, Colour> = { cellar: colour.teal, house: colour.tan, tower: colour.violet };
const doorColours: Record<Lock, Colour> = {
  none: colour.silver,
  key: colour.gold,
  paw: colour.pink,
  hidden: colour.aqua,
};
const doorLetters: Record<Exclude<Lock, "none">, string> = { key: "KY", paw: "PW", hidden: "??" };
const markColours: Partial<Record<Mark["is"], Colour>> = {
  start: colour.white,
  shop: colour.gold,
  hazard: colour.sky,
  item: colour.gold,
  furniture: colour.brown,
  monster: colour.red,
  slot: colour.red,
};

/** Other scripts may be wider than a cell, and a picture has no letters for them. The bar has the name in full. */
function nameOf({ title }: HouseRoom): string {
  return plain(title)
    .replace(/^The /, "")
    .normalize("NFD")
    .replace(/[^ -~]/g, "")
    .slice(0, NAME_ROOM);
}

function sheet(surface: Surface): void {
  const { x, y, width, height } = surface.visible;
  surface.fill(x, y, width, height, colour.ink);
}

function paintPlot(brush: Brush, { room, doors }: PlanLooks["plot"]): void {
  const { map, theme, dark } = room;
  for (const { side, lock } of doors) {
    if (side === "right") brush.fill(43, 11, 10, 4, doorColours[lock]);
    if (side === "down") brush.fill(22, 24, 4, 26, doorColours[lock]);
  }
  for (const [y, row] of map.entries()) {
    for (const [x, letter] of [...row].entries()) {
      const is = legend[letter]?.is ?? "wall";
      const floor = dark ? colour.night : colour.dusk;
      const own = { [PIT]: colour.ink, "&": colour.pink }[letter];
      const shade = is === "wall" || is === "door" ? wallColours[theme] : (own ?? markColours[is] ?? floor);
      brush.fill(5 + 2 * x, 2 + 2 * y, 2, 2, shade);
    }
  }
  brush.fill(3, 26, 42, 9, colour.ink);
  brush.label(24, 30, nameOf(room), colour.white);
}

function drawPlot(pen: Pen, { room, doors, entrance }: PlanLooks["plot"]): void {
  const shade = wallColours[room.theme];
  const paper = room.dark ? colour.ink : colour.dusk;
  const sign = signs[signOf(room)];
  pen.text(1, 0, `┌${"─".repeat(NAME_ROOM)}┐`, shade, paper);
  pen.text(1, 1, `│${" ".repeat(NAME_ROOM)}│`, shade, paper);
  pen.text(1, 2, `└${"─".repeat(NAME_ROOM)}┘`, shade, paper);
  pen.text(2, 1, nameOf(room), colour.white, paper);
  if (entrance) pen.text(2, 0, "START", colour.white, paper);
  if (sign) pen.text(8, 2, sign.word, sign.ink, paper);
  for (const { side, lock } of doors) {
    if (side === "right") pen.text(13, 1, lock === "none" ? "──" : doorLetters[lock], doorColours[lock]);
    if (side === "down") pen.text(6, 3, lock === "none" ? "││" : doorLetters[lock], doorColours[lock]);
  }
}

function paintLot(brush: Brush): void {
  brush.fill(5, 2, 38, 22, colour.night);
  brush.fill(19, 12, 10, 2, colour.steel);
  brush.fill(23, 8, 2, 10, colour.steel);
}

export const planArt: Art = withMarkers(
  withLooks<RescueLooks, PlanLooks>(
    { ...art, density: () => PLACE.picture, zoom: () => PLACE.terminal },
    {
      sprites: { sheet, plot: paintPlot, lot: paintLot },
      glyphs: { sheet, plot: drawPlot, lot: (pen) => pen.text(3, 1, " + room ", colour.steel, colour.night) },
    },
  ),
);
