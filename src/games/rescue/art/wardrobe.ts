import type { Art } from "../../../stage/scene.ts";
import type { Wardrobe } from "../../ui.ts";
import type { Hat } from "./figures/hats.ts";
import { art } from "./index.ts";
import type { RescueLooks } from "./looks.ts";

/** One that is still in its cage has none. */
function hatted(hat: Hat): Art<RescueLooks> {
  const wearing =
    <S, T extends { pose: string }>(draw: (surface: S, puppy: T) => void) =>
    (surface: S, puppy: T): void =>
      draw(surface, puppy.pose === "caged" ? puppy : { ...puppy, hat });
  const { sprites, glyphs } = art;
  return {
    ...art,
    sprites: { ...sprites, puppy: wearing(sprites.puppy), pup: wearing(sprites.pup) },
    glyphs: { ...glyphs, puppy: wearing(glyphs.puppy), pup: wearing(glyphs.pup) },
  };
}

export const wardrobe: Wardrobe<RescueLooks> = {
  wearer: "the puppies",
  model: { look: "pup", x: 0, y: 0, breed: "retriever", pose: "stand", facing: "right" },
  outfits: { homecoming: hatted("party"), flawless: hatted("wizard"), dawn: hatted("crown") },
};
