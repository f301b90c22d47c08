#!/usr/bin/env node
// Runs main.cjs from V8's cache of its compiled code, which the build leaves beside it.
// V8 ignores a cache from another version of itself, and compiles as usual.

import { existsSync, readFileSync } from "node:fs";
import { Script } from "node:vm";

const filename = `${__dirname}/main.cjs`;
export const cacheFile = `${__dirname}/main.cache`;
// The build writes only ASCII, which this decodes fastest.
export const script = new Script(readFileSync(filename, "latin1"), {
  filename,
  cachedData: existsSync(cacheFile) ? readFileSync(cacheFile) : undefined,
});
script.runInThisContext()(require, __dirname);
