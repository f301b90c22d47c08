import { html } from "hono/html";
import { findEntry } from "../../../src/games/catalogue.ts";
import type { Services } from "../services.ts";
import { type Call, named, type Routes } from "./request.ts";

interface Preview {
  title: string;
  caption: string;
  /** The id of the run that its picture is of. */
  run: string | null;
  /** What the arcade opens, as the `#` part of its address. */
  opens: string;
}

/** A chat program reads the preview from the head. A browser goes straight on to the arcade. */
function previewPage(call: Call, url: string, { title, caption, run, opens }: Preview): Response | Promise<Response> {
  const picture = run && html`<meta property="og:image" content="${url}r/${run}/picture.png">`;
  return call.html(html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="color-scheme" content="dark">
<title>${title}</title>
<link rel="icon" href="../icon.svg">
<meta property="og:site_name" content="Quadcade">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${caption}">
${picture}
<meta name="twitter:card" content="summary_large_image">
<meta http-equiv="refresh" content="0; url=../${opens}">
</head>
<body><a href="../${opens}">${title}</a></body>
</html>
`);
}

/** Short links, to a run and to a level. */
export function addLinks(routes: Routes, { store, limits, meter, workers, url }: Services): void {
  const pictures = meter({
    name: "pictures",
    most: limits.picturesPerMinute,
    seconds: 60,
    complaint: "Too many new pictures have been asked for from your address",
  });

  routes.get("/r/:id", async (call) => {
    const id = call.req.param("id");
    const { title, caption } = await named(call, "run", (id) => store.runs.about(id));
    return previewPage(call, url, { title, caption, run: id, opens: `#r=${id}` });
  });

  routes.get("/l/:id", async (call) => {
    const { id, game, title, maker, proof } = await named(call, "level", (id) => store.levels.about(id));
    const caption = `A level for ${findEntry(game).game.title}${maker ? `, by ${maker}` : ""}`;
    return previewPage(call, url, { title, caption, run: proof, opens: `#l=${id}` });
  });

  // Drawn when it is first asked for, since most runs are never shared.
  async function draw(id: string, address: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const text = await store.runs.text(id);
    if (text === undefined) return undefined;
    await pictures(address);
    const picture = new Uint8Array(await workers.run("drawPicture", text, address));
    await store.runs.keepPicture(id, picture);
    return picture;
  }

  routes.get("/r/:id/picture.png", async (call) => {
    const picture = await named(
      call,
      "run",
      async (id) => (await store.runs.picture(id)) ?? draw(id, call.get("address")),
    );
    return call.body(picture, 200, { "content-type": "image/png", "cache-control": "max-age=3600" });
  });
}
