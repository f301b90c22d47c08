import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { rescue } from "../../src/games/rescue/game.ts";
import { type BrowserPlayer, openBrowser } from "../support/browser.ts";
import { takeCard } from "../support/cards.ts";
import { botRun, scratchFile } from "../support/command.ts";
import { TerminalPlayer } from "../support/terminal.ts";

let browser: Awaited<ReturnType<typeof openBrowser>>;
let player: TerminalPlayer | BrowserPlayer;
beforeAll(async () => {
  browser = await openBrowser();
});
afterEach(() => player?.close());
afterAll(() => browser.close());

const fronts = {
  terminal: (run) => new TerminalPlayer(["resume", scratchFile("a.run.json", run)]),
  async browser(run) {
    const visitor = await browser.visit();
    await visitor.drop("a.run.json", run);
    return visitor;
  },
};

async function commandsKept() {
  await player.press("p");
  await player.see("Paused");
  const kept = async () => JSON.stringify(await player.runs("autosaves"));
  await expect.poll(kept, { timeout: 9000 }).toContain('"type":"roll"');
  return kept();
}

describe.each(Object.entries(fronts))("in the %s", (_, open) => {
  test("a card is taken, and then one key rolls and another gives a hint", async () => {
    let title = "";
    const atAChest = ({ offer }) => {
      title = offer?.title === "Take one" ? offer.options[0].title : "";
      return title;
    };
    player = await open(botRun(rescue, { mode: "haunt", difficulty: "easy" }, atAChest));
    await player.see("Paused");
    await player.press("p");
    await takeCard(player, "None of these");
    await player.see(`${title}: `);
    await player.press("x", "h");
    await player.gone(`${title}: `);
    expect(player.errors ?? []).toEqual([]);
  });
});

test("on a phone, a press of the Roll button is one roll", async () => {
  player = await browser.visit({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await player.drop("a.run.json", botRun(rescue, { mode: "haunt" }, 20, "idle"));
  await player.see("Paused");
  await player.page
    .getByRole("button", { name: /^Resume/ })
    .first()
    .tap();
  await player.see("Keys");
  await player.touch({ button: "Roll" }, 300);
  expect((await commandsKept()).match(/"type":"roll"/g)).toHaveLength(1);
});
