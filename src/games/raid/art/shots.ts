import type { Sound } from "../../../stage/audio.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { BuildingKind, HeroKind, TroopKind } from "../rules/kinds.ts";
import type { Missile } from "./looks.ts";
import { sounds } from "./sounds.ts";

/** All that is seen and heard of one source's shots. */
interface ShotArt {
  /** Of its line of aim, of its missile in a terminal, and of the letters on its plate there. */
  colour: Colour;
  /** Null for a blow, a beam or a trap, of which nothing is seen to fly. */
  missile: Missile | null;
  /** In tiles: how high it rises on its way, and how high it starts. */
  arc?: number;
  muzzle?: number;
  sound: Sound;
  landing: "nothing" | "sparks" | "flare" | "boom" | "frost";
  /** The colour of the ground where it will land. */
  omen?: Colour;
}

const blow: ShotArt = { colour: colour.salmon, missile: null, sound: sounds.swish, landing: "sparks" };
const explosion: ShotArt = { ...blow, landing: "boom", omen: colour.red };

// biome-ignore format: a row to a source
const shotArt: Partial<Record<BuildingKind | HeroKind | TroopKind, ShotArt>> = {
  cannon: { colour: colour.white, missile: "ball", arc: 0.3, sound: sounds.cannon, landing: "sparks" },
  wizard: { colour: colour.orange, missile: "fireball", arc: 0.3, muzzle: 1.1, sound: sounds.fireball, landing: "flare" },
  mortar: { ...explosion, missile: "shell", arc: 5, sound: sounds.mortar },
  airDefence: { colour: colour.ice, missile: "rocket", arc: 1, sound: sounds.fireball, landing: "sparks" },
  archerTower: { colour: colour.lime, missile: "bolt", arc: 0.6, muzzle: 1, sound: sounds.twang, landing: "nothing" },
  beam: { colour: colour.pink, missile: null, muzzle: 0.9, sound: sounds.hum, landing: "nothing" },
  hiddenTower: { colour: colour.aqua, missile: null, muzzle: 1, sound: sounds.zap, landing: "sparks" },
  storehouse: { ...explosion, colour: colour.gold },
  wardstone: { ...blow, colour: colour.magenta },
  guard: blow,
  guardhouse: blow,
  bomb: explosion,
  mine: explosion,
  spring: { ...blow, landing: "flare", omen: colour.red },
  king: { colour: colour.ice, missile: "axe", arc: 0.5, sound: sounds.axe, landing: "frost", omen: colour.sky },
  queen: { colour: colour.ice, missile: "eagle", arc: 2.5, sound: sounds.eagle, landing: "frost", omen: colour.sky },
  breaker: explosion,
  balloon: explosion,
  mage: { ...blow, colour: colour.sky, landing: "flare" },
};

/** A setup may arm any building. */
const plainShot: ShotArt = {
  colour: colour.cream,
  missile: "ball",
  arc: 0.3,
  sound: sounds.fireball,
  landing: "sparks",
};

export function shotArtOf(source: BuildingKind | HeroKind | TroopKind): ShotArt {
  return shotArt[source] ?? plainShot;
}
