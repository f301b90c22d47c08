import { LocalDriver } from "../../src/arcade/drivers.ts";
import { Presentation } from "../../src/arcade/presentation.ts";
import { ui } from "../../src/games/raid/ui.ts";

/** A match with its presenter, and hands that press its keys. */
export function seated(match, mode = "campaign", { byTouch = false, seat = 0 } = {}) {
  const [heard, told, asked] = [[], [], []];
  const app = {
    byTouch,
    platform: {},
    settings: {},
    sound: (sound) => heard.push(sound),
    notify: (text) => told.push(text),
  };
  const commands = [];
  const pad = { x: 0, y: 0, creep: false, holds: () => false };
  const bindings = ui.bindings(mode);
  const input = {
    pad,
    send: (command) => commands.push(command),
    tried: () => {},
    confirm: (...question) => asked.push(question),
  };
  const presentation = new Presentation({ ui, match, seat, app, bindings: () => bindings, input });
  const hands = () => {
    presentation.presenter.steer();
    return commands.splice(0);
  };
  const driver = new LocalDriver(match, seat === 0 ? [hands] : [() => [], hands], (_, reason) => told.push(reason));
  const wait = (seconds) => presentation.advance(seconds, driver);
  const press = (...keys) => {
    for (const key of keys) {
      const { action } = bindings.find((binding) => binding.keys.includes(key));
      presentation.presenter.press(action, { key, phase: "tap", time: match.tick });
      wait(0.05);
    }
  };
  const point = (x, y, phase, button = null) => presentation.presenter.point({ x, y, phase, button, slack: 0 });
  const click = (x, y, button = "left") => {
    point(x, y, "down", button);
    point(x, y, "up", button);
    wait(0.05);
  };
  return {
    presentation,
    pad,
    wait,
    press,
    point,
    click,
    heard,
    told,
    asked,
    scene: () => presentation.presenter.scene(),
  };
}
