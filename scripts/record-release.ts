// Records how the modes that are new in a release play, for test/released/ to hold later versions to.
// Usage: npx tsx scripts/record-release.ts CHECKOUT, where CHECKOUT is that release, installed and built.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Choice, Game, Mode } from "../src/core/game.ts";
import { addFields, describeMoment, playAndLook } from "../test/released/pin.ts";

const byBothBots = (seconds: number) => ["auto", "random"].map((bot) => ({ bot, seconds }));
/** Every level and difficulty gets these. */
const SHORT_GAMES = [
  { bot: "auto", seconds: 30 },
  { bot: "random", seconds: 12 },
];
/** Each mode as it is played by default also gets whole games, and openings on many more seeds. */
const MORE_GAMES = [1500, 4, 4, 4, 4, 4, 4].flatMap(byBothBots);
/** And a game for two, if it seats them. */
const SHARED_GAMES = byBothBots(120).map((plan) => ({ ...plan, players: 2 }));

const checkout = process.argv[2];
if (!checkout) throw new Error("Name the folder of a release: npx tsx scripts/record-release.ts CHECKOUT");
const load = (path: string) => import(pathToFileURL(resolve(checkout, path)).href);
const { entries } = await load("src/games/catalogue.ts");
const { botPlayer } = await load("src/core/bots.ts");
const { Match } = await load("src/core/match.ts");
const { difficulties } = await load("src/core/rules.ts");
const { releaseOf } = await load("src/runs/editions.ts");
const { check } = await load("src/core/schema.ts");
const { version } = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"));

function choicesOf(mode: Mode): Choice[] {
  const levels = [undefined, ...mode.levels.map((_, index) => index + 1)];
  return levels.flatMap((level) =>
    (mode.difficulty ? difficulties : [undefined]).map((difficulty: Choice["difficulty"]) => ({
      mode: mode.name,
      level,
      difficulty,
    })),
  );
}

let seed = 0;

function recordGame(game: Game): object[] {
  const plans = game.modes
    .filter(({ name }) => releaseOf(game, name) === version)
    .flatMap(choicesOf)
    .flatMap((choice) => {
      const isDefault = choice.level === undefined && (choice.difficulty ?? "medium") === "medium";
      const seatsTwo = game.modes.some(({ name, players = 1 }) => name === choice.mode && players > 1);
      const more = isDefault ? [...MORE_GAMES, ...(seatsTwo ? SHARED_GAMES : [])] : [];
      return [...SHORT_GAMES, ...more].map((plan) => ({ ...choice, seed: ++seed, ...plan }));
    });
  const fields = {};
  const played = plans.map((plan) => {
    const match = new Match(game.rules, check(game.rules.setupSchema, game.setup(plan, plan.seed)), plan.seed);
    const moments = playAndLook(match, botPlayer(game, plan.bot, plan.seed), plan.seconds, structuredClone);
    for (const { view } of moments) addFields(fields, view);
    return { plan, moments };
  });
  return [
    { fields },
    ...played.map(({ plan, moments }) => ({ ...plan, moments: moments.map((each) => describeMoment(each, fields)) })),
  ];
}

/** What a command lists for the release's own corpus. */
function recordListing(command: string): { file?: string }[] {
  const home = mkdtempSync(join(tmpdir(), "quadcade-"));
  cpSync(join(checkout, "test/corpus", version), home, { recursive: true });
  const output = execFileSync(process.execPath, [join(checkout, "dist/cli.cjs"), command, "--json"], {
    encoding: "utf8",
    env: { QUADCADE_HOME: home },
  });
  rmSync(home, { recursive: true });
  const listed = output.trim().split("\n");
  return listed
    .map((line) => JSON.parse(line))
    .map((entry) => ({ ...entry, file: entry.file && relative(home, entry.file) }));
}

function write(name: string, lines: object[]): void {
  mkdirSync(`test/released/${version}`, { recursive: true });
  writeFileSync(`test/released/${version}/${name}.jsonl`, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
}

for (const { game } of entries) write(game.rules.game, recordGame(game));
write("scores", recordListing("scores"));
write(
  "medals",
  recordListing("medals").filter(({ file }) => file),
);
