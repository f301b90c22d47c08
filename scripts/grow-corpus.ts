// Adds this version's files to test/corpus, stored by the arcade's and the server's own code. Bots play the games, and sign them.
// Usage: node scripts/set-up.js --server && npx tsx scripts/grow-corpus.ts

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "../package.json";
import { loadGame } from "../src/arcade/app.ts";
import { metKey } from "../src/arcade/field-guide.ts";
import { SettingsFile } from "../src/arcade/settings.ts";
import { entries } from "../src/games/catalogue.ts";
import { Archive } from "../src/runs/archive.ts";
import { writeBackup } from "../src/runs/backup.ts";
import { dailyMode } from "../src/runs/dailies.ts";
import { packLink } from "../src/runs/link.ts";
import { DataFolder } from "../src/terminal/data-folder.ts";
import { storeLevels } from "./corpus/levels.ts";
import { storeChallenge, storeDailies, storeEndings, storeRarities } from "./corpus/runs.ts";
import { stockServer } from "./corpus/server.ts";

const folder = `test/corpus/${version}`;
if (existsSync(folder))
  throw new Error(`${folder} is there already, and a corpus is never rewritten. Raise the version.`);
const storage = new DataFolder(folder);
const archive = new Archive(storage, console.error);

const levels = await storeLevels(archive, storage);
await stockServer(join(folder, "server"), storage, levels);
await storeEndings(archive);
await storeDailies(archive);
await storeRarities(archive, storage);
const challenge = await storeChallenge(archive, storage);

async function everyKind(): Promise<string[]> {
  const games = await Promise.all(entries.map(loadGame));
  return games.flatMap((loaded) => loaded.ui.guide(dailyMode(loaded.game).name).map(({ id }) => metKey(loaded, id)));
}

const settings = new SettingsFile(storage);
settings.change({
  music: 30,
  effects: 100,
  muted: true,
  reducedMotion: true,
  colourBlind: true,
  graphics: "cells",
  speed: 70,
  autoFire: true,
  latchedKeys: true,
  player: "auto bot",
  keys: { "invaders/onslaught": { fire: ["f"] } },
  gamepads: { "Old pad (Vendor: 0079 Product: 0011)": { a: ["button 2"], left: ["hat 9 left"], up: ["axis 4 -"] } },
  taught: ["invaders/onslaught", "rescue/haunt"],
  met: await everyKind(),
  looks: { invaders: "earthguard" },
});
await settings.save();

const links = [
  packLink({ kind: "run", text: challenge }),
  ...levels.map(({ game, text }) => packLink({ kind: "level", game, text })),
];
await storage.write("links.txt", `${links.join("\n")}\n`);
await storage.write("exports/backup.json", await writeBackup(storage, settings.values, () => {}));
rmSync(join(folder, "cache"), { recursive: true, force: true });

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
