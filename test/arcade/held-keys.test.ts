import { describe, expect, test } from "vitest";
import { KeyPad } from "../../src/arcade/key-pad.ts";
import { headlessArcade } from "../support/arcade.ts";

async function inBattle(settings = {}) {
  const player = await headlessArcade();
  player.arcade.configure(settings);
  await player.press("1", "n", "space");
  player.wait(1.6);
  player.x = () => player.things("ship")[0].x;
  return player;
}

/** Plays timed strokes, and returns how far the ship moved on each tick. */
function strides(player, seconds, strokes) {
  const start = player.now;
  return Array.from({ length: Math.round(seconds * 60) }, () => {
    while (strokes[0] && start + strokes[0][0] <= player.now + 1e-9) {
      const [time, key] = strokes.shift();
      player.stroke(key, "tap", { time: start + time });
    }
    const before = player.x();
    player.wait(1 / 60);
    return player.x() - before;
  });
}

function held(key, seconds, delay, rate) {
  const repeats = Array.from({ length: Math.floor((seconds - delay) * rate) + 1 }, (_, index) => [
    delay + index / rate,
    key,
  ]);
  return [[0, key], ...repeats];
}

const total = (list) => list.reduce((sum, each) => sum + each, 0);

describe("in a terminal that reports no release", () => {
  test("a tap is a small step, and always the same one", async () => {
    const player = await inBattle();
    const steps = [1, 2, 3].map(() => total(strides(player, 0.9, [[0, "right"]])));
    expect(steps[0]).toBeGreaterThan(4);
    expect(steps[0]).toBeLessThan(20);
    for (const step of steps) expect(step).toBeCloseTo(steps[0]);
  });

  const keyboards = [0.25, 0.5, 0.66].flatMap((delay) => [10, 25, 40].map((rate) => [delay, rate]));

  test.each(keyboards)(
    "a hold with a delay of %f s and %i repeats a second never stalls, reaches top speed and stops when let go",
    async (delay, rate) => {
      const player = await inBattle();
      const strokes = held("right", delay + 0.7, delay, rate);
      const last = Math.ceil(strokes.at(-1)[0] * 60);
      const moves = strides(player, delay + 1.2, strokes);
      expect(Math.min(...moves.slice(0, last))).toBeGreaterThan(0);
      expect(Math.max(...moves)).toBeCloseTo(2.5);
      expect(total(moves.slice(last + 9))).toBe(0);
    },
  );

  test("firing does not stop the motion, though it stops the repeats; a full stop does", async () => {
    const player = await inBattle();
    const moves = strides(player, 1.5, [...held("left", 0.4, 0.25, 30), [0.42, "space"], [1.1, "."]]);
    expect(Math.max(...moves.slice(25, 65))).toBeLessThan(-1);
    expect(total(moves.slice(67))).toBe(0);
    expect(player.heard.length).toBeGreaterThan(1);
  });

  test.each([0.08, 0.25])("a tap and a shot %f s later is still only a tap", async (gap) => {
    const player = await inBattle();
    expect(
      total(
        strides(player, 1.5, [
          [0, "right"],
          [gap, "space"],
        ]),
      ),
    ).toBeLessThan(20);
  });

  test("Left, Left, Space in one read are two steps and a shot", async () => {
    const [once, twice] = [await inBattle(), await inBattle()];
    const step = total(strides(once, 1, [[0, "left"]]));
    const steps = total(
      strides(twice, 1, [
        [0, "left"],
        [0, "left"],
        [0, "space"],
      ]),
    );
    expect(steps / step).toBeGreaterThan(1.5);
    expect(steps / step).toBeLessThan(2.5);
    expect((await twice.runs("autosaves"))[0].commands.filter(([, { type }]) => type === "fire")).toHaveLength(1);
  });

  test("a tap is shorter once a short repeat delay has been seen", async () => {
    const player = await inBattle();
    const ticksMoved = (moves) => moves.filter(Boolean).length;
    const before = ticksMoved(strides(player, 1, [[0, "right"]]));
    strides(player, 0.7, held("left", 0.4, 0.25, 30));
    expect(ticksMoved(strides(player, 1, [[0, "right"]]))).toBeLessThan(before / 2);
  });

  test("holding Space keeps firing, even once a direction has taken over the repeats", async () => {
    const player = await inBattle();
    strides(player, 2.5, [...held("space", 0.4, 0.25, 30), [0.42, "right"]]);
    expect(
      (await player.runs("autosaves"))[0].commands.filter(([tick, { type }]) => type === "fire" && tick > 150).length,
    ).toBeGreaterThan(0);
  });

  test("the latched scheme goes on from one tap", async () => {
    const player = await inBattle({ latchedKeys: true });
    expect(Math.min(...strides(player, 1, [[0, "right"]]))).toBeGreaterThan(1);
  });

  test.each([
    [0.1, [1, -1]],
    [0.3, [0, -1]],
  ])("Right and then Up %f s later steer %j", (gap, heading) => {
    const pad = new KeyPad();
    pad.stroke("right", { key: "right", phase: "tap", time: 0 });
    pad.advance(gap);
    pad.stroke("up", { key: "up", phase: "tap", time: gap });
    expect([pad.x, pad.y]).toEqual(heading);
  });
});

describe("with real releases", () => {
  test("the last direction pressed wins, and the first comes back when it is let go", () => {
    const pad = new KeyPad();
    const directions = [
      ["left", "down"],
      ["right", "down"],
      ["right", "up"],
      ["left", "up"],
    ].map(([key, phase]) => {
      pad.stroke(key, { key, phase, time: 0 });
      pad.advance(0.1);
      return pad.x;
    });
    expect(directions).toEqual([-1, 1, -1, 0]);
  });

  test("a press and release between two ticks still moves the ship", async () => {
    const player = await inBattle();
    player.stroke("a", "down");
    player.stroke("a", "up");
    player.wait(0.5);
    expect(player.x()).toBeLessThan(160);
  });

  test("a key that was down when the game paused is not held afterwards", async () => {
    const player = await inBattle();
    player.stroke("right", "down");
    player.wait(0.2);
    player.arcade.interrupt();
    const stopped = player.x();
    await player.press("p");
    player.wait(0.5);
    expect(player.x()).toBe(stopped);
  });

  test("auto-fire holds the trigger", async () => {
    const player = await inBattle({ autoFire: true });
    expect(player.things("shot")).toHaveLength(1);
  });
});
