import { mapValues } from "../art/looks.ts";
import { type BoonName, boonRows } from "../rules/expedition/boons.ts";
import {
  type BuildingKind,
  buildingRows,
  type HeroKind,
  heroRows,
  type SpellKind,
  spellRows,
  type TroopKind,
  troopRows,
  type Words,
} from "../rules/kinds.ts";

type Named = BuildingKind | TroopKind | HeroKind | SpellKind | BoonName;

export const words: Readonly<Record<Named, Words>> = {
  ...buildingRows,
  ...troopRows,
  ...heroRows,
  ...spellRows,
  ...boonRows,
};
export const names = mapValues(words, ({ title }) => title);

export const specials = {
  king: { name: "Axe", emblem: "axe" },
  queen: { name: "Eagle", emblem: "eagle" },
} as const satisfies Record<HeroKind, object>;

export function percent(share: number): string {
  return `${Math.floor(100 * share)}%`;
}
