import { conquest } from "../../src/games/conquest/game.ts";

/** Every official map that has no land, as a choice that plays it alone. */
export const officialMaps = conquest.modes
  .filter(({ deep }) => !deep)
  .flatMap(({ name: mode, levels }) =>
    levels.length > 0 ? levels.map((title, index) => ({ title, mode, level: index + 1 })) : [{ title: mode, mode }],
  );
