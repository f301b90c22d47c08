import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { openBrowser } from "../support/browser.ts";
import { CLI, eventually, quadcade, scratch } from "../support/command.ts";
import { openProxy } from "../support/proxy.ts";
import { freshPlace, openServer } from "../support/server.ts";
import { TerminalPlayer } from "../support/terminal.ts";

/** `sim`, without holding up a server in this process. */
function sim(...args) {
  const env = { PATH: process.env.PATH, QUADCADE_HOME: scratch() };
  const running = promisify(execFile)(process.execPath, [CLI, "sim", ...args], { env });
  onTestFinished(() => void running.child.kill());
  return running.catch((failure) => failure);
}

/** The commanders' cards may come and go meanwhile, so each key is chosen by what is on screen. */
function surrender(terminal) {
  const steps = [
    ["Give up this battle", "y"],
    ["The game goes on", "u"],
    ["Menu", "p"],
  ];
  return eventually(
    async () => {
      const [sign, key] = steps.find(([words]) => terminal.text().includes(words)) ?? [];
      if (key) terminal.tap(key);
      if (key) await eventually(() => !terminal.text().includes(sign), undefined, 3).catch(() => {});
      return terminal.text().includes("Rematch");
    },
    () => `Could not surrender in:\n${terminal.text()}`,
    90,
  );
}

/** Each through a proxy of their own. `play` gives both some keys: before, during and after the cut and the reload. */
async function playThroughTrouble(server, game, play = async () => {}) {
  const [proxy, other] = [await openProxy(server.url), await openProxy(server.url)];
  for (const each of [proxy, other]) onTestFinished(each.close);
  const terminal = new TerminalPlayer(["host", game, "--listed", "--difficulty", "easy", "--server", proxy.url]);
  onTestFinished(() => terminal.close());
  const browser = await openBrowser();
  onTestFinished(browser.close);
  const listed = async () => (await server.call("GET", "api/rooms")).json.rooms[0];

  const link = other.through((await terminal.see(/http\S+#room=\w{16}/))[0]);
  const page = await browser.visit({ url: link });
  for (const player of [terminal, page]) {
    await player.see("Everybody is here");
    await player.press("r");
  }
  await terminal.see("Menu");
  const record = join(scratch(), "watched.run.json");
  const watcher = sim(game, "--join", link, "--record", record, "--json");
  await play(terminal, page);

  proxy.cut();
  await eventually(async () => (await listed())?.seats[0].status === "away");
  await play(terminal, page);
  proxy.mend();
  await eventually(async () => (await listed())?.seats[0].status === "here");
  await page.page.reload();
  await page.see(/You \d+ms/);
  await play(terminal, page);
  await eventually(async () => (await listed())?.watchers === 1);
  return { terminal, page, watcher, record };
}

/** Gives the watcher's verdict and the stored run. `reader` gives a server to ask for it. */
async function expectOneRun({ terminal, page, watcher, record }, reader) {
  const verdict = JSON.parse((await watcher).stdout);
  const stored = await (await reader()).call("GET", `api/runs/${verdict.url.split("/").at(-1)}`);
  const { hash } = stored.json;
  expect([verdict.hash, verdict.seat]).toEqual([hash, null]);
  expect(readFileSync(record, "utf8")).toBe(stored.text);
  for (const player of [terminal, page]) await eventually(async () => (await player.runs("replays"))[0]?.hash === hash);
  expect(page.errors).toEqual([]);
  return { verdict, run: stored.json };
}

test("a terminal and a browser duel through the proxy, are cut off, reload, and end on the stored run", async () => {
  const server = await openServer();
  const room = await playThroughTrouble(server, "conquest");
  await surrender(room.terminal);
  await room.page.see(/Rating 1516/);
  expect((await expectOneRun(room, () => server)).verdict.winners).toEqual([1]);
}, 240_000);

// These play in real time. Without screens, netcode.test.ts does the same for every mode on each run.
test.runIf(process.env.EVERY_MODE).each(["invaders", "rescue", "raid"])(
  "%s: a terminal and a browser play through the same trouble, until the server stops, and all have the stored run",
  async (game) => {
    const place = await freshPlace();
    const server = await openServer(place);
    const keys = async (player) => {
      await player.press("1");
      for (const key of ["left", "space", "right", "space"]) await player.hold(key, 900);
    };
    const room = await playThroughTrouble(server, game, (...players) => Promise.all(players.map(keys)));
    await server.stop();
    const { run } = await expectOneRun(room, () => openServer(place));
    const orders = run.commands.filter(([, { type }]) => type !== "choose");
    expect(new Set(orders.map(([, { seat = 0 }]) => seat))).toEqual(new Set([0, 1]));
  },
  240_000,
);

test("an outside bot plays a seat, and is ranked among bots", async () => {
  const server = await openServer();
  const body = { game: "conquest", mode: "war", players: 1, level: 1 };
  const { url } = (await server.call("POST", "api/rooms", { body })).json;
  const wrong = await sim("raid", "--join", url);
  expect([wrong.code, wrong.stderr]).toEqual([2, "quadcade: That room plays conquest, in the mode war.\n"]);
  const quitter = `while read -r line; do echo '[{"type":"surrender"}]'; done`;
  const { stdout } = await sim(
    "conquest",
    "--join",
    url,
    "--exec",
    quitter,
    "--timeout",
    "60",
    "--name",
    "Quitter",
    "--json",
  );
  expect(JSON.parse(stdout)).toMatchObject({ result: "lost", marks: ["bot"], seat: 0 });
  const table = async (query) => (await server.call("GET", `api/scores/conquest/war?level=1${query}`)).json.entries;
  expect([await table(""), await table("&bots=true")]).toMatchObject([[], [{ name: "Quitter" }]]);
});

test.each([
  [["host", "raid"], "needs a server"],
  [["join", "http://127.0.0.1:1/#room=short"], "cut short"],
])("%j is a wrong call", (args, words) => {
  expect(quadcade(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});
