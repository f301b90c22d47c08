import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch } from "../support/command.ts";
import { openServer, serverCommand } from "../support/server.ts";

test("the server's command names what is wrong with a call, and never a password", async () => {
  const [data, { url }] = [scratch(), await openServer()];
  const cases = [
    [["--limit", "halls=3"], 2, "one of these names: requestsPerMinute"],
    [["--database", "mysql://me:hunter2@127.0.0.1/x"], 2, "--database should begin with postgres://"],
    [["backup", "file"], 1, `There is no database in ${data}`],
  ];
  for (const [args, status, cause] of cases) {
    const answer = await serverCommand(args, { QUADCADE_DATA: data, QUADCADE_PORT: "0" });
    expect([answer.status, answer.stderr]).toEqual([status, expect.stringContaining(cause)]);
    expect(answer.stderr).toMatch(/^quadcade-server: (?!.*hunter2).*\n$/);
  }
  expect(readdirSync(data)).toEqual([]);
  expect((await serverCommand(["--data", data, "--port", new URL(url).port])).stderr).toContain("is already in use");
});
