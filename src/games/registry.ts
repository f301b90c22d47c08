import { conquestEntry } from "./conquest/index.ts";
import { invadersEntry } from "./invaders/index.ts";
import { raidEntry } from "./raid/index.ts";
import { rescueEntry } from "./rescue/index.ts";

/** Every game, in the menu's order. Nothing else outside a game's folder knows its name. */
export const registry = {
  invaders: invadersEntry,
  raid: raidEntry,
  conquest: conquestEntry,
  rescue: rescueEntry,
};
