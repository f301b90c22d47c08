import { customLevel } from "../../src/games/conquest/game.ts";
import { LAND } from "../../src/games/conquest/rules/land.ts";

const city = (x, y, owner, population, more) => ({ x, y, owner, kind: "standard", population, ...more });

/** From the left, so that their keys are A, B, C and so on. */
export const cities = {
  home: city(112, 412, "player", 90, { kind: "fast" }),
  second: city(162, 112, "player", 30),
  ally: city(287, 262, "green", 5),
  foe: city(612, 412, "enemy", 5),
  town: city(862, 112, "neutral", 50),
};

/** A river runs down the middle, with one bridge near the top. */
const land = Array.from(
  { length: LAND.rows },
  (_, row) => `${".".repeat(18)}${row === 4 ? "#" : "~"}${".".repeat(21)}`,
);

/** A request for a battle that is small enough to be checked city by city. */
export function smallWar(changes = {}) {
  const teams = [["player", "green"]];
  const level = { name: "Ford", season: "spring", neutralsGrow: false, cities: Object.values(cities), land, teams };
  return { custom: customLevel({ level: { ...level, ...changes }, notices: [] }), difficulty: "easy", seed: 1 };
}
