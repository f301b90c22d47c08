import { describe, expect, test } from "vitest";
import { quadcade, scratchFile } from "../support/command.ts";

const map = scratchFile("yard.map", "type octile\nheight 3\nwidth 6\nmap\n..@.@.\n..T.@@\n......\n");
const scenario = (...rows) =>
  scratchFile("yard.scen", ["version 1", ...rows.map((row) => `0\tyard\t6\t3\t${row}`)].join("\n"));

describe("quadcade astar MAP --scen FILE", () => {
  test("prints each length beside the published one", () => {
    const { status, json } = quadcade(["astar", map, "--scen", scenario("0 0 3 0 6.41", "0 0 0 0 0"), "--json"]);
    expect(json()).toEqual([
      { length: 6.41421, expected: 6.41 },
      { length: 0, expected: 0 },
    ]);
    expect(status).toBe(0);
  });

  test("exits 1 if a length differs or there is no route, and says where", () => {
    const { status, stdout, stderr } = quadcade([
      "astar",
      map,
      "--scen",
      scenario("0 0 1 0 1", "0 0 3 0 6.43", "0 0 5 0 9"),
    ]);
    expect(stdout).toContain("line 4: from (0, 0) to (5, 0) there is no route, not 9");
    expect(stdout).toContain("1 of 3 lengths agree");
    expect(stderr).toContain("yard.scen: 2 lengths differ, first at line 3");
    expect(status).toBe(1);
  });

  test("names the file, the line and the cause of a fault", () => {
    const bad = scratchFile("bad.map", "type octile\nheight 1\nwidth 2\nmap\n.x\n");
    expect(quadcade(["astar", bad])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('bad.map: line 5: "x"'),
    });
    expect(quadcade(["astar", map, "--scen", scenario("0 0 x 0 1")])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("yard.scen: line 2: "),
    });
    expect(quadcade(["astar", map, "--scen", scenario("0 0 2 0 1", "0 0 1 0 1")])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("1 of 2 lengths agree"),
      stderr: expect.stringMatching(/yard\.scen: .*line 2: the goal \(2, 0\) is on a blocked tile/),
    });
  });

  test.each([[["--scen", "a.scen"]], [[map, "--json"]]])("%j is a wrong call", (args) => {
    expect(quadcade(["astar", ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining("needs") });
  });
});
