import { describe, expect, test, vi } from "vitest";
import { offerIn } from "../../src/core/offer.ts";
import { playbackOf } from "../../src/games/catalogue.ts";
import { Echoes } from "../../src/online/rooms/echoes.ts";
import { MemoryRoom } from "../support/memory-room.ts";

const ONSLAUGHT = { game: "invaders" };
const WAR = { game: "conquest" };

/** Ends the game where it stands, and lets the news spread. */
async function stop(room) {
  await room.referee.close();
  await room.wait(1);
  return room.stored[0].run;
}

async function chooseCommanders(room, players) {
  for (const player of players) {
    player.orders.push({ type: "choose", option: offerIn(player.match.viewFor(player.live.seat)).options[0].id });
  }
  await room.until(() => !offerIn(room.match.viewFor(0)) && !offerIn(room.match.viewFor(1)));
  await room.wait(1);
}

test.each(["invaders", "rescue", "raid", "conquest"])(
  "%s: through a stall, a cut and a reload, players and a late comer end on the stored run's hash",
  async (game) => {
    const room = new MemoryRoom({ game, difficulty: "easy" });
    const [ann, bob] = await room.start({ bot: "auto" });
    await room.wait(3);
    ann.line.stall(1.5);
    await room.wait(3);
    bob.line.cut();
    await room.wait(2);
    expect(room.statuses).toEqual(["here", "away"]);
    bob.line.mend();
    const late = await room.join("Late");
    await room.wait(3);
    ann.line.cut();
    const reloaded = await room.join("P0", { bot: "auto" });
    await room.wait(3);
    expect([reloaded, bob, late].map(({ live }) => live.seat)).toEqual([0, 1, null]);

    const run = await stop(room);
    expect(new Set(run.commands.map(([, { seat = 0 }]) => seat))).toEqual(new Set([0, 1]));
    expect(playbackOf(run).verify().fault).toBeNull();
    for (const { match, live, visit } of [reloaded, bob, late]) {
      expect([match.hash(), live.run.hash]).toEqual([run.hash, run.hash]);
      expect(match.log).toEqual(run.commands);
      expect(visit.notices.join()).not.toContain("strayed");
    }
  },
);

describe("prediction", () => {
  test.each(["invaders", "rescue"])("%s: rolling back on every tick changes no hash", async (game) => {
    const room = new MemoryRoom({ game });
    const [ann] = await room.start({ bot: "auto", paranoid: true, roundTrip: 60 });
    const restore = vi.spyOn(ann.match, "restore");
    await room.wait(6);
    expect(restore.mock.calls.length).toBeGreaterThan(350);
    const { hash } = await stop(room);
    expect(ann.match.hash()).toBe(hash);
  });

  test("the test mode would catch a guess that rolling back does not restore", async () => {
    const room = new MemoryRoom(ONSLAUGHT);
    const [ann] = await room.start({ paranoid: true });
    await room.wait(1);
    ann.match.state.score++;
    expect(() => room.step()).toThrow("Rolling back");
  });

  test("one's own move shows in the next frame, and the room plays it in the same tick", async () => {
    const room = new MemoryRoom(ONSLAUGHT);
    const [, bob] = await room.start();
    await room.wait(2);
    const [{ x }, { tick }] = [bob.match.viewFor(1).ship, bob.match];
    bob.orders.push({ type: "steer", direction: 1 });
    await room.until(() => bob.match.tick > tick, 0.02);
    expect(bob.match.viewFor(1).ship.x).toBeGreaterThan(x);
    await room.wait(1);
    expect(room.match.log).toEqual([[tick, { type: "steer", direction: 1, seat: 1 }]]);
  });

  test("each shot is heard once, one's own and a partner's, however often its tick is played", async () => {
    const room = new MemoryRoom({ ...ONSLAUGHT, difficulty: "easy" });
    const [ann] = await room.start({ bot: "auto" });
    const fired = [];
    room.match.listen((event) => fired.push(event));
    await room.wait(12);
    await stop(room);
    const shots = (events, seat) => events.filter((event) => event.type === "fired" && event.seat === seat).length;
    expect(shots(fired, 1)).toBeGreaterThan(3);
    expect(shots(ann.events, 1)).toBe(shots(fired, 1));
    // Her last may have been fired in a tick that the room never reached.
    expect([0, 1]).toContain(shots(ann.events, 0) - shots(fired, 0));
  });

  test("an event that a correction shifts is no new one, and does not hide one that is", () => {
    const echoes = new Echoes();
    const kill = (x) => ({ tick: 5, event: { type: "killed", x } });
    echoes.sift([kill(1), { tick: 5, event: { type: "fired", seat: 0, x: 1 } }]);
    echoes.rewind(20);
    const again = [kill(9), kill(1), { tick: 7, event: { type: "fired", seat: 0, x: 3 } }];
    expect(echoes.sift(again)).toEqual([kill(9).event]);
  });

  test("rolling back keeps the part of the log that is certain, and does not copy it", async () => {
    const room = new MemoryRoom(ONSLAUGHT);
    const [ann] = await room.start({ bot: "auto" });
    await room.until(() => ann.live.match.log.length > 2);
    await room.wait(0.1);
    const { log } = ann.match;
    const marker = Object.assign([...log[0]], { kept: true });
    log[0] = marker;
    const restore = vi.spyOn(ann.match, "restore");
    await room.until(() => restore.mock.calls.length > 2);
    expect(ann.match.log).toBe(log);
    expect(log[0]).toBe(marker);
  });
});

test("nobody waits for a stalled player, whose late command goes into the next open tick", async () => {
  const room = new MemoryRoom(ONSLAUGHT);
  const [ann, bob] = await room.start();
  await room.wait(1);
  const [meant, before] = [bob.match.tick, ann.match.tick];
  bob.line.stall(3);
  bob.orders.push({ type: "steer", direction: -1 });
  await room.wait(2.9);
  expect(ann.match.tick - before).toBeGreaterThan(170);
  expect(bob.match.tick - meant).toBeLessThanOrEqual(60);
  const open = room.match.tick;
  await room.wait(1);
  expect(room.match.log[0][0] - open).toBeLessThan(10);
  expect(room.match.log[0][0]).toBeGreaterThan(open);
  expect(Math.abs(bob.match.tick - ann.match.tick)).toBeLessThan(5);
});

test.each([
  [20, 150],
  [150, 330],
  [400, 580],
])("at %i ms of lag an order of war is pending at once, and shown within %i ms", async (roundTrip, most) => {
  const room = new MemoryRoom(WAR);
  const players = await room.start({ roundTrip });
  const [ann] = players;
  await chooseCommanders(room, players);
  const { id } = ann.match.view.cities.find(({ owner }) => owner === "player");
  const order = { type: "supply", from: [id], to: id === 0 ? 1 : 0 };
  const [sent, known] = [room.now, ann.match.log.length];
  ann.orders.push(order);
  await room.wait(0.06);
  expect(ann.driver.pending).toEqual([order]);
  await room.until(() => ann.match.log.length > known);
  expect(room.now - sent).toBeGreaterThan(roundTrip);
  expect(room.now - sent).toBeLessThan(most);
  expect(ann.driver.pending).toEqual([]);
  for (const lag of ann.visit.lags) expect(Math.abs(lag - roundTrip - 24)).toBeLessThan(20);

  ann.orders.push({ type: "supply", from: [id], to: id });
  await room.wait(1);
  expect([ann.refused, players[1].refused]).toEqual([["Choose another city as the target"], []]);
});

describe("a match that strays", () => {
  test.each([2, 1])("with %i seats is rebuilt from the log, and says so", async (players) => {
    const room = new MemoryRoom({ ...ONSLAUGHT, players });
    const [ann] = await room.start({ bot: "auto" });
    ann.live.match.state.score += 1000;
    await room.wait(7);
    expect(ann.visit.notices).toEqual(["Your game had strayed from the server's. It has been rebuilt from the log."]);
    expect(ann.match.standing.score).toBeLessThan(1000 + room.match.standing.score / 2);
    expect(ann.match.checkpoints).toEqual(room.match.checkpoints);
  });

  test("and cannot be rebuilt ends the visit plainly", async () => {
    const room = new MemoryRoom(WAR);
    const [ann] = await room.start();
    ann.line.tamper = (text) => text.replace(/"checkpoints":\["\w+"/, '"checkpoints":["00000000"');
    await room.wait(6);
    expect(ann.visit.ended).toContain("different editions");
  });
});

describe("a player alone", () => {
  const SOLO = { ...ONSLAUGHT, players: 1, difficulty: "easy" };

  test("plays on at full speed with the line cut, and the room then follows tick for tick", async () => {
    const room = new MemoryRoom(SOLO);
    const [ann] = await room.start({ bot: "auto" });
    await room.wait(2);
    const { tick } = ann.match;
    ann.line.cut({ silent: true });
    await room.wait(10);
    expect(ann.match.tick - tick).toBeGreaterThanOrEqual(600);
    ann.line.mend();
    await room.until(() => !ann.visit.isLost);
    ann.paused = true;
    await room.wait(1);
    expect(room.match.hash()).toBe(ann.match.hash());
    expect(ann.visit.notices).toEqual([]);
  });

  test("who fast-forwards and leaves is followed to where they stopped", async () => {
    const room = new MemoryRoom({ ...ONSLAUGHT, players: 1 });
    const [ann] = await room.start();
    for (let tick = 0; tick < 400; tick++) ann.driver.step();
    ann.visit.leave();
    ann.paused = true;
    await room.until(() => room.isClosed);
    expect(room.stored[0].run.hash).toBe(ann.match.hash());
  });

  test("is not followed faster than real time", async () => {
    const room = new MemoryRoom(SOLO);
    const [ann] = await room.start();
    for (let tick = 0; tick < 600; tick++) ann.driver.step();
    await room.wait(1);
    expect(room.match.tick).toBeLessThan(240);
  });

  test.each([
    ["a short pause counts as real time", SOLO, 100, false],
    ["a long one does not", SOLO, 125, true],
    ["time over an offer is free", { ...WAR, players: 1, level: 1 }, 125, false],
  ])("%s", async (_, request, seconds, isSlowed) => {
    const room = new MemoryRoom(request);
    const [ann] = await room.start();
    ann.paused = true;
    await room.wait(seconds);
    expect((await stop(room)).summary.marks.includes("slowed")).toBe(isSlowed);
  });
});
