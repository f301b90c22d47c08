import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { quadcade, scratch } from "../support/command.ts";
import { recorded, recordsOf, releases } from "./recorded.ts";

const byFile = (entries) => entries.toSorted((a, b) => a.file.localeCompare(b.file));

test.each(releases)("every score and replay that %s stored keeps its table, rank and marks", (release) => {
  const home = scratch();
  cpSync(join("test/corpus", release), home, { recursive: true });
  const then = recorded(release, "scores").map((entry) => ({ ...entry, file: join(home, entry.file) }));
  expect(byFile(quadcade(["scores", "--json"], { home }).json())).toMatchObject(byFile(then));
});

test.each(releases.filter((release) => recordsOf(release).includes("medals")))(
  "every medal that was earned in %s is still earned, by the same run",
  (release) => {
    const home = scratch();
    cpSync(join("test/corpus", release), home, { recursive: true });
    const now = quadcade(["medals", "--json"], { home }).json();
    for (const { game, id, file } of recorded(release, "medals")) {
      expect(now).toContainEqual(expect.objectContaining({ game, id, earned: true, file: join(home, file) }));
    }
  },
);
