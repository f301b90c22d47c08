import { resolve } from "node:path";
import { register } from "tsx/esm/api";
import { normalizePath } from "vite";
import { defineConfig } from "vitest/config";

const install = "test/install/**";
const endToEnd = "**/*.e2e.test.ts";
const firefox = "test/firefox/**";
const cluster = "test/cluster/**";
const rules = "test/{core,invaders,raid,conquest,rescue}/**/*.test.ts";
/** The tests in a game's folder that are of how it is shown, controlled or edited. */
const screens = "**/{*presenter*,*screen*,*-ui,art,*-art,looks,*keys,hints,truth,builder,level-library}.test.ts";

/** Chosen by `--mode`. Installing takes minutes, and not every machine has Firefox, PostgreSQL or Redis, so those have
 * scripts of their own. */
const tiers = {
  test: { include: ["test/**/*.test.ts"], exclude: [install, firefox, cluster] },
  rules: { include: [rules], exclude: [endToEnd, screens], maxWorkers: "100%" },
  install: { include: [`${install}/*.test.ts`] },
  cluster: {
    include: [`${cluster}/*.test.ts`, "test/server/storage/*.test.ts"],
    globalSetup: ["test/cluster/databases.ts"],
    maxWorkers: 2,
  },
  firefox: { include: [`${firefox}/*.test.ts`] },
};

function inFolder(name: string): RegExp {
  const path = normalizePath(resolve(name));
  return new RegExp(`^${path.replace(/\W/g, "\\$&")}/`);
}

// Global set-up runs in this process, and imports the product too.
register();

export default defineConfig(({ mode }) => ({
  test: {
    globalSetup: ["test/support/shared-browser.ts"],
    setupFiles: ["test/support/each-file.ts"],
    // A worker loads and optimises the games once, for all its files. So a test puts back whatever it changes.
    isolate: false,
    // Node loads the product itself. Vitest would make each imported name a getter, which slows the games by half.
    execArgv: ["--import", "tsx/esm"],
    server: { deps: { external: ["src", "server/src", "dist"].map(inFolder) } },
    restoreMocks: true,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // More than a small machine has cores, because end-to-end tests mostly wait.
    maxWorkers: 4,
    ...tiers[mode as keyof typeof tiers],
  },
}));
