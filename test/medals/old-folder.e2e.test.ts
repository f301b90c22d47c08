import { cpSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openBrowser } from "../support/browser.ts";
import { quadcade, scratch } from "../support/command.ts";
import { allButWon, CORPUS, corpusFiles, folderWith } from "../support/medals.ts";
import { TerminalPlayer } from "../support/terminal.ts";

// Bots played the corpus, but it is stored as a person's games are: only one of its runs has the mark `bot`.

test("a data folder of 0.1.0 has its medals earned, and every file as it was", async () => {
  const home = scratch();
  cpSync(CORPUS, home, { recursive: true });
  const medals = quadcade(["medals", "--json"], { home }).json();
  const earned = medals.filter((medal) => medal.earned);
  expect(medals).toHaveLength(48);
  expect(earned.map(({ game, id }) => `${game}/${id}`)).toEqual([
    ...["marksman", "prizes", "untouched", "earthguard"].map((id) => `invaders/${id}`),
    ...["shepherd", "warlord"].map((id) => `raid/${id}`),
    ...["grab", "vulture", "unbroken", "seasons"].map((id) => `conquest/${id}`),
    ...["ambush", "homecoming"].map((id) => `rescue/${id}`),
  ]);
  for (const { file, second } of earned) {
    const { marks, seconds } = JSON.parse(readFileSync(file, "utf8")).summary;
    expect([marks, second <= seconds]).toEqual([[], true]);
  }

  const player = new TerminalPlayer([], { home });
  try {
    await player.see(/Best +[\d,]+.*Medals +4\/12.*2\/12.*4\/12.*2\/12/s);
    await player.press("e");
    await player.see("by auto bot");
  } finally {
    await player.close();
  }
  for (const [path, text] of corpusFiles()) expect(readFileSync(`${home}/${path}`, "utf8"), path).toBe(text);
});

test("a browser announces a medal, and a click there leads to its proof", async () => {
  const browser = await openBrowser();
  const player = await browser.visit();
  try {
    await player.stock(folderWith(allButWon()));
    await player.click("Continue Invaders");
    await player.see("Paused");
    await player.press("p");
    await player.see("New medals");
    await player.click("New medals");
    await player.see("Invaders medals");
    expect(await player.accessFaults()).toEqual([]);
    await player.click("Earthguard");
    await player.see("Silver, earned");
    await player.press("w");
    await player.see("Take over");
  } finally {
    await player.close();
    await browser.close();
  }
});
