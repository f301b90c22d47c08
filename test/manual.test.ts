import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { pages, withFreshTables } from "../scripts/manual/pages.ts";

const read = (path: string): string => readFileSync(path, "utf8");
const prose = (path: string): string => read(path).replace(/^```[\s\S]*?^```/gm, "");

/** As GitHub makes them from the headings. */
function anchorsOf(path: string): string[] {
  return [...prose(path).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test("the manual's tables say what the rules' rows do", () => {
  const stale = pages.filter((path) => withFreshTables(read(path)) !== read(path));
  expect(stale, "These pages are out of date. Run: npm run manual").toEqual([]);
});

test("every link within the manual leads to a file, and to a heading in it", () => {
  const broken = pages.flatMap((page) =>
    [...prose(page).matchAll(/(?:\]\(|src=")(?!https:)([^#)"]*)#?([^)"]*)/g)].flatMap(([, file, anchor]) => {
      const path = file ? join(dirname(page), file) : page;
      return existsSync(path) && (!anchor || anchorsOf(path).includes(anchor)) ? [] : `${page}: ${file}#${anchor}`;
    }),
  );
  expect(broken).toEqual([]);
});
