// Prints the table in docs/performance.md. Words after the command choose parts: npm run bench -- terminal runs

import { cpus } from "node:os";
import { removeScratch } from "../test/support/command.ts";
import { measureBrowser } from "./browser.ts";
import { measureCluster } from "./cluster.ts";
import { measureConquest, measureWar } from "./conquest.ts";
import { measureEnv } from "./env.ts";
import { measureExport } from "./export.ts";
import { roomParts } from "./online.ts";
import { measureOnslaught } from "./onslaught.ts";
import { measurePictures } from "./pictures.ts";
import { measureRaid } from "./raid.ts";
import { measureRescue } from "./rescue.ts";
import { measureRuns } from "./runs.ts";
import { measureSsh } from "./ssh.ts";
import { measureBrowserStore, measureStore } from "./store.ts";
import { measureTables } from "./tables.ts";
import { measureTerminal } from "./terminal.ts";

const parts = {
  terminal: measureTerminal,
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
const wanted = process.argv.slice(2);

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model.trim()}\n`);
console.log("| Measure | Target | Measured |\n| --- | --- | --- |");
for (const [name, measure] of Object.entries(parts)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for await (const figure of measure()) console.log(`| ${figure.join(" | ")} |`);
}
removeScratch();
