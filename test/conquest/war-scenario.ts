import { Match } from "../../src/core/match.ts";
import { check } from "../../src/core/schema.ts";
import { warSetup } from "../../src/games/conquest/levels/war.ts";
import { rules } from "../../src/games/conquest/rules/index.ts";
import { sideCount } from "../../src/games/conquest/rules/war/setup.ts";

/** A city on the middle of a tile. It does not grow unless told to. */
const site =
  (owner) =>
  (column, row, population, more = {}) => {
    return { x: 25 * column + 12.5, y: 25 * row + 12.5, owner, kind: "standard", population, growth: 0, ...more };
  };

export const [blue, red, green, gold, grey] = ["player", "enemy", "green", "gold", "neutral"].map(site);

/** Land with a letter for each column and row; open ground wherever `letterAt` gives none. */
export function landOf(letterAt) {
  const letters = (row) => Array.from({ length: 40 }, (_, column) => letterAt(column, row) || ".");
  return Array.from({ length: 20 }, (_, row) => letters(row).join(""));
}

/** A battle that has begun, under a clear sky. Unless `players` says otherwise, every side is a seat and sits still. */
export function war(
  cities,
  { commander = "storm", players, difficulty = "hard", tuning, chosen = true, ...more } = {},
) {
  const level = { name: "Test", season: "spring", neutralsGrow: false, cities, ...more };
  const setup = warSetup([level], difficulty, players ?? sideCount(level));
  const weather = { ...setup.tuning.weather, interval: 3600 };
  const calm = { ...setup, tuning: { ...setup.tuning, weather }, war: { ...setup.war, ...tuning } };
  const match = new Match(rules, check(rules.setupSchema, calm), 1);
  match.events = [];
  match.listen((event) => match.events.push(event));
  if (!chosen) return match;
  match.step(Array.from({ length: match.seats }, (_, seat) => ({ type: "choose", option: commander, seat })));
  while (match.state.phase === "briefing") match.step();
  return match;
}

/** Gives the commands, which have to be obeyed, and plays on. Returns the view. */
export function playOn(match, seconds, ...commands) {
  const refusals = match.step(commands);
  if (refusals.length > 0) throw new Error(refusals.join(" "));
  for (let tick = 1; tick < seconds * 20 && !match.result; tick++) match.step();
  return match.view;
}

export function eventsOf(match, type) {
  return match.events.filter((event) => event.type === type);
}

export function send(from, to, percent = 100, seat = 0) {
  return { type: "send", from: [from].flat(), to, percent, seat };
}
