import type { HeroKind, TroopKind } from "../rules/kinds.ts";
import type { HeroView } from "../rules/view.ts";
import type { Structure } from "./looks.ts";

// For terminals in which mosaics would say too little: those with no colour or only ASCII, and the overview.

/** At two columns and one row to a tile, from the footprint's top left. */
export const letteredBuildings: Record<Structure, string[]> = {
  hall: ["/^^^^^^\\", "| HALL |", "|__/\\__|"],
  cannon: ["C==>"],
  wizard: ["\\W*/", "|__|"],
  mortar: ["\\MM/", "o--o"],
  airDefence: ["^AA^", "/--\\"],
  hut: ["/\\"],
};

/** At one column and half a row to a tile. */
export const tinyBuildings: Record<Structure, string[]> = {
  hall: ["/^^\\", "HALL"],
  cannon: ["C="],
  wizard: ["W*"],
  mortar: ["M^"],
  airDefence: ["A^"],
  hut: ["^"],
};

/** Walking, then striking. */
export const letteredTroops: Record<TroopKind, [string, string]> = {
  barbarian: ["b/", "b-"],
  archer: ["a)", "a>"],
  balloon: ["()", "(!"],
  giant: ["G|", "G="],
  breaker: ["w*", "w*"],
};

export const tinyTroops: Record<TroopKind, string> = {
  barbarian: "b",
  archer: "a",
  balloon: "O",
  giant: "G",
  breaker: "w",
};

/** A crown over an initial, between brackets that show the pose without colour. */
export function letteredHero(kind: HeroKind, pose: HeroView["pose"], columns: number): [crown: string, body: string] {
  const [left = "", right = ""] = { rest: "[]", attack: "<>", special: "**" }[pose];
  const initials = (kind === "king" ? "K" : "Q").repeat(Math.max(1, columns - 2));
  return [`\\${"V".repeat(initials.length)}/`, left + initials + right];
}
