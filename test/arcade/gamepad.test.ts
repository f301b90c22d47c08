import { expect, test } from "vitest";
import { readControl } from "../../src/arcade/gamepad-layout.ts";
import { headlessArcade } from "../support/arcade.ts";

/** A cross on axis 2, which rests past 1, and a trigger on axis 3, which rests at -1. */
const REST = [0, 0, 9 / 7, -1];

test("a gamepad of unknown layout is bound with nothing but itself, and stays bound", async () => {
  const buttons = Array.from({ length: 4 }, () => ({ pressed: false }));
  const pad = { index: 1, id: "Old pad", mapping: "", axes: [...REST], buttons };
  const player = await headlessArcade({ gamepads: () => [pad] });
  const touch = (change) => {
    player.wait(0.3);
    change();
    player.wait(0.1);
    pad.axes = [...REST];
    for (const button of buttons) button.pressed = false;
    player.wait(0.1);
  };
  const tilt = (axis, value) => touch(() => pad.axes.splice(axis, 1, value));
  const push = (button) => touch(() => Object.assign(buttons[button], { pressed: true }));

  await player.press("t", "k", "g");
  for (const value of [-1, 1 / 7, 5 / 7, -3 / 7]) tilt(2, value);
  push(2);
  tilt(2, -1);
  expect(player.text()).toMatch(/B, to go back.*That one is taken/s);
  push(1);
  tilt(3, 1);
  for (let skipped = 0; skipped < 11; skipped++) push(2);
  expect(player.text()).toContain("The gamepad is ready");

  await player.arcade.keep();
  const { settings } = (await headlessArcade({ storage: player.storage })).arcade;
  const pushed = () =>
    ["up", "down", "left", "right", "a", "b", "start", "x"].filter((name) => readControl(pad, name, settings) > 0.5);
  expect(pushed()).toEqual([]);
  pad.axes = [0, 0, 1, 1];
  buttons[2].pressed = true;
  expect(pushed()).toEqual(["up", "left", "a", "start"]);

  await player.press("g", "r");
  expect(player.arcade.settings.gamepads).toEqual({});
});

test("neither Ctrl with a key nor a gamepad's button can be bound as a key, and the screen says why", async () => {
  const player = await headlessArcade();
  await player.press("t", "k", "down", "enter");
  expect(player.text()).toContain("Shift, Ctrl and Alt cannot be bound");
  await player.press("ctrl+j");
  expect(player.text()).toContain("Keys with Ctrl belong to");
  player.stroke("enter", "down", { position: "pad 0 a", gamepad: 0 });
  expect(player.text()).toContain("Press a key on the keyboard");
  expect(player.arcade.settings.keys).toEqual({});
});
