import { existsSync, readdirSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

/** Where set-up puts conda-forge's builds, for somebody who cannot install Debian's. */
export const CONDA_PREFIX = "server/node_modules/.databases";
/** Debian keeps PostgreSQL's own programs off PATH, in a folder for each version. */
const DEBIAN = "/usr/lib/postgresql";

/** The folder that has all of those programs. */
function folderWith(...programs) {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...debian, resolve(CONDA_PREFIX, "bin")];
  return folders.find((folder) => programs.every((name) => existsSync(join(folder, name))));
}

/** The folder of each one's programs, by its package's name in Debian and in conda-forge. */
export function findDatabases() {
  return { postgresql: folderWith("initdb", "postgres"), "redis-server": folderWith("redis-server") };
}

export function missingDatabases() {
  return Object.entries(findDatabases()).flatMap(([name, folder]) => (folder ? [] : name));
}
