import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const types: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

/** Reads the whole site up front. A request is only ever a key into it, so no request can name another file. */
function readSite(folder: string): Map<string, { type: string; body: Buffer }> {
  const site = new Map<string, { type: string; body: Buffer }>();
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const type = types[extname(name)];
    if (type) site.set(`/${name.replaceAll("\\", "/")}`, { type, body: readFileSync(join(folder, name)) });
  }
  return site;
}

/** Serves a built site to this machine alone, and returns its address. */
export function serve(folder: string, port: number): Promise<string> {
  const site = readSite(folder);
  const server = createServer(({ method, url = "" }, response) => {
    const [path] = url.split("?");
    const file = site.get(path === "/" ? "/index.html" : (path ?? ""));
    if (!file) response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
    else if (method !== "GET" && method !== "HEAD") response.writeHead(405, { allow: "GET, HEAD" }).end();
    else
      response
        .writeHead(200, { "content-type": file.type, "cache-control": "no-cache", "x-content-type-options": "nosniff" })
        .end(file.body);
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject);
    server.listen(port, "127.0.0.1", () => resolve(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`));
  });
}
