import { Match } from "../../src/core/match.ts";
import { tuning } from "../../src/games/conquest/levels/tuning.ts";
import { rules } from "../../src/games/conquest/rules/index.ts";

const site =
  (owner) =>
  (x, y, population, more = {}) => ({ x, y, owner, kind: "standard", population, growth: 0, ...more });

/** Cities that do not grow unless told to. */
export const [blue, red, grey] = ["player", "enemy", "neutral"].map(site);

/** No weather, no city fire and a sleeping enemy: a scenario turns on only what it is about. */
const still = {
  ...tuning,
  fire: { ...tuning.fire, range: 0 },
  weather: { ...tuning.weather, interval: 3600 },
  thinking: { easy: 3600, medium: 3600, hard: 3600 },
};

export function level(cities, more = {}) {
  return { name: "Test", season: "spring", neutralsGrow: true, cities, ...more };
}

export function battle(cities, changes = {}, { seed = 1, difficulty = "medium", levels = [level(cities)] } = {}) {
  return new Match(rules, { levels, difficulty, tuning: { ...still, ...changes } }, seed);
}

export function send(from, to, percent = 100) {
  return { type: "send", from: [from].flat(), to, percent };
}

/** Puts a troop in the field, bound for a city's id or parked. */
export function enlist(match, owner, x, y, { kind = "standard", to = null } = {}) {
  const { state } = match;
  const { health } = state.tuning.troops[kind];
  state.troops.push({
    id: state.nextId++,
    x,
    y,
    owner,
    kind,
    health,
    to,
    goalX: x,
    goalY: y,
    slowed: false,
    spared: [],
    unhashed: { from: 0, army: 0 },
  });
}

/** Starts a storm that crosses from left to right. */
export function blow(match, kind, x, y) {
  match.state.storms.push({ id: match.state.nextId++, x, y, kind, goalX: 1040, goalY: y });
}
