// Builds dist/: the command, the library with its types, and the browser arcade.
// `--quick` leaves out the types, which take the longest.

import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { build as bundle, type RolldownOutput } from "rolldown";
import { build as buildSite } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** Node has the browser's TextDecoder too, so the decoder's tables of legacy code pages can stay out. */
const lightDecoder = {
  alias: { "@exodus/bytes/encoding-browser.js": resolve("node_modules/@exodus/bytes/encoding-browser.browser.js") },
};

/** CommonJS, because Node takes longer to start its module loader than to read the whole menu. */
async function buildCommand(): Promise<RolldownOutput> {
  const built = await bundle({
    input: { cli: "src/cli/main.ts" },
    platform: "node",
    resolve: lightDecoder,
    external: ["@audio/speaker"],
    // Colyseus's client warns on the console of each failed socket, which would scribble on a game.
    transform: { define: { "console.warn": "undefined" } },
    output: {
      dir: "dist",
      format: "cjs",
      entryFileNames: "cli.cjs",
      // Beside the command, since its parts find the browser arcade from their own folder.
      chunkFileNames: "cli-[name].cjs",
      minify: true,
      comments: false,
    },
  });
  chmodSync("dist/cli.cjs", 0o755);
  return built;
}

function buildLibrary(): Promise<RolldownOutput> {
  return bundle({
    input: { index: "src/index.ts" },
    platform: "node",
    resolve: lightDecoder,
    external: ["valibot"],
    // The menu loads each game when it is wanted, and the library has all four at once.
    checks: { ineffectiveDynamicImport: false },
    output: { dir: "dist", chunkFileNames: "chunks/[name]-[hash].js" },
  });
}

async function buildArcade(): Promise<RolldownOutput> {
  const site = await buildSite({
    configFile: false,
    root: "src/web",
    base: "./",
    // Colyseus's packer tries `Function` as it loads, which a server's content security policy reports as an error.
    resolve: { alias: [{ find: /^@colyseus\/msgpackr$/, replacement: "@colyseus/msgpackr/index-no-eval" }] },
    plugins: [
      VitePWA({
        injectRegister: false,
        workbox: {
          globPatterns: ["**/*.{html,js,css,svg,png,woff2}"],
          inlineWorkboxRuntime: true,
          clientsClaim: true,
          // A server has pages of its own beside the arcade.
          navigateFallbackDenylist: [/\/(api|r|l)\/./, /\/(healthz|metrics)$/],
        },
        manifest: {
          name: "Quadcade",
          short_name: "Quadcade",
          theme_color: "#0d0b1a",
          background_color: "#0d0b1a",
          icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" })),
        },
      }),
    ],
    logLevel: "warn",
    build: {
      outDir: "../../dist/web",
      emptyOutDir: true,
      modulePreload: { polyfill: false },
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
  });
  // Vite returns a list or a watcher only when it is asked for one.
  return site as RolldownOutput;
}

/** The compiler declares every file that it reads, art and all. Only those that the library's types lead to are kept. */
function buildTypes(): void {
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], {
    stdio: "inherit",
  });
  const [all, kept] = ["dist/all-types", "dist/types"];
  renameSync(kept, all);
  const wanted = new Set(["index.d.ts"]);
  for (const file of wanted) {
    cpSync(join(all, file), join(kept, file));
    for (const [, stem] of readFileSync(join(all, file), "utf8").matchAll(/"(\.[^"]+)\.ts"/g)) {
      wanted.add(join(dirname(file), `${stem}.d.ts`));
    }
  }
  rmSync(all, { recursive: true });
}

function licencesOf(builds: RolldownOutput[]): string {
  const bundled = builds
    .flatMap(({ output }) => output)
    .flatMap((file) => (file.type === "chunk" ? file.moduleIds : file.originalFileNames));
  const packages = new Set(bundled.flatMap((path) => /.*node_modules.((?:@[^/\\]+.)?[^/\\]+)/.exec(path)?.[1] ?? []));
  const licences = [...packages].sort().map((name) => {
    const file = readdirSync(`node_modules/${name}`).find((each) => /^licen[sc]e/i.test(each));
    return `${name}\n\n${readFileSync(`node_modules/${name}/${file ?? "package.json"}`, "utf8")}`;
  });
  return licences.join(`\n${"=".repeat(80)}\n`);
}

rmSync("dist", { recursive: true, force: true });
const builds = await Promise.all([buildCommand(), buildLibrary(), buildArcade()]);
writeFileSync("dist/web/licences.txt", licencesOf(builds));

if (!process.argv.includes("--quick")) buildTypes();
// Its date tells set-up whether the build is finished and newer than the source.
writeFileSync("dist/.built", "");
