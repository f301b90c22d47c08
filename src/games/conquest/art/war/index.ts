import { colour, lighter } from "../../../../stage/palette.ts";
import type { Art, Thing } from "../../../../stage/scene.ts";
import { outlined, sprite } from "../../../../stage/sprite.ts";
import { ringPoints } from "../../../../stage/surface.ts";
import { commanderNames, sideColours } from "../../rules/war/rows.ts";
import { centred, isLarge } from "../glyph-castles.ts";
import { inks, livery } from "../looks.ts";
import { drawBuilding, writeBuilding } from "./buildings.ts";
import { bust, medallion } from "./commanders.ts";
import { drawCountry, drawPatch } from "./country.ts";
import { writeCountry, writePatch } from "./glyph-country.ts";
import { builds, type WarLooks } from "./looks.ts";

/** In pixels. */
const DOME = 27;

const warning = outlined(sprite("www\nwww\nwww\n.w.\n.w.\n...\nwww\nwww", { w: colour.white }));

export const warSprites: Art<WarLooks>["sprites"] = {
  country: drawCountry,
  patch: drawPatch,
  building: drawBuilding,
  omen(brush, { flag, radius, wait }) {
    const reach = radius * brush.scale.x;
    for (const [inset, shade] of [colour.ink, livery[flag].light, livery[flag].main, colour.ink].entries()) {
      brush.ring(0, 0, reach - inset, reach - inset, shade);
    }
    brush.ring(0, 0, reach * wait, reach * wait, colour.white);
    brush.sprite(warning, 0, -reach);
  },
  shield(brush, { flag }) {
    const shimmer = Math.floor(brush.time * 10);
    brush.recolour({ x: -DOME, y: -DOME, width: 2 * DOME, height: DOME + 12 }, (shade, x, y) => {
      const away = Math.hypot(x, y);
      if (away > DOME) return shade;
      if (away > DOME - 2) return away > DOME - 1 ? livery[flag].light : colour.white;
      return (x + y - shimmer) % 8 === 0 ? colour.ice : lighter(shade);
    });
  },
  beacon(brush, { flag }) {
    const reach = 24 + Math.round(2 * Math.sin(brush.time * 5));
    for (const rim of [1, 0]) {
      for (const [x, y] of [
        [-1, -1],
        [1, -1],
        [-1, 1],
        [1, 1],
      ] as const) {
        const shade = rim ? colour.ink : livery[flag].light;
        brush.fill(x * reach - (x > 0 ? 6 : 0) - rim, y * reach - rim, 8 + 2 * rim, 2 + 2 * rim, shade);
        brush.fill(x * reach - rim, y * reach - (y > 0 ? 6 : 0) - rim, 2 + 2 * rim, 8 + 2 * rim, shade);
      }
    }
  },
  commander: (brush, { power }) => brush.sprite(medallion(power)),
};

export const warGlyphs: Art<WarLooks>["glyphs"] = {
  country: writeCountry,
  patch: writePatch,
  building: writeBuilding,
  omen(pen, { flag, radius }) {
    for (const [index, { x, y }] of ringPoints(radius * pen.scale.x, radius * pen.scale.y).entries()) {
      if (index % 3 === 0) pen.label(x, y, "!", inks[flag]);
    }
  },
  shield(pen) {
    const [half, top] = isLarge(pen) ? [7, -3] : [4, -2];
    centred(pen, top, `╭${"─".repeat(2 * half - 1)}╮`, colour.ice);
    for (let row = top + 1; row <= 1; row++) centred(pen, row, `│${" ".repeat(2 * half - 1)}│`, colour.ice);
  },
  beacon(pen, { flag }) {
    const [half, row] = isLarge(pen) ? [6, 2] : [4, 1];
    pen.text(-half - 1, row, "»»", colour.ink, inks[flag]);
    pen.text(half, row, "««", colour.ink, inks[flag]);
  },
  commander: (pen, { power }) => pen.sprite(bust(power)),
};

const here = { x: 0, y: 0 };
const country = { land: ["T.~^^", "==#=:", "T.~WW"], season: "spring", seed: 1 } as const;
type Sample = Thing<WarLooks>;

export const warSamples: Sample[] = [
  { look: "country", ...here, ...country, sites: [] },
  { look: "patch", ...here, ...country },
  { look: "patch", ...here, ...country, season: "winter", ice: "cracking" },
  ...builds.flatMap((build) =>
    sideColours.map((flag): Sample => ({ look: "building", ...here, build, flag, season: "spring" })),
  ),
  { look: "building", ...here, build: "village", flag: "blue", season: "winter", progress: 0.6 },
  { look: "omen", ...here, flag: "red", radius: 60, wait: 0.5 },
  { look: "shield", ...here, flag: "green" },
  { look: "beacon", ...here, flag: "gold" },
  ...commanderNames.map((power): Sample => ({ look: "commander", ...here, power })),
];
