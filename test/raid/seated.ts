import { LocalDriver } from "../../src/arcade/drivers.ts";
import { Presentation } from "../../src/arcade/presentation.ts";
import { ui } from "../../src/games/raid/ui.ts";

/** A match with its presenter, and hands that press its keys. */
export function seated(match, mode = "campaign") {
  const commands = [];
  const pad = { x: 0, y: 0, creep: false, holds: () => false };
  const bindings = ui.bindings(mode);
  const input = { pad, send: (command) => commands.push(command), tried: () => {} };
  const presentation = new Presentation({ ui, match, bindings: () => bindings, input });
  const hands = () => {
    presentation.presenter.steer();
    return commands.splice(0);
  };
  const driver = new LocalDriver(match, [hands]);
  const wait = (seconds) => presentation.advance(seconds, driver);
  const press = (...keys) => {
    for (const key of keys) {
      const { action } = bindings.find((binding) => binding.keys.includes(key));
      presentation.presenter.press(action, { key, phase: "tap", time: match.tick });
      wait(0.05);
    }
  };
  const click = (x, y) => {
    presentation.presenter.point({ x, y, phase: "down", button: "left", slack: 0 });
    wait(0.05);
  };
  return { presentation, pad, wait, press, click, scene: () => presentation.presenter.scene() };
}
