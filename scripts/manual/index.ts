// Rewrites the manual's marked tables from the rules' rows: npm run manual

import { readFileSync, writeFileSync } from "node:fs";
import { pages, withFreshTables } from "./pages.ts";

for (const path of pages) {
  const old = readFileSync(path, "utf8");
  const fresh = withFreshTables(old);
  if (fresh === old) continue;
  writeFileSync(path, fresh);
  console.log(`Rewrote ${path}`);
}
