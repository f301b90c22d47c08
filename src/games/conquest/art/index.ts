import { range } from "../../../core/lists.ts";
import { colour } from "../../../stage/palette.ts";
import type { Art, Thing } from "../../../stage/scene.ts";
import type { Brush } from "../../../stage/surface.ts";
import { FIELD, kinds, landscapes, weathers } from "../rules/setup.ts";
import { sideColours } from "../rules/war/rows.ts";
import { drawCastle } from "./castles.ts";
import { glyphs } from "./glyphs.ts";
import { drawLand } from "./land.ts";
import { type ConquestLooks, livery } from "./looks.ts";
import { drawPlate, drawTag } from "./plates.ts";
import { drawRoute } from "./routes.ts";
import { drawAir, drawBolt, drawStorm, drawTrack } from "./skies.ts";
import { drawShot, drawTroop } from "./troops.ts";
import { warSamples, warSprites } from "./war/index.ts";

function drawPennant(brush: Brush, { name, flag, reach }: ConquestLooks["pennant"]): void {
  const half = 4 * name.length + 2;
  const aside = reach * brush.scale.x + half + 9;
  const way = -aside - half >= brush.visible.x ? 1 : -1;
  const middle = Math.round(-way * aside);
  for (const rim of [1, 0]) {
    const shade = rim ? colour.ink : livery[flag].main;
    brush.fill(middle - half - rim, -6 - rim, 2 * (half + rim) + 1, 13 + 2 * rim, shade);
    for (const step of range(6 + rim)) {
      brush.fill(middle + way * (half + 1 + step), step - 5 - rim, 1, 11 + 2 * (rim - step), shade);
    }
  }
  brush.label(middle, 0, name, colour.white);
}

function drawCursor(brush: Brush, { flag }: ConquestLooks["cursor"]): void {
  const own = flag ? livery[flag].light : colour.white;
  for (const rim of [1, 0]) {
    const shade = rim ? colour.ink : own;
    for (const side of [-7, 3]) {
      brush.fill(side - rim, -rim, 5 + 2 * rim, 1 + 2 * rim, shade);
      brush.fill(-rim, side - rim, 1 + 2 * rim, 5 + 2 * rim, shade);
    }
  }
}

const here = { x: 0, y: 0 };
const season = "spring";
const holders = [...sideColours, "grey"] as const;
type Sample = Thing<ConquestLooks>;

export const art: Art<ConquestLooks> = {
  sprites: {
    land: drawLand,
    air: drawAir,
    castle: drawCastle,
    plate: drawPlate,
    troop: drawTroop,
    shot: drawShot,
    storm: drawStorm,
    track: drawTrack,
    route: drawRoute,
    tag: drawTag,
    ...warSprites,
    cursor: drawCursor,
    pennant: drawPennant,
    bolt: drawBolt,
    ripple(brush, { age, shade, radius }): void {
      const reach = radius * brush.scale.x * (0.4 + 0.6 * Math.sqrt(age));
      brush.ring(0, 2, reach, reach * 0.7, shade);
      if (age < 0.6) brush.ring(0, 2, reach - 1, reach * 0.7 - 1, colour.white);
    },
  },
  glyphs,
  density: () => 0.6,
  elastic: true,
  zoom(_, room) {
    // A little stretch fills the terminal; more would make circles lie.
    const [x, y] = [room.width / FIELD.width, room.height / FIELD.height];
    return { x: Math.min(x, 1.3 * y), y: Math.min(y, 1.3 * x) };
  },
  sampleScene: { ...FIELD, ground: { look: "land", ...here, season, seed: 1, sites: [] }, things: [] },
  samples: [
    ...landscapes.map((each): Sample => ({ look: "land", ...here, season: each, seed: 1, sites: [] })),
    { look: "air", ...here, season },
    ...kinds.flatMap((kind) => holders.map((flag): Sample => ({ look: "castle", ...here, kind, flag, season }))),
    ...holders.map((flag): Sample => ({ look: "plate", ...here, flag, population: 30, label: "a", perk: "" })),
    ...kinds.flatMap((kind) =>
      sideColours.map((flag): Sample => ({ look: "troop", ...here, kind, flag, season, facing: 1, gait: 0 })),
    ),
    ...weathers.map((kind): Sample => ({ look: "storm", ...here, kind, radius: 40 })),
    { look: "track", ...here, kind: "rain", radius: 20, way: { x: 1, y: 0 }, length: 50 },
    { look: "shot", ...here, flag: "blue" },
    { look: "route", ...here, path: [here, { x: 50, y: 20 }] },
    { look: "tag", ...here, text: "15", seconds: 6, shade: colour.white },
    ...warSamples,
    { look: "cursor", ...here },
    { look: "pennant", ...here, name: "P2", flag: "red", reach: 0 },
    { look: "bolt", ...here, age: 0.2 },
    { look: "ripple", ...here, age: 0.5, shade: colour.sky, radius: 40 },
  ],
};
