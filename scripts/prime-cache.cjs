// Opens the built menu on a pretend terminal, and stores all the code that V8 compiled on the way.

const { writeFileSync } = require("node:fs");

Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
Object.assign(process.stdout, { isTTY: true });
const { script, cacheFile } = require("../dist/cli.cjs");
process.on("exit", () => writeFileSync(cacheFile, script.createCachedData()));
