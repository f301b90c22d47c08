import { Client } from "colyseus.js";
import { describe, expect, onTestFinished, test } from "vitest";
import { PROTOCOL } from "../../src/online/rooms/protocol.ts";
import { eventually } from "../support/command.ts";
import { openProxy } from "../support/proxy.ts";
import { openServer } from "../support/server.ts";
import { socketVisitor } from "../support/socket-visitor.ts";

const DUEL = { game: "conquest", mode: "war", players: 2 };
const SOLO = { ...DUEL, players: 1, level: 1 };
const HELLO = { protocol: PROTOCOL, visit: "test", watch: false, bot: false };

async function arcade(options) {
  const server = await openServer(options);
  const ask = (body, secret) => server.call("POST", "api/rooms", { body, secret });
  const enter = async (link, player, manner) => {
    const { secret } = typeof player === "string" ? await server.player(player) : player;
    const visitor = await socketVisitor(link, secret, manner);
    onTestFinished(visitor.close);
    return visitor;
  };
  return { ...server, ask, enter, open: async (body) => (await ask(body)).json };
}

async function surrender(visitor) {
  const { note } = await eventually(() => {
    // Again and again, since an order that is given during a gap is dropped as stale.
    visitor.orders = [{ type: "surrender" }];
    return visitor.live?.receipt;
  });
  return note;
}

test("a quick match through the proxy is listed, survives a cut, and is rated, even as the server stops", async () => {
  const { url, call, player, enter, ask, stop } = await arcade();
  const proxy = await openProxy(url);
  onTestFinished(proxy.close);
  const players = [await player("Ann"), await player("Bob"), await player("Cy")];
  const quick = ({ secret }) => call("POST", "api/rooms/quick", { secret }).then(({ json }) => json);
  const [first, second] = await Promise.all(players.slice(0, 2).map(quick));
  expect(second).toEqual(first);
  const ann = await enter(first.url, players[0]);
  const bob = await enter(proxy.through(first.url), players[1]);
  expect((await quick(players[2])).code).not.toBe(first.code);

  const hidden = await enter((await ask(DUEL)).json.url, "Private", { ready: false });
  const listed = async () => (await call("GET", "api/rooms")).json.rooms;
  await eventually(async () => (await listed())[0]?.playing);
  expect((await listed()).map(({ code }) => code)).toEqual([first.code]);

  await eventually(() => bob.live);
  const stopped = stop(60);
  await eventually(() => hidden.visit.ended === "The server is stopping.");
  expect(await ask(DUEL)).toMatchObject({ status: 503, json: { error: expect.stringContaining("stopping") } });
  proxy.cut();
  await eventually(() => ann.visit.room.seats[1].status === "away");
  proxy.mend();
  await eventually(() => ann.visit.room.seats[1].status === "here" && !bob.visit.isLost);

  expect(await surrender(bob)).toContain("Rating 1484 (-16)");
  expect((await eventually(() => ann.live.receipt)).note).toContain("Rating 1516 (+16)");
  await eventually(() => ann.live.match.result);
  expect(ann.live.match.hash()).toBe(bob.live.final.hash);
  await stopped;
});

test("solo games are ranked, but not on a chosen seed, nor a second try at the daily", async () => {
  const { open, enter, player } = await arcade();
  const ann = await player("Ann");
  const play = async (request) => surrender(await enter((await open(request)).url, ann));
  expect(await play(SOLO)).toBe("Number 1 on the server.");
  expect(await play({ ...SOLO, seed: 5 })).toBe("Not ranked: seeded.");
  expect(await play({ ...SOLO, daily: true })).toBe("Number 1 on the server.");
  expect(await play({ ...SOLO, daily: true })).toBe("Not ranked: only the day's first try is.");
});

describe("the server refuses, saying why,", () => {
  test("a room that makes no sense", async () => {
    const { ask, url } = await arcade();
    const made = await ask({ game: "invaders", mode: "onslaught", players: 2 });
    expect(made).toMatchObject({ status: 201, json: { url: `${url}#room=${made.json.code}` } });
    expect(made.json.code).toMatch(/^[a-z0-9]{16}$/);
    for (const [body, status, words] of [
      [{ game: "chess" }, 400, 'no game "chess"'],
      [{ ...DUEL, mode: "peace" }, 400, 'no mode "peace"'],
      [{ game: "raid", players: 3 }, 400, "1 to 2 players"],
      [{ ...DUEL, players: 4, level: 1 }, 400, "cannot seat 4"],
      [{ ...DUEL, players: "two" }, 400, "players should be"],
      [{ ...DUEL, published: "gone" }, 404, "no such published level"],
      [{ ...DUEL, mode: "x".repeat(2000) }, 413, "larger than 1 kB"],
    ]) {
      expect(await ask(body)).toMatchObject({ status, json: { error: expect.stringContaining(words) } });
    }
  });

  test.each([
    ["rooms", 503, "no room free"],
    ["roomsPerAddress", 429, "Your address has 2 rooms"],
    ["roomsPerPlayer", 429, "You have 2 rooms"],
    ["newRoomsPerMinute", 429, "Too many new rooms"],
  ])("a room past the limit %s", async (limit, status, words) => {
    const { ask, player } = await arcade({ limits: { [limit]: 2 } });
    const { secret } = await player("Ann");
    const answers = [await ask(DUEL, secret), await ask(DUEL, secret), await ask(DUEL, secret)];
    expect(answers.map((answer) => answer.status)).toEqual([201, 201, status]);
    expect(answers[2].json.error).toContain(words);
  });

  test("a wrong code, no secret, another protocol, a room made without the route, and too many joins", async () => {
    const { call, open, player, enter, url } = await arcade({ limits: { joinsPerMinute: 2 } });
    const { secret } = await player("Ann");
    const room = await open(DUEL);
    const knock = (body, key) => call("POST", `matchmake/joinById/${room.code}`, { body, secret: key });
    await expect(enter(`${url}#room=${"a".repeat(16)}`, { secret })).rejects.toThrow("That room has closed");
    expect((await knock(HELLO)).status).toBe(401);
    expect(await knock({ protocol: PROTOCOL + 1 }, secret)).toMatchObject({
      status: 426,
      json: { error: expect.stringContaining("different editions") },
    });
    expect((await call("POST", "matchmake/create/game", { body: HELLO, secret })).status).toBe(404);
    await expect(enter(room.url, { secret })).rejects.toThrow("joined rooms too often");
  });

  test.each([
    ["a frame that claims a length it does not have", [13, 0xdb, 0xff, 0xff, 0xff, 0x7f]],
    ["a message that is too long", [17, 0, ...Array(70_000).fill(32)]],
  ])("%s, by closing that socket alone", async (_, frame) => {
    const { open, player, enter, url } = await arcade();
    const room = await open(DUEL);
    const ann = await enter(room.url, "Ann", { ready: false });
    const headers = { authorization: `Bearer ${(await player("Odd")).secret}` };
    const odd = await new Client(url, { headers }).joinById(room.code, HELLO);
    odd.onMessage(0, () => {});
    await eventually(() => ann.visit.room?.seats[1].status === "here");
    odd.connection.send(Uint8Array.from(frame));
    await eventually(() => ann.visit.room.seats[1].status === "empty");
    expect(ann.visit.ended).toBeNull();
  });
});
