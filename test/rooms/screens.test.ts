import { expect, test } from "vitest";
import { chime } from "../../src/arcade/sounds.ts";
import { playbackOf } from "../../src/games/catalogue.ts";
import { RoomScreen } from "../../src/online/rooms/screens/room.ts";
import { RoomVisit } from "../../src/online/rooms/visit.ts";
import { headlessArcade } from "../support/arcade.ts";
import { MemoryRoom } from "../support/memory-room.ts";

const SERVER = "http://127.0.0.1:1/";
const WAR = { game: "conquest" };

/** A whole arcade in a room, on the room's clock. */
async function walkIn(room, name, { watch = false, storage, beckon } = {}) {
  const copied = [];
  const copy = async (text) => copied.push(text) && "Copied.";
  const player = await headlessArcade({ server: SERVER, copy, storage, beckon });
  const { arcade } = player;
  const line = room.line(name);
  const visit = new RoomVisit(line.dial, { watch, now: () => room.now });
  const retries = [];
  await visit.enter();
  const address = { server: SERVER, code: room.referee.state.code };
  arcade.open(new RoomScreen(arcade, visit, address, (request) => retries.push(request)));
  room.visitors.push({
    frame() {
      player.now = room.now / 1000;
      arcade.advance(player.now);
    },
  });
  /** A frame is painted four times a second. */
  async function see(wanted, seconds = 30) {
    for (let looks = 0; !player.text().match(wanted); looks++) {
      if (looks > 4 * seconds) throw new Error(`Never saw ${wanted} in:\n${player.text()}`);
      await room.wait(0.25);
      await arcade.settled();
    }
  }
  return Object.assign(player, { line, visit, see, copied, retries });
}

async function bothIn(room) {
  const players = [await walkIn(room, "Ann"), await walkIn(room, "Bob")];
  for (const player of players) {
    await player.see("Everybody is here");
    await player.press("r");
  }
  return players;
}

test("a duel from the lobby to a rematch: link, lag, the offer's clock, an emote, and one stored run", async () => {
  const room = new MemoryRoom(WAR);
  const ann = await walkIn(room, "Ann");
  await ann.see("Waiting for one more player");
  await ann.press("c");
  expect(ann.copied).toEqual([`${SERVER}#room=${room.referee.state.code}`]);
  expect(ann.text()).toContain(ann.copied[0]);
  const [bob, cy] = [await walkIn(room, "Bob"), await walkIn(room, "Cy", { watch: true })];
  await ann.press("enter");
  await bob.see(/Ann +Ready +1\d\d ms/);
  await bob.press("r");

  await bob.see(/\(18 s\)/);
  for (const player of [ann, bob]) await player.press("1");
  await cy.see(/P1 1\d\dms +P2 1\d\dms/);
  await room.wait(1);
  await bob.press("escape", "2");
  await ann.see("Bob: Well played!");
  await bob.press("escape");
  const { tick } = bob.visit.live.match;
  await room.wait(1);
  expect(bob.visit.live.match.tick).toBeGreaterThan(tick + 15);
  await bob.press("u", "y");

  await ann.see("Note 0.");
  await cy.see("Ann won.");
  await bob.see("Note 1.");
  expect(bob.text()).toMatch(/Watch from 0:0\d.*Rematch/s);
  for (const player of [ann, bob])
    expect(await player.runs("replays")).toMatchObject(
      [room.stored[0].run].map(({ hash, commands }) => ({ hash, commands })),
    );
  const [[won], [lost]] = [await ann.runs("replays"), await bob.runs("replays")];
  expect([won, lost].map(({ summary }) => [summary.result, summary.seat])).toEqual([
    ["won", undefined],
    ["lost", 1],
  ]);
  expect(playbackOf(lost).verify().fault).toBeNull();
  await room.wait(1);
  for (const player of [ann, bob]) await player.press("r");
  await room.until(() => room.match);
  await cy.see(/P1 1\d\dms/);
  expect(cy.visit.live.round).toBe(2);
});

test("a hidden tab, which has no frames, is called back when a friend comes and when the game starts", async () => {
  const room = new MemoryRoom(WAR);
  const calls = [];
  const ann = await walkIn(room, "Ann", { beckon: (news) => calls.push(news) > 0 });
  await ann.see("Waiting for one more player");
  await ann.press("r");
  room.visitors.pop();
  const bob = await walkIn(room, "Bob");
  await bob.see("Everybody is here");
  await bob.press("r");
  await room.wait(1);
  expect(calls).toEqual(["Bob has come", "The game is starting"]);
  expect(ann.heard.at(-1)).toBe(chime);
});

test("at 150 ms, a key moves one's own ship in the next frame", async () => {
  const room = new MemoryRoom({ game: "invaders" });
  const [, bob] = await bothIn(room);
  await bob.see(/You 1\d\dms/);
  await room.wait(2);
  const places = () =>
    String(
      bob.arcade
        .frame(false)
        .page.playfield.scene.things.filter(({ seat }) => seat === 1)
        .map(({ x }) => x),
    );
  const before = places();
  expect(before).not.toBe("");
  bob.stroke("right", "down");
  room.step();
  expect(places()).not.toBe(before);
});

test("a partner whose turn is heard of late glides to their place", async () => {
  const room = new MemoryRoom({ game: "invaders" });
  const [ann, bob] = await bothIn(room);
  await bob.see(/You 1\d\dms/);
  await room.wait(2);
  const placeFor = ({ things }) => things("fighter").find(({ seat }) => seat === 1).x;
  const strides = [ann, bob].map(() => []);
  for (let frame = 0; frame < 70; frame++) {
    if (frame === 0 || frame === 20) bob.stroke("left", frame === 0 ? "down" : "up");
    const before = [ann, bob].map(placeFor);
    room.step();
    for (const [index, player] of [ann, bob].entries()) strides[index].push(Math.abs(placeFor(player) - before[index]));
  }
  const [seen, real] = strides.map((each) => Math.max(...each));
  // Uneased, it would jump a dozen strides.
  expect(seen).toBeLessThan(5 * real);
  expect(placeFor(ann)).toBeCloseTo(placeFor(bob), 0);
});

test("an order in a raid is marked on the field at once, until the room has played it", async () => {
  const room = new MemoryRoom({ game: "raid" });
  const [ann] = await bothIn(room);
  for (await ann.see(/\(19 s\)/); room.match.view.offer; await room.wait(1.5)) await ann.press("1");
  const marks = () => ann.things("zone").filter(({ radius, filled }) => radius === 1 && filled).length;
  await ann.press("1");
  const before = marks();
  const known = room.match.log.length;
  for (const phase of ["down", "up"]) ann.arcade.point({ phase, button: "left", x: 0.5, y: 0.5, slack: 0.1 });
  await room.wait(0.07);
  expect([marks(), room.match.log.length]).toEqual([before + 1, known]);
  await room.wait(1);
  expect(marks()).toBe(before);
});

test("quick match is ready by itself, and offers the computer when nobody comes", async () => {
  const room = new MemoryRoom(WAR, { quick: true });
  const ann = await walkIn(room, "Ann");
  await ann.see(/Ann \(you\) +Ready[\s\S]*Looking for an opponent/);
  expect(ann.text()).not.toContain("Play the computer");
  await ann.see("Play the computer");
  await ann.press("f");
  await ann.see(/\(\d+ s\)/);
  expect(room.statuses).toEqual(["here", "computer"]);
});

test("an offer's clock is the room's, even for a player who comes back late", async () => {
  const room = new MemoryRoom({ game: "raid" });
  const [first] = await bothIn(room);
  await first.see(/\(8 s\)/);
  first.line.cut();
  const ann = await walkIn(room, "Ann");
  await ann.see(/\(\d+ s\)/);
  expect(ann.text()).toMatch(/\([678] s\)/);
});

test("a terminal shows the lag of four, and says why a game stands still", async () => {
  const room = new MemoryRoom({ ...WAR, players: 4 });
  const ann = await walkIn(room, "Ann");
  for (const name of ["Bob", "Cy", "Di"]) (await room.join(name, { bot: "auto" })).visit.setReady(true);
  ann.visit.setReady(true);
  await ann.see("Take");
  await ann.press("1");
  await ann.see(/Lag( +1\d\d){4}/);
  ann.line.stall(3);
  await ann.see("The connection has failed", 2.5);
  ann.line.cut();
  await ann.see("Reconnecting…", 1);
});

test("a player who reloads after the end gets the result and the run, and a watcher keeps nothing", async () => {
  const room = new MemoryRoom(WAR);
  const [first, bob] = await bothIn(room);
  const cy = await walkIn(room, "Cy", { watch: true });
  await cy.see("Watching");
  first.line.cut();
  await bob.see("Take");
  await bob.press("escape", "u", "y");
  await cy.see("Ann won.");
  const ann = await walkIn(room, "Ann", { storage: first.storage });
  await ann.see("Rematch");
  expect(await ann.runs("replays")).toMatchObject([{ hash: room.stored[0].run.hash }]);
  expect(await cy.runs("replays")).toEqual([]);
});

test("when the server dies, the run so far is stored at once, and in the end the player is told", async () => {
  const room = new MemoryRoom({ game: "raid" });
  const [ann] = await bothIn(room);
  await ann.see(/\(17 s\)/);
  ann.line.cut();
  await room.wait(0.1);
  await ann.arcade.store(async () => {});
  const [path] = await ann.storage.list("replays");
  expect(JSON.parse(ann.storage.files.get(path)).ticks).toBeGreaterThan(40);
  await room.until(() => ann.visit.ended);
  await ann.see(/connection to the server was lost[\s\S]*kept among your replays/);
});

test("leaving asks first, and gives the seat to the computer; quitting only has it held", async () => {
  const room = new MemoryRoom(WAR);
  const [ann, bob] = await bothIn(room);
  await ann.see(/\(19 s\)/);
  await bob.arcade.keep();
  await ann.press("escape", "l", "y");
  await ann.arcade.keep();
  await room.wait(1);
  expect([ann.arcade.atMenu, room.statuses]).toEqual([true, ["computer", "here"]]);
});

test("a game alone starts at once, comes back after a reload, and ends with the server's word and a new room", async () => {
  const room = new MemoryRoom({ ...WAR, players: 1, level: 1, seed: undefined, daily: true });
  const first = await walkIn(room, "Ann");
  await first.see("Take");
  await first.press("1");
  await room.wait(3);
  await first.arcade.keep();
  first.line.cut();
  room.visitors = [];

  const ann = await walkIn(room, "Ann", { storage: first.storage });
  await ann.see("Paused");
  expect(ann.visit.live.match.tick).toBeGreaterThan(40);
  await ann.press("u", "y");
  await ann.see("Your name");
  await ann.see("Note 0.");
  const [stored] = await ann.runs("scores");
  expect(stored).toMatchObject({ hash: room.stored[0].run.hash, summary: { firstTry: expect.any(Number) } });
  expect(await ann.runs("autosaves")).toEqual([]);
  await room.wait(1);
  await ann.press("f2");
  expect([ann.arcade.atMenu, ann.retries]).toMatchObject([true, [{ mode: "war", level: 1, daily: true }]]);
});
