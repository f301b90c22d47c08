import { once } from "node:events";
import { symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { MessageChannel } from "node:worker_threads";
import { expect, onTestFinished, test, vi } from "vitest";
import { VisitorTerminal } from "../../server/src/ssh/visitor-terminal.ts";
import { detourTo } from "../../server/src/ssh/way-home.ts";
import { eventually, scratch } from "../support/command.ts";
import { openServer, SERVER_DIST } from "../support/server.ts";
import { logIn, newKey, SshPlayer, session, ssh2 } from "../support/ssh.ts";

const pty = { term: "xterm", cols: 80, rows: 24 };
const openSsh = (limits, options) => openServer({ sshPort: 0, limits, ...options });

/** A server of the test's own that nobody should reach. */
async function bystander() {
  const server = createServer((_, response) => response.end());
  const callers = [];
  await once(server.on("connection", (socket) => callers.push(socket)).listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return { port: server.address().port, callers };
}

test("commands, SFTP and every kind of forwarding are refused, and a session with no terminal gets a hint", async () => {
  const { sshAddress } = await openSsh({ sshConnectionsPerAddress: 20 });
  const { port, callers } = await bystander();
  const socketPath = join(scratch(), "socket");
  const ask = async (method, ...args) => {
    const client = await logIn(sshAddress, { agent: socketPath, authHandler: ["keyboard-interactive"] });
    return promisify(client[method]).call(client, ...args);
  };
  const said = async (command, options) => {
    const client = await logIn(sshAddress);
    return new SshPlayer(client, await session(client, command, options)).ended();
  };
  expect(await said("echo hello", { pty })).toEqual([1, expect.stringContaining("with no shell")]);
  expect(await said("join ../saves", { pty })).toEqual([1, expect.stringContaining("not a room's link")]);
  expect(await said()).toEqual([1, "quadcade: The arcade needs a terminal. Add -t to your ssh command."]);
  await expect(ask("sftp")).rejects.toThrow("subsystem");
  await expect(ask("subsys", "netconf")).rejects.toThrow("subsystem");
  await expect(ask("forwardOut", "127.0.0.1", 0, "127.0.0.1", port)).rejects.toThrow("open failure");
  await expect(ask("forwardIn", "127.0.0.1", 0)).rejects.toThrow("Unable to bind");
  await expect(ask("shell", pty, { x11: true })).rejects.toThrow("X11");
  await expect(ask("shell", pty, { agentForward: true })).rejects.toThrow("agent");
  const lax = await logIn(sshAddress, { strictVendor: false });
  await expect(promisify(lax.openssh_forwardOutStreamLocal).call(lax, socketPath)).rejects.toThrow("open failure");
  await expect(promisify(lax.openssh_forwardInStreamLocal).call(lax, socketPath)).rejects.toThrow("Unable to bind");
  expect(callers).toEqual([]);
});

test("a key that is signed for by another is refused", async () => {
  const { sshAddress } = await openSsh();
  const [key, other] = [newKey(), newKey()].map((each) => ssh2.utils.parseKey(each));
  const withKey = () => logIn(sshAddress, { authHandler: [{ type: "publickey", username: "anybody", key }] });
  await withKey();
  key.sign = (...args) => other.sign(...args);
  await expect(withKey()).rejects.toThrow("authentication methods failed");
});

test.each([
  [{ sshConnections: 1 }, "arcade is full"],
  [{ sshConnectionsPerAddress: 1 }, "has 1 connections open"],
  [{ sshLoginsPerMinute: 1 }, "connected too often"],
])("past %j, a client is told why", async (limits, words) => {
  const { sshAddress } = await openSsh(limits);
  await logIn(sshAddress);
  await expect(logIn(sshAddress)).rejects.toThrow(words);
});

test("one who never logs in is cut off, and an idle visitor is let go", async () => {
  const server = await openSsh({ sshIdleSeconds: 0.2 });
  const idler = await SshPlayer.open(server.sshAddress);
  expect(await idler.ended()).toEqual([1, expect.stringContaining("You were away")]);
  server.services.limits.sshLoginSeconds = 0.05;
  await once(connect(server.sshAddress.split(":")[1], "127.0.0.1").resume(), "close");
});

// Only Linux has more loopback addresses than one.
test.runIf(process.platform === "linux")(
  "a visitor joins a room under their own address, resizes, reaches no other server, and may not flood",
  async () => {
    const server = await openSsh(
      { joinsPerMinute: 1, sshInputKilobytes: 64 },
      { publicUrl: "https://arcade.invalid/play/" },
    );
    const other = await bystander();
    const body = { game: "conquest", players: 2, listed: true };
    const { code } = (await server.call("POST", "api/rooms", { body })).json;
    const knock = async (headers) =>
      (await server.call("POST", `matchmake/joinById/${code}`, { body: {}, headers })).status;
    // Loopback has spent its one try, and a voucher that is not signed gets it no other.
    expect([await knock(), await knock({ "x-quadcade-visitor": "127.0.0.3 signed" })]).toEqual([426, 429]);

    const visitor = await SshPlayer.open(server.sshAddress, { command: `join ${code}`, localAddress: "127.0.0.2" });
    await visitor.see(`arcade.invalid/play/#room=${code}`, 90);
    await eventually(async () => (await server.call("GET", "api/rooms")).json.rooms[0]?.seats[0].status === "here");
    visitor.channel.setWindow(2 ** 30, 2 ** 30);
    await eventually(() => visitor.output.includes("\x1b[100"));
    visitor.channel.setWindow(5, 30);
    await visitor.see("30x5: too small");
    visitor.screen.reset();
    visitor.channel.setWindow(24, 80);
    await visitor.follow([code, "escape"], ["Online", "n"], ["Join by link", "j"]);
    await visitor.follow(["link or code", `\x1b[200~http://127.0.0.1:${other.port}/#room=${code}\x1b[201~\r`]);
    await visitor.see("Over SSH, only links");
    expect(other.callers).toEqual([]);

    visitor.send(".".repeat(140_000));
    expect(await visitor.ended()).toEqual([1, expect.stringContaining("more than 64 kB")]);
  },
  240_000,
);

test("a visitor's error ends only that visit, and their endless work holds up nobody", async () => {
  const dist = scratch();
  symlinkSync(join(SERVER_DIST, "web"), join(dist, "web"));
  writeFileSync(join(dist, "package.json"), '{"type":"module"}');
  writeFileSync(
    join(dist, "visitor.js"),
    `import { parentPort } from "node:worker_threads";
    import ${JSON.stringify(join(SERVER_DIST, "visitor.js"))};
    parentPort.on("message", (bytes) => {
      if (bytes[0] === 33) setTimeout(() => { throw new Error("from a timer"); });
      if (bytes[0] !== 64) return;
      parentPort.postMessage("busy");
      const { existsSync } = process.getBuiltinModule("node:fs");
      while (!existsSync(${JSON.stringify(join(dist, "enough"))})) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      Promise.reject(new Error("from a promise"));
    });`,
  );
  const logged = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const server = await openSsh({}, { dist });
  const [busy, other] = [await SshPlayer.open(server.sshAddress), await SshPlayer.open(server.sshAddress)];
  await busy.follow(["Online", "@"]);
  await eventually(() => busy.output.includes("busy"));
  await other.follow(["Online", "t"], ["Graphics", "!"]);
  const failed = [1, "quadcade: The arcade met an error of its own."];
  expect(await other.ended()).toEqual(failed);
  expect([(await server.call("GET", "healthz")).status, busy.exitCode]).toEqual([200, undefined]);
  writeFileSync(join(dist, "enough"), "");
  expect(await busy.ended()).toEqual(failed);
  expect(logged.mock.calls.join()).toMatch(/from a timer.*from a promise/s);
}, 240_000);

test.each([
  [10, 3],
  [300, 9],
])(
  "with %i ms of round trip, frames are dropped after %i unanswered, or while one has yet to leave",
  async (ms, most) => {
    const clock = vi.spyOn(performance, "now").mockReturnValue(0);
    vi.spyOn(process, "on").mockReturnValue(process);
    const { port1, port2 } = new MessageChannel();
    onTestFinished(() => port1.close());
    const gauges = Int32Array.of(80, 24, 0);
    const terminal = new VisitorTerminal(port1, gauges);
    const read = vi.fn();
    terminal.listen({ read });
    const answer = async (...parts) => {
      read.mockClear();
      for (const part of parts) port2.postMessage(Buffer.from(part));
      await eventually(() => read.mock.calls.length === parts.length);
    };
    terminal.enter();
    expect(terminal.ready).toBe(false);
    clock.mockReturnValue(ms);
    await answer("\x1b[0n");
    let frames = 0;
    for (gauges[2] = 0; terminal.ready && frames < 100; gauges[2] = 0, frames++) terminal.send("x".repeat(3000));
    expect(frames).toBe(most);
    clock.mockReturnValue(3 * ms);
    await answer("\x1b[", "0n");
    expect(terminal.ready).toBe(true);
  },
);

test("a room's socket leaves this process only for another of the cluster's", () => {
  const { urlBuilder } = detourTo({ own: "127.0.0.1:9", processId: "mine", headers: {} });
  const urls = [
    "https://a.invalid/x/matchmake/joinById/r",
    "wss://a.invalid/p1/mine/r?s=1",
    "wss://a.invalid/p2/other/r?s=1",
  ];
  expect(urls.map((url) => urlBuilder(new URL(url)))).toEqual([
    "http://127.0.0.1:9/matchmake/joinById/r",
    "ws://127.0.0.1:9/mine/r?s=1",
    urls[2],
  ]);
});
