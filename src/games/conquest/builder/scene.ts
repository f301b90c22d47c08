import type { Point } from "../../../core/maths.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { Mark, Scene, Thing } from "../../../stage/scene.ts";
import { type ConquestLooks, wornBy } from "../art/looks.ts";
import { overlaps } from "../levels/layout.ts";
import { landOf, perkOf, platePlace } from "../presenter/scene.ts";
import { CITY_RADIUS, FIELD } from "../rules/setup.ts";
import type { Workbench } from "./workbench.ts";

type Actor = Thing<ConquestLooks>;

export function benchScene(bench: Workbench): Scene<ConquestLooks> {
  const { level, held, hovered, cursor, keyed, blocked } = bench;
  const { name, season, cities } = level;
  const backToFront = cities.toSorted((a, b) => a.y - b.y);
  const ring = ({ x, y }: Point, shade: Colour, dashed: boolean): Mark => {
    return { shape: "ring", x, y, radius: CITY_RADIUS + 8, colour: shade, dashed };
  };
  const clashing = cities.filter((city) => cities.some((other) => other !== city && overlaps(city, other)));
  return {
    ...FIELD,
    upright: "turn",
    // Repainting the land at every step of a drag would be slow, so the city in hand has no road until it is put down.
    ground: landOf(
      name,
      season,
      cities.filter((city) => city !== held),
    ),
    things: [
      ...backToFront.map(
        ({ x, y, owner, kind }): Actor => ({ look: "castle", x, y, flag: wornBy(owner), kind, season }),
      ),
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
          state,
        };
      }),
      ...(keyed && (!held || blocked) ? [{ look: "cursor" as const, ...cursor }] : []),
    ],
    marks: [
      ...clashing.map((city) => ring(city, colour.red, false)),
      ...(held || hovered ? [] : [ring(bench.site, colour.gold, true)]),
    ],
  };
}
