import type { Point } from "../../../core/maths.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { Mark, Scene, Thing } from "../../../stage/scene.ts";
import { type ConquestLooks, wornBy } from "../art/looks.ts";
import { isWarLevel, overlaps, strandedCities } from "../levels/layout.ts";
import { landOf, perkOf, platePlace } from "../presenter/scene.ts";
import { countryOf } from "../presenter/war/scene.ts";
import { openLand, TILE } from "../rules/land.ts";
import { CITY_RADIUS, FIELD, type Site } from "../rules/setup.ts";
import { buildAt, type Workbench } from "./workbench.ts";

type Actor = Thing<ConquestLooks>;

function brushMark({ landBrush, cursor }: Workbench): Mark {
  const { x, y } = landBrush.cornerAt(cursor);
  const side = landBrush.width * TILE;
  return {
    shape: "box",
    x: x * TILE,
    y: y * TILE,
    width: side,
    height: side,
    colour: landBrush.isDown ? colour.gold : colour.white,
    over: true,
  };
}

export function benchScene(bench: Workbench): Scene<ConquestLooks> {
  const { level, held, hovered, cursor, keyed, blocked, painting } = bench;
  const { name, season, cities } = level;
  const backToFront = cities.toSorted((a, b) => a.y - b.y);
  const ring = ({ x, y }: Point, shade: Colour, dashed: boolean): Mark => {
    return { shape: "ring", x, y, radius: CITY_RADIUS + 8, colour: shade, dashed };
  };
  const clashing = cities.filter((city) => cities.some((other) => other !== city && overlaps(city, other)));
  const isWar = painting || isWarLevel(level);
  // Repainting the land at every step of a drag would be slow, so the city in hand has no road until it is put down.
  const settled = cities.filter((city) => city !== held);
  const walls = ({ x, y, owner, kind, ...form }: Site): Actor =>
    isWar
      ? { look: "building", x, y, flag: wornBy(owner), build: buildAt(form), season }
      : { look: "castle", x, y, flag: wornBy(owner), kind, season };
  return {
    ...FIELD,
    upright: "turn",
    takesDrags: true,
    // One seed for good, or the scenery would jump about under the brush.
    ground: isWar ? countryOf(level.land ?? openLand(), season, settled, undefined, 1) : landOf(name, season, settled),
    things: [
      ...backToFront.map(walls),
      ...backToFront.map((city): Actor => {
        const { owner, population } = city;
        const state = city === held ? "chosen" : city === hovered ? "aimed" : undefined;
        return {
          look: "plate",
          ...platePlace(city),
          flag: wornBy(owner),
          population,
          label: "",
          perk: perkOf(city),
          kind: isWar ? city.kind : undefined,
          state,
        };
      }),
      ...(keyed && !painting && (!held || blocked) ? [{ look: "cursor" as const, ...cursor }] : []),
    ],
    marks: [
      ...[...clashing, ...(level.land ? strandedCities(level) : [])].map((city) => ring(city, colour.red, false)),
      ...(painting ? [brushMark(bench)] : held || hovered ? [] : [ring(bench.site, colour.gold, true)]),
    ],
  };
}
