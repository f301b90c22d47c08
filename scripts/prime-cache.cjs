// Runs the built command on a pretend terminal, and stores the code that V8 compiled for each part that has no cache yet.

const { existsSync, writeFileSync } = require("node:fs");

Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
Object.assign(process.stdout, { isTTY: true });
const { parts } = require("../dist/cli.cjs");
process.on("exit", () => {
  for (const { script, cacheFile } of parts.values()) {
    if (!existsSync(cacheFile)) writeFileSync(cacheFile, script.createCachedData());
  }
});
