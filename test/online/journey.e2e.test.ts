import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { shortRun } from "../server/samples.ts";
import { openBrowser } from "../support/browser.ts";
import { CLI, scratch, scratchFile } from "../support/command.ts";
import { openServer } from "../support/server.ts";
import { TerminalPlayer } from "../support/terminal.ts";

test("a run shared from a command opens by its short link in a browser, which then becomes the terminal's player", async () => {
  const [{ url }, browser, home] = [await openServer(), await openBrowser(), scratch()];
  onTestFinished(() => browser.close());
  // Not `quadcade`, which would hold up the server in this process.
  const command = async (...args) =>
    (
      await promisify(execFile)(process.execPath, [CLI, ...args], {
        env: { QUADCADE_HOME: home, QUADCADE_SERVER: url },
      })
    ).stdout;
  const link = (await command("share", "--short", scratchFile("a.run.json", shortRun))).trim();
  expect(JSON.parse(await command("verify", link, "--json")).hash).toBe(JSON.parse(shortRun).hash);

  const terminal = new TerminalPlayer(["--server", url], { home });
  onTestFinished(() => terminal.close());
  for (const [sign, key] of [
    ["Online", "n"],
    ["Your account", "a"],
    ["Get a code", "c"],
  ]) {
    await terminal.see(sign);
    await terminal.press(key);
  }
  const [code] = await terminal.see(/\d{4}(?:-\d{4}){3}/);

  const visitor = await browser.visit({ url });
  onTestFinished(() => visitor.close());
  const loaded = () =>
    visitor.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(" "),
    );
  await visitor.see("Online");
  const scripts = await Promise.all(
    (await loaded()).match(/\S+\.js/g).map(async (script) => (await fetch(script)).text()),
  );
  expect(scripts.join("")).not.toMatch(/Bearer|WebSocket/);
  for (const words of ["Online", "Your account", "Enter a code"]) await visitor.click(words);
  await visitor.page.getByRole("textbox").fill(code);
  await visitor.click("OK");
  await visitor.click("Your short links");
  await visitor.see("Invaders: Classic");

  await visitor.page.goto(link);
  await visitor.page.waitForURL(/#r=/);
  await visitor.see("Take over");
  expect(visitor.errors).toEqual([]);
});
