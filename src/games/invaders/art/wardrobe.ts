import { dyed } from "../../../stage/dye.ts";
import { type Colour, colour, lighter } from "../../../stage/palette.ts";
import type { Art, Thing } from "../../../stage/scene.ts";
import type { Surface } from "../../../stage/surface.ts";
import type { Wardrobe } from "../../ui.ts";
import { art } from "./index.ts";
import type { InvadersLooks } from "./looks.ts";

type Swaps = [from: Colour, to: Colour][];
type Drawing<S> = (surface: S, fighter: Thing<InvadersLooks, "fighter">) => void;

/** The second ship keeps its own paint, so that the two are never alike. */
function firstOnly<S extends Surface>(plain: Drawing<S>, swaps: Swaps): Drawing<S> {
  const painted = dyed(plain, swaps);
  return (surface, fighter) => (fighter.seat === 0 ? painted : plain)(surface, fighter);
}

/** No hull is pink, which hurts, or orange, which is the second ship's, or of a chain's colour, which the cockpit shows. */
function hull(light: Colour, middle: Colour, dark: Colour): Art<InvadersLooks> {
  const { white, silver, steel, sky, blue } = colour;
  const { sprites, glyphs } = art;
  // biome-ignore format: a table
  const swaps: Record<"classic" | "pixels" | "cells", Swaps> = {
    classic: [[sky, light], [blue, middle]],
    pixels: [[white, light], [silver, middle], [steel, dark]],
    cells: [[white, light]],
  };
  return {
    ...art,
    sprites: { ...sprites, ship: dyed(sprites.ship, swaps.classic), fighter: firstOnly(sprites.fighter, swaps.pixels) },
    glyphs: { ...glyphs, ship: dyed(glyphs.ship, swaps.classic), fighter: firstOnly(glyphs.fighter, swaps.cells) },
  };
}

export const wardrobe: Wardrobe<InvadersLooks> = {
  wearer: "your ship",
  model: { look: "fighter", x: 0, y: 0, seat: 0 },
  outfits: {
    earthguard: hull(lighter(colour.olive), colour.olive, colour.green),
    duellist: hull(colour.aqua, colour.teal, colour.navy),
    starfall: hull(lighter(colour.violet), colour.violet, colour.plum),
  },
};
