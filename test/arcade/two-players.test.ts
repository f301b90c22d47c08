import { describe, expect, test } from "vitest";
import { loadGame } from "../../src/arcade/app.ts";
import { LocalDriver } from "../../src/arcade/drivers.ts";
import { bindingsOf } from "../../src/arcade/keymap.ts";
import { showTitle } from "../../src/arcade/screens/title.ts";
import { newSession, resume } from "../../src/arcade/sessions.ts";
import { findEntry, playbackOf } from "../../src/games/catalogue.ts";
import { allAtOnce } from "../../src/runs/job.ts";
import { startRecording } from "../../src/runs/match-request.ts";
import { recordRun } from "../../src/runs/run.ts";
import { scoreTables } from "../../src/runs/scores.ts";
import { headlessArcade, memoryStorage } from "../support/arcade.ts";

const modes = { invaders: "onslaught", raid: "expedition", conquest: "war", rescue: "haunt" };

/** `pads` are the indices of those that are plugged in; without it, the machine is a terminal. */
async function atTitle(game, request = {}, { pads, storage } = {}) {
  const gamepads = pads && (() => pads.map((index) => ({ index })));
  const player = await headlessArcade({ gamepads, storage });
  await showTitle(player.arcade, findEntry(game), { mode: modes[game], ...request });
  /** A key whose release is reported, held for so long. */
  player.hold = (key, seconds = 0.1, more = {}) => {
    player.stroke(key, "down", more);
    player.wait(seconds);
    player.stroke(key, "up", more);
  };
  player.push = (gamepad, key, action) => player.hold(key, 0.1, { gamepad, action, position: `pad ${gamepad}` });
  /** By seat, the commands of that type. */
  player.sent = async (type) => {
    const [{ commands }] = await player.runs("autosaves");
    const ofType = commands.map(([, command]) => command).filter((command) => command.type === type);
    return [0, 1].map((seat) => ofType.filter((command) => (command.seat ?? 0) === seat));
  };
  return player;
}

async function inPlay(game, request, options) {
  const player = await atTitle(game, { players: 2, ...request }, options);
  await player.press("s");
  player.wait(0.7);
  return player;
}

/** Gives the first card to whoever is asked, by that person's own device. */
function answerAll(player, answers) {
  const asked = /P(\d) chooses/.exec(player.text());
  if (!asked) return;
  answers[asked[1] - 1]();
  player.wait(0.7);
  answerAll(player, answers);
}

const clickFirstCard = ({ arcade }) => arcade.frame(false).page.panel.widgets.at(-1).widgets[0].onPress();

describe("the title card", () => {
  test("J brings in the other half of the keyboard, and sends it away again", async () => {
    const player = await atTitle("invaders");
    expect(player.text()).toContain("J P2 joins");
    await player.press("j");
    expect(player.text()).toMatch(
      /P1 +Left keys: AD move, Space fire, F dash.*\n.*P2 +Right keys: ←→ move, Enter fire/,
    );
    await player.press("j", "s");
    player.wait(1);
    expect((await player.runs("autosaves"))[0].summary.players).toBeUndefined();
  });

  test("a second gamepad joins with A, and leaves with Y; the first one's A starts the game", async () => {
    const player = await atTitle("conquest", {}, { pads: [0, 1, 2, 3, 4] });
    player.push(0, "down");
    player.push(0, "up");
    for (const pad of [1, 2, 3, 4]) player.push(pad, "enter");
    expect(player.text()).toContain("All 4 seats are taken");
    player.push(2, "join");
    expect(player.text()).toMatch(/P3 ▲ +Gamepad 4/);
    player.push(0, "enter");
    player.wait(0.7);
    expect(player.text()).toContain("P1 chooses: gamepad 1");
    expect(player.arcade.screens.at(-2).session.origin).toMatchObject({ players: 3, people: 3, marks: [] });
  });

  test("a level with too few sides says so, and does not start", async () => {
    const player = await atTitle("conquest", { players: 3, level: 1 }, { pads: [0] });
    await player.press("s");
    expect(player.text()).toContain("Duel has 2 sides, so it cannot seat 3");
  });
});

describe("one keyboard", () => {
  test.each(["invaders", "raid", "rescue"])(
    "the halves in %s share no key, and take none of the arcade's",
    async (game) => {
      const loaded = await loadGame(findEntry(game));
      const keys = ["left", "right"].flatMap((half) =>
        bindingsOf(loaded, modes[game], { keys: {} }, { keys: half }).flatMap((binding) => binding.keys),
      );
      const all = [...keys, "p", "q", "m", "?", ".", "escape"];
      expect(new Set(all).size).toBe(all.length);
    },
  );

  test("each half steers its own ship, by the keys' places, and stops at its release", async () => {
    const player = await inPlay("invaders");
    player.stroke("q", "down", { position: "a" });
    player.hold("right", 0.3);
    player.wait(0.2);
    const steered = (await player.sent("steer")).map((each) => each.map(({ direction }) => direction));
    expect(steered).toEqual([[-1], [1, 0]]);
    expect(player.text()).not.toContain("cannot see two held keys");
  });

  test("with no releases both are latched and told, and each has a key to stop", async () => {
    const player = await inPlay("invaders");
    expect(player.text()).toContain("cannot see two held keys");
    await player.press("a", "right");
    player.wait(1);
    expect(player.text()).toContain("W|↑ Stop");
    await player.press("up");
    player.wait(0.2);
    const steered = (await player.sent("steer")).map((each) => each.map(({ direction }) => direction));
    expect(steered).toEqual([[-1], [1, 0]]);
  });

  test("a half is rebound by itself, and a clash with the other is marked", async () => {
    const settings = { format: 1, keys: { "invaders/onslaught": { left: ["h"] } } };
    const storage = memoryStorage(new Map([["settings.json", JSON.stringify(settings)]]));
    const player = await inPlay("invaders", {}, { storage });
    await player.press("p", "t", "k", "down", "down", "enter", "l");
    expect(player.text()).toMatch(/Move left +L +! Other half: Dash/);
    await player.press("enter", "z", "escape", "escape", "p");
    player.hold("z");
    expect((await player.sent("steer"))[0][0].direction).toBe(-1);
    const { keys } = JSON.parse(storage.files.get("settings.json"));
    expect(keys).toEqual({ ...settings.keys, "invaders/onslaught/left": { left: ["z"] } });
  });

  test("cards say whose they are, and only that half answers them", async () => {
    const player = await inPlay("invaders", { level: 2 });
    const { options } = player.arcade.screens.at(-2).session.match.viewFor(1).offer;
    expect(player.text()).toContain("P1 chooses: left keys");
    await player.press("enter", "1", "space");
    player.wait(0.7);
    await player.press("space", "d");
    clickFirstCard(player);
    expect(player.text()).toContain("P2 chooses: right keys");
    await player.press("right", "enter");
    player.wait(0.1);
    const [first, second] = await player.sent("choose");
    expect([first.length, second.map(({ option }) => option)]).toEqual([1, [options[1].id]]);
  });

  test("in an expedition each has a cursor, and drops a hero of their own", async () => {
    const player = await inPlay("raid");
    answerAll(player, [() => player.hold("space"), () => player.hold("enter")]);
    expect(player.things("cursor").map((cursor) => cursor.player.name)).toEqual(["P1", "P2"]);
    for (const key of ["e", "j", "space", "enter"]) player.hold(key);
    expect(
      player
        .things("hero")
        .map((hero) => hero.player.name)
        .sort(),
    ).toEqual(["P1", "P2"]);
  });

  test("in a haunt both heroes are named on the field and in the bar", async () => {
    const player = await inPlay("rescue");
    player.hold("l");
    expect((await player.sent("roll")).map(({ length }) => length)).toEqual([0, 1]);
    expect(player.things("nameTag").map(({ name }) => name)).toEqual(["P2", "P1"]);
    expect(player.text()).toMatch(/^ P1 ♥.* P2 \n/);
  });
});

describe("war", () => {
  async function atWar() {
    const player = await inPlay("conquest");
    answerAll(player, [() => clickFirstCard(player), () => player.hold("enter")]);
    player.wait(4);
    return player;
  }

  test("the pointer orders one side and the letters the other", async () => {
    const player = await atWar();
    const [blue, red, grey] = ["blue", "red", "grey"].map((side) =>
      player.things("plate").find(({ flag }) => flag === side),
    );
    const cursors = player.things("cursor");
    const click = ({ x, y }) => {
      for (const phase of ["down", "up"]) player.arcade.point({ x, y, phase, button: "left", slack: 20 });
    };
    click(cursors[0]);
    await player.press(red.label);
    expect(
      player
        .things("plate")
        .filter(({ state }) => state === "chosen")
        .map(({ id }) => id)
        .sort(),
    ).toEqual([blue.id, red.id].sort());
    await player.press(grey.label);
    click(cursors[1]);
    player.wait(0.1);
    expect((await player.sent("send")).map(({ length }) => length)).toEqual([1, 1]);
  });

  test("with no mouse, each half of the keyboard chooses a commander, hops a cursor and sends troops", async () => {
    const player = await atTitle("conquest", { players: 2 });
    await player.press("u");
    expect(player.text()).toMatch(/Left keys: WASD.*Right keys: ↑←↓→/s);
    await player.press("s");
    player.wait(0.7);
    const tap = (keys) => () => {
      for (const key of keys) player.stroke(key);
    };
    answerAll(player, [tap(["d", "space"]), tap(["right", "right", "enter"])]);
    const isBlueEast = player.things("pennant")[0].x > 500;
    await player.press("space", "enter", ...(isBlueEast ? ["a", "right"] : ["d", "left"]), "space", "enter");
    player.wait(0.1);
    expect((await player.sent("choose")).flat().map(({ option }) => option)).toEqual(["march", "shield"]);
    expect((await player.sent("send")).map(({ length }) => length)).toEqual([1, 1]);
  });

  test("a gamepad hops its own cursor from city to city, whichever way there is one", async () => {
    const player = await inPlay("conquest", {}, { pads: [0, 1] });
    answerAll(player, [() => player.push(0, "enter"), () => player.push(1, "enter")]);
    for (const [key, sign] of Object.entries({ left: -1, right: 1 })) {
      const [first] = player.things("pennant");
      for (const _ of player.things("plate")) player.push(1, key);
      const [stayed, { x }] = player.things("pennant");
      expect(stayed).toEqual(first);
      expect(sign * x).toBe(Math.max(...player.things("building").map((city) => sign * city.x)));
    }
  });

  test("the winner is named, and the run is theirs, in a table for two", async () => {
    const player = await atWar();
    await player.press("p");
    const { widgets } = player.arcade.frame(false).page.panel;
    widgets.find(({ label }) => label === "P1 surrenders").onPress();
    await player.press("y");
    player.wait(8);
    expect(player.spoken.at(-1)).toMatch(/^P2 wins!/);
    const [run] = await player.runs("scores");
    expect(run.summary).toMatchObject({ result: "won", people: 2, marks: [] });
    expect(allAtOnce(playbackOf(run).verifying()).fault).toBeNull();
    expect(scoreTables(findEntry("conquest").game, [{ run }])[0].title).toBe("War, medium, 2 players");
  });
});

test("an unplugged gamepad pauses the game until another takes its seat", async () => {
  const pads = [0, 1];
  const player = await inPlay("invaders", {}, { pads });
  pads.pop();
  player.wait(0.1);
  await player.press("p");
  expect(player.text()).toContain("P2's gamepad is unplugged");
  pads.push(2);
  player.push(2, "enter");
  player.push(2, "enter");
  player.push(2, "left", "left");
  expect((await player.sent("steer")).map(({ length }) => length)).toEqual([0, 1]);
});

describe("a stored game", () => {
  test("goes on with as many people as sat at it", async () => {
    const first = await inPlay("invaders");
    await first.arcade.keep();
    const player = await headlessArcade({ storage: first.storage });
    await player.press("c", "p", "right");
    player.wait(0.3);
    const [{ summary, commands }] = await player.runs("autosaves");
    expect([summary.people, summary.marks]).toEqual([2, []]);
    expect(commands.map(([, command]) => command)).toEqual([{ type: "steer", direction: 1, seat: 1 }]);
  });

  test.each([
    ["that nobody sat at", undefined, undefined],
    ["for three, in a terminal,", 3, 2],
  ])("%s gives its other seats to bots", async (_, people, seated) => {
    const { match, origin } = startRecording(findEntry("conquest").game, { mode: "war", players: 3 });
    match.step();
    const player = await headlessArcade();
    await resume(player.arcade, recordRun(match, { ...origin, people }));
    const [{ summary }] = await player.runs("autosaves");
    expect([summary.people, summary.marks]).toEqual([seated, ["bot", "reloaded"]]);
  });
});

test("a game that does not wait goes on under the cards of the one seat that is here", async () => {
  const player = await headlessArcade();
  const loaded = await loadGame(findEntry("invaders"));
  const session = newSession(player.arcade, loaded, { mode: "onslaught", level: 2, players: 2 });
  const drive = ([person]) =>
    Object.assign(new LocalDriver(session.match, [() => [], () => person.takeCommands()]), { waits: false });
  player.arcade.play({ ...session, seats: [1], drive });
  player.wait(2);
  expect([session.match.tick, player.text().includes("Choose an upgrade")]).toEqual([120, true]);
  await player.press("1");
  player.wait(0.1);
  expect(player.text()).toMatch(/^ P1 .* You \n/);
  expect(session.match.viewFor(1).ship.upgrades).toHaveLength(1);
});

test("a game's notice does not stay over the pause menu", async () => {
  const player = await atTitle("rescue");
  await player.press("s", "h");
  expect(player.arcade.frame(false).notice).toBeTruthy();
  await player.press("p");
  expect(player.arcade.frame(false).notice).toBeUndefined();
});
