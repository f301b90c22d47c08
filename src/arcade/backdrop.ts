import { hashText } from "../core/hash.ts";
import { at } from "../core/lists.ts";
import { Effects } from "../stage/effects.ts";
import { colour } from "../stage/palette.ts";
import type { Playfield } from "../stage/playfield.ts";
import type { Art, Scene } from "../stage/scene.ts";
import type { Brush, Pen } from "../stage/surface.ts";

const neon = [colour.magenta, colour.sky, colour.gold, colour.aqua];

/** A dark hall, whose tiled floor runs away to a strip of neon. */
function paintHall(brush: Brush): void {
  const { x: left, y: top, width, height } = brush.visible;
  const horizon = Math.round(height * 0.68);
  brush.recolour(brush.visible, (_, worldX, worldY) => {
    const [x, y] = [worldX - left, worldY - top];
    const dither = ((x + y) % 2) * 0.04 + (y % 2) * 0.02;
    if (y < horizon) {
      const glow = y / horizon + dither;
      return glow > 0.92 ? colour.plum : glow > 0.5 ? colour.night : colour.ink;
    }
    if (y === horizon) return colour.magenta;
    const depth = 60 / (y - horizon + 14);
    const tile = Math.floor(((x - width / 2) * depth) / 44) + Math.floor(depth * 2.2);
    return tile % 2 === 0 ? colour.dusk : colour.night;
  });
  for (let star = 0; star < width / 5; star++) {
    const place = hashText(`${star} star`) >>> 0;
    const shade = star % 6 === 0 ? at(neon, (star / 6) % neon.length) : colour.slate;
    brush.dot(left + (place % width), top + ((place >>> 12) % Math.round(horizon * 0.8 + 1)), shade);
  }
}

function writeHall(pen: Pen): void {
  pen.moveTo(0, 0);
  for (let star = 0; star < (pen.width * pen.height) / 110; star++) {
    const place = hashText(`${star} star`) >>> 0;
    pen.label(place % pen.width, (place >>> 12) % pen.height, "·", star % 3 === 0 ? colour.slate : colour.dusk);
  }
}

const scene: Scene = { width: 240, height: 160, ground: { look: "hall", x: 0, y: 0 }, things: [] };

const art: Art = {
  sprites: { hall: paintHall },
  glyphs: { hall: writeHall },
  density: () => 1,
  zoom: () => ({ x: 1, y: 1 }),
  samples: [],
  sampleScene: scene,
};

/** What the menu stands in. */
export const backdrop: Playfield = {
  scene,
  art,
  effects: new Effects(),
};
