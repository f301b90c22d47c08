import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { globalsOf, inexactness } from "./support/banned.ts";
import { scratch } from "./support/command.ts";

const sources = readdirSync("src", { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => path.replaceAll("\\", "/"));

function faults(wanted, inspect) {
  const files = sources.filter((path) => wanted.test(path));
  expect(files.length).toBeGreaterThan(10);
  return files.flatMap((path) => inspect(readFileSync(join("src", path), "utf8")).map((fault) => `${path}, ${fault}`));
}

function cruise(cwd) {
  const args = [
    resolve("node_modules/dependency-cruiser/bin/dependency-cruise.mjs"),
    "src",
    "--config",
    resolve(".dependency-cruiser.js"),
  ];
  return spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
}

describe("rules", () => {
  test("use only what every engine computes alike", () => {
    expect(faults(/^core\/|^games\/\w+\/(rules\/|levels\/|game\.ts)/, inexactness)).toEqual([]);
  });

  test.each([
    "Math.sin(x)",
    "Math.random()",
    "x ** 2",
    "const { pow } = Math",
    "Date.now()",
    "a.localeCompare(b)",
    "let count = 0",
    "const seen = new Map()",
  ])("would be caught using %s", (source) => {
    expect(inexactness(source)).toHaveLength(1);
  });
});

describe("imports", () => {
  test("run one way, with no cycle", () => {
    const { stdout, status } = cruise(".");
    expect(stdout).toContain("no dependency violations");
    expect(status).toBe(0);
  });

  test("would be caught running the wrong way", () => {
    const root = scratch();
    const files = {
      "core/a.ts": 'import "../arcade/b.ts";',
      "arcade/b.ts": 'import "../core/a.ts"; import "node:fs"; import "../games/one/art.ts";',
      "games/one/art.ts": 'import "../two/rules/c.ts";',
      "games/two/rules/c.ts": 'import "../../../stage/d.ts";',
      "stage/d.ts": "",
    };
    for (const [path, source] of Object.entries(files)) {
      mkdirSync(dirname(join(root, "src", path)), { recursive: true });
      writeFileSync(join(root, "src", path), source);
    }
    const { stdout, status } = cruise(root);
    expect(status).not.toBe(0);
    const rules = [
      "imports-run-one-way",
      "no-cycles",
      "node-only-in-terminal-and-cli",
      "games-keep-apart",
      "only-the-registry-names-games",
      "rules-import-only-core",
    ];
    for (const rule of rules) expect(stdout).toContain(rule);
  });
});

test("only web/ touches the DOM, and only terminal/ and cli/ touch Node", () => {
  expect(faults(/^(?!web\/)/, (source) => globalsOf("browser", source))).toEqual([]);
  expect(faults(/^(?!terminal\/|cli\/)/, (source) => globalsOf("node", source))).toEqual([]);
  expect(globalsOf("browser", "document.title = process.title")).toHaveLength(1);
});
