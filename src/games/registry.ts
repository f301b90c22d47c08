// Every game, under its name. Nothing else outside a game's folder knows that name.

export { conquestEntry as conquest } from "./conquest/index.ts";
export { invadersEntry as invaders } from "./invaders/index.ts";
export { raidEntry as raid } from "./raid/index.ts";
export { rescueEntry as rescue } from "./rescue/index.ts";
