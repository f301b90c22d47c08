import type { Ghosts } from "../../ui.ts";
import type { RescueLooks } from "../art/looks.ts";
import type { RescueKinds } from "../rules/index.ts";
import { heroLook } from "./set.ts";

function roomOf(view: RescueKinds["view"]): string {
  return `${"floor" in view ? view.floor.number : 0} ${view.room.number}`;
}

/** A rival is seen only in the same room, and only walking: a blade that is swung would look as if it hurt. */
export const ghost: Ghosts<RescueKinds, RescueLooks> = {
  figure(rival, own) {
    if (rival.party !== null || own.party !== null || roomOf(rival) !== roomOf(own)) return undefined;
    return { ...heroLook(rival.hero, "well"), swing: null, hidden: false, ambush: false };
  },
};
