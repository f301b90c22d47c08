import { expect, test } from "vitest";
import { openServer } from "../../support/server.ts";
import { AWKWARD, AWKWARD_AS_TEXT, easyLevel, onLevel, runOn, shortRun, submission } from "../samples.ts";

test("an uploaded run gets a short link with a preview, is never ranked, and is its uploader's to delete", async () => {
  const { url, call, player } = await openServer({ limits: { picturesPerMinute: 1 } });
  const [ann, bob] = [await player("Ann"), await player("Bob")];
  const asWindowsSavesIt = Buffer.from(`\uFEFF${shortRun}`, "utf16le");
  const { status, json: link } = await call("POST", "api/runs", { secret: ann.secret, body: asWindowsSavesIt });
  expect([status, link.url]).toEqual([201, `${url}r/${link.id}`]);
  expect((await call("GET", `api/runs/${link.id}`)).text).toBe(shortRun);
  expect((await call("GET", "api/scores/invaders/classic")).json.entries).toEqual([]);
  expect((await call("GET", "api/me/runs", ann)).json.runs).toMatchObject([
    { id: link.id, title: "Invaders: Classic" },
  ]);

  const page = (await call("GET", `r/${link.id}`)).text;
  expect(page).toContain(`url=../#r=${link.id}`);
  const [, picture] = /og:image" content="(.*?)"/.exec(page);
  // The second is past the limit unless the first was kept.
  for (const _ of [1, 2]) {
    const png = Buffer.from(await (await fetch(picture)).arrayBuffer());
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16) >= 900]).toEqual(["PNG", true]);
  }

  const anybodys = (await call("POST", "api/runs", { body: shortRun })).json;
  expect((await call("GET", `r/${anybodys.id}/picture.png`)).status).toBe(429);
  const remove = async ({ id }, who) => (await call("DELETE", `api/runs/${id}`, who)).status;
  expect([await remove(link), await remove(link, bob), await remove(anybodys, ann), await remove(link, ann)]).toEqual([
    401, 403, 403, 204,
  ]);
  for (const path of [`r/${link.id}`, `r/${link.id}/picture.png`, `api/runs/${link.id}`, "api/runs/%00"]) {
    expect((await call("GET", path)).status).toBe(404);
  }

  const forged = await call("POST", "api/runs", { body: shortRun.replace(/"score":\d+/, '"score":99999') });
  expect([forged.status, forged.json.error]).toEqual([400, expect.stringContaining("summary.score says 99999")]);
});

test("levels are published with a win, listed three ways, ranked, and withdrawn by their maker alone", async () => {
  const { call, player, store } = await openServer();
  const [ann, bob] = [await player(AWKWARD), await player("Bob")];
  const publish = (body, { secret } = ann) => call("POST", "api/levels", { secret, body });
  const refusal = async (body) => (await publish(body)).json.error;
  const level = easyLevel();
  expect(await refusal({ level })).toBe("proof is missing.");
  expect(await refusal({ level, proof: runOn(level, 1) })).toContain("it is unfinished");
  expect(await refusal({ level, proof: runOn(level, 1).replace("unfinished", "won") })).toContain("It was edited");
  expect(await refusal({ level, proof: runOn(easyLevel("Two towns", 2)) })).toContain("played on another level");
  expect(await refusal({ level: "{}", proof: runOn(level) })).toMatch(/^The level: /);
  expect(await refusal({ level, proof: shortRun })).toContain("has no level files");

  const first = (await publish({ level: easyLevel('<b>First</b>"&'), proof: runOn(level) })).json;
  const asJson = Object.fromEntries(
    Object.entries(submission("Second", 2)).map(([name, text]) => [name, JSON.parse(text)]),
  );
  const second = (await publish(asJson, {})).json;
  const third = (await publish(submission("Third", 3), bob)).json;
  expect(await refusal(submission("Third", 3))).toBe(`That very level is published already, as ${third.id}.`);

  for (const [{ id }, result] of [
    [first, "won"],
    [first, "won"],
    [first, "lost"],
    [second, "lost"],
  ]) {
    await store.results.record(onLevel(id, [bob, result, 7]));
  }
  async function listed(query) {
    const ids = [];
    for (let next = ""; next !== null; ) {
      const { json } = await call("GET", `api/levels?limit=2&${query}${next && `&next=${next}`}`);
      ids.push(...json.levels.map(({ id }) => [first.id, second.id, third.id].indexOf(id) + 1));
      next = json.next;
    }
    return ids.join("");
  }
  const queries = ["game=conquest", "order=played", "order=hardest", `player=${bob.id}`, "game=raid"];
  expect(await Promise.all(queries.map(listed))).toEqual(["321", "123", "231", "3", ""]);
  const opened = (await call("GET", `api/levels/${first.id}`)).json;
  expect(opened).toMatchObject({ maker: AWKWARD_AS_TEXT, plays: 3, wins: 2, text: easyLevel('<b>First</b>"&') });
  expect((await call("GET", `api/levels/${first.id}/scores`)).json.entries.map(({ result }) => result)).toEqual([
    "won",
    "won",
    "lost",
  ]);

  const page = (await call("GET", `l/${first.id}`)).text;
  expect(page).toContain('content="&lt;b&gt;First&lt;/b&gt;&quot;&amp;"');
  expect(page).toContain(`r/${opened.proof}/picture.png`);
  expect(page).not.toMatch(/<[bi]>/);

  const withdraw = async ({ id }, who) => (await call("DELETE", `api/levels/${id}`, who)).status;
  expect([
    await withdraw(first),
    await withdraw(first, bob),
    await withdraw(second, bob),
    await withdraw(first, ann),
  ]).toEqual([401, 403, 403, 204]);
  expect([await listed(""), (await call("GET", `api/runs/${opened.proof}`)).status]).toEqual(["32", 404]);
  expect((await store.results.record(onLevel(first.id, [bob, "won", 7]))).seats).toEqual([{ ranked: false }]);
});

test("a player's storage has a limit, which uploads at once cannot slip past, and which others do not notice", async () => {
  const { player, store, services } = await openServer();
  const [ann, bob] = [await player("Ann"), await player("Bob")];
  const run = { ...JSON.parse(shortRun), text: shortRun };
  const first = await store.runs.upload(run, ann.id, services.limits);
  const { bytes } = await store.db.selectFrom("runs").select("bytes").where("id", "=", first).executeTakeFirst();
  const limits = { ...services.limits, kilobytesPerPlayer: (3 * bytes) / 1024 };
  const outcomes = await Promise.allSettled(
    [ann, ann, ann, ann, bob].map(({ id }) => store.runs.upload(run, id, limits)),
  );
  const refused = outcomes.flatMap(({ reason }) => reason ?? []);
  expect([refused.map(({ code }) => code), outcomes[4].status]).toEqual([[413, 413], "fulfilled"]);
  expect(refused[0].message).toContain("Delete some of yours first");

  const publish = (text) =>
    store.levels.publish({ game: "conquest", mode: "war", title: "", text, proof: run }, bob.id, {
      ...services.limits,
      levelsPerPlayer: 1,
    });
  await publish("one");
  await expect(publish("two")).rejects.toThrow("Withdraw one of yours first");
  expect((await store.levels.list({ order: "new", limit: 9 })).levels).toHaveLength(1);
});
