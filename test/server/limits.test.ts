import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { connect } from "node:net";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { addressOf } from "../../server/src/http/address.ts";
import { defaultLimits } from "../../server/src/limits.ts";
import { log } from "../../server/src/log.ts";
import { eventually } from "../support/command.ts";
import { openServer } from "../support/server.ts";
import { AWKWARD, AWKWARD_AS_TEXT, shortRun } from "./samples.ts";

const from = (address) => ({ headers: { "x-forwarded-for": address, "x-real-ip": address } });

test("past a rate, an address is told when to come back, and a forwarded address does not get round it", async () => {
  const { call } = await openServer({ limits: { requestsPerMinute: 2 } });
  for (const address of ["192.0.2.1", "192.0.2.2"])
    expect((await call("GET", "api/ratings", from(address))).status).toBe(200);
  const { status, json, headers } = await call("GET", "api/ratings", from("192.0.2.3"));
  expect([status, json.error]).toEqual([429, expect.stringMatching(/^Too many requests .* Try again in \d+ s\.$/)]);
  expect(Number(headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await call("GET", "healthz")).status).toBe(200);
});

test("behind a proxy that the operator names, each address has its own limits", async () => {
  const { call } = await openServer({ trustProxy: 1, limits: { newPlayersPerHour: 1 } });
  const statuses = [];
  for (const address of ["192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2"]) {
    statuses.push((await call("POST", "api/players", { body: {}, ...from(address) })).status);
  }
  expect(statuses).toEqual([201, 429, 201]);
});

test.each([
  ["192.0.2.1, 192.0.2.2, 192.0.2.3", 2, "192.0.2.2"],
  ["192.0.2.1", 2, "127.0.0.1"],
  ["nonsense", 1, "127.0.0.1"],
  ["2001:db8:0:1:a:b:c:d", 1, "2001:db8:0:1::/64"],
])("forwarded for %s through %i proxies counts as %s", (forwarded, proxies, address) => {
  expect(addressOf({ ...from(forwarded), socket: { remoteAddress: "::ffff:127.0.0.1" } }, proxies)).toBe(address);
});

test("a body past its size is refused, whether or not it says how long it is", async () => {
  const { url, call, player } = await openServer({ limits: { uploadKilobytes: 8 } });
  const [body, { secret }] = [" ".repeat(9000), await player("Ann")];
  for (const route of [
    "POST api/runs",
    "POST api/levels",
    "POST api/players",
    "POST api/devices",
    "PUT api/me",
    "POST matchmake/joinById/x",
  ]) {
    const { status, json } = await call(...route.split(" "), { body, secret });
    expect([route, status, json.error]).toEqual([route, 413, expect.stringMatching(/larger than \d kB/)]);
  }
  const streamed = await fetch(`${url}api/runs`, { method: "POST", body: new Blob([body]).stream(), duplex: "half" });
  expect(streamed.status).toBe(413);
});

test.each([
  [{ uploadsPerMinute: 0.5 }, 429, "Too many uploads"],
  [{ uploadKilobytesPerDay: 1 }, 429, "all that this server takes in a day"],
  [{ checksWaiting: 0 }, 503, "too many files to check"],
  [{ checkSeconds: 0.001 }, 413, "more than 0.001 s to play through"],
])("with %o, an upload is refused and the server goes on", async (limits, status, cause) => {
  const { call } = await openServer({ limits });
  const answer = await call("POST", "api/runs", { body: shortRun });
  expect([answer.status, answer.json.error]).toEqual([status, expect.stringContaining(cause)]);
  expect((await call("GET", "healthz")).json).toEqual({ ok: true });
});

test("an upload that takes all of a worker's memory costs only that worker, and its time is its address's", async () => {
  const { call } = await openServer({ trustProxy: 1, limits: { checkMegabytes: 32, checkSecondsPerHour: 0.01 } });
  const upload = (body, address) => call("POST", "api/runs", { body, ...from(address) });
  const heavy = await upload(`{"format":1,"commands":[${"[{}],".repeat(490_000)}0]}`, "192.0.2.1");
  expect([heavy.status, heavy.json.error]).toEqual([413, expect.stringContaining("more than 32 MB")]);
  expect((await upload(shortRun, "192.0.2.1")).json.error).toContain("all their share");
  expect((await upload(shortRun, "192.0.2.2")).status).toBe(201);
});

test("an address holds only so many WebSockets, and one that closes makes room", async () => {
  // Colyseus logs each socket that comes with no seat.
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const { url } = await openServer({ limits: { connectionsPerAddress: 1 } });
  const headers = {
    connection: "upgrade",
    upgrade: "websocket",
    "sec-websocket-version": "13",
    "sec-websocket-key": btoa("0123456789abcdef"),
  };
  // It never answers the server's goodbye, so its socket stays open.
  const open = () =>
    new Promise((resolve) => {
      const request = get(url, { headers, agent: false });
      request.on("upgrade", (_, socket) => resolve({ socket })).on("response", (response) => resolve(json(response)));
    });
  const { socket } = await open();
  expect((await open()).error).toContain("Your address has 1 connections open");
  socket.destroy();
  (await eventually(async () => (await open()).socket)).destroy();
});

test("an address holds only so many connections that say nothing", async () => {
  const { url } = await openServer({ limits: { httpConnectionsPerAddress: 2 } });
  const sockets = [];
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
  });
  for (const _ of [1, 2, 3]) {
    sockets.push(connect(Number(new URL(url).port), "127.0.0.1"));
    await once(sockets.at(-1), "connect");
  }
  expect(String(await once(sockets[2], "data"))).toMatch(/^HTTP\/1.1 429 .*"error"/s);
});

test("pages have a content security policy, no path leaves the site, and every error is a sentence", async () => {
  const { call } = await openServer();
  for (const path of ["", "index.html", "r/none"]) {
    const policy = (await call("GET", path)).headers.get("content-security-policy");
    expect(policy).toContain("default-src 'self'");
    expect(policy).not.toMatch(/unsafe|\*|ws:/);
  }
  expect((await call("GET", "icon.svg")).headers.get("content-type")).toContain("image/svg+xml");
  for (const path of ["..%2fcli.js", "%2e%2e%5ccli.js", "assets/..%2f..%2fcli.js", "%00", "%", "api/none"]) {
    expect([path, (await call("GET", path)).json]).toEqual([path, { error: "There is nothing at that address." }]);
  }
  expect((await call("POST", "api/players", { body: "{" })).json.error).toContain("The request: it is cut short");
});

test("metrics count requests by route, with no id in them, and health follows the database", async () => {
  const { call, store } = await openServer();
  await call("GET", "api/runs/abcdefghjkmnpq");
  const { text } = await call("GET", "metrics");
  expect(text).toContain('quadcade_http_request_seconds_count{route="/api/runs/:id",status="404"} 1\n');
  expect(text).toContain("quadcade_rooms 0\n");
  await store.db.destroy();
  expect((await call("GET", "healthz")).json).toEqual({ error: "The database does not answer." });
  const written = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  expect((await call("GET", "api/ratings")).json.error).toContain("an error of its own");
  expect(written.mock.lastCall[0]).toContain("GET /api/ratings failed");
});

test("a line of the log stays one line of text", () => {
  const written = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  log(`%s${AWKWARD}`, AWKWARD);
  expect(written.mock.lastCall[0].replace(/^\S+ /, "")).toBe(`%s${AWKWARD_AS_TEXT} ${AWKWARD_AS_TEXT}\n`);
});

test("the manual states every limit", () => {
  const manual = readFileSync("docs/server.md", "utf8");
  for (const [name, value] of Object.entries(defaultLimits))
    expect(manual).toMatch(new RegExp(`\`${name}\` +\\| ${value} `));
});
