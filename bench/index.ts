// Prints the tables of docs/performance.md. Words after the command choose parts, and --write puts them on the page:
// npm run bench -- terminal runs --write

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { removeScratch } from "../test/support/command.ts";
import { measureBrowser } from "./browser.ts";
import { measureCluster } from "./cluster.ts";
import { measureConquest, measureWar } from "./conquest.ts";
import { measureEnv } from "./env.ts";
import { measureExport } from "./export.ts";
import { measureFork } from "./fork.ts";
import type { Figure } from "./measure.ts";
import { roomParts } from "./online.ts";
import { measureOnslaught } from "./onslaught.ts";
import { measurePictures } from "./pictures.ts";
import { measurePlay } from "./play.ts";
import { measureRaid } from "./raid.ts";
import { measureRescue } from "./rescue.ts";
import { measureRoutes } from "./routes.ts";
import { measureRuns, measureTicks } from "./runs.ts";
import { measureSsh } from "./ssh.ts";
import { measureBrowserStore, measureStore } from "./store.ts";
import { HEAD, line, partsOn, withTables } from "./table.ts";
import { measureTables } from "./tables.ts";
import { measureTerminal } from "./terminal.ts";

const PAGE = "docs/performance.md";

const parts = {
  ticks: measureTicks,
  fork: measureFork,
  routes: measureRoutes,
  terminal: measureTerminal,
  play: measurePlay,
  pictures: measurePictures,
  browser: measureBrowser,
  runs: measureRuns,
  store: measureStore,
  "browser-store": measureBrowserStore,
  export: measureExport,
  onslaught: measureOnslaught,
  conquest: measureConquest,
  war: measureWar,
  raid: measureRaid,
  rescue: measureRescue,
  tables: measureTables,
  ssh: measureSsh,
  ...roomParts,
  cluster: measureCluster,
  env: measureEnv,
};
const { values, positionals } = parseArgs({ options: { write: { type: "boolean" } }, allowPositionals: true });
const wanted = new Set(positionals.length > 0 ? positionals : partsOn(readFileSync(PAGE, "utf8")));
const unknown = [...wanted].find((name) => !Object.hasOwn(parts, name));
if (unknown) throw new Error(`There is no part "${unknown}". There are ${Object.keys(parts).join(", ")}.`);

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model.trim()}\n\n${HEAD}`);
const measured = new Map<string, Figure[]>();
for (const name of wanted) {
  const figures: Figure[] = [];
  for await (const figure of parts[name]()) {
    figures.push(figure);
    console.log(line(figure));
  }
  measured.set(name, figures);
  if (values.write) writeFileSync(PAGE, withTables(readFileSync(PAGE, "utf8"), measured));
}
if (values.write) execFileSync("npx", ["biome", "format", "--write", PAGE], { stdio: "ignore" });
removeScratch();
