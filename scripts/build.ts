// Builds dist/: the command, its sound process, the library with its types, and the browser arcade.
// `--quick` leaves out the types, which take the longest.

import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type BuildOptions, build as bundle } from "esbuild";
import { build as buildSite } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const forNode: BuildOptions = { bundle: true, platform: "node", target: "node20", logLevel: "warning", metafile: true };

rmSync("dist", { recursive: true, force: true });

const [command, modules, site] = await Promise.all([
  // One CommonJS file, because Node takes longer to start its module loader than to read all of this.
  bundle({
    ...forNode,
    entryPoints: ["src/cli/main.ts"],
    outfile: "dist/main.cjs",
    banner: { js: "(function (require, __dirname) {" },
    footer: { js: "})" },
    legalComments: "none",
    format: "cjs",
    minify: true,
    mainFields: ["module", "main"],
    supported: { "dynamic-import": false },
    define: { "import.meta.dirname": "__dirname" },
  }),
  bundle({
    ...forNode,
    entryPoints: { speaker: "src/terminal/speaker-process.ts", index: "src/index.ts" },
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    format: "esm",
    splitting: true,
    external: ["@audio/speaker", "valibot"],
  }),
  buildSite({
    configFile: false,
    root: "src/web",
    base: "./",
    plugins: [
      VitePWA({
        injectRegister: false,
        workbox: { globPatterns: ["**/*.{html,js,css,svg,png,woff2}"], inlineWorkboxRuntime: true, clientsClaim: true },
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
    build: { outDir: "../../dist/web", emptyOutDir: true, modulePreload: { polyfill: false } },
  }),
]);
await bundle({ ...forNode, entryPoints: ["src/cli/launcher.ts"], outfile: "dist/cli.cjs", format: "cjs" });
chmodSync("dist/cli.cjs", 0o755);
// Its input is empty, so it leaves after the first frame.
execFileSync(process.execPath, ["scripts/prime-cache.cjs"], {
  stdio: ["ignore", "ignore", "inherit"],
  env: { COLORTERM: "truecolor", QUADCADE_HOME: "dist/no-data" },
});

const siteFiles =
  "output" in site
    ? site.output.flatMap((file) => ("moduleIds" in file ? file.moduleIds : file.originalFileNames))
    : [];
const bundled = [command, modules].flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {})).concat(siteFiles);
const packages = new Set(bundled.flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
const licences = [...packages].sort().map((name) => {
  const file = readdirSync(`node_modules/${name}`).find((each) => /^licen[sc]e/i.test(each));
  return `${name}\n\n${readFileSync(`node_modules/${name}/${file ?? "package.json"}`, "utf8")}`;
});
writeFileSync("dist/web/licences.txt", licences.join(`\n${"=".repeat(80)}\n`));

if (!process.argv.includes("--quick")) {
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], {
    stdio: "inherit",
  });
}
// Its date tells set-up whether the build is finished and newer than the source.
writeFileSync("dist/.built", "");
