import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cruise } from "dependency-cruiser";
import { describe, expect, test } from "vitest";
import layering from "../.dependency-cruiser.js";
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

function checkImports(baseDir) {
  const { forbidden, options } = layering;
  return cruise(["src"], { ...options, baseDir, ruleSet: { forbidden }, validate: true, outputType: "err" });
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
  test("run one way, with no cycle", async () => {
    const { output, exitCode } = await checkImports(process.cwd());
    expect(output).toContain("no dependency violations");
    expect(exitCode).toBe(0);
  });

  test("would be caught running the wrong way", async () => {
    const root = scratch();
    const files = {
      "core/a.ts": 'import "../arcade/b.ts";',
      "arcade/b.ts": 'import "../core/a.ts"; import "node:fs"; import "../games/one/art.ts"; import "../online/e.ts";',
      "online/e.ts": "",
      "games/one/art.ts": 'import "../two/rules/c.ts";',
      "games/two/rules/c.ts": 'import "../../../stage/d.ts";',
      "stage/d.ts": "",
    };
    for (const [path, source] of Object.entries(files)) {
      mkdirSync(dirname(join(root, "src", path)), { recursive: true });
      writeFileSync(join(root, "src", path), source);
    }
    const { output, exitCode } = await checkImports(root);
    expect(exitCode).not.toBe(0);
    const rules = [
      "imports-run-one-way",
      "no-cycles",
      "node-only-in-terminal-and-cli",
      "online-loads-late",
      "games-keep-apart",
      "only-the-registry-names-games",
      "rules-import-only-core",
    ];
    for (const rule of rules) expect(output).toContain(rule);
  });
});

test("only web/ touches the DOM, and only terminal/ and cli/ touch Node", () => {
  expect(faults(/^(?!web\/)/, (source) => globalsOf("browser", source))).toEqual([]);
  expect(faults(/^(?!terminal\/|cli\/)/, (source) => globalsOf("node", source))).toEqual([]);
  expect(globalsOf("browser", "document.title = process.title")).toHaveLength(1);
});
