import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { conquest } from "../../src/games/conquest/game.ts";
import { invaders } from "../../src/games/invaders/game.ts";
import { raid } from "../../src/games/raid/game.ts";
import { rescue } from "../../src/games/rescue/game.ts";
import { openBrowser } from "../support/browser.ts";
import { botRun, eventually } from "../support/command.ts";

let browser;
let player;
beforeAll(async () => {
  browser = await openBrowser();
});
afterAll(() => browser.close());
afterEach(async () => {
  await player.close();
  expect(player.errors).toEqual([]);
});

const upright = { width: 390, height: 844 };
const sideways = { width: 844, height: 390 };
const button = (name) => player.page.getByRole("button", { name }).and(player.page.locator(":not([inert] *)")).first();

async function tap(name, sign) {
  await button(name).tap();
  await player.see(sign);
}

async function resume(game, request) {
  await player.drop("a.run.json", botRun(game, request, 3));
  await player.see("Paused");
  await button("Resume").tap();
  await player.gone("Paused");
}

/** Runs in the page. Lists all that is too small, cut off, overprinted, or speaks of keys. */
function faults() {
  const found = [];
  const shown = [...document.querySelectorAll(".arcade *:not(.unseen, option, [inert] *)")].filter((each) =>
    each.checkVisibility(),
  );
  const name = (each) => each.ariaLabel || each.textContent || each.className;
  for (const each of shown) {
    const { width, height } = each.getBoundingClientRect();
    const hasText = [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (hasText && Number.parseFloat(getComputedStyle(each).fontSize) < 12) found.push(`small text: ${name(each)}`);
    if (each.matches("button, select, input") && Math.min(width, height) < 44) found.push(`small: ${name(each)}`);
    if (each.matches("kbd")) found.push(`a key: ${name(each)}`);
    if (each.matches(".bar, .bar > *, button, .panel") && each.scrollWidth > each.clientWidth + 8)
      found.push(`overflows: ${name(each)}`);
  }
  const fixed = shown.filter((each) => each.matches(".bar > :not(.gap), .keys button, .thumb-buttons *, .thumbstick"));
  for (const [index, each] of fixed.entries()) {
    const a = each.getBoundingClientRect();
    if (a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight) found.push(`cut off: ${name(each)}`);
    for (const other of fixed.slice(index + 1)) {
      const b = other.getBoundingClientRect();
      if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
        found.push(`${name(each)} overprints ${name(other)}`);
    }
  }
  return found;
}

/** Checks the screen as the phone is held, and then turned. It is left turned, so screens are opened either way. */
async function audit(screen, leastForField) {
  for (const turn of [false, true]) {
    if (turn)
      await player.page.setViewportSize(player.page.viewportSize().width === upright.width ? sideways : upright);
    if (turn) await player.frames(2);
    const viewport = player.page.viewportSize();
    const name = `${screen}, ${viewport.width} wide`;
    expect.soft(await player.page.evaluate(faults), name).toEqual([]);
    if (!leastForField) continue;
    const { width, height } = await player.page.locator(".stage").boundingBox();
    expect.soft((width * height) / (viewport.width * viewport.height), name).toBeGreaterThan(leastForField);
  }
}

test("every screen fits a phone, upright and sideways", async () => {
  player = await browser.visit({ viewport: upright, hasTouch: true, isMobile: true });
  await audit("menu");
  await tap("Settings", "Reduced motion");
  await audit("settings");
  expect(await player.text()).not.toContain(". key");
  await tap("Back", "High scores");
  await tap("City Conquest", "Level builder");
  await audit("title");
  await button("Level builder").tap();
  await player.gone("Daily");
  await audit("builder");

  for (const [game, request] of [
    [conquest],
    [conquest, { mode: "war", level: 4 }],
    [raid],
    [raid, { mode: "siege" }],
    [rescue],
    [invaders],
  ]) {
    // From the menu: a drop pauses the game that is on, and that pause would be taken for the next one's.
    await player.reload();
    await resume(game, request ?? {});
    await audit(game.title, 0.72);
  }
  await tap("Pause", "Paused");
  await audit("pause");
  await tap("Help", "Drag to move");
  expect(await player.text()).not.toMatch(/Space|Esc/);
  await audit("help");

  await player.reload();
  await tap("Replays", "State");
  await audit("replays");
  await tap(/Invaders/, "Take over");
  await audit("replay");
});

/** Returns a function that tells the page where all the fingers are. */
async function fingers() {
  const session = await player.page.context().newCDPSession(player.page);
  return async (type, ...touchPoints) => {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await player.playOn(100);
  };
}

async function storedCommands() {
  await player.see("Paused");
  return (await eventually(async () => (await player.runs("autosaves"))[0])).commands.map(([, command]) => command);
}

test("a drag anywhere steers and stops when lifted or cancelled, even latched; a second finger pauses", async () => {
  player = await browser.visit({ viewport: upright, hasTouch: true, isMobile: true });
  await tap("Settings", "Latched movement");
  await player.page.getByRole("switch", { name: "Latched movement" }).tap();
  await tap("Back", "High scores");
  await tap("Invaders", "Start");
  await tap("Start", "Chain");
  const touch = await fingers();
  const drag = async (by) => {
    await touch("touchStart", { id: 1, x: 250, y: 300 });
    await touch("touchMove", { id: 1, x: 250 + by, y: 300 });
  };
  await drag(-40);
  await touch("touchEnd");
  await drag(40);
  await touch("touchCancel");
  await drag(-40);
  const { x, y } = await button("Pause").boundingBox();
  const second = { id: 2, x: x + 20, y: y + 20 };
  await touch("touchStart", { id: 1, x: 210, y: 300 }, second);
  await touch("touchEnd", second);
  expect((await storedCommands()).map(({ direction }) => direction)).toEqual([-1, 0, 1, 0, -1]);
});

test("where a game points, a tap drops a troop, and a drag or a cancelled touch does not", async () => {
  player = await browser.visit({ viewport: upright, hasTouch: true, isMobile: true });
  await player.drop("a.run.json", botRun(raid, { mode: "skirmish" }, 0.2, "idle"));
  await tap("Resume", "Attack");
  const touch = await fingers();
  // On open ground: a tap on a building only asks about it.
  const finger = { id: 1, x: 170, y: 560 };
  await touch("touchStart", finger);
  await touch("touchEnd");
  await touch("touchStart", finger);
  await touch("touchCancel");
  await touch("touchStart", finger);
  await touch("touchMove", { ...finger, x: 240 });
  await touch("touchEnd");
  await tap("Pause", "Paused");
  const drops = async () => (await storedCommands()).filter(({ type }) => type === "deploy");
  await eventually(async () => (await drops()).length > 0);
  expect(await drops()).toHaveLength(1);
});
