import { at } from "../../../core/lists.ts";
import { dyed } from "../../../stage/dye.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { Art } from "../../../stage/scene.ts";
import type { Wardrobe } from "../../ui.ts";
import { art } from "./index.ts";
import { poseRamps, type RaidLooks, type Ramp } from "./looks.ts";

/** Only the robes of a hero at rest: a blow and a special attack keep the colours that tell of them. */
function robes(ramp: Ramp): Art<RaidLooks> {
  const swaps = poseRamps.rest.map((shade, index): [Colour, Colour] => [shade, at(ramp, index)]);
  return {
    ...art,
    sprites: { ...art.sprites, hero: dyed(art.sprites.hero, swaps) },
    glyphs: { ...art.glyphs, hero: dyed(art.glyphs.hero, swaps) },
  };
}

const king = { look: "hero", kind: "king", pose: "rest", x: 0, y: 0, width: 1, height: 1, health: 1 } as const;

export const wardrobe: Wardrobe<RaidLooks> = {
  wearer: "the King and Queen",
  model: { ...king, heading: { x: 1, y: 0 }, walking: false, raging: false, flinching: false },
  outfits: {
    warlord: robes([colour.silver, colour.steel, colour.slate]),
    bodyguard: robes([colour.aqua, colour.teal, colour.pine]),
    conqueror: robes([colour.cream, colour.gold, colour.rust]),
  },
};
