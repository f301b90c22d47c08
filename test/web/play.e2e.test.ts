import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { invaders } from "../../src/games/invaders/game.ts";
import { openBrowser } from "../support/browser.ts";
import { botRun, eventually, quadcade, scratchFile } from "../support/command.ts";

let browser;
const players = [];
beforeAll(async () => {
  browser = await openBrowser();
});
afterAll(() => browser.close());
afterEach(async () => {
  const done = players.splice(0);
  await Promise.all(done.map((player) => player.close()));
  expect(done.flatMap(({ errors }) => errors)).toEqual([]);
});

async function visit(options) {
  players.push(await browser.visit(options));
  return players.at(-1);
}

async function inPlay(options) {
  const player = await visit(options);
  await player.click("Invaders");
  await player.click("Start");
  await player.see("Chain");
  return player;
}

/** Pauses, and expects the game that this stores to hold these steps and other commands. */
async function expectCommands(player, expected, sift = (commands) => commands) {
  await player.page.evaluate(() => dispatchEvent(new Event("blur")));
  await player.see("Paused");
  const stored = async () =>
    sift((await player.runs("autosaves"))[0]?.commands.map(([, { type, direction }]) => direction ?? type) ?? []);
  await expect.poll(stored, { timeout: 30_000 }).toEqual(expected);
}

async function expectAccessible(player) {
  expect(await player.accessFaults()).toEqual([]);
}

test("a newcomer goes from the menu to a named high score, which is there after a reload, and every screen on the way passes axe", async () => {
  const player = await visit();
  await expectAccessible(player);
  await player.press("enter");
  await player.see("Stop each wave");
  await player.press("n", "down", "down", "left", "space");
  await player.see("Stage 5/5");
  await player.down("space");
  await player.down("z");
  await player.hold("left", 400);
  await player.hold("right", 400);
  await player.up("space");
  await player.fastForward(async () => {
    await player.see("Your name", 110);
    // The result ignores keys for its first moment.
    await player.frames(5);
  });
  // The repeats of a key that was held in play type nothing.
  await player.down("z");
  await player.down("z");
  expect(await player.page.getByLabel("Your name").inputValue()).toBe("");
  await player.up("z");
  await player.type("<b>Qp m</b>");
  await expectAccessible(player);
  await player.press("enter");
  await player.see("1 <b>Qp m</b>");
  await expectAccessible(player);

  await player.reload();
  await player.click("High scores");
  await player.see("Classic, level 5");
  await expectAccessible(player);
  await player.page.getByText("<b>Qp m</b>").click();
  await player.see("Take over");
  await expectAccessible(player);
});

test("the shared screens can be reached by keyboard alone, pass axe, and announce what happens", async () => {
  const player = await inPlay();
  await eventually(async () => (await player.page.getByRole("status").textContent()).includes("Sector 1"));
  const tour = [
    [["p"], "Paused"],
    [["?"], "Help:"],
    [["escape", "v"], "Save this game as"],
    [["enter", "t"], "Reduced motion"],
    [["k"], "Conflict"],
    [["escape", "escape", "q"], "Stay"],
    [["q", "o"], "autosave"],
    [["enter"], "Delete"],
  ];
  for (const [keys, sign] of tour) {
    await player.press(...keys);
    await player.see(sign);
    await expectAccessible(player);
  }
  const focused = () => player.page.evaluate(() => document.activeElement.dataset.control);
  await player.press("tab", "down");
  expect(await focused()).toBe("Export to a file");
});

test.each([
  ["Invaders", [["s", "Pause"]]],
  [
    "Village Raid",
    [
      ["n s", "Choose a hero"],
      ["p l n n s", "The Open Gate"],
      ["p l n s", "Who leads"],
    ],
  ],
  [
    "City Conquest",
    [
      ["l", "Random map"],
      ["g", "No levels yet"],
      ["escape b", "Undo"],
      ["f", "Import"],
      ["escape escape escape s", "Choose a commander"],
      ["p", "Paused"],
    ],
  ],
  [
    "Puppy Rescue",
    [
      ["s", "Coins"],
      ["p l down left s", "Frontier"],
    ],
  ],
])("the title card of %s and its own screens pass axe", async (title, steps) => {
  const player = await visit();
  await player.click(title);
  await player.see("Start");
  await expectAccessible(player);
  for (const [keys, sign] of steps) {
    await player.press(...keys.split(" "));
    await player.see(sign);
    await expectAccessible(player);
  }
});

describe("time", () => {
  /** Frames come only when the test asks for them, at times of its choosing. */
  const before = () => {
    const real = requestAnimationFrame;
    const waiting = [];
    let now = 0;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.runFrames = (count, rate) => {
      for (let frame = 0; frame < count; frame++) {
        now += 1000 / rate;
        for (const callback of waiting.splice(0)) callback(now);
      }
    };
    real(function redraw() {
      window.runFrames(1, Infinity);
      real(redraw);
    });
  };

  test("passes at the same rate at 30, 60, 144 and 240 frames a second, and not at all in a hidden tab", async () => {
    const player = await visit({ before, viewport: { width: 400, height: 300 } });
    await player.press("1");
    await player.see("Start");
    await player.press("s");
    for (const rate of [30, 60, 144, 240]) await player.page.evaluate(`runFrames(${rate}, ${rate})`);
    await player.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
      runFrames(60, 1);
    });
    await player.see("Paused");
    expect((await eventually(async () => (await player.runs("autosaves"))[0])).ticks).toBe(240);
  });
});

test("damaged settings are set aside with a message, and the arcade starts", async () => {
  const player = await visit({ before: () => localStorage.setItem("quadcade pending settings.json", "{oops") });
  await player.see(/settings.json is damaged.*set aside/);
});

describe("keys", () => {
  test("one that is down when the window loses the focus is let go, and the game pauses", async () => {
    const player = await inPlay();
    await player.down("d");
    await player.playOn(200);
    await expectCommands(player, [1]);
    await player.press("p", "x", "p");
    await eventually(async () => (await player.runs("autosaves"))[0].commands.at(-1)[1].direction === 0);
  });

  test("on AZERTY, the key in A's place moves left and does not quit; Caps Lock changes nothing", async () => {
    const player = await inPlay();
    const session = await player.page.context().newCDPSession(player.page);
    for (const [type, key] of [
      ["keyDown", "q"],
      ["keyUp", "Q"],
    ]) {
      await session.send("Input.dispatchKeyEvent", { type, key, code: "KeyA" });
      await player.playOn(200);
    }
    await expectCommands(player, [-1, 0]);
  });
});

test("reloading the page in mid-game loses nothing", async () => {
  const player = await inPlay();
  await player.fastForward(() => player.see("move your ship"));
  await player.page.reload();
  await player.see("Continue Invaders");
});

test("with storage blocked it plays, and says that it cannot save", async () => {
  const before = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  };
  const player = await inPlay({ before });
  await player.press("x", "p");
  await player.see("Cannot save, but you can play on");
});

describe("runs travel", () => {
  test("from the terminal by the file picker, and back as a download that verifies", async () => {
    const player = await visit();
    await player.click("Saved games");
    const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.click("Open a file")]);
    await chooser.setFiles(scratchFile("a.run.json", botRun(invaders, {}, 10)));
    await player.see("Paused");
    await player.press("p", "left", "p");
    const file = await player.download("Export to a file");
    expect(quadcade(["verify", file, "--json"]).json()[0].ticks).toBeGreaterThan(600);
  });

  test("by drag and drop, with a clear word for a file that is wrong", async () => {
    const player = await visit();
    await player.drop("cut.run.json", botRun(invaders, {}, 10).slice(0, 500));
    await player.see("cut.run.json: it is cut short");
    await player.drop("whole.run.json", botRun(invaders, {}, 900, "idle"));
    await player.see("Take over");
  });

  test("by a link, which the replay screen also makes", async () => {
    const file = scratchFile("a.run.json", botRun(invaders, {}, 10));
    const url = quadcade(["share", file, "--site", browser.url]).stdout.trim();
    const player = await visit({ url, permissions: ["clipboard-read", "clipboard-write"] });
    await player.see("/ 0:10");
    await player.press("l");
    await player.see("on your clipboard");
    expect(await player.page.evaluate(() => navigator.clipboard.readText())).toBe(url);
  });
});

test.each([
  [390, 844],
  [844, 390],
])("at %ix%i two thumbs steer and fire at once, and keys still work", async (width, height) => {
  const player = await visit({ viewport: { width, height }, hasTouch: true, isMobile: true });
  for (const name of ["Invaders", "Start"]) await player.page.getByRole("button", { name }).first().tap();
  await player.fastForward(() => player.see("Drag anywhere to move your ship"));
  await player.touch({ stick: { x: -1, y: 0 }, button: "Fire" }, 1200);
  await player.playOn(200);
  await player.hold("right", 150);
  await player.playOn(200);
  await expectCommands(player, [[-1, 0, 1, 0], true], (sent) => [
    sent.filter((each) => each !== "fire"),
    sent.includes("fire"),
  ]);
});

test("a gamepad works the menus, plays, pauses, and points", async () => {
  const before = () => {
    window.pad = { axes: [0, 0, 0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
  };
  const player = await visit({ before });
  const frames = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))";
  const set = (code) => player.page.evaluate(`${code}; ${frames}`);
  const push = async (button, sign) => {
    for (const pressed of [true, false]) await set(`pad.buttons[${button}].pressed = ${pressed}`);
    await player.see(sign);
  };
  await set('dispatchEvent(new Event("gamepadconnected"))');
  await push(0, "Stop each wave");
  await push(0, "Chain");
  await set("pad.axes[0] = 0.9");
  await player.see("Home orbit");
  await player.fastForward(() => player.gone("Home orbit"));
  await player.playOn(400);
  await push(0, "Chain");
  await push(9, "Paused");
  await set("pad.axes[0] = 0");
  // On a slow machine the button is down for long enough to fire again.
  await expectCommands(player, [1, "fire"], (sent) => [...new Set(sent)]);

  const pointedAt = () =>
    player.page.evaluate(() => {
      const { x = 0, y = 0 } = document.querySelector(".cursor")?.getBoundingClientRect() ?? {};
      return document.elementFromPoint(x + 11, y + 11)?.closest("button")?.dataset.control;
    });
  await eventually(async () => {
    await set("pad.axes[3] = 0.25");
    await set("pad.axes[3] = 0");
    return (await pointedAt()) === "Settings";
  });
  await push(7, "Reduced motion");
});

test.each([
  [1280, 720],
  [844, 390],
  [390, 844],
])("at %i by %i, the menu with a game to continue and a list of games need no scrolling", async (width, height) => {
  const player = await visit({ viewport: { width, height }, hasTouch: width !== 1280 });
  await player.stock("test/corpus/0.1.0");
  await player.see("Continue");
  const overflow = (selector, side) =>
    player.page.locator(selector).evaluate((box, side) => box[`scroll${side}`] - box[`client${side}`], side);
  expect(await overflow(".hall", "Height")).toBe(0);
  await player.press("r");
  await player.see("autosave");
  expect(await overflow(".scroller", "Width")).toBe(0);
});
