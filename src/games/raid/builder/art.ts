import { noise } from "../../../pixels/texture.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { Art, Thing } from "../../../stage/scene.ts";
import type { Surface } from "../../../stage/surface.ts";
import { withLooks } from "../../editor/tiles/markers.ts";
import { art } from "../art/index.ts";
import type { RaidLooks } from "../art/looks.ts";
import type { Terrain } from "../rules/map.ts";

/** A `swatch` is the portrait of a kind of ground. */
type BuilderLooks = { swatch: { terrain: Terrain } };
export type BuilderThing = Thing<RaidLooks & BuilderLooks>;

/** Each has a colour, and a second wherever its pattern holds. */
const swatches: Record<Terrain, [Colour, Colour, (x: number, y: number) => boolean]> = {
  grass: [colour.leaf, colour.green, (x, y) => noise(x, y) < 0.1],
  street: [colour.sand, colour.tan, (x, y) => noise(x >> 1, y) < 0.15],
  field: [colour.brown, colour.lime, (x, y) => y % 4 < 2 && (x + (y >> 2)) % 3 > 0],
  bridge: [colour.tan, colour.bark, (x, y) => x % 4 === 3 || y % 11 === 1],
  water: [colour.blue, colour.ice, (x, y) => y % 4 === 2 && (x + y) % 8 < 3],
  cliff: [colour.stone, colour.ash, (x, y) => y > 6 + 4 * noise(x >> 1, 0) || noise(x, y) < 0.06],
};
const SWATCH = { width: 18, height: 14 };

function swatch(surface: Surface, { terrain }: BuilderLooks["swatch"]): void {
  const [plain, figured, isFigured] = swatches[terrain];
  const { width, height } = SWATCH;
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) surface.dot(x - width / 2, y - height / 2, isFigured(x, y) ? figured : plain);
}

export const builderArt: Art = withLooks<RaidLooks, BuilderLooks>(
  // A terminal is to fit the span too, or it could not zoom in.
  { ...art, zoom: (scene, room) => art.zoom({ ...scene, ...scene.span }, room) },
  { sprites: { swatch }, glyphs: { swatch } },
);
