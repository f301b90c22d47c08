import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { range } from "../../src/core/lists.ts";
import { invaders } from "../../src/games/invaders/game.ts";
import { packLink } from "../../src/runs/link.ts";
import { recordRun } from "../../src/runs/run.ts";
import { writeRun } from "../../src/runs/run-file.ts";
import { battle, blue, red, send } from "../conquest/scenario.ts";
import { openBrowser } from "../support/browser.ts";
import { botRun, eventually, quadcade, scratchFile } from "../support/command.ts";
import { TerminalPlayer } from "../support/terminal.ts";

/** A run that is quick to make and very slow to open: it ends in thousands of orders to one troop of a crowd. */
function slowRun() {
  const cities = range(20).map((index) => blue(50 + 45 * index, 60, 9999));
  const match = battle([...cities, red(900, 450, 5)]);
  match.step([send(range(20), 20)]);
  while (match.view.troops.length < 1000) match.step();
  const run = recordRun(match, { mode: "custom", marks: [] });
  const move = { type: "move", troops: [match.view.troops.at(-1).id], to: { x: 500, y: 250 } };
  const orders = range(50_000).map((index) => [run.ticks + Math.floor(index / 10_000), move]);
  return writeRun({ ...run, ticks: run.ticks + 5, commands: [...run.commands, ...orders] });
}

const slow = slowRun();
const players = [];
const joined = (player) => players[players.push(player) - 1];
afterEach(async () => {
  const done = players.splice(0);
  await Promise.all(done.map((player) => player.close()));
  expect(done.flatMap(({ errors = [] }) => errors)).toEqual([]);
});

describe("in a terminal", () => {
  test.each([
    ["resume", "Ctrl-C", (player) => player.tap("ctrl+c"), 0],
    ["replay", "SIGTERM", (player) => player.pty.kill("SIGTERM"), 143],
  ])("a long %s shows progress, and hears %s", async (command, _, stop, code) => {
    const player = joined(new TerminalPlayer([command, scratchFile("slow.run.json", slow)]));
    await player.see(/Opening the.*\d%/s);
    stop(player);
    expect(await player.exited()).toBe(code);
  });

  test("Escape cancels a long opening, and a double click acts once", async () => {
    const player = joined(new TerminalPlayer(["resume", scratchFile("slow.run.json", slow)]));
    await player.see("Opening the game");
    player.tap("escape");
    await player.see("High scores");
    player.send("\r\r");
    await player.see("Start");
    const click = ({ x, y }) => `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;
    player.send(click(player.find("start ►")).repeat(2));
    await player.see("2. ");
    player.send(" p");
    await player.see("Settings");
    player.send(click(player.find("Leave")).repeat(2));
    await player.see("Start");
    player.tap("escape");
    await player.see("Replays");
  });
});

describe("in a browser", () => {
  let browser;
  beforeAll(async () => {
    browser = await openBrowser();
  });
  afterAll(() => browser.close());
  const linkTo = (text) => browser.url + packLink({ kind: "run", text });
  const hashOf = ({ page }) => page.evaluate(() => location.hash);

  test("a long link shows progress, and can be cancelled", async () => {
    const player = joined(await browser.visit({ url: linkTo(slow) }));
    await player.see("Opening the replay");
    expect(await hashOf(player)).not.toBe("");
    await player.click("Cancel");
    await player.gone("Opening the replay");
    await eventually(async () => (await hashOf(player)) === "");
  });

  test("a link stays over a reload, but not over the game that came of it; Back goes up a screen", async () => {
    const player = joined(await browser.visit({ url: linkTo(botRun(invaders, {}, 20)) }));
    const back = () => player.page.evaluate(() => history.back());
    await player.see("Take over");
    await player.page.reload();
    await player.see("Take over");
    await player.press("right", "t");
    await player.see("Paused");
    expect(await hashOf(player)).toBe("");
    await back();
    await player.see("Take over");
    expect(await hashOf(player)).toMatch(/^#run=/);
    await back();
    await player.see("Continue Invaders");
    expect(await hashOf(player)).toBe("");

    await player.page.getByRole("button", { name: "Continue" }).dblclick();
    await player.see("Paused");
    await player.click("Leave");
    await player.see("Continue Invaders");
    expect(await player.runs("autosaves")).toHaveLength(1);
  });

  test("a shared level stays over a reload, and says whose it is", async () => {
    const cities = ["player", "enemy"].map((owner, index) => ({ x: 200 + 400 * index, y: 200, owner }));
    const level = { format: 1, game: "conquest", name: "Ford", author: "Ada", season: "spring", cities };
    const file = scratchFile("ford.level.json", JSON.stringify(level));
    const player = joined(await browser.visit({ url: quadcade(["share", file, "--site", browser.url]).stdout.trim() }));
    await player.see("Ford by Ada");
    await player.page.reload();
    await player.see("Ford by Ada");
    await player.click("Keep this level");
    await eventually(async () => (await player.runs("levels")).length > 0);
    expect(await player.runs("levels")).toMatchObject([{ name: "Ford", author: "Ada" }]);
  });

  test("a double click on Export, by mouse or by gamepad, downloads one file", async () => {
    const before = () => {
      window.pad = { axes: [0, 0, 0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
      navigator.getGamepads = () => [pad];
      window.downloads = 0;
      HTMLAnchorElement.prototype.click = () => downloads++;
      // All clicks come at one instant, however busy the machine is.
      Object.defineProperty(PointerEvent.prototype, "timeStamp", { value: 0 });
    };
    const player = joined(await browser.visit({ url: linkTo(botRun(invaders, {}, 20)), before }));
    const set = (code) => player.page.evaluate(code).then(() => player.frames(2));
    await player.page.getByRole("button", { name: "Export" }).dblclick();
    await player.frames(2);
    expect(await player.page.evaluate("downloads")).toBe(1);

    await set(() => {
      const button = [...document.querySelectorAll("button")].find((each) => each.textContent.includes("Export"));
      document.elementFromPoint = () => button;
      dispatchEvent(new Event("gamepadconnected"));
      pad.axes[2] = 0.3;
    });
    await set("pad.axes[2] = 0");
    for (const pressed of [true, false, true, false]) await set(`pad.buttons[7].pressed = ${pressed}`);
    expect(await player.page.evaluate("downloads")).toBe(2);
  });

  test("a double tap on a card opens it once, and two quick taps on an arrow both count", async () => {
    const player = joined(await browser.visit({ hasTouch: true }));
    const fingers = await player.page.context().newCDPSession(player.page);
    const tapTwice = async (name) => {
      const { x, y, width, height } = await player.page.getByRole("button", { name }).boundingBox();
      // With times of their own, so that a busy machine cannot make two single taps of them.
      const start = Date.now() / 1000;
      for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
        const touchPoints = type === "touchEnd" ? [] : [{ x: x + width / 2, y: y + height / 2 }];
        await fingers.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + 0.05 * index });
      }
    };
    await tapTwice("Invaders");
    await player.see("Start");
    await tapTwice("Next Level");
    await player.see("Level: 2. ");
    await player.press("escape");
    await player.see("Replays");
  });
});
