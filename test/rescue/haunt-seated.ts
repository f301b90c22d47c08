import { KeyPad } from "../../src/arcade/key-pad.ts";
import { Match } from "../../src/core/match.ts";
import { rescue } from "../../src/games/rescue/game.ts";
import { houseSetup } from "../../src/games/rescue/levels/haunt/index.ts";
import { ui } from "../../src/games/rescue/ui.ts";

/** A room with these rows across its middle. A puppy waits in a corner, so that the house is not won at once. */
function room(rows, more) {
  const inner = ["&", ...new Array(4 - (rows.length >> 1) - 1).fill(""), ...rows, "", "", "", ""].slice(0, 9);
  const map = ["#".repeat(19), ...inner.map((row) => `#${row.padEnd(17, ".")}#`), "#".repeat(19)];
  return { title: "The Test", x: 1, y: 1, theme: "cellar", dark: false, map, ...more };
}

/** A presenter in a house of one room, with a keyboard that reports no releases. */
export function seatedIn(rows, { players = 1, ...more } = {}) {
  const choice = { mode: "haunt", difficulty: "medium", players };
  const match = new Match(rescue.rules, houseSetup({ title: "Test", rooms: [room(rows, more)] }, choice), 1);
  const pad = new KeyPad();
  const [commands, sent, cues, events] = [[], [], [], []];
  const presenter = ui.present({
    get view() {
      return match.view;
    },
    pad,
    send: (command) => commands.push(command),
    cue: (...added) => cues.push(...added),
    flinches: () => false,
    keyFor: () => "g",
    nameOf: (seat) => (seat === 0 ? "You" : "P2"),
  });
  match.listen((event) => events.push(event));
  function play(seconds, done = () => false) {
    for (let tick = 0; tick < seconds * 60 && !match.result && !done(match.view); tick++) {
      presenter.steer();
      pad.advance(1 / 60);
      sent.push(...commands);
      match.step(commands.splice(0));
      for (const event of events.splice(0)) presenter.react(event);
    }
  }
  function tap(action, seconds = 1) {
    const stroke = { key: action, phase: "tap", time: match.tick / 60 };
    pad.stroke(action, stroke);
    presenter.press(action, stroke);
    play(seconds);
  }
  function hold(action, seconds) {
    tap(action, 0.3);
    for (let repeat = 0; repeat < 30 * (seconds - 0.3); repeat++) tap(action, 1 / 30);
  }
  const count = (type) => sent.filter((command) => command.type === type).length;
  const looks = (name) => presenter.scene().things.filter(({ look }) => look === name);
  return { match, presenter, cues, play, tap, hold, count, looks };
}
