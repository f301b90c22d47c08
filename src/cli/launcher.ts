#!/usr/bin/env node
// Loads the command's parts as `require` would, but from V8's cache of their compiled code, which the build leaves
// beside each. V8 ignores a cache from another version of itself, and compiles as usual.

import { existsSync, readFileSync } from "node:fs";
import { Script } from "node:vm";

export const parts = new Map<string, { script: Script; cacheFile: string; exports: object }>();

function load(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  const loaded = parts.get(name);
  if (loaded) return loaded.exports;
  const filename = `${__dirname}/command/${name.slice(2)}`;
  const cacheFile = `${filename}.cache`;
  const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
  // The build writes only ASCII, which this decodes fastest.
  const part = {
    script: new Script(readFileSync(filename, "latin1"), { filename, cachedData }),
    cacheFile,
    exports: {},
  };
  parts.set(name, part);
  part.script.runInThisContext()(part.exports, load, __dirname, __filename);
  return part.exports;
}

load("./main.js");
