import { expect, test, vi } from "vitest";
import { openServer } from "../../support/server.ts";
import { AWKWARD, AWKWARD_AS_TEXT, dump, onslaught, shortRun, submission, war } from "../samples.ts";

test("a player is a name and a long secret, of which only a hash is stored", async () => {
  const { call, player, store } = await openServer();
  const [{ secret, ...ann }, nameless] = [await player("Ann"), await player("")];
  expect(Buffer.from(secret, "base64url")).toHaveLength(32);
  expect(nameless.secret).not.toBe(secret);
  expect(nameless.name).toMatch(/^Player \d{4}$/);
  expect((await call("GET", "api/me", { secret })).json).toEqual(ann);

  const { code } = (await call("POST", "api/me/code", { secret })).json;
  const stored = JSON.stringify(await dump(store.db)).toLowerCase();
  for (const hidden of [secret, code, code.replaceAll("-", "")]) expect(stored).not.toContain(hidden.toLowerCase());
  const { hash } = await store.db.selectFrom("secrets").select("hash").executeTakeFirst();
  for (const wrong of [undefined, hash, ann.id, `${secret}x`]) {
    expect((await call("GET", "api/me", { secret: wrong })).status).toBe(401);
  }
});

test("a name stays text, and one that is too long or empty is refused", async () => {
  const { call, player } = await openServer();
  const { name, secret } = await player(AWKWARD);
  expect(name).toBe(AWKWARD_AS_TEXT);
  const rename = (name) => call("PUT", "api/me", { secret, body: { name } });
  expect((await rename("x".repeat(25))).json.error).toContain("name should be at most 24 characters");
  expect((await rename("  ")).json.error).toContain("name should not be empty");
  expect((await call("GET", "api/me", { secret })).json.name).toBe(name);
  await rename("'); drop table players;");
  expect((await call("GET", "api/me", { secret })).json.name).toBe("'); drop table players;");
});

test("a code carries a player to one other device, within ten minutes, and cannot be tried for", async () => {
  const { call, player } = await openServer({ limits: { codeTriesPerHour: 5 } });
  const { id, secret } = await player("Ann");
  const newCode = async () => (await call("POST", "api/me/code", { secret })).json.code;
  const enter = (code) => call("POST", "api/devices", { body: { code } });

  const [replaced, code] = [await newCode(), await newCode()];
  expect((await enter(replaced)).status).toBe(404);
  const both = await Promise.all([enter(code), enter(code.replaceAll("-", " "))]);
  expect(both.map(({ status }) => status).sort()).toEqual([201, 404]);
  for (const each of [secret, both.find(({ status }) => status === 201).json.secret]) {
    expect((await call("GET", "api/me", { secret: each })).json.id).toBe(id);
  }

  const old = await newCode();
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 601_000);
  expect((await enter(old)).status).toBe(404);
  clock.mockRestore();
  expect((await enter(await newCode())).status).toBe(201);
  expect((await enter(await newCode())).status).toBe(429);
});

test("deleting a player leaves nothing of theirs, and all of everybody else's", async () => {
  const { call, player, store } = await openServer();
  const [ann, bob] = [await player("Annabel"), await player("Bob")];
  const { secret } = ann;
  const alone = await store.results.record(onslaught([ann, "won", 9]));
  const shared = await store.results.record(war([ann, "won", 2], [bob, "lost", 1]));
  await store.results.beginDaily(ann.id, "raid", "expedition", "2031-04-09");
  await call("POST", "api/me/code", { secret });
  const link = (await call("POST", "api/runs", { secret, body: shortRun })).json;
  const level = (await call("POST", "api/levels", { secret, body: submission() })).json;
  expect((await call("GET", `api/runs/${shared.id}`)).text).toContain("Annabel");

  expect((await call("DELETE", "api/me", { secret })).status).toBe(204);
  const left = await dump(store.db);
  expect(JSON.stringify(left)).not.toMatch(new RegExp([ann.id, "Annabel", alone.id, link.id, level.id].join("|")));
  expect(left.runs).toHaveLength(1);
  expect((await call("GET", "api/me", { secret })).status).toBe(401);
  const { entries } = (await call("GET", "api/scores/conquest/war?players=2")).json;
  expect(entries).toMatchObject([{ rank: 1, name: "Bob", run: shared.id }]);
  const { json, text } = await call("GET", `api/runs/${shared.id}`);
  expect([json.summary.mode, text.includes("Annabel")]).toEqual(["war", false]);

  // She was in a room meanwhile.
  expect(await store.results.beginDaily(ann.id, "raid", "expedition", "2031-04-10")).toBe(false);
  const { seats } = await store.results.record(war([ann, "won", 2], [bob, "lost", 1]));
  expect(seats.map(({ ranked, rating }) => [ranked, rating])).toEqual([
    [false, undefined],
    [true, undefined],
  ]);
});
