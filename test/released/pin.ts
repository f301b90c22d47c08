// How a game is played and noted down, alike when a release is recorded and when it is checked.

import { createHash } from "node:crypto";

/** Seconds of game time at which a game is looked at, besides its end. */
const MOMENTS = [0, 4, 12, 30, 60, 120, 240, 480];

/** Plays until the game ends or `seconds` have passed, and calls `look` at each moment and at the end. */
export function playAndLook(match, player, seconds, look) {
  const stops = [...MOMENTS.filter((moment) => moment < seconds), seconds];
  const seen = [];
  for (const stop of stops) {
    while (!match.result && match.tick < stop * match.rules.ticksPerSecond) match.step(player(match));
    const { tick, result, standing, view } = match;
    seen.push(look({ tick, result, score: standing.score, hash: match.hash(), view }));
    if (result) break;
  }
  return seen;
}

/** Adds the fields of a view to a tree of names. The items of a list share one branch. */
export function addFields(fields, value) {
  if (Array.isArray(value)) for (const item of value) addFields(fields, item);
  else if (value !== null && typeof value === "object") {
    for (const [name, field] of Object.entries(value)) fields[name] = addFields(fields[name] ?? {}, field);
  }
  return fields;
}

function only(fields, value) {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((item) => only(fields, item));
  return Object.fromEntries(Object.keys(fields).map((name) => [name, only(fields[name], value[name])]));
}

/** One moment as a line of text. A view may gain fields, so its digest covers only the release's own. */
export function describeMoment({ tick, result, score, hash, view }, fields) {
  const digest = createHash("sha256")
    .update(JSON.stringify(only(fields, view)))
    .digest("hex");
  return `tick ${tick} ${result ?? "playing"} score ${score} hash ${hash} view ${digest.slice(0, 8)}`;
}
