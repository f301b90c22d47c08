// Every game, under its name. Outside a game's folder, only this file, listings.ts and encodings.ts know that name.

export { conquestEntry as conquest } from "./conquest/index.ts";
export { invadersEntry as invaders } from "./invaders/index.ts";
export { raidEntry as raid } from "./raid/index.ts";
export { rescueEntry as rescue } from "./rescue/index.ts";
