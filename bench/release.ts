// The release that speed is measured against, built from this repository's history.

import { execFileSync, execSync } from "node:child_process";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { scratch } from "../test/support/command.ts";

const COMMIT = "1bed180";

let folder = process.env.RELEASE_BUILD && resolve(process.env.RELEASE_BUILD);

/** A file of 0.1.0, which is built with its own packages when it is first wanted, unless RELEASE_BUILD names a build. */
export function released(path: string): string {
  if (!folder) {
    const cwd = scratch();
    execFileSync("git", ["archive", "--output", join(cwd, "source.tar"), COMMIT]);
    const build = "tar xf source.tar && npm ci --include=dev --ignore-scripts && npm run build -- --quick";
    execSync(build, { cwd, stdio: "pipe" });
    folder = cwd;
  }
  return join(folder, path);
}

/** The module at that path in 0.1.0, and in this checkout. */
export function thenAndNow(path: string) {
  return Promise.all([released(path), resolve(path)].map((each) => import(pathToFileURL(each).href)));
}
