import * as v from "valibot";
import { MAX_PLAYER_NAME } from "../../../src/online/answers.ts";
import { plain } from "../../../src/stage/words.ts";
import type { Services } from "../services.ts";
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

  routes.post("/api/players", atMost(1), async (call) => {
    const body = await bodyOf(call, v.strictObject({ name: v.optional(name, ""), bot: v.optional(v.boolean()) }));
    await newPlayers(call.get("address"));
    return call.json(await store.players.add(body.name, body.bot), 201);
  });

  routes.get("/api/me", (call) => call.json(playerOf(call)));
}
