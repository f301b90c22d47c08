import { conquest } from "../../src/games/conquest/game.ts";

/** Every official map, as a choice that plays it alone. */
export const officialMaps = conquest.modes.flatMap(({ name: mode, levels }) =>
  levels.length > 0 ? levels.map((title, index) => ({ title, mode, level: index + 1 })) : [{ title: mode, mode }],
);
