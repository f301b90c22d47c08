import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { distance } from "../../src/core/maths.ts";
import { rescue } from "../../src/games/rescue/game.ts";
import { AHEAD, inArc } from "../../src/games/rescue/rules/facing.ts";
import { type BrowserPlayer, openBrowser } from "../support/browser.ts";
import { botRun, eventually, scratchFile, sleep } from "../support/command.ts";
import { TerminalPlayer } from "../support/terminal.ts";

let browser: Awaited<ReturnType<typeof openBrowser>>;
let player: TerminalPlayer | BrowserPlayer;
beforeAll(async () => {
  browser = await openBrowser();
});
afterEach(() => player?.close());
afterAll(() => browser.close());

const fronts = {
  terminal: {
    open: (run) => new TerminalPlayer(run ? ["resume", scratchFile("a.run.json", run)] : ["play", "rescue"]),
    clickTile: (x, y) => player.click({ x: 4 * x + 2, y: 2 * y + 1 }),
  },
  browser: {
    async open(run) {
      const visitor = await browser.visit();
      await (run ? visitor.drop("a.run.json", run) : visitor.click(/Puppy Rescue/));
      if (!run) await visitor.see("Haunt").then(() => visitor.press("n"));
      return visitor;
    },
    async clickTile(x, y) {
      const place = await player.placeOf({ x: x + 0.5, y: y + 0.5 }, { width: 20, height: 11 }, 16);
      await player.page.mouse.click(place.x, place.y);
    },
  },
};

describe.each(Object.entries(fronts))("in the %s", (_, { open, clickTile }) => {
  async function resume(request, until, bot = "auto") {
    player = await open(botRun(rescue, request, until, bot));
    await player.see("Paused");
    await player.press("p");
  }

  test("a new game counts down, hints, and skips to the vampire with the bed", async () => {
    player = await open();
    await player.see("High scores");
    await player.press("space");
    await player.see("Time 4:5");
    await player.press("g");
    await player.see("You have no bed");
    await player.press("pagedown");
    await player.see("will not be ranked");
    await player.press("y");
    await player.see(/Puppies 5\/6.*Unranked/);
    await player.press("h");
    await player.see("No bed fools the vampire");
    await player.press("escape");
    await player.see("Leave");
  });

  test("the hero walks through the first door", async () => {
    await resume({}, ({ hero, room }) => room.doors[0].open && distance(hero, room.doors[0]) < 1.2);
    await player.hold("d", 700);
    await player.see("The Kitchen: room 2 of 6");
  });

  test("the last blow at the vampire slays her, and is paid for", async () => {
    let before = 0;
    await resume({}, ({ hero, score, monsters: [boss] }) => {
      before = score;
      const spent = boss?.kind === "vampire" && boss.health === 1;
      return spent && !hero.swing && inArc(hero, AHEAD[hero.facing], hero.reach, boss);
    });
    // If she has moved meanwhile, she comes back from one side or another.
    const score = async () => Number(/Score ([\d,]+)/.exec(await player.text())?.[1].replace(",", ""));
    for (let turn = 0; turn < 80 && !((await score()) >= before + 1000); turn++) {
      await player.press("j");
      // A swing takes a third of a second.
      await eventually(async () => (await score()) >= before + 1000, undefined, 0.35).catch(() => {});
      if (turn > 0) await player.press("wasd"[turn % 4]);
    }
    expect(await score()).toBeGreaterThanOrEqual(before + 1000);
  });

  test("picking up the last puppy wins, and the score is kept", async () => {
    let key = "";
    await resume({}, ({ hero, items, puppies }) => {
      const puppy = puppies.length === 5 && items.find(({ kind, bounce }) => kind === "puppy" && bounce === 0);
      if (!puppy) return false;
      const [across, down] = [puppy.x - hero.x, puppy.y - hero.y];
      key = Math.abs(across) > Math.abs(down) ? "ad"[Number(across > 0)] : "ws"[Number(down > 0)];
      return true;
    });
    await player.hold(key, 900);
    await player.fastForward(() => player.see(/Noodle and Button are safe!.*Your name/s));
    // A bot began this run, so it is kept among the unranked.
    await expect.poll(async () => (await player.runs("replays"))[0]?.summary.result, { timeout: 9000 }).toBe("won");
  });

  test("the lab steps its search, and a click draws a wall that lengthens the route", async () => {
    await resume({ mode: "lab" }, 5, "idle");
    await player.see("Route 13.90");
    await clickTile(11, 9);
    await player.see(/Route 1[4-9]\./);
    await player.press("n", "n", "n");
    await player.see(/Expanded 3 .*held/);
  });

  test("Space turns the maze's creature off and on", async () => {
    await resume({ mode: "lab" }, ({ seeker }) => seeker.following);
    await player.press("space");
    await player.see("Waiting");
    await player.press("space");
    await player.see("Following");
  });
});

test("the inventory lists what is carried, and stops the clock", async () => {
  player = new TerminalPlayer(["play", "rescue"]);
  await player.see("Start");
  await player.press("space", "pagedown");
  await player.see("will not be ranked");
  await player.press("y");
  await player.see("She has Button");
  await player.fastForward(() => player.gone("She has Button"));
  await player.press("e");
  await player.see(/Pepper +Waffles[\s\S]*Coins: 0 +Spare hearts: 0 +The bed/);
  const [clock] = await player.see(/Time \d:\d\d/);
  await player.fastForward(() => sleep(400));
  expect(player.text()).toContain(clock);
  await player.press("e");
  await player.gone(clock);
});

test("quadcade astar MAP opens the map in the lab", async () => {
  const map = scratchFile("bend.map", "type octile\nheight 3\nwidth 4\nmap\n....\n@@@.\n....\n");
  player = new TerminalPlayer(["astar", map]);
  await player.see(/Expanded 9 .*Route 8\.00/);
});

test("on a phone, the stick walks and the button strikes", async () => {
  player = await browser.visit({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });
  await player.page.getByRole("button", { name: /Puppy Rescue/ }).tap();
  await player.page.getByRole("combobox", { name: "Mode" }).selectOption("Story");
  await player.page
    .getByRole("button", { name: /^Start/ })
    .first()
    .tap();
  await player.fastForward(() => player.touch({ stick: { x: 1, y: 0 }, button: "Strike" }, 2500));
  await player.see(/Coins [1-9]/);
});

test("on an upright phone, the room is turned to fill the screen, and the stick is turned with it", async () => {
  player = await browser.visit({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  const atTheEastDoor = ({ hero, room }) => room.doors[0].open && distance(hero, room.doors[0]) < 1.2;
  await player.drop("a.run.json", botRun(rescue, {}, atTheEastDoor));
  await player.see("Paused");
  await player.page
    .getByRole("button", { name: /^Resume/ })
    .first()
    .tap();
  const scale = async () => Number(await player.page.locator(".stage .viewport canvas").getAttribute("data-scale"));
  await eventually(async () => (await scale()) * 320 > 600);
  await player.touch({ stick: { x: 0, y: -1 } }, 700);
  await player.see("The Kitchen: room 2 of 6");
});
