import fc from "fast-check";
import { deflateSync } from "fflate";
import { describe, expect, test } from "vitest";
import { botPlayer } from "../../src/core/bots.ts";
import { Match } from "../../src/core/match.ts";
import { Problem } from "../../src/core/problem.ts";
import { invaders } from "../../src/games/invaders/game.ts";
import { createMatch, openRun } from "../../src/index.ts";
import { Archive } from "../../src/runs/archive.ts";
import { today } from "../../src/runs/days.ts";
import { packLink, unpackLink } from "../../src/runs/link.ts";
import { dailySeed, startRecording } from "../../src/runs/match-request.ts";
import { marked, recordRun } from "../../src/runs/run.ts";
import { readRun } from "../../src/runs/run-file.ts";
import { rankTable, scoreTables } from "../../src/runs/scores.ts";
import { decodeText } from "../../src/runs/stored-file.ts";
import { judge, marksAgainst } from "../../src/runs/verdict.ts";
import { fileStem } from "../../src/stage/storage.ts";
import { memoryStorage } from "../support/arcade.ts";
import { botRun } from "../support/command.ts";
import { playOut } from "../support/play.ts";

const text = botRun(invaders, {}, 20);
const { hash } = JSON.parse(text);

function edited(change) {
  const run = JSON.parse(text);
  change(run);
  return JSON.stringify(run);
}

describe("a run file", () => {
  test.each([
    ["a byte-order mark", Buffer.from(`\uFEFF${text}`)],
    ["CRLF", Buffer.from(text.replaceAll("\n", "\r\n"))],
    ["other indents", Buffer.from(JSON.stringify(JSON.parse(text), null, "\t"))],
    [
      "sorted fields",
      Buffer.from(
        JSON.stringify(JSON.parse(text), (_, value) =>
          value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
        ),
      ),
    ],
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
  ])("opens with %s", (_, bytes) => {
    expect(openRun(decodeText(bytes)).hash()).toBe(hash);
  });

  test.each([
    ["is cut short", text.slice(0, 900), /cut short/],
    ["is some other JSON", '{"name":"x"}', /not a run/],
    [
      "is of an unknown game",
      edited((run) => Object.assign(run, { game: "pong" })),
      /"pong", a game that this release does not have/,
    ],
    ["has a newer format", '{"format":2,"anything":[]}', /newer release/],
    ["has newer rules", edited((run) => Object.assign(run, { revision: 2 })), /newer release.*revision 2/],
    ["has another seed", edited((run) => run.seed++), /stops matching its record after 0:00/],
    ["has lost a command", edited((run) => run.commands.splice(-9, 1)), /stops matching its record after 0:15/],
    ["has more lives", edited((run) => run.setup.tuning.lives++), /stops matching/],
    ["claims a better score", edited((run) => Object.assign(run.summary, { score: 9999 })), /summary.score says 9999/],
    [
      "has a command of its own making",
      edited((run) => run.commands[0].splice(1, 1, { type: "win" })),
      /commands\[0\]\[1\].type should be/,
    ],
    ["has its commands out of order", edited((run) => run.commands.reverse()), /before the command ahead of it/],
    [
      "has a setup value out of bounds",
      edited((run) => Object.assign(run.setup.stages[1], { bombs: 1e9 })),
      /setup.stages\[1\].bombs should be a whole number from 0 to 31/,
    ],
    [
      "has too many ticks",
      edited((run) => Object.assign(run, { ticks: 1e12 })),
      /ticks should be a whole number from 0 to 864000/,
    ],
    [
      "has too many commands",
      edited((run) => Object.assign(run, { commands: Array(200_001).fill(0) })),
      /list of 0 to 200000 items/,
    ],
    ["has too many values", `[${"0,".repeat(1_600_000)}0]`, /more than 1500000 values/],
    ["is too large", " ".repeat(17 << 20), /larger than 16 MB/],
  ])("that %s is refused with the cause", (_, bad, cause) => {
    expect(() => openRun(bad)).toThrow(cause);
  });

  test("with any stretch of its text replaced opens or is refused with a reason", () => {
    const property = fc.property(
      fc.nat(text.length),
      fc.nat(20),
      fc.string({ unit: fc.constantFrom(...'{}[]",:\\0-e\n') }),
      (start, length, patch) => {
        try {
          readRun(text.slice(0, start) + patch + text.slice(start + length));
        } catch (error) {
          expect(error).toBeInstanceOf(Problem);
        }
      },
    );
    fc.assert(property, { numRuns: 1000 });
  });
});

describe("the library", () => {
  test("plays, saves and opens a game", () => {
    const match = createMatch({ game: "invaders", seed: 7 });
    while (!match.outcome) match.step(match.view.canFire ? [{ type: "fire" }] : []);
    const again = openRun(match.save());
    expect([again.hash(), again.tick, again.outcome]).toEqual([match.hash(), match.tick, match.outcome]);
    expect(again.save()).toBe(match.save());
  });

  test("a fork goes its own way, and changing a view changes nothing", () => {
    const match = openRun(text);
    const fork = match.fork();
    fork.view.barriers[0].bricks.fill(0);
    expect(fork.hash()).toBe(hash);
    fork.step();
    expect([match.hash(), match.tick, fork.tick]).toEqual([hash, 1200, 1201]);
  });

  test("a fork with a seed starts from the same view, has luck of its own, and cannot be saved", () => {
    const match = openRun(text);
    const later = (fork) => {
      for (let tick = 0; tick < 300; tick++) fork.step();
      return fork.view;
    };
    expect(match.fork({ seed: 1 }).view).toEqual(match.view);
    expect(later(match.fork({ seed: 1 }))).toEqual(later(match.fork({ seed: 1 })));
    expect(later(match.fork({ seed: 1 }))).not.toEqual(later(match.fork({ seed: 2 })));
    expect(() => match.fork({ seed: 1 }).fork().save()).toThrow("cannot be saved");
    expect(() => match.fork({ seed: -1 })).toThrow("seed should be");
    expect(openRun(match.fork().save()).hash()).toBe(hash);
  });

  test("plays the text of a map from two seats, and its run opens", () => {
    const levelText = "P 0 0 1 40 3\nP 20 10 2 25 3\nP 10 5 0 7 1\n";
    const match = createMatch({ game: "conquest", levelText, players: 2, seed: 1 });
    const home = match.viewFor(1).cities.find(({ owner }) => owner === "player");
    expect(home).toMatchObject({ id: 1, population: 25 });
    expect(match.step([{ type: "send", from: [1], to: 2, count: 9, seat: 1 }])).toEqual([]);
    expect(openRun(match.save()).hash()).toBe(match.hash());
  });

  test("says why a command is refused, and throws on a malformed one before anything changes", () => {
    const match = createMatch({ game: "invaders", seed: 7 });
    expect(match.step([{ type: "fire" }])).toEqual(["There is nothing to shoot at yet"]);
    expect(() =>
      match.step([
        { type: "steer", direction: 1 },
        { type: "steer", direction: 5 },
      ]),
    ).toThrow("commands[1].direction");
    expect(JSON.parse(match.save())).toMatchObject({ ticks: 1, commands: [] });
  });

  test.each([
    [{ game: "pong" }, 'no game "pong"'],
    [{ game: "invaders", mode: "easy" }, "Choose classic, endless or onslaught"],
    [{ game: "invaders", level: 6 }, "Choose from 1 to 5"],
    [{ game: "invaders", difficulty: "hard" }, "no difficulty"],
    [{ game: "invaders", seed: 1.5 }, "seed should be a whole number"],
    [{ game: "invaders", levelText: "" }, "has no level files"],
    [{ game: "conquest", levelText: "P 0 0" }, "levelText"],
    [{ game: "conquest", levelText: 3 }, "levelText should be"],
    [{ game: "conquest", level: 1, levelText: "" }, "not both"],
  ])("refuses %j", (options, cause) => {
    expect(() => createMatch(options)).toThrow(cause);
  });
});

describe("score tables", () => {
  function finished(seed, bot, { origin = {}, setup, ...choice } = {}) {
    const match = new Match(invaders.rules, setup ?? invaders.setup({ mode: "classic", ...choice }, seed), seed);
    return recordRun(playOut(match, botPlayer(invaders, bot, seed), 900), {
      mode: "classic",
      ...choice,
      marks: [],
      ...origin,
    });
  }
  const stored = (...runs) => runs.map((run, index) => ({ path: String(index), run }));

  test("rank wins above losses, then by score, and list marked runs last", () => {
    const runs = [1, 2, 3].map((seed) => finished(seed, "random", { level: 1 }));
    const win = finished(1, "auto", { level: 1 });
    const [table] = scoreTables(invaders, stored(...runs, win, { ...win, summary: marked(win.summary, "bot") }));
    const losses = runs.map(({ summary }) => summary.score).sort((a, b) => b - a);
    expect(rankTable(invaders, table).map(({ rank, run }) => [rank, run.summary.score])).toEqual([
      [1, win.summary.score],
      ...losses.map((score, index) => [index + 2, score]),
      [null, win.summary.score],
    ]);
    const richLoss = { ...runs[0], summary: { ...runs[0].summary, score: 1e6 } };
    expect(scoreTables(invaders, stored(richLoss, win))[0].runs[0].run).toBe(win);
  });

  test("are by mode, level and day", () => {
    const runs = [{}, { level: 2 }, { mode: "endless" }, { origin: { daily: "2031-04-09" } }, {}].map((choice) =>
      finished(1, "idle", choice),
    );
    expect(scoreTables(invaders, stored(...runs)).map(({ title }) => title)).toEqual([
      "Classic",
      "Classic, level 2",
      "Endless",
      "Daily 2031-04-09, Classic",
    ]);
  });

  test("count only an official setup that plays out to the score claimed", async () => {
    const honest = finished(1, "random");
    const setup = structuredClone(invaders.setup({ mode: "classic" }, 1));
    setup.tuning.lives = 9;
    const day = { origin: { daily: "2031-04-09" } };
    const runs = [
      honest,
      { ...honest, summary: { ...honest.summary, score: 1e6 } },
      finished(1, "random", { setup }),
      finished(1, "idle", day),
      finished(dailySeed("invaders", "2031-04-09"), "idle", day),
    ];
    const marksOf = async (run) => marksAgainst(invaders, run.summary, await judge(invaders, run));
    expect(await Promise.all(runs.map(marksOf))).toEqual([[], ["unverified"], ["unofficial"], ["unofficial"], []]);
  });

  test("a chosen seed is marked; the daily seed is not, and is the same all day", () => {
    expect(startRecording(invaders, { seed: 5 }).origin.marks).toEqual(["seeded"]);
    const { match, origin } = startRecording(invaders, { daily: true });
    expect([match.seed, origin.marks]).toEqual([dailySeed("invaders", today()), []]);
    expect(dailySeed("invaders", "2031-04-09")).not.toBe(dailySeed("invaders", "2031-04-10"));
  });
});

describe("the archive", () => {
  test("prunes the oldest autosaves and unranked replays, and spares saves, scores and files that do not open", async () => {
    const storage = memoryStorage(new Map([["replays/odd.run.json", "{"]]));
    for (const folder of ["autosaves", "replays", "saves", "scores"]) {
      for (let minute = 10; minute < 70; minute++) {
        await storage.write(
          `${folder}/${minute}.run.json`,
          edited((run) => Object.assign(run.summary, { date: new Date(minute * 60_000).toISOString() })),
        );
      }
    }
    await new Archive(storage, () => {}).prune();
    const left = await Promise.all(["autosaves", "replays", "saves", "scores"].map((folder) => storage.list(folder)));
    expect(left.map((paths) => paths.length)).toEqual([20, 51, 60, 60]);
    expect(left[0].sort()[0]).toBe("autosaves/50.run.json");
  });

  test("sets a damaged score aside with a message, and leaves a newer release's where it is", async () => {
    const storage = memoryStorage(
      new Map([
        ["scores/a.run.json", "{oops"],
        ["scores/b.run.json", '{"format":9}'],
        ["scores/c.run.json", text],
      ]),
    );
    const reports = [];
    expect(await new Archive(storage, (report) => reports.push(report)).list("scores")).toHaveLength(1);
    expect(reports).toEqual([expect.stringContaining("set aside"), expect.stringContaining("newer release")]);
    expect([...storage.files]).toContainEqual([expect.stringMatching(/^scores\/a.run.json.damaged-\d+$/), "{oops"]);
    expect(storage.files.has("scores/b.run.json")).toBe(true);
  });

  test("no name becomes anything but a plain file name", () => {
    fc.assert(
      fc.property(
        fc.string({ unit: fc.oneof(fc.constantFrom(..."./\\:\0 ~"), fc.string({ unit: "grapheme", maxLength: 1 })) }),
        (name) => /^[^./\\:\0\s]+$/u.test(fileStem(name)),
      ),
    );
  });
});

describe("a link", () => {
  test("gives back whatever went in", () => {
    const content = fc.oneof(
      fc.record({ kind: fc.constant("run"), text: fc.string({ unit: "grapheme", minLength: 1 }) }),
      fc.constant({ kind: "level", game: "conquest", text }),
    );
    fc.assert(
      fc.property(content, (sent) => void expect(unpackLink(`https://example.org/a/${packLink(sent)}`)).toEqual(sent)),
    );
  });

  test("that was cut short, or unpacks to too much, is refused", () => {
    expect(() => unpackLink(packLink({ kind: "run", text }).slice(0, 300))).toThrow("cut short");
    const bomb = Buffer.from(deflateSync(new Uint8Array(20 << 20), { level: 1 })).toString("base64url");
    expect(() => unpackLink(`#run=${bomb}`)).toThrow("unpacks to more than 16 MB");
  });
});

test("the library refuses an option that it does not know", () => {
  expect(() => createMatch({ game: "invaders", sede: 1 })).toThrow('There is no option "sede"');
});
