import { expect, test, vi } from "vitest";
import { openReplay } from "../../src/arcade/screens/replay.ts";
import { range } from "../../src/core/lists.ts";
import { identityAt } from "../../src/online/identity.ts";
import { readShortLink } from "../../src/online/links.ts";
import { openShortLink } from "../../src/online/screens/open-link.ts";
import { readRun } from "../../src/runs/run-file.ts";
import { AWKWARD, AWKWARD_AS_TEXT, finishedRoom, onslaught, shortRun, war } from "../server/samples.ts";
import { headlessArcade, memoryStorage } from "../support/arcade.ts";
import { openServer } from "../support/server.ts";
import { visitor } from "./visitor.ts";

test("with no server named there is no way online, and with one, nothing is sent until it is taken", async () => {
  const fetched = vi.spyOn(globalThis, "fetch");
  expect((await headlessArcade()).text()).not.toContain("Online");
  const server = await openServer();
  const player = await visitor(server);
  expect(player.text()).toContain("Online");
  expect(fetched).not.toHaveBeenCalled();

  await player.press("n", "t");
  expect(player.text()).toContain("No scores here yet");
  fetched.mockRejectedValue(new TypeError("fetch failed"));
  await player.at("Difficulty", "right");
  expect(player.text()).toContain("cannot be reached");
  fetched.mockRestore();
  await player.press("g");
  expect(player.text()).toContain("No scores here yet");
  expect(await player.storage.list("servers")).toEqual([]);
});

test("the tables turn their pages, change with their pickers, and open replays", async () => {
  const server = await openServer();
  const { results, players } = server.store;
  const rivals = await Promise.all(range(11).map((index) => players.add(`Rival ${index}`)));
  const odd = await server.player(AWKWARD);
  for (const [score, rival] of [odd, ...rivals].entries())
    await results.record(onslaught([rival, "lost", 1000 * score]));
  await results.record(war([rivals[3], "won", 7], [odd, "lost", 1]));
  await results.record(
    finishedRoom("invaders", { mode: "onslaught", daily: true }, [rivals[5], "won", 4321, { firstTry: true }]),
  );

  const player = await visitor(server);
  await player.press("n", "t");
  expect(player.text()).toMatch(/1 {2}Rival 10 +11,000 {2}lost/);
  await player.press("]");
  expect(player.text()).toContain(`12  ${AWKWARD_AS_TEXT}`);
  expect(player.text()).not.toContain("Next");
  await player.at("Game", "right", "right");
  await player.at("Played by", "right");
  expect(player.text()).toMatch(/1 {2}Rival 3 +7 {2}won/);
  await player.at("Ranked scores:0", "enter");
  expect(player.text()).toContain("Take over");

  await player.press("escape", "escape", "r");
  expect(player.text()).toMatch(/Rival 3 +1516/);
  await player.press("escape", "d");
  expect(player.text()).toMatch(/Invaders +Rival 5 +4,321 +To come/);
  await player.at("Challenges:0", "enter");
  expect(player.text()).toMatch(/1 {2}Rival 5 +4,321 {2}won/);
  await player.at("Day", "right");
  expect(player.text()).toMatch(/Yesterday.*No scores here yet/s);
});

test("a player takes a name, shares a run, carries their account to another device, and deletes it all", async () => {
  const server = await openServer();
  const [here, there] = [await visitor(server), await visitor(server)];
  await here.press("n", "a");
  expect(here.text()).toContain("keeps nothing about you");
  await here.press("n");
  await here.enter("Ann");
  await here.press("c");
  const [code] = /\d{4}(?:-\d{4}){3}/.exec(here.text());

  await there.press("n", "a", "e");
  await there.enter("AAAA");
  expect(there.text()).toContain("That code is mistyped");
  await there.press("ctrl+u");
  await there.enter(code);
  expect(there.text()).toContain("Ann, at 127.0.0.1");

  await openReplay(here.arcade, readRun(shortRun));
  await here.press("l", "s");
  const [link] = here.copied;
  expect(here.text()).toContain(link);
  await openShortLink(there.arcade, link);
  expect(there.text()).toContain("Take over");
  await there.press("escape", "l");
  expect(there.text()).toContain("Invaders: Classic");

  await there.press("escape", "x", "y");
  expect(there.text()).toContain("keeps nothing about you");
  expect(await there.storage.list("servers")).toEqual([]);
  await expect(openShortLink(here.arcade, link)).rejects.toThrow("It may have been deleted");
});

test("a device keeps one player for each server and each bot, and loses no secret", async () => {
  const { url, call } = await openServer();
  const storage = memoryStorage();
  const idOf = async (newcomer, place = storage) =>
    (await identityAt(place, url, { name: "Ann", ...newcomer })).player.id;
  const [person, bot] = [await idOf(), await idOf({ bot: true })];
  const [path] = storage.files.keys();
  expect([await idOf({ name: "Other" }), await idOf({ bot: true }), person === bot]).toEqual([person, bot, false]);

  const stored = storage.files.get(path);
  await call("DELETE", "api/me", JSON.parse(stored));
  expect(await idOf()).not.toBe(person);
  expect([...storage.files.values()]).toContain(stored);

  storage.files.set(path, stored.replace(url, "https://another.example/"));
  await expect(idOf()).rejects.toThrow("It was set aside");

  const readOnly = { ...memoryStorage(), write: () => Promise.reject(new Error("read-only")) };
  expect(await idOf({}, readOnly)).toBe(await idOf({}, readOnly));
});

test.each([
  [
    "https://a.example/play/r/abcdefghjkmnpq\n",
    { server: "https://a.example/play/", kind: "run", id: "abcdefghjkmnpq" },
  ],
  ["http://a.example:81/#l=abcdefghjkmnpq", { server: "http://a.example:81/", kind: "level", id: "abcdefghjkmnpq" }],
  ["saves/r/abcdefghjkmnpq", undefined],
  ["https://a.example/#run=abcdefghjkmnpq", undefined],
])("%j as a short link is %o", (text, link) => {
  expect(readShortLink(text)).toEqual(link);
});
