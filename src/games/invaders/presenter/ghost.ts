import type { Ghosts } from "../../ui.ts";
import type { InvadersLooks } from "../art/looks.ts";
import { SHIP } from "../rules/field.ts";
import type { InvadersKinds } from "../rules/index.ts";

/** Every wave has the same floor, so a rival's ship is always on it. */
export const ghost: Ghosts<InvadersKinds, InvadersLooks> = {
  figure({ mode, ship: { x } }) {
    const ship = { x, y: SHIP.y, lean: 0, shielded: false, safe: false };
    return mode === "onslaught" ? { look: "fighter", ...ship, seat: 0, chain: null } : { look: "ship", ...ship };
  },
};
