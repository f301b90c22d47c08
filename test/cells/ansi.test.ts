import fc from "fast-check";
import { expect, test } from "vitest";
import { AnsiStream } from "../../src/cells/ansi.ts";
import { appearanceOn } from "../../src/cells/appearance.ts";
import { Grid } from "../../src/cells/grid.ts";
import { pad, widthOf, wrap } from "../../src/cells/measure.ts";
import { colour, palette } from "../../src/stage/palette.ts";
import { cellsOf, emulator } from "../support/terminal.ts";

const [columns, rows] = [12, 4];
const shade = fc.constantFrom(colour.ink, colour.white, colour.red, colour.teal);
const [x, y] = [fc.integer({ min: -2, max: columns }), fc.integer({ min: 0, max: rows - 1 })];
const stroke = fc.oneof(
  fc.tuple(
    fc.constant("write"),
    x,
    y,
    fc.constantFrom("ab", "字a", "é ♥", "\x1b[2J", "█"),
    shade,
    fc.option(shade, { nil: undefined }),
  ),
  fc.tuple(fc.constant("blank"), x, y, fc.nat(5), fc.nat(2), shade),
  fc.tuple(fc.constant("plot"), fc.nat(columns - 1), fc.nat(2 * rows - 1), shade),
);

async function shown(text) {
  const screen = emulator(columns, rows);
  await new Promise((resolve) => screen.write(`\x1b[?7l${text}`, resolve));
  return cellsOf(screen);
}

test.each(["truecolor", "256", "16", "none"])(
  "in %s, a screen reached by differences equals one drawn afresh",
  async (colours) => {
    const property = fc.asyncProperty(
      fc.array(fc.array(stroke), { minLength: 1, maxLength: 5 }),
      fc.boolean(),
      async (frames, ascii) => {
        const grid = new Grid(columns, rows);
        const stream = new AnsiStream({ colours, ascii });
        const sent = frames.map((strokes) => {
          for (const [method, ...args] of strokes) grid[method](...args);
          return stream.frame(grid);
        });
        expect(await shown(sent.join(""))).toEqual(await shown(new AnsiStream({ colours, ascii }).frame(grid)));
        expect(stream.frame(grid)).toBe("");
        expect(sent.join("")).not.toContain("\x1b[2J");
      },
    );
    await fc.assert(property, { numRuns: 60 });
  },
);

test.each(["256", "16"])("in %s colours, no letter is lost in its background", (colours) => {
  const appearance = appearanceOn({ colours, ascii: false });
  const index = (parameters) =>
    colours === "16" ? (Number(parameters) % 10) + (Number(parameters) >= 90 ? 8 : 0) : parameters.slice(5);
  const lost = Object.values(colour).flatMap((ink) =>
    Object.values(colour).filter((paper) => {
      const cell = appearance("x", palette[ink], palette[paper]);
      return index(cell.ink) === index(cell.paper);
    }),
  );
  expect(lost).toEqual([]);
});

test("any text is padded and wrapped to the width asked for", () => {
  const property = fc.property(
    fc.string({
      unit: fc.oneof(
        fc.string({ unit: "grapheme", maxLength: 1 }),
        fc.constantFrom("字", " ", "\x1b", "\u202e", "e\u0301"),
      ),
    }),
    fc.integer({ min: 2, max: 12 }),
    (text, width) => {
      expect(widthOf(pad(text, width))).toBe(width);
      for (const line of wrap(text, width)) expect(widthOf(line)).toBeLessThanOrEqual(width + 1);
    },
  );
  fc.assert(property, { numRuns: 500 });
});
