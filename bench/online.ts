// Rooms: their traffic, how true prediction is, how long rejoining takes, and how many duels a process carries.

import { startServer } from "../server/src/server.ts";
import { botPlayer } from "../src/core/bots.ts";
import { at, range } from "../src/core/lists.ts";
import type { Match } from "../src/core/match.ts";
import { entries, findEntry } from "../src/games/catalogue.ts";
import { nameOf } from "../src/games/entry.ts";
import { readRoomLink } from "../src/online/rooms/link.ts";
import { DUEL, PROTOCOL } from "../src/online/rooms/protocol.ts";
import { socketTo } from "../src/online/rooms/socket.ts";
import { dailyMode } from "../src/runs/dailies.ts";
import { startRecording } from "../src/runs/match-request.ts";
import { eventually, scratch, sleep } from "../test/support/command.ts";
import { MemoryRoom } from "../test/support/memory-room.ts";
import { playOut } from "../test/support/play.ts";
import { openProxy } from "../test/support/proxy.ts";
import { socketVisitor } from "../test/support/socket-visitor.ts";
import type { Figure } from "./measure.ts";
import { post, type ServerProcess, startProcess, strainOn } from "./server.ts";

const GAME_SECONDS = 180;
/** Bytes that a message costs beyond its text: Colyseus's, a WebSocket's, and TCP's over IPv4. */
const OVERHEAD = 2 + 6 + 52;
const MOVES = { invaders: { type: "steer", direction: 1 }, rescue: { type: "steer", x: 1, y: 0 } };
const DUELS = Number(process.env.DUELS ?? 200);
const [WARM_UP_SECONDS, DUEL_SECONDS] = [30, 60];

function placeOf(match: Match, seat: number): { x: number; y: number } {
  const { ship, hero } = match.viewFor(seat);
  return { x: (ship ?? hero).x, y: hero?.y ?? 0 };
}

/** Notes where both players stand after each tick that a match plays for the first time. */
function tracked(match: Match): { x: number; y: number }[][] {
  const places = [];
  const endTick = match.endTick.bind(match);
  match.endTick = () => {
    endTick();
    places[match.tick] ??= [placeOf(match, 0), placeOf(match, 1)];
  };
  return places;
}

/** How often, and how far, a seat was shown somewhere that it turned out not to be. */
function errors(shown: ReturnType<typeof tracked>, truth: ReturnType<typeof tracked>, seat: number): string {
  const gaps = truth.flatMap((places, tick) => {
    const [real, guess] = [places[seat], shown[tick]?.[seat]];
    return guess ? [Math.hypot(real.x - guess.x, real.y - guess.y)] : [];
  });
  const wrong = gaps.filter((gap) => gap > 0).sort((a, b) => a - b);
  const share = `${((100 * wrong.length) / gaps.length).toFixed(1)}% of ticks`;
  return wrong.length > 0 ? `${share}, by a median of ${wrong[wrong.length >> 1].toFixed(1)}` : "never";
}

/** Frames from giving a move to seeing it. */
async function framesToMove(game: string): Promise<number> {
  const room = new MemoryRoom({ game });
  const [player] = await room.start();
  await room.wait(3);
  const { x } = placeOf(player.match, 0);
  player.orders.push(MOVES[game]);
  const began = room.now;
  await room.until(() => placeOf(player.match, 0).x !== x, 2);
  return Math.round((60 * (room.now - began)) / 1000);
}

/** Two bots play through a network in memory, with 150 ms of round trip and up to 20 ms of jitter each way. */
async function* inMemory(): AsyncGenerator<Figure> {
  for (const { game } of entries) {
    const { title } = dailyMode(game);
    const room = new MemoryRoom({ game: game.rules.game });
    const [{ line, match, live }] = await room.start({ bot: "auto" });
    const predicts = match !== live.match;
    const [shown, truth] = predicts ? [tracked(match), tracked(room.match)] : [];
    await room.until(() => !room.match || room.now > 1000 * GAME_SECONDS, GAME_SECONDS + 1);
    const text = (line.bytes.up + line.bytes.down) / room.now;
    const wire = text + (OVERHEAD * line.messages) / room.now;
    const measured = `${text.toFixed(1)} kB a second, or ${wire.toFixed(1)} with every header`;
    yield [`Traffic for each player, both ways: ${title}`, "under 3 kB a second", measured];
    if (!predicts) continue;
    yield [`One's own move on screen, at 150 ms: ${title}`, "frame 1", `frame ${await framesToMove(game.rules.game)}`];
    yield [`One's own place is corrected: ${title}`, "", errors(shown, truth, 0)];
    yield [`A partner's place is corrected: ${title}`, "", errors(shown, truth, 1)];
  }
}

/** A game of two bots that is still going at ten minutes, or else the longest of a few. */
function longGame(name: string): Match {
  const { game } = findEntry(name);
  let longest: Match | undefined;
  for (let seed = 1; seed <= 4 && (!longest || longest.result); seed++) {
    const { match } = startRecording(game, { mode: dailyMode(game).name, players: 2, seed });
    playOut(match, botPlayer(game, "auto", seed), 600);
    if (!match.result || match.tick > (longest?.tick ?? 0)) longest = match;
  }
  return longest;
}

/** From asking for a seat through the proxy, to having played the whole log. */
async function* rejoining(): AsyncGenerator<Figure> {
  const { matchMaker } = await import("../server/node_modules/@colyseus/core/build/index.mjs");
  const server = await startServer({ port: 0, host: "127.0.0.1", data: scratch(), dist: "server/dist" });
  const proxy = await openProxy(server.address);
  const { secret } = await post(`${server.address}/api/players`, {});
  for (const entry of entries) {
    const played = longGame(nameOf(entry));
    const { ticksPerSecond } = played.rules;
    const request = { game: nameOf(entry), players: 2, seed: played.seed };
    const { url, code } = await post(`${server.address}/api/rooms`, request);
    const first = await socketVisitor(url, secret);
    first.visit.fill();
    const round = await eventually(() => matchMaker.getLocalRoomById(code).referee.round);
    first.stop();
    // The room's match is wound on, and its clock put back to suit.
    const ticks = played.tick - (played.result ? 10 * ticksPerSecond : 0);
    for (let next = 0; round.match.tick < ticks; round.match.endTick()) {
      while (played.log[next]?.[0] === round.match.tick) round.match.obey(played.log[next++][1]);
    }
    round.startsAt -= 3000 + (1000 * ticks) / ticksPerSecond;
    await sleep(300);

    const [began, cpu] = [performance.now(), process.cpuUsage()];
    const again = await socketVisitor(proxy.through(url), secret);
    await eventually(() => again.live?.match.tick >= ticks, undefined, 30, 2);
    const [seconds, { user, system }] = [(performance.now() - began) / 1000, process.cpuUsage(cpu)];
    const measured = `${seconds.toFixed(1)} s, with ${((user + system) / 1e6).toFixed(1)} s of CPU at both ends`;
    const minutes = (ticks / ticksPerSecond / 60).toFixed(0);
    yield [`Rejoining ${dailyMode(entry.game).title} after ${minutes} minutes, at 150 ms`, "under 2 s", measured];
    again.close();
  }
  proxy.close();
  await server.stop(0);
}

/** A player that costs next to nothing: it pings, and gives the commands of a game that was played before. */
async function replayer(url: string, secret: string, played: Match): Promise<Record<"begin" | "hangUp", () => void>> {
  let log = [];
  const message = (text: string): void => {
    const { type, seat, to } = JSON.parse(text);
    if (type === "game") log = played.log.filter(([, command]) => (command.seat ?? 0) === seat);
    if (type !== "ticks") return;
    const commands = [];
    while (log[0]?.[0] < to + 20) {
      const [tick, { seat: _, ...command }] = log.shift();
      commands.push([tick, command]);
    }
    if (commands.length > 0) send({ type: "orders", round: 1, commands });
    if (to % 10 === 0) send({ type: "ping", sent: 0, lag: 0 });
  };
  const hello = { protocol: PROTOCOL, visit: String(Math.random()), watch: false, bot: false };
  const connection = await socketTo(readRoomLink(url), secret)(hello, { message, closed() {} });
  const send = (said: object): void => connection.send(JSON.stringify(said));
  return { begin: () => send({ type: "ready", ready: true }), hangUp: connection.close };
}

/** Rooms are made at each process in turn, as by a load balancer, and each has one player who came through the next. */
export async function duelsOn(servers: ServerProcess[], count: number): Promise<string[]> {
  const through = (turn: number): string => at(servers, turn % servers.length).url;
  const { game } = findEntry(DUEL.game);
  const games = range(5).map((seed) =>
    playOut(startRecording(game, { ...DUEL, seed }).match, botPlayer(game, "auto", seed), 3 * DUEL_SECONDS),
  );
  const { secret } = await post(`${through(0)}api/players`, {});
  const players = [];
  try {
    for (const duel of range(count)) {
      const played = games[duel % games.length];
      const { code } = await post(`${through(duel)}api/rooms`, { ...DUEL, seed: played.seed });
      for (const url of [through(duel), through(duel + 1)])
        players.push(await replayer(`${url}#room=${code}`, secret, played));
    }
    for (const { begin } of players) begin();
    // Until the armies are out.
    await sleep(1000 * WARM_UP_SECONDS);
    return await Promise.all(servers.map((server) => strainOn(server, DUEL_SECONDS)));
  } finally {
    for (const { hangUp } of players) hangUp();
  }
}

async function* duels(): AsyncGenerator<Figure> {
  const server = await startProcess();
  const [measured] = await duelsOn([server], DUELS).finally(server.stop);
  yield [`The 99th percentile tick's lateness, with ${DUELS} War duels in one process`, "under 25 ms", measured];
}

export const roomParts = { "rooms-network": inMemory, "rooms-rejoining": rejoining, "rooms-load": duels };
