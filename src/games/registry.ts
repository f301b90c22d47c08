import { invadersEntry } from "./invaders/index.ts";

/** Every game, in the menu's order. Nothing else outside a game's folder knows its name. */
export const registry = {
  invaders: invadersEntry,
};
