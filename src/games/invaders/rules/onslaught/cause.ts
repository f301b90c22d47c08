import { species } from "../../levels/onslaught/species.ts";
import type { State } from "./state.ts";

/** What ended the game, as a sentence, if it is lost. */
export function causeOfLoss({ result, lastBlow }: State): string | undefined {
  if (result !== "lost" || !lastBlow) return undefined;
  const { by, how } = lastBlow;
  if (how === "landing") return "The aliens have landed.";
  if (!by) return "A meteor took your last ship.";
  const { title } = species[by];
  const named = title.startsWith("The ") ? title : `${/^[AEIOU]/.test(title) ? "An" : "A"} ${title.toLowerCase()}`;
  return how === "dive" ? `${named} came down on your last ship.` : `${named}'s ${how} took your last ship.`;
}
