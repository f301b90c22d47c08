import * as v from "valibot";
import { words } from "../../../src/core/schema.ts";
import { MAX_PLAYER_NAME } from "../../../src/online/answers.ts";
import { plain } from "../../../src/stage/words.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { removePlayer } from "../store/removal.ts";
import { atMost, bodyOf, playerOf, type Routes } from "./request.ts";

const name = v.pipe(
  v.string("should be text"),
  v.transform((text) => plain(text).trim()),
  v.check((text) => [...text].length <= MAX_PLAYER_NAME, `should be at most ${MAX_PLAYER_NAME} characters`),
);

export function addPlayers(routes: Routes, { store, limits, meter }: Services): void {
  const newPlayers = meter({
    name: "players",
    most: limits.newPlayersPerHour,
    seconds: 3600,
    complaint: "Too many new players have come from your address",
  });
  const codeTries = meter({
    name: "codes",
    most: limits.codeTriesPerHour,
    seconds: 3600,
    complaint: "Too many codes have been tried from your address",
  });

  routes.post("/api/players", atMost(1), async (call) => {
    const body = await bodyOf(call, v.strictObject({ name: v.optional(name, ""), bot: v.optional(v.boolean()) }));
    await newPlayers(call.get("address"));
    return call.json(await store.players.add(body.name, body.bot), 201);
  });

  routes.post("/api/devices", atMost(1), async (call) => {
    const { code } = await bodyOf(call, v.strictObject({ code: words(40) }));
    await codeTries(call.get("address"));
    const welcome = await store.players.redeem(code);
    if (!welcome) throw new Refusal(404, "That code is mistyped, used or too old. Get a new one on the other device.");
    return call.json(welcome, 201);
  });

  routes.get("/api/me", (call) => call.json(playerOf(call)));

  routes.put("/api/me", atMost(1), async (call) => {
    const player = playerOf(call);
    const changes = await bodyOf(call, v.strictObject({ name: v.pipe(name, v.nonEmpty("should not be empty")) }));
    await store.players.rename(player.id, changes.name);
    return call.json({ ...player, ...changes });
  });

  routes.delete("/api/me", async (call) => {
    await removePlayer(store.db, playerOf(call).id);
    return call.body(null, 204);
  });

  routes.post("/api/me/code", async (call) => call.json(await store.players.newCode(playerOf(call).id), 201));
  routes.get("/api/me/runs", async (call) => call.json(await store.runs.uploadsOf(playerOf(call).id)));
}
