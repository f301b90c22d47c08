import { once } from "node:events";
import { connect, createServer } from "node:net";
import { SeededDice } from "../../src/core/dice.ts";

/**
 * A bad network in front of a server on loopback. It keeps bytes in order, as TCP does, and holds each lot for half of
 * `roundTrip` plus up to `jitter` milliseconds. Whoever opens one closes it.
 */
export async function openProxy(target, { roundTrip = 150, jitter = 20, seed = 1 } = {}) {
  const { hostname, port } = new URL(target);
  if (hostname !== "127.0.0.1") throw new Error(`The proxy stands only in front of loopback, not ${hostname}`);
  const dice = new SeededDice(seed);
  const sockets = new Set();
  const bytes = { up: 0, down: 0 };
  let stalledUntil = 0;
  let isCut = false;

  function relay(from, to, way) {
    const queue = [];
    const deliver = () => {
      const wait = Math.max(queue[0].due, stalledUntil) - performance.now();
      if (wait > 0) return void setTimeout(deliver, wait);
      const { chunk } = queue.shift();
      if (chunk) to.write(chunk);
      else to.end();
      if (queue.length > 0) deliver();
    };
    const hold = (chunk) => {
      bytes[way] += chunk?.length ?? 0;
      if (queue.push({ chunk, due: performance.now() + roundTrip / 2 + dice.roll(jitter + 1) }) === 1) deliver();
    };
    sockets.add(from);
    from.setNoDelay().on("data", hold);
    from.on("error", () => {});
    from.on("close", () => {
      sockets.delete(from);
      hold(null);
    });
  }

  const server = createServer((client) => {
    if (isCut) return void client.destroy();
    const upstream = connect(Number(port), hostname);
    relay(client, upstream, "up");
    relay(upstream, client, "down");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;

  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }

  return {
    url,
    /** Those that it has carried each way. */
    bytes,
    /** A link of the server's, by way of the proxy. */
    through: (link) => url + new URL(link).hash,
    /** Nothing gets through for so many milliseconds, and then all of it does. */
    stall(milliseconds) {
      stalledUntil = performance.now() + milliseconds;
    },
    /** Ends every connection, and takes no new one until `mend`. */
    cut,
    mend() {
      isCut = false;
    },
    close() {
      cut();
      server.close();
    },
  };
}
