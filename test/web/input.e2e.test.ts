import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { openBrowser } from "../support/browser.ts";
import { eventually } from "../support/command.ts";
import { expectCleanSound } from "../support/pcm.ts";

let browser;
beforeAll(async () => {
  browser = await openBrowser({ everyFrame: true });
});
afterAll(() => browser.close());

async function visit(before) {
  const player = await browser.visit({ before, viewport: { width: 800, height: 600 } });
  onTestFinished(async () => {
    await player.close();
    expect(player.errors).toEqual([]);
  });
  return player;
}

test("a key is the symbol that it types, on any layout", async () => {
  const player = await visit();
  const tap = (init) =>
    player.page.evaluate((init) => {
      for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, init));
    }, init);
  await player.press("t", "k");
  await player.see("Move left");
  await player.press("down", "down", "down");
  for (const [init, label] of [
    [{ key: "[", code: "Digit8", modifierAltGraph: true }, "["],
    [{ key: "]", code: "Digit9", ctrlKey: true, altKey: true }, "]"],
    [{ key: "-", code: "Digit6" }, "-"],
    [{ key: "+", code: "Digit1", shiftKey: true }, "+"],
    [{ key: "{", code: "Digit8", altKey: true }, "{"],
    [{ key: "é", code: "Digit2" }, "2"],
    [{ key: "ъ", code: "BracketRight" }, "]"],
    [{ key: "к", code: "KeyR" }, "R"],
  ]) {
    await tap({ key: "Enter", code: "Enter" });
    await player.see("Shift, Ctrl and Alt cannot be bound");
    await tap({ key: "Control", code: "ControlLeft", ctrlKey: true });
    await tap({ key: "d", code: "KeyD", altKey: true });
    await tap(init);
    await player.see(`keep firing ${label} `);
  }
});

/** Frames come only from `frame()`, a quarter of a second apart, so a script plays the same game every time. */
function scriptedGamepads() {
  const gamepad = (index) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    return { index, id: "Pad", mapping: "standard", axes: [0, 0, 0, 0], buttons };
  };
  const pads = [gamepad(0), gamepad(1)];
  navigator.getGamepads = () => pads;
  Math.random = () => 0.5;
  performance.now = () => now;
  let now = 0;
  const waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const frame = async (count = 1) => {
    for (let done = 0; done < count; done++) {
      now += 250;
      for (const callback of waiting.splice(0)) callback(now);
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
  const push = async (button) => {
    for (const pressed of [true, false]) {
      pads[1].buttons[button].pressed = pressed;
      await frame();
    }
  };
  const until = async (text) => {
    const { innerHTML } = document.body;
    if (!innerHTML.includes(text)) await frame().then(() => until(text));
  };
  Object.assign(window, { pads, frame, push, until });
  addEventListener("load", () => until("Help"));
}

test("a gamepad alone is told how to get sound, and wins a whole level while another lies idle", async () => {
  const player = await visit(scriptedGamepads);
  const [A, DOWN, UP, RIGHT] = [0, 13, 12, 15];
  const script = (code) => player.page.evaluate(`(async () => { ${code} })()`);
  await script('dispatchEvent(new Event("gamepadconnected")); await frame()');
  await player.see("For sound, press a key or click once");
  await script(`await push(${A}); await until("Stop each wave")`);
  await script(`for (const button of ${JSON.stringify([DOWN, RIGHT, DOWN, RIGHT, UP, UP])}) await push(button)`);
  await script(`
    // A worn stick rests off its centre. Added to the other, it would hold the ship back.
    pads[0].axes[0] = 0.28;
    await push(${A});
    await until("Bullets");
    pads[1].buttons[${A}].pressed = true;
    await frame(5);
    pads[1].axes[0] = -0.5;
    await frame(2);
    pads[1].axes[0] = 0;
    await until("Retry");
  `);
  const [run] = await eventually(async () => {
    const runs = [...(await player.runs("scores")), ...(await player.runs("replays"))];
    return runs.length > 0 && runs;
  });
  expect(run.summary).toMatchObject({ result: "won", level: 1 });
  expect(run.commands.flatMap(([, { direction }]) => direction ?? [])).toEqual([-1, 0]);
});

function recordSound() {
  const { connect } = AudioNode.prototype;
  Object.assign(window, { samples: [], nodes: 0 });
  AudioNode.prototype.connect = function (target) {
    window.nodes++;
    if (target instanceof AudioDestinationNode) {
      const tap = this.context.createScriptProcessor(16_384, 1, 1);
      tap.onaudioprocess = ({ inputBuffer }) => samples.push(...inputBuffer.getChannelData(0));
      connect.call(connect.call(this, tap), target);
    }
    return connect.call(this, target);
  };
}

test("sound waits for the first gesture, and in a battle at full volume is neither silent nor clipped", async () => {
  const player = await visit(recordSound);
  await player.loaded();
  await player.frames(6);
  expect(await player.page.evaluate("nodes")).toBe(0);
  await player.click("Settings");
  for (const name of ["Music", "Effects"]) await player.page.getByRole("slider", { name }).fill("100");
  await player.click("Back");
  await player.click("Invaders");
  await player.click("Start");
  await player.see("Chain");
  await player.down("space");
  await player.page.evaluate("samples.length = 0");
  await eventually(() => player.page.evaluate("samples.length > 130_000"));
  expectCleanSound(JSON.parse(await player.page.evaluate("JSON.stringify(samples)")));
});
