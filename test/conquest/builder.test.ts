import { describe, expect, test } from "vitest";
import { builtLevels } from "../../src/games/conquest/builder/kind.ts";
import { Workbench } from "../../src/games/conquest/builder/workbench.ts";
import { History } from "../../src/stage/history.ts";

function builder() {
  const notices = [];
  const context = { notify: (message) => notices.push(message), sound() {} };
  const bench = new Workbench(new History(builtLevels.blank, () => {}), context);
  const drag = (from, ...through) => {
    bench.point({ phase: "down", button: "left", slack: 0, ...from });
    for (const place of through) bench.point({ phase: "move", button: "left", slack: 0, ...place });
    bench.point({ phase: "up", button: "left", slack: 0, ...(through.at(-1) ?? from) });
  };
  return { bench, drag, notices };
}

const [west, north] = [
  { x: 100, y: 250 },
  { x: 400, y: 100 },
];

describe("editing", () => {
  test("the controls set the next city, or the one in hand", () => {
    const { bench, drag } = builder();
    drag(west);
    bench.adjust({ owner: "neutral" });
    bench.adjust({ kind: "fast" });
    drag(north);
    drag(west);
    bench.adjust({ kind: "strong" });
    bench.addPopulation(5);
    expect(bench.level.cities).toEqual([
      { ...west, owner: "player", kind: "strong", population: 35 },
      { ...north, owner: "neutral", kind: "fast", population: 8 },
    ]);
  });

  test("a whole drag, or a deletion, undoes and redoes in one step", () => {
    const { bench, drag } = builder();
    drag(west);
    drag(west, { x: 200, y: 200 }, north);
    bench.point({ phase: "down", button: "right", slack: 0, ...north });
    const after = (way) => {
      bench.travel(way);
      return bench.level.cities.map(({ x }) => x);
    };
    expect(["undo", "undo", "undo", "redo", "redo", "redo"].map(after)).toEqual([[400], [100], [], [100], [400], []]);
  });

  test("a city that is already in hand can be dragged again", () => {
    const { bench, drag } = builder();
    drag(west);
    drag(west, north);
    drag(north, west);
    expect(bench.level.cities).toMatchObject([west]);
  });

  test("mirroring gives the enemy the player's cities, once", () => {
    const { bench, drag, notices } = builder();
    drag(north);
    bench.mirror("turn");
    bench.mirror("turn");
    expect(bench.level.cities).toMatchObject([north, { x: 600, y: 400, owner: "enemy" }]);
    expect(notices).toEqual([expect.stringContaining("Nothing to mirror")]);
  });
});

describe("the bar", () => {
  test("shows what gets built, even with a city in hand", () => {
    const { bench, drag } = builder();
    drag(west);
    drag(west);
    bench.adjust({ owner: "enemy", kind: "fast" });
    const { owner, kind, population } = bench.subject;
    drag(north);
    expect(bench.level.cities[1]).toEqual({ ...north, owner, kind, population });
    expect(bench.subject).toEqual({ owner: "enemy", kind: "fast", population });
  });

  test.each([77, 30])("keeps a population of %i that was typed before the owner", (population) => {
    const { bench } = builder();
    bench.adjust({ population });
    bench.adjust({ owner: "neutral" });
    expect(bench.subject.population).toBe(population);
  });
});

describe("cities cannot stack", () => {
  test("by two clicks in a corner, or one just outside a city", () => {
    const { bench, drag, notices } = builder();
    for (const place of [{ x: 0, y: 0 }, { x: 0, y: 0 }, west, { x: 155, y: 250 }]) drag(place);
    expect(bench.level.cities).toHaveLength(2);
    expect(notices).toEqual(Array(2).fill("No room there: cities cannot overlap"));
  });

  test("by a drag", () => {
    const { bench, drag } = builder();
    drag(west);
    drag(north);
    drag(west, { x: 300, y: 100 }, north);
    expect(bench.level.cities).toMatchObject([{ x: 300, y: 100 }, north]);
  });

  test("by the arrows, which hop over a city in the way", () => {
    const { bench, drag } = builder();
    drag(west);
    drag({ x: 200, y: 250 });
    bench.holdNext();
    const stops = Array.from({ length: 7 }, () => {
      bench.nudge({ x: 1, y: 0 });
      return bench.held.x;
    });
    expect(stops).toEqual([125, 125, 125, 125, 125, 125, 275]);
  });
});

describe("land", () => {
  const painted = ({ level }, letter) => [...(level.land ?? []).join("")].filter((each) => each === letter).length;

  test("a slanting stroke leaves no gap at a corner, and undoes as one", () => {
    const { bench, drag } = builder();
    bench.togglePainting();
    drag({ x: 10, y: 10 }, { x: 60, y: 60 }, { x: 110, y: 110 });
    expect(bench.level.land.slice(0, 5).map((row) => row.slice(0, 6))).toEqual([
      "~~....",
      ".~~...",
      "..~~..",
      "...~~.",
      "....~.",
    ]);
    bench.travel("undo");
    expect(bench.level).toEqual(builtLevels.blank);
  });

  test("the keys paint while the brush is down, as wide as it is", () => {
    const { bench } = builder();
    bench.togglePainting();
    bench.landBrush.widen();
    bench.landBrush.putDown(bench.cursor);
    bench.nudge({ x: 1, y: 0 });
    bench.landBrush.lift();
    bench.nudge({ x: 1, y: 0 });
    expect(painted(bench, "~")).toBe(6);
  });

  test("is mirrored with the cities, and a level that is wiped clean is in format 1 again", () => {
    const { bench, drag } = builder();
    bench.togglePainting();
    drag(west);
    bench.mirror("flip");
    expect(painted(bench, "~")).toBe(2);
    expect(JSON.parse(builtLevels.codec.write(bench.level)).format).toBe(2);
    bench.landBrush.ground = "open";
    drag({ x: 0, y: 250 }, { x: 999, y: 250 });
    expect(JSON.parse(builtLevels.codec.write(bench.level)).format).toBe(1);
  });
});

test("a tower that is turned back into a village keeps nothing of War's", () => {
  const { bench, drag } = builder();
  bench.rebuild("tower");
  drag(west);
  expect(bench.level.cities[0].building).toBe("tower");
  bench.holdNext();
  bench.rebuild("village");
  expect(JSON.parse(builtLevels.codec.write(bench.level)).format).toBe(1);
});
