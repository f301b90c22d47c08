// Whether Onslaught can be won in a terminal that reports no key releases; exits 1 if not often enough.
// Usage: npx tsx bench/onslaught-keyboard.ts [SEEDS]

import { KeyPad } from "../src/arcade/key-pad.ts";
import { botDevice } from "../src/core/bots.ts";
import { invaders } from "../src/games/invaders/game.ts";
import { OnslaughtPresenter } from "../src/games/invaders/presenter/onslaught.ts";
import { target } from "./check.ts";
import { report, tally } from "./depth.ts";
import { BEAT, Keyboard, SECOND } from "./keyboard.ts";

/** Ticks. A press that could not be made for this long is given up. */
const STALE = 8;

/**
 * `auto` does the wishing, and its wishes reach the rules only as key strokes, through the real pad and presenter.
 * One who `drums` taps a direction for as long as it is wanted; another presses it once, and waits for the repeats.
 */
function typist(match, drums) {
  const auto = botDevice(invaders, "auto", match.seed, 0);
  const pad = new KeyPad();
  const commands = [];
  const presenter = new OnslaughtPresenter({
    get view() {
      return match.view;
    },
    pad,
    send: (command) => commands.push(command),
  });
  const keyboard = new Keyboard(match, pad, presenter);
  const wish = { direction: 0, step: -Infinity, fire: -Infinity, dash: -Infinity };

  function type(tick) {
    const key = ["left", null, "right"][wish.direction + 1];
    const serve = (name, ...press) => {
      if (tick - wish[name] >= STALE || !keyboard.press(...press)) return false;
      wish[name] = -Infinity;
      return true;
    };
    if (keyboard.held?.key !== key) keyboard.held = null;
    if (tick % BEAT === 0 && (drums || !keyboard.held)) wish.step = tick;
    // One press a tick, and a shot never takes the press that a dodge may need.
    const pressed =
      (key && serve("step", key, tick, { hold: true })) ||
      serve("dash", "dash", tick) ||
      serve("fire", "fire", tick, { spare: 1 });
    if (!pressed && !key && pad.runsOn) keyboard.press(".", tick);
    keyboard.repeat(tick);
  }

  return () => {
    for (const command of auto(match)) {
      if (command.type === "choose") commands.push(command);
      else if (command.type === "steer") wish.direction = command.direction;
      else wish[command.type] = match.tick;
    }
    type(match.tick);
    presenter.steer();
    pad.advance(1 / SECOND);
    return commands.splice(0);
  };
}

const seeds = Number(process.argv[2] ?? 200);
const [drumming, holding] = [true, false].map((drums) =>
  tally(invaders, { mode: "onslaught" }, seeds, (match) => typist(match, drums)),
);
report("auto at medium, tapping", drumming);
report("auto at medium, holding, with no allowance for the repeat delay", holding);
target("it wins at least 30% through a keyboard with no releases", Math.max(drumming.percent, holding.percent) >= 30);
