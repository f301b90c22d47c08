import { botDevice } from "../../src/core/bots.ts";
import { driving } from "../../src/online/rooms/driving.ts";
import { readRoomLink } from "../../src/online/rooms/link.ts";
import { socketTo } from "../../src/online/rooms/socket.ts";
import { RoomVisit } from "../../src/online/rooms/visit.ts";

/**
 * A visitor with no screen, on a real socket and the real clock. It plays by `bot`, and gives the commands put in
 * `orders`. Whoever makes one calls `close`.
 */
export async function socketVisitor(link, secret, { bot = "idle", watch = false, ready = true, frameMs = 20 } = {}) {
  const visit = new RoomVisit(socketTo(readRoomLink(link), secret), { watch });
  const visitor = { visit, orders: [], live: null, driver: null };
  await visit.enter();
  visit.setReady(ready);

  function sit(live) {
    live.skipTo(live.ticks);
    const { match, drive } = driving(live);
    const { seat } = live;
    const device = botDevice(live.game, bot, match.seed, seat ?? 0);
    const takeCommands = () => [...visitor.orders.splice(0), ...device(match)];
    Object.assign(visitor, { live, driver: drive(seat === null ? [] : [{ seat, takeCommands, refuse() {} }]) });
  }

  let last = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    if (visit.live !== visitor.live && visit.clock.sampled > 0) sit(visit.live);
    for (let due = visitor.driver?.ticksDue((now - last) / 1000) ?? 0; due > 0; due--) visitor.driver.step();
    last = now;
    visit.update();
  }, frameMs);
  visitor.stop = () => clearInterval(timer);
  visitor.close = () => {
    visitor.stop();
    visit.leave();
  };
  return visitor;
}
