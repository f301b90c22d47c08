import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  test: {
    // Installing takes minutes and rebuilds the project, so it has a script of its own.
    include: [mode === "install" ? "test/install/*.test.ts" : "test/{*,!(install)/**/*}.test.ts"],
    setupFiles: ["test/support/each-file.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 3,
  },
}));
