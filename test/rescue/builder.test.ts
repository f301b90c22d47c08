import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { TileBench } from "../../src/games/editor/tiles/bench.ts";
import { toolNames } from "../../src/games/editor/tiles/tools.ts";
import { shelves } from "../../src/games/rescue/builder/brushes.ts";
import { bareRoom } from "../../src/games/rescue/builder/rooms.ts";
import { HouseWorkshop } from "../../src/games/rescue/builder/workshop.ts";
import { houseCodec } from "../../src/games/rescue/codec.ts";
import { doorwaysOf, legend } from "../../src/games/rescue/rules/haunt/house.ts";
import { History } from "../../src/stage/history.ts";
import { memoryStorage } from "../support/arcade.ts";
import { inBuilder } from "../support/builder.ts";

async function builder() {
  const maker = await inBuilder("rescue");
  const rooms = async () => houseCodec.read(await maker.draft("house-drafts"), "").level.rooms;
  const doors = async () => {
    const all = await rooms();
    return all.map((room) => `${room.x},${room.y} ${doorwaysOf(all, room).map(({ side, lock }) => `${side} ${lock}`)}`);
  };
  return Object.assign(maker, { rooms, doors });
}

const brushes = shelves.flatMap((shelf) => shelf.brushes);

describe("the house builder", () => {
  test("has a brush for every letter of a map, each named in full on a terminal's bar", async () => {
    expect(new Set([".", ...brushes.map(({ letter }) => letter)])).toEqual(new Set(Object.keys(legend)));
    const maker = await builder();
    const bars = new Set();
    for (let bar = maker.text().split("\n")[22]; !bars.has(bar); bar = maker.text().split("\n")[22]) {
      bars.add(bar);
      await maker.press("tab");
    }
    expect(brushes.filter(({ title }) => ![...bars].join().includes(title))).toEqual([]);
    expect([...bars].filter((bar) => !bar.includes("Space More"))).toEqual([]);
  });

  test("a door adds the room behind it, clears its doorstep, and keeps it clear", async () => {
    const maker = await builder();
    await maker.take("Sofa");
    maker.drag([16, 5]);
    await maker.take("Secret door");
    maker.drag([17, 4]);
    expect([await maker.doors(), maker.things("piece")]).toEqual([["6,6 right hidden", "7,6 left hidden"], []]);
    await maker.take("Pit");
    maker.drag([17, 5]);
    expect(maker.spoken.at(-1)).toBe("That would block the door");
    maker.rub([18, 5]);
    expect(await maker.doors()).toEqual(["6,6 ", "7,6 "]);
  });

  test("points at a key behind its own lock, in whichever room it is", async () => {
    const maker = await builder();
    await maker.press("enter");
    await maker.take("Locked door");
    maker.drag([18, 5]);
    await maker.press("right");
    await maker.take("Key");
    maker.drag([4, 3]);
    await maker.press("r", "left", "enter");
    expect([maker.text(), maker.things("fault")]).toEqual([expect.stringContaining("behind its own lock"), []]);
    await maker.press("w", "enter");
    expect(maker.things("fault")).toMatchObject([{ x: 4.5, y: 3.5 }]);
  });

  test("keeps a puppy's breed as it is moved, and a house's one start", async () => {
    const maker = await builder();
    await maker.take("Pug");
    maker.drag([3, 3]);
    await maker.take("Husky");
    maker.drag([2, 2]);
    expect(maker.spoken.at(-1)).toContain("needs a room to itself");
    await maker.take("Start");
    maker.drag([5, 5]);
    await maker.press("l", "v");
    maker.drag([3, 3], [12, 6]);
    expect([...maker.things("pup"), ...maker.things("hero")]).toMatchObject([{ breed: "pug", x: 12.5 }, { x: 5.5 }]);
  });

  test("adds, moves and removes rooms on the plan, and leaves no door to nowhere", async () => {
    const maker = await builder();
    await maker.press("r", "x");
    expect(maker.spoken.at(-1)).toContain("one room at least");
    await maker.press("right", "enter", "down", "enter", "d", "l");
    expect(await maker.doors()).toEqual(["6,6 right none", "7,6 down none,left none", "7,7 up none"]);
    await maker.press("g", "left", "enter");
    expect((await maker.rooms())[2]).toMatchObject({ x: 6, y: 7, dark: true, theme: "tower" });
    await maker.press("up", "right", "x");
    expect(houseCodec.read(await maker.draft("house-drafts"), "")).toMatchObject({ notices: [] });
    expect(await maker.doors()).toEqual(["6,6 down none", "6,7 up none"]);
  });

  test("takes clicks on the plan: one adds or chooses a room, or puts it down, and a second goes in", async () => {
    const maker = await builder();
    await maker.press("r");
    maker.drag([6, 5]);
    maker.drag([1, 1]);
    expect(maker.spoken.at(-1)).toBe("A new room goes next to another");
    maker.drag([6, 5]);
    await maker.press("g");
    maker.drag([5, 6]);
    expect(await maker.rooms()).toMatchObject([
      { x: 6, y: 6 },
      { x: 6, y: 7 },
    ]);
    maker.drag([5, 6]);
    expect(maker.text()).toContain("Tool: Paint");
  });

  test("tests from the room in view, and an undo goes to the room that it changes", async () => {
    const maker = await builder();
    await maker.press("r", "right", "enter", "enter", "enter", "t");
    expect(maker.arcade.screens.at(-1).session.match.view.room.title).toBe("Room 2");
    maker.arcade.back();
    await maker.press("r", "left", "enter", "u");
    expect([maker.spoken.at(-1), maker.things("stray")]).toEqual(["Room 2", []]);
  });

  test("whatever is drawn can be written and read again, whole", () => {
    const tile = fc.record({ x: fc.nat(18), y: fc.nat(10) });
    const stroke = fc.tuple(fc.constantFrom(...brushes), fc.constantFrom(...toolNames), tile, tile);
    const context = { notify() {}, sound() {} };
    const property = fc.property(fc.array(stroke, { maxLength: 12 }), (strokes) => {
      const history = new History({ name: "A", rooms: [bareRoom({ x: 1, y: 1 }, "Hall", "house")] }, () => {});
      const bench = new TileBench(history, new HouseWorkshop(context, history), context);
      for (const [brush, tool, from, to] of strokes) {
        bench.take(brush);
        bench.use(tool);
        bench.point({ phase: "down", button: "left", ...from });
        bench.point({ phase: "up", button: "left", ...to });
      }
      expect(houseCodec.read(houseCodec.write(bench.level), "")).toEqual({ level: bench.level, notices: [] });
    });
    fc.assert(property, { numRuns: 40 });
  });
});

test("each game lists only its own levels and drafts, even under one name", async () => {
  const storage = memoryStorage();
  for (const game of ["conquest", "raid", "rescue"]) {
    const maker = await inBuilder(game, { storage });
    expect(maker.text()).not.toContain("Untitled *");
    await maker.press("enter", "s", "enter", "x", "f", "o", "k");
    expect(maker.text().match(/Untitled {2}.*(Ready|Unfinished|Draft)|Will not open/g)).toHaveLength(2);
  }
  const folders = [...storage.files.keys()].map((path) => path.split("/")[0]);
  expect(folders).toEqual(["levels", "drafts", "villages", "village-drafts", "houses", "house-drafts"]);
});
