import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { quadcade, scratch } from "../support/command.ts";

test("the TypeScript bot wins its stage through the library", () => {
  const output = execFileSync(process.execPath, ["--import", "tsx", "examples/bot.ts"], { encoding: "utf8" });
  expect(JSON.parse(output).result).toBe("won");
});

test("the Python bot wins its stage over --exec, and its recorded game verifies", () => {
  const file = join(scratch(), "python.run.json");
  const played = quadcade([
    "sim",
    "invaders",
    "--level",
    "1",
    "--seed",
    "7",
    "--exec",
    "python3 examples/bot.py",
    "--record",
    file,
    "--json",
  ]);
  expect(played.stderr).toBe("");
  expect(played.json()).toMatchObject([{ result: "won" }]);
  expect(quadcade(["verify", file, "--json"]).stdout).toBe(played.stdout);
});
