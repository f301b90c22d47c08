import { species } from "../../levels/onslaught/species.ts";
import type { Blow } from "./state.ts";

/** What ended the game, as a sentence. */
export function causeOf({ by, how }: Blow): string {
  if (how === "landing") return "The aliens have landed.";
  if (!by) return "A meteor took your last ship.";
  const { title } = species[by];
  const named = title.startsWith("The ") ? title : `${/^[AEIOU]/.test(title) ? "An" : "A"} ${title.toLowerCase()}`;
  return how === "dive" ? `${named} came down on your last ship.` : `${named}'s ${how} took your last ship.`;
}
