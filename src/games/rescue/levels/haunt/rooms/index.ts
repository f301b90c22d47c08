import { cellar } from "./cellar.ts";
import { house } from "./house.ts";
import { shared } from "./shared.ts";
import { tower } from "./tower.ts";

/**
 * House files, in the letters of `legend` in `rules/haunt/house.ts`. The seed mirrors a room, cuts its doors, and puts
 * brawlers on its 1s, shooters on its 2s and tricksters on its 3s. The tile inside the middle of each wall stays bare.
 */
export const templates = [cellar, house, tower, shared];
