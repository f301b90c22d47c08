import fc from "fast-check";
import { expect, test } from "vitest";
import { Problem } from "../../src/core/problem.ts";
import { readRoomLink } from "../../src/online/rooms/link.ts";
import { readFromRoom, readToRoom } from "../../src/online/rooms/protocol.ts";
import { MemoryRoom } from "../support/memory-room.ts";

const oddValue = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(-1, 0, 1, 0.5, 1e9, 2 ** 53 - 1, -1e15, ""));

function pathsIn(value, path = []) {
  const inner = value && typeof value === "object" ? Object.keys(value) : [];
  return [path, ...inner.flatMap((key) => pathsIn(value[key], [...path, key]))];
}

function replaced(value, [key, ...rest], odd) {
  if (key === undefined) return odd;
  return Object.assign(structuredClone(value), { [key]: replaced(value[key], rest, odd) });
}

/** One of these messages, with one of its values replaced. */
function damaged(messages) {
  return fc.tuple(fc.constantFrom(...messages), fc.nat(), oddValue).map(([message, place, odd]) => {
    const paths = pathsIn(message);
    return JSON.stringify(replaced(message, paths[place % paths.length], odd));
  });
}

test.each([
  ["a room", readToRoom],
  ["a visitor", readFromRoom],
])("any text to %s is a message or a Problem", (_, read) => {
  const types = ["ping", "orders", "room", "game", "ticks"].map((type) => ({ type, round: 1, commands: [[0, {}]] }));
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.json(), damaged(types)), (text) => {
      try {
        expect(read(text).type).toBeTypeOf("string");
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
      }
    }),
    { numRuns: 300 },
  );
});

test("whatever one player sends, the other's game goes on, and nothing is played for their seat", async () => {
  const room = new MemoryRoom({ game: "raid" });
  const [, bob] = await room.start();
  const messages = [
    { type: "ping", sent: 1, lag: 1 },
    { type: "ready", ready: true },
    { type: "emote", emote: 0 },
    { type: "orders", round: 1, commands: [[3, { type: "steer", x: 1, y: 0 }]], upTo: 5, slowed: true },
    { type: "orders", round: 1, commands: [[9, { type: "deploy", troop: "archer", at: { x: 1, y: 1 } }]] },
  ];
  const caller = { visit: "fuzz", player: "P0", name: "P0", watch: false, bot: false };
  const connection = { send() {}, close: () => (listener = null) };
  let listener = null;
  for (const text of fc.sample(damaged(messages), 150)) {
    listener ??= room.referee.admit(caller, connection);
    listener.message(text);
    room.step();
  }
  await room.referee.close();
  await room.wait(1);
  const { run } = room.stored[0];
  expect([bob.match.hash(), bob.match.tick > 45]).toEqual([run.hash, true]);
  expect(run.commands.filter(([, { seat }]) => seat === 1)).toEqual([]);
  expect(run.summary.marks).not.toContain("slowed");
});

test("whatever a server sends, a visitor plays on or leaves with a reason", async () => {
  const room = new MemoryRoom({ game: "invaders" });
  const heard = [];
  const [ann] = await room.start({ bot: "auto" });
  ann.line.cut();
  ann.line.mend();
  ann.line.tamper = (text) => heard.push(JSON.parse(text)) && text;
  await room.until(() => heard.some(({ commands }) => commands) && heard.some(({ type }) => type === "pong"));
  const kinds = Object.values(Object.fromEntries(heard.map((message) => [Object.keys(message), message])));
  for (const text of fc.sample(damaged(kinds), 60)) {
    const visitor = await room.join("Watcher", { roundTrip: 0, jitter: 0 });
    room.visitors = [visitor];
    await room.until(() => visitor.driver);
    visitor.line.pipes[0].listener.message(text);
    room.step();
    expect(visitor.visit.ended ?? "plays on").toMatch(/plays on|cannot read|different editions/);
    visitor.line.cut();
  }
});

test("a link is read amid other words, and a bad one says what is wrong", () => {
  const code = "abcdefghjkmnpqrs";
  expect(readRoomLink(`Come! <https://a.example/arcade/?from=chat#room=${code}>.`)).toEqual({
    server: "https://a.example/arcade/",
    code,
  });
  expect(readRoomLink(` ${code.toUpperCase()}\n`, "http://b.example/")).toEqual({ server: "http://b.example/", code });
  expect(() => readRoomLink(code)).toThrow("Give its whole link");
  expect(() => readRoomLink("https://a.example/#room=abc")).toThrow("cut short");
  expect(() => readRoomLink("https://a.example/")).toThrow("not a room's link");
});
