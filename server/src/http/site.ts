import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { SERVER_META } from "../../../src/runs/server-address.ts";
import type { Routes } from "./request.ts";

/** Serves the browser arcade, with a mark in its page that says that it came from a server. */
export function addSite(routes: Routes, folder: string): void {
  routes.on("GET", ["/", "/index.html"], async (call) => {
    const page = await readFile(join(folder, "index.html"), "utf8");
    return call.html(page.replace("</head>", `<meta name="${SERVER_META}" content="./" /></head>`), 200, {
      "cache-control": "no-cache",
    });
  });
  routes.get("*", async (call, next) => {
    // A file in assets/ has a hash of its content in its name.
    const isLasting = call.req.path.startsWith("/assets/");
    const file = await serveStatic({ root: folder })(call, async () => {});
    file?.headers.set("cache-control", isLasting ? "max-age=31536000, immutable" : "no-cache");
    return file ?? next();
  });
}
