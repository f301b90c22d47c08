import type { Point } from "../../../../core/maths.ts";
import type { Landscape } from "../../rules/setup.ts";
import type { CityView } from "../../rules/view.ts";
import type { Commander } from "../../rules/war/rows.ts";
import type { Flag, Holder } from "../flags.ts";

/** A town's three levels, and the rest that a city can be. */
export const builds = ["village", "town", "capital", "tower", "forge", "hill"] as const;
export type Build = (typeof builds)[number];

/** Rows of land in the letters of `rules/land.ts`. Without `ice`, rivers run. */
export interface Country {
  land: readonly string[];
  season: Landscape;
  seed: number;
  ice?: "firm" | "cracking";
}

export type WarLooks = {
  /** A whole field. Its small scenery keeps clear of the `sites`. */
  country: Country & { sites: Point[] };
  /** A few tiles, centred, for the field guide. */
  patch: Country;
  /** `progress` runs from 0 to 1 while something is being built there. */
  building: { build: Build; flag: Holder; season: Landscape; progress?: number; struck?: boolean; chosen?: boolean };
  /** Where a power is about to act, closing in as `wait` falls from 1 to 0. */
  omen: { flag: Flag; radius: number; wait: number };
  shield: { flag: Flag };
  /** Over a city that a side has marked for its ally. */
  beacon: { flag: Flag };
  commander: { power: Commander };
};

export function buildOf({ building = "town", level = 1 }: Partial<Pick<CityView, "building" | "level">>): Build {
  return building === "town" ? (builds[level - 1] ?? "capital") : building;
}
