import { describe, expect, test } from "vitest";
import { draftOf } from "../../src/games/conquest/builder/library.ts";
import { newSource, Project } from "../../src/games/conquest/builder/project.ts";
import { sleep } from "../support/command.ts";

/** A builder over storage in memory. Questions are answered from `answers`, in turn. */
async function builder(files = new Map(), source = newSource()) {
  const [notices, answers] = [[], []];
  const context = {
    storage: {
      read: async (path) => files.get(path) ?? null,
      write: async (path, text) => void files.set(path, text),
      remove: async (path) => void files.delete(path),
    },
    notify: (message) => notices.push(message),
    sound() {},
    attempt: (work) => work().catch((error) => notices.push(error.message)),
    askText: (_question, _suggestion, onAnswer) => onAnswer(answers.shift()),
    ask(_question, options) {
      const label = answers.shift();
      options.find((option) => option.label === label).onPress?.();
    },
  };
  const project = await Project.open(context, source);
  const { bench } = project;
  const drag = (from, ...through) => {
    bench.point({ phase: "down", button: "left", slack: 0, ...from });
    for (const place of through) bench.point({ phase: "move", button: "left", slack: 0, ...place });
    bench.point({ phase: "up", button: "left", slack: 0, ...(through.at(-1) ?? from) });
  };
  const save = async (...given) => {
    answers.push(...given);
    project.save();
    await sleep(0);
  };
  return { project, bench, drag, save, files, notices, answers, context };
}

const [west, north] = [
  { x: 100, y: 250 },
  { x: 400, y: 100 },
];

describe("editing", () => {
  test("the controls set the next city, or the one in hand", async () => {
    const { bench, drag } = await builder();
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

  test("a whole drag, or a deletion, undoes and redoes in one step", async () => {
    const { bench, drag } = await builder();
    drag(west);
    drag(west, { x: 200, y: 200 }, north);
    bench.point({ phase: "down", button: "right", slack: 0, ...north });
    const after = (way) => {
      bench.travel(way);
      return bench.level.cities.map(({ x }) => x);
    };
    expect(["undo", "undo", "undo", "redo", "redo", "redo"].map(after)).toEqual([[400], [100], [], [100], [400], []]);
  });

  test("a city that is already in hand can be dragged again", async () => {
    const { bench, drag } = await builder();
    drag(west);
    drag(west, north);
    drag(north, west);
    expect(bench.level.cities).toMatchObject([west]);
  });

  test("mirroring gives the enemy the player's cities, once", async () => {
    const { bench, drag, notices } = await builder();
    drag(north);
    bench.mirror("turn");
    bench.mirror("turn");
    expect(bench.level.cities).toMatchObject([north, { x: 600, y: 400, owner: "enemy" }]);
    expect(notices).toEqual([expect.stringContaining("Nothing to mirror")]);
  });
});

describe("keeping work", () => {
  test("editing can go on after a save, and return to it", async () => {
    const { project, bench, drag, save, files } = await builder();
    drag(west);
    await save("../Two Rivers");
    expect([...files.keys()]).toEqual(["levels/two-rivers.level.json"]);
    drag(north);
    project.revert();
    expect([bench.level.name, bench.level.cities.length, project.isChanged]).toEqual(["../Two Rivers", 1, false]);
  });

  test("unsaved changes come back when the level is next opened", async () => {
    const { bench, drag, save, files } = await builder();
    drag(west);
    await save("One");
    const [saved, path] = [bench.level, "levels/one.level.json"];
    drag(north);
    await sleep(0);
    const again = await builder(files, { saved, path, draft: draftOf(path) });
    expect([again.bench.level.cities.length, again.project.isChanged]).toEqual([2, true]);
  });

  test("another level of the same name is replaced only if the player says so", async () => {
    const { drag, save, files } = await builder(new Map([["levels/one.level.json", "theirs"]]));
    drag(west);
    await save("One", "Choose another name", "Two");
    expect(files.get("levels/one.level.json")).toBe("theirs");
    expect(JSON.parse(files.get("levels/two.level.json")).cities).toHaveLength(1);
  });

  test("leaving asks, and a save that fails does not leave", async () => {
    const { project, drag, answers, notices, context, files } = await builder();
    let left = false;
    const leave = async (...given) => {
      answers.push(...given);
      project.settle(() => {
        left = true;
      });
      await sleep(0);
      return left;
    };
    drag(west);
    expect(await leave("Go on editing")).toBe(false);
    context.storage.write = () => Promise.reject(new Error("The disk is full."));
    expect(await leave("Save them", "One")).toBe(false);
    expect(notices).toContain("Not saved. The disk is full.");
    expect(await leave("Discard them")).toBe(true);
    expect(files.size).toBe(0);
  });
});
