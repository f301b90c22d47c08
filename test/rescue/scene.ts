import { copy } from "../../src/core/json.ts";
import { Match } from "../../src/core/match.ts";
import { check } from "../../src/core/schema.ts";
import { tuning } from "../../src/games/rescue/levels/tuning.ts";
import { rules } from "../../src/games/rescue/rules/index.ts";
import { wait } from "../support/play.ts";

/** A setup from maps written as indented text. `tune` may change the tuning, in which monsters stand on their marks. */
export function setupOf(maps, { tune = (_tuning) => {}, bed = false, mode = "story" } = {}) {
  const tuned = { ...copy(tuning), shuffle: 0, heartChance: 0 };
  tune(tuned);
  const rooms = [maps].flat().map((text, index) => ({
    title: `Room ${index + 1}`,
    theme: "parlour",
    puppy: `Pup ${index + 1}`,
    tip: `Tip ${index + 1}`,
    map: text.trim().split(/\s+/),
  }));
  return { mode, rooms, bed, tuning: tuned };
}

export function scene(maps, options = {}) {
  return new Match(rules, check(rules.setupSchema, setupOf(maps, options)), options.seed ?? 1);
}

/** Makes monsters into targets that neither see nor move. */
export function dummies(changes = {}) {
  return (tuned) => {
    for (const breed of Object.values(tuned.breeds)) {
      Object.assign(breed, { speed: 0, sight: 0, range: 0, weight: 20 }, changes);
    }
  };
}

/** Gives commands, lets time pass, and returns the events of both. */
export function act(match, commands, seconds = 0) {
  const events = [];
  match.listen((event) => events.push(event));
  match.step([commands].flat());
  return [...events, ...wait(match, seconds)];
}

export function walk(match, x, y, seconds) {
  return [...act(match, { type: "steer", x, y }, seconds), ...act(match, { type: "steer", x: 0, y: 0 })];
}

export function face(match, x, y) {
  match.step([
    { type: "steer", x, y },
    { type: "steer", x: 0, y: 0 },
  ]);
}

export function strike(match, times = 1) {
  return Array.from({ length: times }, () => act(match, { type: "strike" }, 0.35)).flat();
}

export function until(match, happened, seconds = 20) {
  for (let left = seconds * 60; !happened(match.view); left--) {
    if (left === 0) throw new Error(`Still waiting after ${seconds} s for ${happened}`);
    match.step();
  }
}

export const types = (events) => events.map(({ type }) => type);
