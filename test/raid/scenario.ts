import { copy } from "../../src/core/json.ts";
import { Match } from "../../src/core/match.ts";
import { check } from "../../src/core/schema.ts";
import { raid } from "../../src/games/raid/game.ts";
import { drawMap, plot } from "../../src/games/raid/levels/draw.ts";
import { wait } from "../support/play.ts";

export { wait };

export function official(mode, level?, seed = 1) {
  return new Match(raid.rules, raid.setup({ mode, level }, seed), seed);
}

/**
 * A village of one's own under a mode's real tuning. `buildings` is an ASCII map, or a list of [kind, x, y] to which a
 * far-off hut is added, so that the battle outlasts the scenario.
 */
export function scenario(mode, buildings, village = {}) {
  const setup = copy(raid.setup({ mode, level: 1 }, 1));
  const map =
    typeof buildings[0] === "string"
      ? buildings
      : drawMap(
          { width: 90, height: 60 },
          [...buildings, ["hut", 89, 59]].map(([kind, x, y]) => plot(setup.tuning, kind, x, y)),
        );
  const gates = mode === "siege" ? [] : [{ x: 0, y: 0 }];
  Object.assign(setup.villages[0], { map, gates, heroes: [], ...village });
  return new Match(raid.rules, check(raid.rules.setupSchema, setup), 1);
}

/** A scenario with a hero standing at (x, y). */
export function withHeroAt(mode, hero, x, y, buildings, village = {}) {
  return scenario(mode, buildings, { heroes: [hero], heroStart: { x, y }, ...village });
}

/** A scenario in which troops, given as [kind, x, y], have entered and had one tick. */
export function withTroops(mode, troops, buildings, village = {}) {
  const places = [...new Set(troops.map(([, x, y]) => `${x},${y}`))].map((text) => text.split(",").map(Number));
  const gates = mode === "siege" ? [] : places.map(([x, y]) => ({ x, y }));
  const army = { barbarian: 9, archer: 9, balloon: 9, giant: 9, breaker: 9 };
  const match = scenario(mode, buildings, { gates, army, ...village });
  obey(match, ...troops.map(([troop, x, y]) => ({ type: "deploy", troop, at: { x, y } })));
  return match;
}

/** Plays one tick, and fails if a command is refused. */
export function obey(match, ...commands) {
  const refusals = match.step(commands);
  if (refusals.length > 0) throw new Error(refusals.join("; "));
}

export const tap = (x, y) => [
  { type: "steer", x, y },
  { type: "steer", x: 0, y: 0 },
];

export const oneBlow = [
  { type: "attack", on: true },
  { type: "attack", on: false },
];

export function buildingAt(match, x, y) {
  return match.view.buildings.find((building) => building.x === x && building.y === y);
}

/** Health that the building with this top left tile, or a troop or hero, has lost. */
export const lost = (thing) => thing.maxHealth - thing.health;
export const lostAt = (match, x, y) => lost(buildingAt(match, x, y));

/** How much a reading changes over some seconds. */
export function over(match, seconds, read) {
  const before = read();
  wait(match, seconds);
  return read() - before;
}

export function waitUntil(match, done, maxSeconds = 120) {
  for (let tick = 0; !done(match.view); tick++) {
    if (tick > maxSeconds * 20 || match.result) throw new Error("It never happened");
    match.step();
  }
}
