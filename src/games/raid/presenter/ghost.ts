import type { Ghosts } from "../../ui.ts";
import type { RaidLooks } from "../art/looks.ts";
import type { RaidKinds } from "../rules/index.ts";
import { heroThing } from "./cast.ts";

/** A rival's hero is seen only in the same village, which on an expedition depends on the road that each has taken. */
export const ghost: Ghosts<RaidKinds, RaidLooks> = {
  // It walks where buildings have fallen in its own game.
  overAll: true,
  figure(rival, own) {
    const { hero, level, title } = rival;
    if (!hero || hero.health === 0 || level !== own.level || title !== own.title) return undefined;
    return heroThing(rival, { ...hero, health: hero.maxHealth, pose: "rest", raging: false }, () => false);
  },
};
