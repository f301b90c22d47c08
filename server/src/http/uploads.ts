import * as v from "valibot";
import { entries } from "../../../src/games/catalogue.ts";
import { nameOf } from "../../../src/games/entry.ts";
import { idSchema, type Link, levelOrders } from "../../../src/online/answers.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { removeRow } from "../store/removal.ts";
import { paging } from "./query.ts";
import { atMost, type Call, named, playerOf, queryOf, type Routes } from "./request.ts";

const levelFilters = v.object({
  game: v.optional(v.picklist(entries.map(nameOf))),
  order: v.optional(v.picklist(levelOrders), "new"),
  player: v.optional(idSchema),
  ...paging,
});

/** Runs and levels that players send. One sent with no secret is nobody's, and only the operator can remove it. */
export function addUploads(routes: Routes, { store, limits, meter, workers, url }: Services): void {
  const uploads = meter({
    name: "uploads",
    most: limits.uploadsPerMinute,
    seconds: 60,
    complaint: "Too many uploads have come from your address",
  });
  const volume = meter({
    name: "volume",
    most: limits.uploadKilobytesPerDay,
    seconds: 86_400,
    complaint: "Your address has sent all that this server takes in a day",
  });

  /** The body, unread: even parsing it is left to a worker. */
  async function received(call: Call): Promise<Uint8Array> {
    await uploads(call.get("address"));
    const bytes = new Uint8Array(await call.req.arrayBuffer());
    await volume(call.get("address"), Math.ceil((bytes.length + 1) / 1024));
    return bytes;
  }

  routes.post("/api/runs", atMost(limits.uploadKilobytes), async (call) => {
    const run = await workers.run("checkRun", await received(call), call.get("address"));
    const id = await store.runs.upload(run, call.get("player")?.id, limits);
    return call.json<Link>({ id, url: `${url}r/${id}` }, 201);
  });

  routes.get("/api/runs/:id", async (call) => {
    const text = await named(call, "run", (id) => store.runs.text(id));
    return call.body(text, 200, { "content-type": "application/json" });
  });

  routes.delete("/api/runs/:id", async (call) => {
    const { id } = playerOf(call);
    const { uploader } = await named(call, "run", (id) => store.runs.about(id));
    if (uploader !== id) throw new Refusal(403, "Only the player who uploaded a run can delete it.");
    await removeRow(store.db, "runs", call.req.param("id"));
    return call.body(null, 204);
  });

  routes.post("/api/levels", atMost(limits.uploadKilobytes), async (call) => {
    const level = await workers.run("checkLevel", await received(call), call.get("address"));
    const id = await store.levels.publish(level, call.get("player")?.id, limits);
    return call.json<Link>({ id, url: `${url}l/${id}` }, 201);
  });

  routes.get("/api/levels", async (call) => call.json(await store.levels.list(queryOf(call, levelFilters))));
  routes.get("/api/levels/:id", async (call) => call.json(await named(call, "level", (id) => store.levels.open(id))));

  routes.delete("/api/levels/:id", async (call) => {
    const { id } = playerOf(call);
    const level = await named(call, "level", (id) => store.levels.about(id));
    if (level.player !== id) throw new Refusal(403, "Only the player who published a level can withdraw it.");
    await removeRow(store.db, "levels", level.id);
    return call.body(null, 204);
  });
}
