import { expect, test } from "vitest";
import { openFile } from "../../src/arcade/open-file.ts";
import { invaders } from "../../src/games/invaders/game.ts";
import { packLink } from "../../src/runs/link.ts";
import { headlessArcade } from "../support/arcade.ts";
import { botRun } from "../support/command.ts";

test.each([
  [{ kind: "run", text: botRun(invaders, {}, 2) }, "Paused"],
  [{ kind: "level", game: "conquest", text: "P 0 0 1 30 5\nP 10 10 2 30 5\n" }, "Shared level"],
  [{ kind: "level", game: "rescue", text: "type octile\nheight 1\nwidth 3\nmap\n..." }, "Shared level"],
])("a dropped file that holds a link opens what the link carries: %#", async (content, sign) => {
  const player = await headlessArcade();
  await openFile(player.arcade, { name: "link.txt", text: `http://127.0.0.1:4747/${packLink(content)}\n` });
  expect(player.text()).toContain(sign);
});

test("a dropped picture is not a run", async () => {
  const { arcade } = await headlessArcade();
  await expect(openFile(arcade, { name: "a.png", text: "\uFFFDPNG\r\n\x1a\n\0\0\0\r[[[" })).rejects.toThrow(
    "a.png: it is not a run",
  );
});
