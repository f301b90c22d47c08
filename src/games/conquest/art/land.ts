import { range } from "../../../core/lists.ts";
import { clamp } from "../../../core/maths.ts";
import { dither, noise } from "../../../pixels/texture.ts";
import { project, unproject } from "../../../stage/camera.ts";
import { colour, darker, lighter } from "../../../stage/palette.ts";
import { cycle } from "../../../stage/sprite.ts";
import { type Brush, ringPoints, type Surface } from "../../../stage/surface.ts";
import { ORBIT_RADII } from "../levels/official.ts";
import { ORBIT_STRETCH } from "../rules/cities.ts";
import { CENTRE, FIELD } from "../rules/setup.ts";
import type { ConquestLooks } from "./looks.ts";
import { type Scenery, sceneries } from "./scenery.ts";
import { along, type Feature, features, height, inSight, offshore, roads } from "./terrain.ts";

type Land = ConquestLooks["land"];

/** Pixels beyond the field. The land there fades away, so that on a tall screen it does not outshine the battle. */
const DUSK = { from: 20, over: 220 };

/** The shade for a height from 0 to 1. */
export function band<T>(shades: readonly T[], level: number): T {
  return cycle(shades, clamp((level - 0.5) * 1.7 + 0.5, 0, 0.99) * shades.length);
}

/** A checkerboard's nudge, which feathers the edges between shades. */
export function feather(x: number, y: number): number {
  return ((x + y) & 1) * 0.025;
}

function drawPond(brush: Brush, x: number, y: number, { whim }: Feature, { water }: Scenery): void {
  for (const [depth, shade] of water.entries()) {
    brush.disc(x - 4, y + (depth ? 1 : 0), 18 - 2 * depth * depth + depth, 10 - 1.5 * depth * depth + depth / 2, shade);
    brush.disc(x + 9, y + 10 * whim - 4, 12 - 1.5 * depth * depth, 7 - depth * depth, shade);
  }
  for (const glint of range(4)) brush.fill(x - 14 + 7 * glint, y - 3 + 7 * noise(glint, 9), 3, 1, colour.white);
}

function drawField(brush: Brush, x: number, y: number, { whim }: Feature, { crop }: Scenery): void {
  const box = { x: Math.floor(x) - 19, y: Math.floor(y) - 11, width: 38, height: 22 };
  brush.recolour(box, (_, across, down) => {
    const furrow = (whim < 0.5 ? down : across) % 3 === 0;
    return furrow && noise(across, down) < 0.8 ? crop[1] : crop[0];
  });
  for (const rail of [box.y - 2, box.y + box.height - 1]) {
    brush.fill(box.x, rail, box.width, 1, colour.tan);
    for (const post of range(7)) brush.fill(box.x + 6 * post, rail - 1, 1, 4, colour.brown);
  }
}

function drawCountry(brush: Brush, land: Land, scenery: Scenery): void {
  const { soil, water, road, flowers } = scenery;
  brush.recolour(brush.visible, (_, x, y) => {
    const spot = unproject(brush, { x, y });
    const out = offshore(land, spot.x, spot.y);
    if (out > 0) return out < 2 || noise(x >> 2, y) > 0.97 ? colour.white : out < 14 ? water[1] : water[2];
    return out > -9 ? water[0] : band(soil, height(land, spot.x, spot.y) + feather(x, y));
  });

  const { x: left, y: top, width, height: tall } = brush.visible;
  for (const index of range(Math.floor((width * tall) / 260))) {
    const [x, y] = [left + noise(index, 1, land.seed) * width, top + noise(index, 2, land.seed) * tall];
    const spot = unproject(brush, { x, y });
    if (offshore(land, spot.x, spot.y) > -12) continue;
    if (index % 3 === 0) brush.fill(x, y, land.season === "autumn" ? 2 : 1, 1, cycle(flowers, index / 3));
    else if (index % 3 === 1) for (const blade of [-1, 0, 1]) brush.dot(x + blade, y - Math.abs(blade), scenery.tuft);
  }

  const stones = roads(land)
    .flatMap((each) => along(each, 2))
    .map((stone) => project(brush, stone));
  const sites = land.sites.map((site) => project(brush, site));
  for (const { x, y } of stones) brush.fill(x - 1, y + 5, 3, 3, road[1]);
  for (const { x, y } of sites) brush.disc(x, y + 8, 25, 11, road[1]);
  for (const { x, y } of stones) brush.fill(x - 1, y + 5, 3, 2, road[0]);
  for (const { x, y } of sites) brush.disc(x, y + 7, 24, 10, road[0]);

  const isFlat = ({ type }: Feature): number => Number(type === "pond" || type === "field");
  const placed = features(land, inSight(brush)).map((feature) => ({ ...feature, ...project(brush, feature) }));
  for (const feature of placed.sort((a, b) => isFlat(b) - isFlat(a) || a.y - b.y)) {
    const { x, y } = feature;
    if (feature.type === "pond") drawPond(brush, x, y, feature, scenery);
    else if (feature.type === "field") drawField(brush, x, y, feature, scenery);
    else {
      const images = feature.type === "tree" ? scenery.trees : scenery.props;
      const image = cycle(images, feature.whim * images.length);
      brush.shadow(x + 2, y - 1, image.width / 2, 2);
      brush.sprite(image, x, y - (image.height >> 1));
    }
  }
}

export function drawOrbits(surface: Surface, spacing: number, mark: (x: number, y: number) => void): void {
  const centre = project(surface, CENTRE);
  for (const radius of ORBIT_RADII) {
    const reach = project(surface, { x: radius * ORBIT_STRETCH, y: radius });
    for (const [index, { x, y }] of ringPoints(reach.x, Math.abs(reach.y)).entries()) {
      if (index % spacing === 0) mark(centre.x + x, centre.y + y);
    }
  }
}

/** The moon sleeps, and wears the middle castle as a hat. */
function drawMoon(brush: Brush, x: number, y: number): void {
  brush.recolour({ x: x - 60, y: y - 60, width: 120, height: 120 }, (shade, across, down) => {
    const away = Math.hypot(across - x, down - y) + 160 * feather(across, down);
    return away < 52 ? lighter(shade) : shade;
  });
  brush.disc(x, y, 38, 38, colour.tan);
  brush.disc(x - 1, y - 1, 37, 37, colour.sand);
  brush.disc(x - 3, y - 3, 34, 34, colour.cream);
  for (const side of [-1, 1]) {
    brush.disc(x + 24 * side, y + 17, 5, 3, colour.salmon);
    brush.disc(x + 16 * side, y + 9, 6, 4, colour.brown);
    brush.disc(x + 16 * side, y + 7, 7, 4, colour.cream);
    brush.disc(x + 27 * side - 2, y - 10 + 4 * side, 3, 3, colour.sand);
  }
  brush.disc(x, y + 22, 9, 6, colour.brown);
  brush.disc(x, y + 19, 11, 6, colour.cream);
}

function drawNight(brush: Brush, land: Land): void {
  const { x: scale } = brush.scale;
  const haze = [colour.ink, colour.night, colour.night, darker(colour.plum), colour.plum];
  brush.recolour(brush.visible, (_, x, y) => {
    const star = noise(x, y, 3);
    if (star > 0.9955) return star > 0.9988 ? colour.white : colour.steel;
    return band(haze, height(land, x / scale, y / scale) + 2 * feather(x, y));
  });
  for (const star of range(26)) {
    const { x, y } = project(brush, { x: noise(star, 1) * FIELD.width, y: noise(star, 2) * FIELD.height });
    const shade = cycle([colour.cream, colour.ice, colour.pink], star);
    brush.fill(x - 2, y, 5, 1, darker(shade));
    brush.fill(x, y - 2, 1, 5, darker(shade));
    brush.dot(x, y, colour.white);
  }
  drawOrbits(brush, 6, (x, y) => brush.dot(x, y + 8, colour.tan));
  const centre = project(brush, CENTRE);
  drawMoon(brush, centre.x, centre.y + 21);
}

export function drawLand(brush: Brush, land: Land): void {
  if (land.season === "night") {
    drawNight(brush, land);
    return;
  }
  drawCountry(brush, land, sceneries[land.season]);
  fadeBeyond(brush);
}

export function fadeBeyond(brush: Brush): void {
  const corner = project(brush, { x: FIELD.width, y: FIELD.height });
  const [top, right, bottom] = [Math.min(0, corner.y), corner.x, Math.max(0, corner.y)];
  brush.recolour(brush.visible, (shade, x, y) => {
    const beyond = Math.max(-x, top - y, x + 1 - right, y + 1 - bottom);
    if (beyond <= 0) return shade;
    return dither([darker(shade), darker(darker(shade)), colour.night], (beyond - DUSK.from) / DUSK.over, x, y);
  });
}
