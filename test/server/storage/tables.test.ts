import { expect, test } from "vitest";
import { range } from "../../../src/core/lists.ts";
import { today } from "../../../src/runs/days.ts";
import { openServer } from "../../support/server.ts";
import { finishedRoom, onslaught, war } from "../samples.ts";

async function openTables() {
  const server = await openServer();
  const [ann, bob] = [await server.player("Ann"), await server.player("Bob")];
  const page = async (query = "", table = "invaders/onslaught") =>
    (await server.call("GET", `api/scores/${table}?${query}`)).json;
  const shown = async (...where) => (await page(...where)).entries.map(({ name, score }) => `${name} ${score}`);
  return { ...server, ann, bob, page, shown, record: (room) => server.store.results.record(room) };
}

test("a table puts wins first, then scores, then the earlier, and its pages join up", async () => {
  const { ann, bob, record, page, shown, call } = await openTables();
  const games = [
    [ann, "lost", 900],
    [bob, "won", 50],
    [ann, "won", 70.5],
    [bob, "lost", 10],
    [ann, "lost", 10],
  ];
  const ranks = [];
  for (const seat of games) {
    ranks.push((await record(onslaught(seat))).seats[0].rank);
    // So that no two end in the same millisecond.
    for (const now = Date.now(); Date.now() === now; );
  }
  expect(ranks).toEqual([1, 1, 1, 4, 5]);
  expect(await shown()).toEqual(["Ann 70.5", "Bob 50", "Ann 900", "Bob 10", "Ann 10"]);

  const [whole, pages] = [await page(), [await page("limit=2")]];
  while (pages.at(-1).next) pages.push(await page(`limit=2&next=${pages.at(-1).next}`));
  expect([pages.length, whole.next]).toEqual([3, null]);
  expect(pages.flatMap(({ entries }) => entries)).toEqual(whole.entries);
  expect(whole.entries[2]).toMatchObject({ rank: 3, result: "lost", player: ann.id });
  expect((await call("GET", `api/runs/${whole.entries[0].run}`)).json.summary.mode).toBe("onslaught");
});

test("partners share a rank, even across two pages", async () => {
  const { ann, bob, record, page } = await openTables();
  for (const score of [10, 20]) {
    const { seats } = await record(onslaught([ann, "lost", score], [bob, "lost", score]));
    expect(seats.map(({ rank }) => rank)).toEqual([1, 1]);
  }
  const first = await page("players=2&limit=3");
  const { entries } = await page(`players=2&next=${first.next}`);
  expect([...first.entries, ...entries].map(({ rank }) => rank)).toEqual([1, 1, 3, 3]);
});

test("each choice, edition and kind of player has a table of its own", async () => {
  const { ann, bob, record, page, shown } = await openTables();
  const { run, seats } = onslaught([ann, "won", 4]);
  await record(onslaught([ann, "won", 1]));
  await record(finishedRoom("invaders", { mode: "onslaught", difficulty: "hard", level: 2 }, [ann, "won", 2]));
  await record(onslaught([ann, "won", 3], [bob, "won", 3, { bot: true }]));
  await record({ seats, run: { ...run, summary: { ...run.summary, edition: "0123abcd" } } });
  expect(await shown()).toEqual(["Ann 1"]);
  expect(await shown("difficulty=hard&level=2")).toEqual(["Ann 2"]);
  expect(await shown("players=2")).toEqual([]);
  expect((await shown("players=2&bots")).sort()).toEqual(["Ann 3", "Bob 3"]);
  expect(await shown("edition=0123abcd")).toEqual(["Ann 4"]);
  expect((await page()).editions).toEqual([run.summary.edition, "0123abcd"]);
  expect((await page("level=9")).error).toContain("has no level 9");
  expect((await page("limit=lots")).error).toBe('limit should be a whole number from 1 to 100, not "lots".');
  expect((await page("next=AAAA")).error).toContain("next should be");
});

test("a game that was left, cut short or cheated in is kept and not ranked, and the computer's help is a bot's", async () => {
  const { ann, bob, record, shown, call } = await openTables();
  const { run, seats } = onslaught([ann, "won", 3]);
  const cheated = { seats, run: { ...run, summary: { ...run.summary, marks: ["cheated"] } } };
  for (const room of [onslaught([ann, "won", 1, { left: true }]), onslaught([ann, null, 2]), cheated]) {
    const recorded = await record(room);
    expect(recorded.seats).toEqual([{ ranked: false }]);
    expect((await call("GET", `api/runs/${recorded.id}`)).status).toBe(200);
  }
  await record(onslaught([ann, "won", 4], [bob, "won", 4, { left: true }]));
  expect([await shown(), await shown("players=2"), await shown("players=2&bots")]).toEqual([[], [], ["Ann 4"]]);
});

test("a player holds five places in a table, and keeps 200 games beside those", async () => {
  const { ann, record, shown, store } = await openTables();
  for (const score of [3, 4, 5, 6, 7, 8]) await record(onslaught([ann, "lost", score]));
  expect((await record(onslaught([ann, "lost", 1]))).seats).toEqual([{ ranked: false }]);
  const best = ["Ann 8", "Ann 7", "Ann 6", "Ann 5", "Ann 4"];
  expect(await shown()).toEqual(best);

  const file = Buffer.from("old");
  const old = range(200).map((index) => ({
    id: `old${index}`,
    title: "",
    caption: "",
    file,
    bytes: 3,
    created: index,
  }));
  await store.db.insertInto("runs").values(old).execute();
  await store.db
    .insertInto("seats")
    .values(old.map(({ id, created }) => ({ run: id, seat: 0, player: ann.id, created })))
    .execute();
  await record(onslaught([ann, null, 0]));
  const kept = (await store.db.selectFrom("runs").select("id").execute()).map(({ id }) => id);
  expect([kept.length, kept.includes("old2"), kept.includes("old3")]).toEqual([205, false, true]);
  expect(await shown()).toEqual(best);
});

test("the daily challenge ranks each player's first try, even of two that begin at once", async () => {
  const { ann, bob, record, shown, store, call } = await openTables();
  const begin = ({ id }) => store.results.beginDaily(id, "invaders", "onslaught", today());
  expect((await Promise.all([begin(ann), begin(ann)])).sort()).toEqual([false, true]);
  const daily = (seat) => record(finishedRoom("invaders", { mode: "onslaught", daily: true }, seat));
  await daily([ann, "lost", 5, { firstTry: true }]);
  await daily([ann, "won", 99, { firstTry: await begin(ann) }]);
  expect([await shown("daily=today"), await shown("daily=2031-04-09"), await shown()]).toEqual([["Ann 5"], [], []]);
  const overview = async ({ secret }) => (await call("GET", "api/daily", { secret })).json.games[0];
  expect(await overview(ann)).toEqual({
    game: "invaders",
    mode: "onslaught",
    tried: true,
    leader: { name: "Ann", score: 5 },
  });
  expect((await overview(bob)).tried).toBe(false);
});

test("a duel moves two ratings by the same amount, and whoever leaves it loses", async () => {
  const { ann, bob, record, call, player } = await openTables();
  const ratings = async (query = "") =>
    (await call("GET", `api/ratings${query}`)).json.entries.map(({ name, rating, duels }) => [name, rating, duels]);
  const { seats } = await record(war([ann, "won", 1], [bob, "lost", 1]));
  expect(seats.map(({ rating }) => rating.after)).toEqual([1516, 1484]);
  await record(war([bob, "won", 1, { left: true }], [ann, "lost", 1]));
  expect(await ratings()).toEqual([
    ["Ann", 1531, 2],
    ["Bob", 1469, 2],
  ]);

  const [hal, sal, bot] = [await player("Hal", true), await player("Sal", true), { bot: true }];
  await record(war([ann, "won", 1], [ann, "lost", 1]));
  await record(war([ann, "won", 1], [bob, "won", 1]));
  await record(war([ann, "won", 1], [hal, "lost", 1, bot]));
  await record(war([sal, "won", 1, bot], [hal, "lost", 1, bot]));
  expect(await ratings()).toEqual([
    ["Ann", 1531, 2],
    ["Bob", 1469, 2],
  ]);
  expect(await ratings("?bots")).toEqual([
    ["Sal", 1516, 1],
    ["Hal", 1484, 1],
  ]);

  await Promise.all(
    range(6).map((game) =>
      record(game % 2 ? war([ann, "won", 1], [bob, "lost", 1]) : war([bob, "won", 1], [ann, "lost", 1])),
    ),
  );
  const [[, first, duels], [, second]] = await ratings();
  expect([first + second, duels]).toEqual([3000, 8]);
});
