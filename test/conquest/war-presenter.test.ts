import { describe, expect, test } from "vitest";
import { LocalDriver } from "../../src/arcade/drivers.ts";
import { padOf } from "../../src/arcade/keymap.ts";
import { openFile } from "../../src/arcade/open-file.ts";
import { Presentation } from "../../src/arcade/presentation.ts";
import { AnsiStream } from "../../src/cells/ansi.ts";
import { PagePainter } from "../../src/cells/page-painter.ts";
import { botDevice } from "../../src/core/bots.ts";
import { check } from "../../src/core/schema.ts";
import { warSongs } from "../../src/games/conquest/art/war/music.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { commanderNames } from "../../src/games/conquest/rules/war/rows.ts";
import { ui } from "../../src/games/conquest/ui.ts";
import { startRecording } from "../../src/runs/match-request.ts";
import { readPart } from "../../src/sound/notation.ts";
import { palette } from "../../src/stage/palette.ts";
import { headlessArcade } from "../support/arcade.ts";
import { botRun } from "../support/command.ts";
import { cities, smallWar } from "./small-war.ts";

const { home, second, foe } = cities;
const bindings = ui.bindings("war");

/** A presenter whose commander is chosen, with the commands that it sends. `prepare` may change the state. */
function seated({ commander = "storm", request = smallWar(), prepare = () => {}, seat = 0 } = {}) {
  const { match } = startRecording(conquest, request);
  prepare(match.state);
  match.step([{ type: "choose", option: commander }]);
  const sent = [];
  const input = { send: (command) => sent.push(check(match.rules.commandSchema, command)), tried() {} };
  const presentation = new Presentation({ ui, match, seat, bindings: () => bindings, input });
  const { presenter } = presentation;
  const point = (phase, { x, y }) =>
    presenter.point({ phase, x, y, button: phase === "move" ? null : "left", slack: 0 });
  return {
    match,
    presenter,
    sent,
    point,
    click: (...places) => places.forEach((place) => void [point("down", place), point("up", place)]),
    press(...keys) {
      for (const key of keys) {
        const binding = bindings.find((each) => each.keys.includes(key));
        if (binding) presenter.press(binding.action);
        else presenter.key({ key, phase: "tap" });
      }
    },
    things: (look) => presenter.scene().things.filter((thing) => thing.look === look),
    rows(display = { colours: "none", ascii: false }) {
      const page = { ...presentation.page(false), keys: [] };
      return new PagePainter(80, 24, display).paint({ page, palette }).glyphs.join("").match(/.{80}/gu);
    },
  };
}

const charged = (state) => Object.assign(state.war.realms[0], { losses: 9999 });
const build = (city, work) => ({ type: "build", city, work });

test("a city that is picked in the tick after the commander stays picked", () => {
  const { match } = startRecording(conquest, smallWar());
  const sent = [];
  const input = { send: (command) => sent.push(command), tried() {} };
  const { presenter } = new Presentation({ ui, match, bindings: () => bindings, input });
  presenter.steer();
  match.step([{ type: "choose", option: "storm" }]);
  presenter.key({ key: "a", phase: "tap" });
  presenter.steer();
  presenter.key({ key: "b", phase: "tap" });
  expect(sent).toMatchObject([{ type: "send" }]);
});

describe("War's tools", () => {
  test("a work is done in what is chosen, or else in the next city picked; a tower's own key makes it a town", () => {
    const prepare = (state) => Object.assign(state.cities[1].estate, { building: "tower" });
    const { press, click, sent } = seated({ prepare });
    press("a", "5", "7", "b", "6");
    click(home);
    press("b", "6");
    expect(sent).toEqual([build(0, "raise"), build(1, "forge"), build(0, "tower"), build(1, "town")]);
  });

  test("a target's capital shows the route and sends nobody, until it is typed again", () => {
    const { presenter, press, sent, things } = seated();
    const capital = (key) => presenter.key({ key, text: key.toUpperCase(), phase: "tap" });
    capital("a");
    capital("b");
    expect([things("route").length, sent]).toEqual([1, []]);
    capital("b");
    expect(sent).toEqual([{ type: "send", from: [0], to: 1, percent: 50 }]);
    press("b");
    capital("a");
    press("enter");
    expect(sent[1]).toMatchObject({ type: "send", from: [1], to: 0 });
  });

  test("the title card has a key for the field guide, beside the one for built games", async () => {
    const player = await headlessArcade();
    await player.press("right", "right", "enter");
    expect(player.text()).toContain("G Play built game");
    await player.press("f");
    expect(player.text()).toContain("Field guide: 0 of");
  });

  test("a town with few people says that it grows slowly", () => {
    const { press, rows } = seated({ prepare: (state) => Object.assign(state.cities[0], { population: 2 }) });
    press("a");
    expect(rows().join()).toContain("Under 10 people: grows slowly");
  });

  test("a standing order is given by keys or by a drag, is drawn, and ends at its own city", () => {
    const { match, press, point, sent, things } = seated();
    press("space", "8", "c", "8");
    point("down", second);
    point("up", foe);
    press("a", "8", "a");
    const supply = (from, to) => ({ type: "supply", from, to });
    expect(sent).toEqual([supply([0, 1], 2), supply([1], 3), supply([0], null)]);
    match.step(sent);
    expect(things("route")).toMatchObject([{ x: second.x, flag: "blue" }]);
  });

  test.each([
    ["storm", { to: { x: 400, y: 400 } }],
    ["march", {}],
    ["turn", { to: 3 }],
  ])("the power %s asks for no more than it needs", (commander, aim) => {
    const { press, click, sent } = seated({ commander, prepare: charged });
    press("9");
    click({ x: 400, y: 400 }, foe);
    expect(sent).toEqual([{ type: "power", ...aim }]);
  });

  test("a mark is set, shown, and taken away by marking again", () => {
    const { match, press, sent, things } = seated();
    press("/", "d");
    match.step(sent);
    expect(things("beacon")).toMatchObject([{ x: foe.x }]);
    press("/", "d");
    expect(sent.at(-1)).toEqual({ type: "mark", city: null });
  });

  test("a gamepad hops from city to city, and sends, builds and sets the share with its buttons", () => {
    const { presenter, sent } = seated();
    const [a, , , y, , , trigger] = padOf(bindings).buttons.map(({ action }) => action);
    const actions = ["cursor-up", y, a, trigger, a, "cursor-up", a];
    for (const action of actions) presenter.press(action, { gamepad: 0 });
    expect(sent).toEqual([build(0, "raise"), { type: "send", from: [0], to: 1, percent: 75 }]);
  });
});

test("the route goes by the bridge, and its time is the march's, before the order is given", () => {
  const { match, click, point, things, sent } = seated();
  click(home);
  const { seconds } = things("plate")[3];
  point("move", foe);
  expect(Math.min(...things("route")[0].path.map(({ y }) => y))).toBeLessThan(130);
  expect(things("tag")).toMatchObject([{ text: "45", seconds }]);
  click(foe);
  match.step(sent);
  expect(things("plate")[3].incoming).toContainEqual({ flag: "blue", count: 45 });
  expect(Math.abs(match.view.troops.find(({ owner }) => owner === "player").eta - seconds)).toBeLessThan(1.5);
});

test("ice shows that it is cracking, and a route over it is called thin", () => {
  const { match, click, point, things, presenter } = seated({ request: smallWar({ season: "winter" }) });
  const { open, frozen } = match.state.war.tuning.ice;
  Object.assign(match.state, { phase: "battle", elapsed: 20 * open - 1 });
  match.step();
  expect(presenter.scene().ground.ice).toBe("firm");
  match.state.elapsed = 20 * (open + frozen - 3);
  match.step();
  click(home);
  point("move", foe);
  expect([presenter.scene().ground.ice, things("tag")[0].text]).toEqual(["cracking", "Thin ice!"]);
});

test.each([1, 2, 3, 4, 5])("at 80x24 with no colour, scenario %i shows every side, city and button whole", (level) => {
  const prepare = (state) => {
    for (const city of state.cities) if (city.owner !== "neutral") city.population = 888;
  };
  const { match, rows } = seated({ commander: "turn", request: { mode: "war", level, seed: level }, prepare });
  const [top, ...rest] = rows();
  expect(top.match(/[●♦▲★] 888/g)).toHaveLength(match.view.war.sides.length);
  expect(top).toMatch(/Starts \d:\d\d $/);
  const plates = rest
    .slice(0, 20)
    .join("")
    .match(/\[888\]|<888>|\(888\)|\*888\*/g);
  expect(new Set(plates).size).toBe(match.view.war.sides.length);
  expect(rest[20]).toMatch(level === 4 ? /Treason 0%.*Mark +$/ : /Treason 0%/);
  expect(rows({ colours: "16", ascii: true }).join("")).toContain("Raise");
});

test("from another seat, the bar begins with that seat, in its own colours", () => {
  const { rows } = seated({ request: { mode: "war", level: 4, players: 2, seed: 1 }, seat: 1 });
  expect(rows()[0]).toMatch(/^ You ♦.*P1 ●.*Green ▲.*Gold ★/);
});

test("the music turns tense as the limits are about to fall", () => {
  const { match, presenter } = seated({ request: { mode: "war", level: 1, seed: 1 } });
  expect(presenter.music().song).toBe(warSongs.muster);
  match.state.elapsed = 20 * (match.state.war.tuning.limits.from - 10);
  match.step();
  expect(presenter.music().song).toBe(warSongs.reckoning);
});

test.each(Object.entries(warSongs))("the parts of %s stay in step", (_, { parts }) => {
  const lengths = parts.map((part) => readPart(part).length);
  expect(new Set(lengths.slice(0, -1)).size).toBe(1);
  expect(lengths[0] % lengths.at(-1)).toBe(0);
});

test("the guide has every commander and all that is met, each once", () => {
  const ids = ui.guide("war").map(({ id }) => id);
  expect(ids).toEqual([...new Set(ids)]);
  const met = seated({ request: { mode: "war", level: 5, seed: 1 } }).presenter.met();
  expect(met).toEqual(expect.arrayContaining(["hill", "village", "land-road"]));
  expect(ids).toEqual(expect.arrayContaining([...commanderNames, ...met]));
});

test("four sides at war cost a terminal under 60 kB a second, and nothing in ASCII is unknown", () => {
  const { match } = startRecording(conquest, { mode: "war", level: 3, seed: 1, difficulty: "hard" });
  const driver = new LocalDriver(match, [botDevice(conquest, "auto", 1, 0)]);
  while (match.view.seconds < 50) driver.step();
  const presentation = new Presentation({ ui, match, bindings: () => bindings });
  const [full, plain] = [false, true].map((ascii) => {
    const display = { colours: "truecolor", ascii };
    const [painter, stream] = [new PagePainter(80, 24, display), new AnsiStream(display)];
    return () => stream.frame(painter.paint({ page: { ...presentation.page(false), keys: [] }, palette }));
  });
  let bytes = 0;
  for (let frame = 0; frame < 60; frame++) {
    presentation.advance(1 / 30, driver);
    bytes += Buffer.byteLength(full());
  }
  expect(bytes / 2).toBeLessThan(60_000);
  expect(plain()).not.toContain("?");
});

test("a refusal says why, a surrender asks, and the chart opens the replay where its cursor is", async () => {
  const player = await headlessArcade();
  await openFile(player.arcade, { name: "a.run.json", text: botRun(conquest, { mode: "war", level: 3 }, 25) });
  await player.press("p", "9");
  player.wait(0.2);
  expect(player.text()).toContain("not charged yet");
  await player.press("p", "u", "y");
  player.wait(3);
  expect(player.text()).toMatch(/You surrendered.*● You.*♦ Red.*▲ Green.*★ Gold.*Watch from.*Save score/s);
  await player.press("up", "left");
  const [, time] = /Watch from (\d:\d\d)/.exec(player.text());
  await player.press("enter");
  expect(player.text()).toContain(`${time} / `);
});
