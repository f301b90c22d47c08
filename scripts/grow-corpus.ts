// Adds this version's files to test/corpus, stored by the arcade's own code: npx tsx scripts/grow-corpus.ts
// Bots play the games, and sign them.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "../package.json";
import { SettingsFile } from "../src/arcade/settings.ts";
import { type BotName, botNames, botPlayer } from "../src/core/bots.ts";
import type { Game } from "../src/core/game.ts";
import { range } from "../src/core/lists.ts";
import { entries, findEntry, readLevelFile } from "../src/games/catalogue.ts";
import { builtLevels } from "../src/games/conquest/builder/kind.ts";
import { openLevel, writeLevel } from "../src/games/conquest/levels/level-file.ts";
import { Library } from "../src/games/editor/library.ts";
import { Archive } from "../src/runs/archive.ts";
import { packLink } from "../src/runs/link.ts";
import { type MatchRequest, startRecording } from "../src/runs/match-request.ts";
import { marked, type Run, recordRun } from "../src/runs/run.ts";
import { writeRun } from "../src/runs/run-file.ts";
import { stemOf } from "../src/stage/storage.ts";
import { DataFolder } from "../src/terminal/data-folder.ts";
import { playOut } from "../test/support/play.ts";

const folder = `test/corpus/${version}`;
if (existsSync(folder))
  throw new Error(`${folder} is there already, and a corpus is never rewritten. Raise the version.`);
process.env.QUADCADE_HOME = folder;
const storage = new DataFolder();
const archive = new Archive(storage, console.error);

const UNFINISHED_SECONDS = 12;
const LONGEST_SECONDS = 2400;
const TRIES = 12;

/** `script` is played a command a second, before the bot takes over. */
function play(game: Game, request: MatchRequest, bot: BotName, seconds: number, script: object[] = []): Run {
  const { match, origin } = startRecording(game, request);
  for (const command of script) {
    const [refusal] = match.step([command]);
    if (refusal) throw new Error(`${JSON.stringify(command)} was refused: ${refusal}`);
    for (const _ of range(game.rules.ticksPerSecond)) match.step();
  }
  playOut(match, botPlayer(game, bot, match.seed), seconds);
  return recordRun(match, match.result ? { ...origin, player: `${bot} bot` } : origin);
}

function store(run: Run): Promise<void> {
  const path =
    run.summary.result === "unfinished" ? archive.freshPath("autosaves", run.game) : archive.finishedPath(run);
  return archive.store(path, run);
}

/** Some modes cannot be won, and some have no end. */
async function storeEnding(game: Game, request: MatchRequest, result: string, bots: readonly BotName[]): Promise<void> {
  for (const bot of bots.flatMap((name) => range(TRIES).map(() => name))) {
    const run = play(game, request, bot, LONGEST_SECONDS);
    if (run.summary.result === result) return store(run);
    if (run.summary.result === "unfinished") break;
  }
  console.log(`${game.title}, ${request.mode}: no game was ${result}`);
}

for (const { game } of entries) {
  for (const { name: mode, difficulty } of game.modes) {
    await storeEnding(game, { mode, difficulty: difficulty && "easy" }, "won", ["auto"]);
    await storeEnding(game, { mode, difficulty: difficulty && "hard" }, "lost", botNames.toReversed());
    await store(play(game, { mode }, "auto", UNFINISHED_SECONDS));
  }
  await store(play(game, { level: 2, daily: true }, "auto", LONGEST_SECONDS));
  await archive.storeNamed(play(game, { seed: 7 }, "random", 10), "Été 字/<b>");
}

// What no bot does by itself.
const [conquest, raid, rescue] = ["conquest", "raid", "rescue"].map((name) => findEntry(name).game);
const cheats = ["population", "weather", "win"].map((cheat) => ({ type: "cheat", cheat }));
await store(play(conquest, { mode: "winter" }, "auto", 30, [{ type: "difficulty", difficulty: "easy" }, ...cheats]));
await store(play(rescue, {}, "auto", LONGEST_SECONDS, [{ type: "skip" }]));
await store(play(raid, { level: 1 }, "auto", LONGEST_SECONDS, [{ type: "hero", hero: "queen" }, { type: "special" }]));
await store(play(raid, { level: 1 }, "auto", LONGEST_SECONDS, [{ type: "hero", hero: "king" }, { type: "ironFist" }]));
const labWork = [
  { type: "wall", x: 3, y: 3, solid: true },
  { type: "place", who: "seeker", x: 2, y: 2 },
  { type: "pace", tiles: 5 },
  { type: "step" },
  { type: "restart" },
];
await store(play(rescue, { mode: "lab" }, "random", 10, labWork));
const slow = play(findEntry("invaders").game, { level: 5 }, "random", LONGEST_SECONDS);
await store({ ...slow, summary: { ...slow.summary, ...marked(slow.summary, "slowed", "taken-over", "bot") } });

const typed = `{ "format": 1, "game": "conquest", "name": "Two rivers", "season": "fall", "cities": [
  { "x": 140, "y": 260, "owner": "player", "kind": "fast" }, { "x": 860, "y": 240, "owner": "enemy", "kind": "strong" },
  { "x": 500, "y": 100, "owner": "neutral", "population": 5, "growth": 2.5, "cap": 80 } ] }`;
const planets = "P 0 0 1 100 5\nP 20 10 2 100 5\nP 10 5 0 30 3\n";
for (const { level } of [openLevel(typed, ""), openLevel(planets, "Three planets")]) {
  const library = new Library(storage, builtLevels);
  const file = { name: await library.freePath(level.name), text: writeLevel(level) };
  await storage.write(file.name, file.text);
  await storage.write(
    library.freshDraftPath(stemOf(file.name), library.versionOf(level)),
    writeLevel({ ...level, cities: level.cities.slice(1) }),
  );
  await store(play(conquest, { custom: readLevelFile(file).custom }, "auto", LONGEST_SECONDS));
}

const settings = new SettingsFile(storage);
settings.change({
  music: 30,
  effects: 100,
  muted: true,
  reducedMotion: true,
  colourBlind: true,
  speed: 70,
  autoFire: true,
  latchedKeys: true,
  player: "auto bot",
  keys: { "invaders/classic": { fire: ["f"] } },
  taught: ["invaders/classic", "rescue/story"],
});
await settings.save();

const links = [
  packLink({ kind: "run", text: writeRun(play(raid, { mode: "skirmish" }, "auto", 10)) }),
  packLink({ kind: "level", game: "conquest", text: typed }),
];
await storage.write("links.txt", `${links.join("\n")}\n`);

const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) =>
  statSync(join(folder, path)).isFile(),
);
const sums = files.sort().map(
  (path) =>
    `${createHash("sha256")
      .update(readFileSync(join(folder, path)))
      .digest("hex")}  ${path}\n`,
);
writeFileSync(`${folder}/SHA256SUMS`, sums.join(""));
