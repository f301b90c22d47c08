// Plays a bot's moves on the keyboard of a terminal that reports no key releases.

import { KeyPad } from "../src/arcade/key-pad.ts";
import { courseChange } from "../src/games/steering.ts";

/** Ticks: a keyboard's repeat delay of 400 ms, and its 30 repeats a second. */
const DELAY = 24;
const INTERVAL = 2;

function keysFor({ x, y }) {
  return [...(x === 0 ? [] : [x < 0 ? "left" : "right"]), ...(y === 0 ? [] : [y < 0 ? "up" : "down"])];
}

/** Only the key that was pressed last repeats, and letting go sends nothing. */
export function throughKeyboard(player) {
  const pad = new KeyPad();
  let wanted = [];
  let down = null;
  let sent = null;
  return (match) => {
    const tap = (key) => pad.stroke(key, { key, phase: "tap", time: match.tick / 60 });
    const commands = player(match);
    const steer = commands.find(({ type }) => type === "steer");
    const buttons = commands.filter(({ type }) => type !== "steer");
    if (steer) wanted = keysFor(steer);
    // A direction is pressed anew when it changes, when half of a diagonal is lost, and when its repeats are cut off.
    if (steer || (match.tick % 12 === 0 && (keysFor(pad).length < wanted.length || (!down && !pad.runsOn)))) {
      if (wanted.length === 0 && pad.runsOn) pad.stop();
      wanted.forEach(tap);
      down = wanted.length > 0 ? { key: wanted.at(-1), since: match.tick } : null;
    } else if (down && match.tick - down.since >= DELAY && match.tick % INTERVAL === 0) tap(down.key);
    // Strike and roll are taps. Neither is held, so the pad need know only that a key cut in.
    for (const { type } of buttons) {
      pad.stroke(undefined, { key: type, phase: "tap", time: match.tick / 60 });
      down = null;
    }
    const stick = { x: pad.x, y: pad.y, creep: pad.creep };
    const course = courseChange(stick, sent);
    sent = stick;
    pad.advance(1 / 60);
    return course ? [{ type: "steer", ...course }, ...buttons] : buttons;
  };
}
