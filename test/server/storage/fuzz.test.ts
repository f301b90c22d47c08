import fc from "fast-check";
import { expect, test } from "vitest";
import { openServer } from "../../support/server.ts";
import { AWKWARD, onslaught } from "../samples.ts";

const text = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.constantFrom(AWKWARD, "", "1", "-1", "1e9", "true", "hard", "raid", "__proto__"),
);
const value = fc.oneof(text, fc.jsonValue({ maxDepth: 1 }));
const place = fc.oneof(
  fc.tuple(fc.double(), fc.constantFrom("abcdefghjkmnpq", "\0")),
  fc.tuple(
    fc.nat(),
    fc.nat(),
    fc.nat(1),
    fc.double({ min: -1e9, max: 1e9 }),
    fc.double({ min: -1e13, max: 0 }),
    fc.constant("abcdefghjkmnpq"),
    fc.nat(3),
  ),
  value,
);
const filter = fc.oneof(
  fc.tuple(
    fc.constantFrom(
      "game",
      "order",
      "player",
      "limit",
      "next",
      "level",
      "difficulty",
      "players",
      "bots",
      "daily",
      "edition",
    ),
    text,
  ),
  place.map((values) => ["next", Buffer.from(JSON.stringify(values)).toString("base64url")]),
);
const read = fc
  .tuple(
    fc.oneof(
      fc.constantFrom("api/levels", "api/scores/invaders/onslaught", "api/ratings"),
      fc
        .tuple(fc.constantFrom("api/runs", "api/levels", "api/scores/raid", "r", "l"), text)
        .map(([path, last]) => `${path}/x${encodeURIComponent(last)}`),
    ),
    fc.array(filter, { maxLength: 2 }),
  )
  .map(([path, query]) => ["GET", `${path}?${new URLSearchParams(query)}`]);
const write = fc
  .tuple(
    fc.constantFrom(
      "POST api/players",
      "PUT api/me",
      "POST api/devices",
      "POST matchmake/joinById/x",
      "POST matchmake/create/x",
    ),
    fc.oneof(value, fc.dictionary(fc.constantFrom("name", "code", "bot"), value, { maxKeys: 2 })),
  )
  .map(([route, body]) => [...route.split(" "), JSON.stringify(body)]);

test("no path, query or body gets past the schemas to trouble the database", async () => {
  const plenty = 1e9;
  const { call, player, store } = await openServer({
    limits: { requestsPerMinute: plenty, newPlayersPerHour: plenty, codeTriesPerHour: plenty },
  });
  const ann = await player("Ann");
  await store.results.record(onslaught([ann, "won", 1]));
  const property = fc.asyncProperty(fc.oneof(read, read, write), async ([method, path, body]) => {
    const { status, json } = await call(method, path, { body, secret: ann.secret });
    expect(status).toBeLessThan(500);
    if (status >= 400) expect(json.error).toMatch(/\w/);
  });
  await fc.assert(property, { numRuns: Number(process.env.FUZZ ?? 200) });
});
