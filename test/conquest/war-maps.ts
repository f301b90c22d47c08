import { crowds, MARGIN, whyUnplayable } from "../../src/games/conquest/levels/layout.ts";
import { scenarios, warTuning } from "../../src/games/conquest/levels/war.ts";
import { FIELD } from "../../src/games/conquest/rules/setup.ts";
import { levelFor } from "../../src/games/conquest/rules/war/maps/index.ts";

export function drawnMap(level, seed) {
  return levelFor({ battle: scenarios[level - 1], seed }, warTuning);
}

export function faultsOf(level) {
  const { cities } = level;
  const neutrals = cities.filter(({ owner }) => owner === "neutral");
  const isOnEdge = ({ x, y }) => Math.min(x, FIELD.width - x) < MARGIN.x || Math.min(y, FIELD.height - y) < MARGIN.y;
  return [
    whyUnplayable(level),
    cities.some((city) => cities.some((other) => other !== city && crowds(city, other))) && "cities crowd",
    cities.some(isOnEdge) && "a city is on the edge",
    (cities.length < 10 || cities.length > 20) && `it has ${cities.length} cities`,
    new Set(neutrals.map(({ population }) => population)).size < 2 && "its neutrals are all alike",
  ].filter(Boolean);
}
