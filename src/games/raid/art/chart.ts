import { least, range } from "../../../core/lists.ts";
import { lettering } from "../../../pixels/fonts.ts";
import { smallFont } from "../../../pixels/small-font.ts";
import { type Colour, colour, darker, lighter } from "../../../stage/palette.ts";
import { sprite } from "../../../stage/sprite.ts";
import type { Brush, Pen } from "../../../stage/surface.ts";
import { MOST_DANGER } from "../rules/expedition/journey.ts";
import { buildingKinds, buildingRows, isWall } from "../rules/kinds.ts";
import { type Terrain, terrainOf } from "../rules/map.ts";
import { type Climate, climates } from "./land/climates.ts";
import { plainLegend, type RaidLooks } from "./looks.ts";

// A village in small: the hall is white, defences are red, gold is gold, and wardstones are magenta.

/** Where a terminal has one pixel for several tiles, the earliest of these is shown. */
const marks = {
  hall: colour.white,
  ward: colour.magenta,
  defence: colour.red,
  store: colour.gold,
  rampart: colour.sky,
  wall: colour.steel,
  house: colour.tan,
};
type Mark = keyof typeof marks;

const markByLetter = new Map(
  buildingKinds.map((kind): [string, Mark] => {
    const { letter, role, stats } = buildingRows[kind];
    return [
      letter,
      isWall(kind)
        ? kind
        : role === "hall" || role === "ward" || role === "store"
          ? role
          : stats.weapon
            ? "defence"
            : "house",
    ];
  }),
);

function groundColours({ grass, earth, rock, water }: Climate): Record<Terrain, Colour> {
  return {
    grass: grass[2],
    street: earth[2],
    field: darker(colour.olive),
    bridge: colour.brown,
    water: water[1],
    cliff: rock[2],
  };
}

const skull = sprite(".www.\nwwwww\nwkwkw\nwwwww\n.w.w.", plainLegend);
const coin = sprite(".yyy.\nycyyO\nycyyO\nyyyOO\n.OOO.", plainLegend);

/** In pixels. */
const TILE = 3;
const CAPTION = 9;

export function paintChart(brush: Brush, { plan, climate, danger, loot }: RaidLooks["chart"]): void {
  const ground = groundColours(climates[climate]);
  // Nothing is built on the first column or the last, and without them it fits a card.
  const rows = plan.map((row) => row.slice(1, -1));
  const [width, height] = [TILE * (rows[0]?.length ?? 0), TILE * rows.length];
  const [left, top] = [-(width >> 1), -((height + CAPTION) >> 1)];
  for (const [y, row] of rows.entries()) {
    for (const [x, letter] of [...row].entries()) {
      const mark = markByLetter.get(letter);
      const shade = mark ? marks[mark] : ground[terrainOf(letter) ?? "grass"];
      brush.fill(left + TILE * x, top + TILE * y, TILE, TILE, shade);
      if (mark && rows[y - 1]?.[x] !== letter) brush.fill(left + TILE * x, top + TILE * y, TILE, 1, lighter(shade));
      if (mark && rows[y + 1]?.[x] !== letter)
        brush.fill(left + TILE * x, top + TILE * y + 2, TILE, 1, darker(darker(shade)));
    }
  }
  const line = top + height + 2;
  brush.fill(left, top + height, width, CAPTION, colour.ink);
  for (const pip of range(MOST_DANGER))
    brush.stamp(skull, left + 2 + 7 * pip, line, pip < danger ? {} : { flash: colour.dusk });
  const sum = lettering(String(loot), smallFont, [colour.gold]);
  brush.stamp(sum, left + width - sum.width - 2, line);
  brush.stamp(coin, left + width - sum.width - 9, line);
}

/** In half-block pixels: the most that a card has, less a row for the figures. */
const ROOM = { width: 23, height: 14 };

export function drawChart(pen: Pen, { plan, climate, danger, loot }: RaidLooks["chart"]): void {
  const ground = { ...groundColours(climates[climate]), grass: climates[climate].turf[0] };
  const ranks = Object.keys(marks);
  // The open country round the edge is left out, so that the village is as large as may be.
  const rows = plan.slice(2, -2).map((row) => row.slice(3, -3));
  const part = (index: number, of: number, length: number): [number, number] => [
    Math.round((index * length) / of),
    Math.round(((index + 1) * length) / of),
  ];
  for (const y of range(ROOM.height)) {
    for (const x of range(ROOM.width)) {
      const letters = rows
        .slice(...part(y, ROOM.height, rows.length))
        .flatMap((row) => [...row.slice(...part(x, ROOM.width, row.length))]);
      const mark = least(
        letters.flatMap((letter) => markByLetter.get(letter) ?? []),
        (each) => ranks.indexOf(each),
      );
      const terrain = terrainOf(letters[0] ?? "") ?? "grass";
      const land = terrain === "water" || terrain === "cliff" ? ground[terrain] : ground.grass;
      pen.dot(x - (ROOM.width >> 1), y - 8, mark ? marks[mark] : pen.monochrome ? colour.ink : land);
    }
  }
  pen.text(-10, 3, `Danger ${"●".repeat(danger).padEnd(MOST_DANGER, "○")}`, colour.salmon);
  pen.text(10 - `$${loot}`.length, 3, `$${loot}`, colour.gold);
}
