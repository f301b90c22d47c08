import { at } from "../../../core/lists.ts";
import { memoised } from "../../../stage/cache.ts";
import { colour, lighter } from "../../../stage/palette.ts";
import { type Sketch, sketches } from "../../../stage/sketch.ts";
import type { HeroKind, TroopKind } from "../rules/kinds.ts";
import type { HeroView } from "../rules/view.ts";
import { buildingArt } from "./buildings.ts";
import { type Condition, healthRamps, legendWith, mapValues, poseRamps, type Ramp, type Structure } from "./looks.ts";
import { troopArt } from "./troops.ts";

/** Everything that stands, at one size. Fighters face right, in three frames: two of walking and one of striking. */
export interface Cast {
  buildings: Record<Condition, Record<Structure, Sketch>>;
  troops: Record<TroopKind, Sketch[]>;
  heroes: Record<HeroKind, Record<HeroView["pose"], Sketch[]>>;
}

/** In sixteen colours lime is yellow, which would speak of damage. */
const roofs: Record<Condition, Ramp> = { ...healthRamps, sound: [lighter(colour.leaf), colour.leaf, colour.green] };

export function village(size: "tiny" | "small" | "large"): Cast["buildings"] {
  return mapValues(roofs, (ramp) => mapValues(buildingArt, (art) => at(sketches(art[size], legendWith(ramp)), 0)));
}

/** Each drawing in every colour that it can take. Only the size that a terminal uses is ever read. */
export function cast(size: "small" | "large", heroes: Record<HeroKind, string>): () => Cast {
  return memoised(() => ({
    buildings: village(size),
    troops: mapValues(troopArt, ({ sketch, ramp }) => sketches(sketch, legendWith(ramp))),
    heroes: mapValues(heroes, (text) => mapValues(poseRamps, (ramp) => sketches(text, legendWith(ramp)))),
  }));
}
