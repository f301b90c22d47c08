import { expect, test } from "vitest";
import { HEAD, line, partsOn, withTables } from "../../bench/table.ts";

test.each([
  ["under 6%; under 2 times", "6.0% (0.1.0: 5%); 1.9 times (76 MB)", "**6.0% (0.1.0: 5%)**; 1.9 times (76 MB)"],
  ["at most 109 kB", "109 kB", "109 kB"],
  ["at least 50,000", "66,000; 44,000", "66,000; **44,000**"],
  ["60 a second", "56 a second", "**56 a second**"],
  ["under 1 s", "1,200 ms", "**1,200 ms**"],
  ["under 150 MB", "199 s; 152 MB", "199 s; **152 MB**"],
  ["at most 60 kB a second; nothing", "8 kB a second; 0.2 kB", "8 kB a second; **0.2 kB**"],
  ["", "12 ms", "12 ms"],
])("against the target %j, the benchmark marks %j", (target, measured, marked) => {
  expect(line(["It", target, measured])).toBe(`| It | ${target} | ${marked} |`);
});

test("a page's table is rewritten only when all of its parts were measured", () => {
  const page = "<!-- bench: a -->\n\n| old |\n\nText.\n\n<!-- bench: a b -->\n\n| old |\n";
  expect(partsOn(page)).toEqual(["a", "a", "b"]);
  const fresh = withTables(page, new Map([["a", [["It", "", "$1"]]]]));
  expect(fresh).toBe(page.replace("| old |", () => `${HEAD}\n| It |  | $1 |`));
});
