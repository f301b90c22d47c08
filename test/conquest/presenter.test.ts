import { describe, expect, test } from "vitest";
import { openFile } from "../../src/arcade/open-file.ts";
import { Presentation } from "../../src/arcade/presentation.ts";
import { range } from "../../src/core/lists.ts";
import { check } from "../../src/core/schema.ts";
import { songs } from "../../src/games/conquest/art/music.ts";
import { labelsFor } from "../../src/games/conquest/presenter/labels.ts";
import { ui } from "../../src/games/conquest/ui.ts";
import { readPart } from "../../src/sound/notation.ts";
import { headlessArcade } from "../support/arcade.ts";
import { battle, blue, enlist, grey, red, send } from "./scenario.ts";

const [a, b, c, d] = [blue(100, 100, 20), blue(200, 400, 20), grey(500, 250, 5), red(900, 250, 0)];

/** A presenter at a match, with the commands that it sends. */
function seated(match = battle([a, b, c, d])) {
  const sent = [];
  const bindings = ui.bindings("campaign");
  const input = { send: (command) => sent.push(check(match.rules.commandSchema, command)), tried() {} };
  const { presenter } = new Presentation({ ui, match, bindings: () => bindings, input });
  const point = (phase, { x, y }, button = "left", turn) => presenter.point({ phase, x, y, button, turn, slack: 0 });
  const drag = (from, to, button) => {
    point("down", from, button);
    point("move", to, button);
    point("up", to, button);
  };
  const press = (...keys) => {
    for (const key of keys) {
      const binding = bindings.find((each) => each.keys.includes(key));
      if (binding) presenter.press(binding.action);
      else presenter.key({ key, phase: "tap" });
    }
  };
  return { match, presenter, sent, point, drag, press, click: (place, button) => drag(place, place, button) };
}

describe("the pointer", () => {
  test("a source and then a target sends half; one's own city is reinforced", () => {
    const { click, sent } = seated();
    for (const city of [c, a, d, a, b]) click(city);
    expect(sent).toEqual([send(0, 3, 50), send(0, 1, 50)]);
  });

  test("a second click on the source puts it down", () => {
    const { click, sent } = seated();
    for (const city of [a, a, d]) click(city);
    expect(sent).toEqual([]);
  });

  test("a drag from a city sends, to a city or to open ground, but a slip is a click", () => {
    const { drag, click, sent } = seated();
    drag(a, c);
    drag(a, { x: 300, y: 50 });
    drag(b, { x: 220, y: 410 });
    click(d);
    expect(sent).toEqual([send(0, 2, 50), send(0, { x: 300, y: 50 }, 50), send(1, 3, 50)]);
  });

  test("right-clicks keep the source, and the wheel moves the share", () => {
    const { click, point, sent } = seated();
    click(a);
    click(c, "right");
    point("wheel", c, null, 1);
    click(d, "right");
    expect(sent).toEqual([send(0, 2, 50), send(0, 3, 55)]);
  });

  test("a box takes the player's troops and cities inside it, and nothing else", () => {
    const match = battle([a, b, c, d]);
    enlist(match, "player", 300, 200);
    enlist(match, "enemy", 400, 200);
    enlist(match, "player", 300, 450);
    const { drag, click, sent } = seated(match);
    drag({ x: 600, y: 300 }, { x: 20, y: 20 });
    click(d);
    expect(sent).toEqual([{ type: "move", troops: [0], to: 3 }, send(0, 3, 50)]);
  });
});

describe("the keyboard", () => {
  test("letters name source and target; digits set the share; Space takes all cities, and a comma one more", () => {
    const { press, sent } = seated();
    press("a", "c", "4", "space", "d", "1", "b", ",", "a", "c", "a", "backspace", "d");
    expect(sent).toEqual([send(0, 2, 50), send([0, 1], 3, 100), send([0, 1], 2, 25)]);
  });

  test("the cursor draws a box and points at open ground", () => {
    const match = battle([a, b, c, d]);
    enlist(match, "player", 590, 280);
    const { press, sent } = seated(match);
    press("right", "right", "enter", "right", "right", "right", "down", "down", "enter", "down", "down", "enter");
    expect(sent).toEqual([{ type: "move", troops: [0], to: { x: 625, y: 350 } }]);
  });

  test.each([2, 23, 24, 64])(
    "%i cities get labels that are distinct, begin no other, and avoid reserved keys",
    (count) => {
      const labels = labelsFor(
        range(count).map((x) => ({ x, y: 0 })),
        count > 24 ? ["e"] : [],
      );
      expect(
        labels.filter((label, index) => labels.some((other, n) => n !== index && other.startsWith(label))),
      ).toEqual([]);
      expect(labels.join("")).not.toMatch(count > 24 ? /[pqme]/ : /[pqm]/);
      expect(Math.max(...labels.map(({ length }) => length))).toBe(count > 23 ? 2 : 1);
    },
  );

  test("a two-letter label is typed in two strokes", () => {
    const { press, sent } = seated(battle(range(30).map((n) => (n ? grey : blue)(20 + 30 * n, 250, 5))));
    press("a", "z", "b");
    expect(sent).toEqual([send(0, 23, 50)]);
  });
});

test("a city in the very corner shows its population on the field", () => {
  const { presenter } = seated(battle([a, red(1000, 500, 7)]));
  expect(presenter.scene().things.at(-1)).toMatchObject({ look: "plate", population: 7, x: 955, y: 458 });
});

test("fast-forward waits until the enemy's cause is hopeless, and stops if it revives", () => {
  const { match, press, presenter } = seated(battle([a, b, red(900, 250, 14)]));
  press(">");
  expect(presenter.speed).toBe(1);
  enlist(match, "player", 870, 250, { to: 2 });
  match.step();
  press(">");
  expect(presenter.speed).toBe(6);
  enlist(match, "enemy", 800, 100);
  match.step();
  expect(presenter.speed).toBe(1);
});

test("passing through Easy in the pause menu does not count as playing it", () => {
  const { presenter, sent } = seated();
  for (const index of [0, 2]) presenter.menu()[0].onChange(index);
  presenter.steer();
  expect(sent).toEqual([{ type: "difficulty", difficulty: "hard" }]);
});

test.each(Object.entries(songs))("the parts of the %s music stay in step", (_, { parts }) => {
  const lengths = parts.map((part) => readPart(part).length);
  const tuned = lengths.filter((_, index) => parts[index].instrument !== "drums");
  expect(new Set(tuned).size).toBe(1);
  expect(tuned[0] % lengths.at(-1)).toBe(0);
});

describe("a newcomer", () => {
  async function inCampaign() {
    const player = await headlessArcade();
    await player.press("3", "n", "space");
    return player;
  }
  const populations = (player) => player.things("plate").map(({ population }) => population);

  test("has time to read before the campaign's towns begin to grow", async () => {
    const player = await inCampaign();
    const before = populations(player);
    player.wait(9);
    expect(populations(player)).toEqual(before);
    player.wait(3);
    expect(populations(player)).not.toEqual(before);
  });

  test("is told when too few are sent to take a town, and not when enough are", async () => {
    const player = await inCampaign();
    await player.press("a", "b");
    expect(player.text()).not.toContain("too few");
    player.wait(1);
    await player.press("1", "a", "d");
    expect(player.text()).toMatch(/\d+ are too few: it will hold \d+/);
  });

  test("who loses a later level is offered that level alone", async () => {
    const player = await inCampaign();
    for (const cheat of ["pcwy", "pn"]) {
      await player.press(...cheat);
      player.wait(5);
    }
    player.wait(1);
    await player.press("enter", "a");
    expect(player.text()).toMatch(/^ Market Day/);
  });
});

test("a level from a file is played at the difficulty chosen on its title card", async () => {
  const player = await headlessArcade();
  const text = JSON.stringify({ format: 1, game: "conquest", season: "spring", cities: [a, d] });
  await openFile(player.arcade, { name: "duel.level.json", text });
  await player.press("down", "right", "space");
  player.wait(1);
  expect(player.text()).toContain("Hard foe");
  expect((await player.runs("autosaves"))[0]).toMatchObject({
    summary: { difficulty: "hard" },
    setup: { difficulty: "hard" },
  });
});
