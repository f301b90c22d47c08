import { describe, expect, test, vi } from "vitest";
import { planRoom } from "../../server/src/rooms/plan.ts";
import { range } from "../../src/core/lists.ts";
import { offerIn } from "../../src/core/offer.ts";
import { mayEarnMedals } from "../../src/runs/run.ts";
import { MemoryRoom } from "../support/memory-room.ts";

const WAR = { game: "conquest" };
const RAID = { game: "raid" };

test("a game starts when every seat is ready, and a reconnection does not undo being so", async () => {
  const room = new MemoryRoom(RAID);
  const [ann, bob] = [await room.join("Ann"), await room.join("Bob")];
  const watcher = await room.join("Cy", { watch: true });
  for (const { visit } of [ann, watcher]) visit.setReady(true);
  await room.wait(1);
  ann.line.cut();
  ann.line.mend();
  await room.wait(4);
  expect(bob.visit.room).toMatchObject({ playing: false, watchers: 1, seats: [{ ready: true }, { ready: false }] });
  bob.visit.setReady(true);
  await room.until(() => watcher.live?.match.tick > 0);
  expect([ann, bob, watcher].map(({ live }) => live.seat)).toEqual([0, 1, null]);
});

test("the computer takes the empty seats when asked, and the run says that a bot played", async () => {
  const room = new MemoryRoom(WAR);
  const ann = await room.join("Ann");
  ann.visit.fill();
  await room.until(() => room.match?.log.length > 0);
  expect(room.match.log[0][1].seat).toBe(1);
  await room.referee.close();
  expect(room.stored[0].run.summary.marks).toContain("bot");
  expect(room.stored[0].seats[1]).toEqual({ holder: null, left: false });
});

describe("a player who drops", () => {
  test("has the seat held against others for 60 s, and then the computer plays it", async () => {
    const room = new MemoryRoom(RAID);
    const [ann, bob] = await room.start();
    bob.line.cut();
    await room.wait(58);
    const other = await room.join("Other");
    await room.wait(1);
    expect([room.statuses, other.visit.seat]).toEqual([["here", "away"], null]);
    await room.wait(2);
    expect(room.statuses).toEqual(["here", "computer"]);
    expect(ann.visit.notices).toEqual([
      "P1 has dropped out, and has 60 seconds to come back",
      "The computer plays on for P1",
    ]);
    bob.line.mend();
    await room.until(() => bob.live.seat === null);
    await room.until(() => room.match.log.some(([tick, { seat }]) => seat === 1 && tick > 1200));
    await room.referee.close();
    expect(room.stored[0].seats.map(({ left }) => left)).toEqual([false, true]);
  });

  test("unnoticed by the room gets the seat back all the same, and the dead window is shut out", async () => {
    const room = new MemoryRoom(RAID);
    const [ann] = await room.start();
    const again = await room.join("P0");
    await room.wait(1);
    expect(again.live.seat).toBe(0);
    expect(ann.visit.ended).toBe("You have joined this room in another window.");
  });

  test("just as the game ends still gets its ending", async () => {
    const room = new MemoryRoom(WAR);
    const [ann, bob] = await room.start();
    bob.line.cut();
    ann.orders.push({ type: "surrender" });
    await room.until(() => room.stored.length > 0);
    bob.line.mend();
    await room.until(() => bob.match.result);
    expect(bob.live.run).toEqual(ann.live.run);
  });

  test("for good gives up after a while, with the run so far", async () => {
    const room = new MemoryRoom(RAID);
    const [ann] = await room.start();
    await room.wait(2);
    ann.line.cut({ silent: true });
    await room.until(() => ann.visit.ended);
    expect(ann.visit.ended).toBe("The connection to the server was lost.");
    expect(ann.live.run.ticks).toBeGreaterThan(30);
  });
});

test("one who leaves is replaced at once; when the last has left, the game is stored and the room closes", async () => {
  const room = new MemoryRoom(WAR);
  const [ann, bob] = await room.start();
  ann.visit.leave();
  await room.wait(0.5);
  expect(room.statuses).toEqual(["computer", "here"]);
  bob.visit.leave();
  await room.until(() => room.isClosed);
  expect(room.stored.map(({ seats }) => seats.map(({ left }) => left))).toEqual([[true, false]]);
});

test("a copy of a game that is broken off earns no medals once the computer has played in it", async () => {
  const room = new MemoryRoom(RAID);
  const [ann, bob] = await room.start();
  expect(mayEarnMedals(ann.live.run.summary)).toBe(true);
  bob.visit.leave();
  await room.wait(0.5);
  expect([ann.live.final, mayEarnMedals(ann.live.run.summary)]).toEqual([null, false]);
});

test("a rematch needs only that both are ready again, and a late comer gets a seat that falls free", async () => {
  const room = new MemoryRoom(WAR);
  const [ann, bob] = await room.start();
  const late = await room.join("Late");
  ann.orders.push({ type: "surrender" });
  await room.until(() => bob.live.receipt && bob.match.result);
  expect([bob.live.receipt.note, bob.match.resultFor(1)]).toEqual(["Note 1.", "won"]);
  ann.visit.leave();
  await room.until(() => late.visit.seat === 0);
  for (const { visit } of [bob, late]) visit.setReady(true);
  await room.until(() => bob.live.round === 2 && late.live.seat === 0 && bob.match.tick > 0);
});

test("an offer that nobody answers is answered for them after 20 s, with its last option", async () => {
  const room = new MemoryRoom(RAID);
  await room.start();
  const { id } = offerIn(room.match.view).options.at(-1);
  await room.until(() => room.match.log.length > 0);
  expect(room.match.log).toEqual([[400, { type: "choose", option: id }]]);
});

test("an emote reaches everyone, at most one a second from each player", async () => {
  const room = new MemoryRoom(RAID);
  const [ann, watcher] = [await room.join("Ann"), await room.join("Cy", { watch: true })];
  for (const { visit } of [ann, ann, watcher]) visit.send({ type: "emote", emote: 1 });
  await room.wait(0.5);
  expect(watcher.visit.notices).toEqual(["Ann: Well played!"]);
});

test("a copy of another edition says so before the game starts, and frees its seat", async () => {
  const room = new MemoryRoom(RAID);
  const ann = await room.join("Ann");
  ann.line.tamper = (text) => text.replace(/"edition":"\w+"/, '"edition":"00000000"');
  await room.wait(1);
  expect(ann.visit.ended).toMatch(/different editions.*Update/);
  expect(room.statuses).toEqual(["empty", "empty"]);
});

describe("when the server is stopping", () => {
  test("a waiting room closes", async () => {
    const room = new MemoryRoom(WAR);
    const ann = await room.join("Ann");
    room.referee.windDown();
    await room.until(() => ann.visit.ended);
    expect(ann.visit.ended).toBe("The server is stopping.");
  });

  test("a game is played to its end, and stored, before its room closes", async () => {
    const room = new MemoryRoom(WAR);
    const [ann] = await room.start();
    room.referee.windDown();
    await room.wait(2);
    expect(room.isClosed).toBe(false);
    ann.orders.push({ type: "surrender" });
    await room.until(() => ann.visit.ended);
    expect([ann.live.final.summary.result, ann.live.receipt.note]).toEqual(["lost", "Note 0."]);
  });
});

describe("a room refuses", () => {
  const orders = (command, count = 1) => ({ type: "orders", round: 1, commands: Array(count).fill([0, command]) });

  test.each([
    ["a command for another seat", [orders({ type: "surrender", seat: 1 })], "command.seat is not a field"],
    ["a command of another game", [orders({ type: "fire" })], "command.type"],
    ["an emote that is not on the list", [{ type: "emote", emote: 99 }], "message.emote"],
    ["a flood of messages", Array(1501).fill({ type: "emote", emote: 0 }), "more than 1500 messages"],
    ["a flood of commands", [orders({ type: "mark", city: 0 }, 10_001)], "too many commands"],
  ])("%s, and the others play on", async (_, messages, reason) => {
    const room = new MemoryRoom(WAR);
    const [ann, bob] = await room.start();
    for (const message of messages) ann.visit.send(message);
    await room.wait(2);
    expect(ann.visit.ended).toContain(reason);
    expect([room.match.log, room.match.result]).toEqual([[], null]);
    expect(bob.match.tick).toBeGreaterThan(30);
  });

  test("a watcher's commands, and a watcher too many, though not a player who comes back", async () => {
    const room = new MemoryRoom(WAR, { mostWatchers: 1 });
    const [ann] = await room.start();
    const [first, second] = [await room.join("A"), await room.join("B")];
    first.visit.send(orders({ type: "surrender" }));
    ann.line.cut();
    ann.line.mend();
    await room.wait(3);
    expect([first.visit.ended, room.match.log, room.statuses]).toEqual([null, [], ["here", "here"]]);
    expect(second.visit.ended).toContain("The room is full");
  });
});

test("names from a server stay text", async () => {
  const room = new MemoryRoom(RAID);
  const { visit } = await room.join("\x1b[2JAnn\u202e");
  await room.wait(0.5);
  expect(visit.room.seats[0].name).toBe("?[2JAnn?");
});

test("a room's code and its seed are drawn from a wide range, and not by Math.random, which can be foretold", () => {
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  const plans = range(20).map(() => planRoom({ game: "invaders" }));
  const codes = plans.map(({ about }) => about.code);
  expect(new Set(codes).size).toBe(20);
  expect([codes[0].length, new Set(codes.join("")).size > 24]).toEqual([16, true]);
  expect(new Set(plans.slice(0, 3).map(({ deal }) => deal().match.seed)).size).toBe(3);
});
