import type { HeroKind } from "../rules/kinds.ts";
import type { HeroView } from "../rules/view.ts";

// For terminals in which mosaics would say too little: those with no colour or only ASCII, and the overview.

/** A crown over an initial, between brackets that show the pose without colour. */
export function letteredHero(kind: HeroKind, pose: HeroView["pose"], columns: number): [crown: string, body: string] {
  const [left = "", right = ""] = { rest: "[]", attack: "<>", special: "**" }[pose];
  const initials = (kind === "king" ? "K" : "Q").repeat(Math.max(1, columns - 2));
  return [`\\${"V".repeat(initials.length)}/`, left + initials + right];
}
