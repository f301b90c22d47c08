// Whether Haunt is as winnable in a terminal that reports no key releases; exits 1 if it is not.
// Usage: npx tsx bench/haunt-keyboard.ts [SEEDS] [FLOOR]

import { isHeading, KeyPad } from "../src/arcade/key-pad.ts";
import { botDevice, botPlayer } from "../src/core/bots.ts";
import { distance } from "../src/core/maths.ts";
import { rescue } from "../src/games/rescue/game.ts";
import { HauntPresenter } from "../src/games/rescue/presenter/haunt/index.ts";
import { target } from "./check.ts";
import { report, tally } from "./depth.ts";
import { BEAT, Keyboard, SECOND } from "./keyboard.ts";

/** Points of win rate. */
const WIDEST_GAP = 20;

/** `auto` does the wishing, and its wishes reach the rules only as key strokes, through the real pad and presenter. */
function typist(match) {
  const auto = botDevice(rescue, "auto", match.seed, 0);
  const pad = new KeyPad();
  const [commands, events] = [[], []];
  const presenter = new HauntPresenter({
    get view() {
      return match.view;
    },
    pad,
    send: (command) => commands.push(command),
    cue: () => {},
    keyFor: () => undefined,
  });
  match.listen((event) => events.push(event));
  const keyboard = new Keyboard(match, pad, presenter);
  let way = { x: 0, y: 0 };
  let lastArrow = "";
  /** When Strike was last pressed, and the time before. */
  let blows = [];
  /** The keys that are still to be pressed in this beat, in order. */
  let keys = [];

  /** The fewest keys that make the hero go that way. */
  function stepsFor({ x, y }) {
    const arrows = [["left", null, "right"][x + 1], ["up", null, "down"][y + 1]].filter(Boolean);
    if (arrows.length === 0) return pad.runsOn && match.view.hero.walking && !pad.creep ? ["."] : [];
    if (pad.x !== x || pad.y !== y)
      return arrows.length === 1 && arrows[0] === lastArrow && pad.x && pad.y ? [".", ...arrows] : arrows;
    return keyboard.isRepeating(match.tick) && keyboard.held.key === lastArrow ? [] : [lastArrow];
  }

  function wish(wishes) {
    const steer = wishes.find(({ type }) => type === "steer");
    const act = wishes.find(({ type }) => type === "strike" || type === "roll" || type === "hide")?.type;
    way = steer ?? way;
    const steps = stepsFor(way);
    const { room, hero, monsters } = match.view;
    if (steer) keyboard.held = null;
    // Two quick taps of Strike last for a fight. After that it is pressed only for furniture, with no monster near.
    blows = room.cleared ? [] : blows;
    const engaged = blows[1] - blows[0] <= 3 * BEAT;
    const needless =
      engaged && monsters.some((foe) => !foe.missile && !foe.flying && distance(foe, hero) < hero.reach + 2);
    keys = act && !(act === "strike" && needless) ? [...steps, act] : steps;
    // Two presses are kept for a roll. When fingers are short, the last keys are the ones that matter.
    const spare = Math.max(0, keyboard.spare(match.tick) - (act === "roll" ? 0 : 2));
    keys = keys.slice(Math.max(0, keys.length - spare));
  }

  return () => {
    for (const event of events.splice(0)) presenter.react(event);
    const wishes = auto(match);
    // Cards take the keyboard, and nothing is held when they give it back.
    if (match.view.offer) pad.stop();
    commands.push(...wishes.filter(({ type }) => type === "choose"));
    if (match.tick % BEAT === 0) wish(wishes);
    const [key] = keys;
    if (key && keyboard.press(key, match.tick, { hold: isHeading(key) })) {
      keys.shift();
      if (isHeading(key)) lastArrow = key;
      if (key === "strike") blows = [...blows.slice(-1), match.tick];
    }
    keyboard.repeat(match.tick);
    presenter.steer();
    pad.advance(1 / SECOND);
    return commands.splice(0);
  };
}

const seeds = Number(process.argv[2] ?? 200);
const choice = { mode: "haunt", difficulty: "medium", level: process.argv[3] && Number(process.argv[3]) };
const usual = tally(rescue, choice, seeds, ({ seed }) => botPlayer(rescue, "auto", seed));
const typed = tally(rescue, choice, seeds, typist);
report("auto at medium", usual);
report("auto through a keyboard with no releases", typed);
target(`it wins within ${WIDEST_GAP} points of its usual share`, usual.percent - typed.percent <= WIDEST_GAP);
