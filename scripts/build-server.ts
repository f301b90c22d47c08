// Builds server/dist/: the command and its threads, with the arcade's source bundled in, and a copy of the built browser arcade.

import { chmodSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { build } from "rolldown";
import { dependencies } from "../server/package.json";

rmSync("server/dist", { recursive: true, force: true });
await build({
  input: { cli: "server/src/cli.ts", worker: "server/src/worker.ts", visitor: "server/src/ssh/visitor.ts" },
  platform: "node",
  // The menu loads each game late, and the server all of them at once.
  checks: { ineffectiveDynamicImport: false, bundlerTimings: false },
  external: Object.keys(dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
  output: { dir: "server/dist", chunkFileNames: "part-[name].js" },
});
chmodSync("server/dist/cli.js", 0o755);
cpSync("dist/web", "server/dist/web", { recursive: true });
cpSync("docs/server.md", "server/dist/server.md");
// Its date tells set-up whether the build is finished and newer than the source.
writeFileSync("server/dist/.built", "");
