/** From the bottom up. A layer imports only from itself and from those before it. */
const layers = [
  ["core"],
  ["stage"],
  ["runs", "pixels", "cells", "sound"],
  ["games"],
  ["arcade", "online"],
  ["terminal", "web"],
  ["cli"],
];

const folders = (names) => `^src/(${names.join("|")})/`;
const rule = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...layers
      .slice(0, -1)
      .map((layer, index) =>
        rule("imports-run-one-way", { path: folders(layer) }, { path: folders(layers.slice(index + 1).flat()) }),
      ),
    rule("front-ends-keep-apart", { path: "^src/(terminal|cli)/" }, { path: "^src/web/" }),
    rule("front-ends-keep-apart", { path: "^src/web/" }, { path: "^src/terminal/" }),
    // games/editor/ is no game: every game may use it, and it knows none of them.
    rule(
      "games-keep-apart",
      { path: "^src/games/([^/]+)/" },
      { path: "^src/games/([^/]+/|registry|listings|encodings|catalogue)", pathNot: "^src/games/($1|editor)/" },
    ),
    rule(
      "only-the-registry-names-games",
      { pathNot: "^src/games/([^/]+/|registry|listings|encodings)" },
      { path: "^src/games/[^/]+/" },
    ),
    rule(
      "rules-import-only-core",
      { path: "^src/games/([^/]+)/(rules|levels)/" },
      { pathNot: ["^src/core/", "^src/games/$1/(rules|levels)/", "valibot"] },
    ),
    // So that no network code is loaded until a player goes online.
    rule(
      "online-loads-late",
      { path: folders(["arcade", "terminal", "web"]) },
      { path: "^src/online/", dynamic: false, dependencyTypesNot: ["type-only"] },
    ),
    // So that what only training needs stays out of the browser, the library and the menu.
    rule(
      "only-env-loads-encodings",
      { pathNot: ["^src/cli/env/", "/encodings?\\.ts$"] },
      { path: "^src/games/.*encodings?\\.ts$" },
    ),
    rule("the-arcade-needs-no-server", { path: "^src/" }, { path: "^server/" }),
    rule("node-only-in-terminal-and-cli", { pathNot: "^src/(terminal|cli)/" }, { dependencyTypes: ["core"] }),
    rule("no-cycles", {}, { circular: true }),
  ],
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true, preserveSymlinks: true },
};
