import { setMaxListeners } from "node:events";
import { matchMaker, type Server } from "@colyseus/core";
import * as v from "valibot";
import { messageOf } from "../../../src/core/problem.ts";
import { check } from "../../../src/core/schema.ts";
import { helloSchema, PROTOCOL, roomRequestSchema } from "../../../src/online/rooms/protocol.ts";
import { atMost, bodyOf, playerOf, type Routes } from "../http/request.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { roomClassWith } from "./game-room.ts";
import type { Caller } from "./guest.ts";
import { ROOM_KIND, Rooms } from "./rooms.ts";

/** The version comes first, since the rest of another version's greeting may mean anything. */
function readHello(hello: unknown): v.InferOutput<typeof helloSchema> {
  if (!v.is(v.object({ protocol: v.literal(PROTOCOL) }), hello)) {
    throw new Refusal(
      426,
      "Your copy of Quadcade and the server's are different editions, which cannot talk to each other. Update the older one, or open the link in a browser.",
    );
  }
  try {
    return check(helloSchema, hello);
  } catch (error) {
    throw new Refusal(400, messageOf(error));
  }
}

/** Defines the kind of room, and adds the routes that make and list them. */
export function addRooms(colyseus: Server, routes: Routes, services: Services): void {
  const { store, limits, meter, stopping } = services;
  const rooms = new Rooms(services);
  const joins = meter({
    name: "joins",
    most: limits.joinsPerMinute,
    seconds: 60,
    complaint: "Your address has joined rooms too often",
  });

  async function identify(secret: string, hello: unknown, address: string): Promise<Caller> {
    await joins(address);
    const said = readHello(hello);
    const player = await store.players.holderOf(secret);
    if (!player) throw new Refusal(401, "This server knows no player with that secret.");
    return { ...said, bot: said.bot || player.bot, player: player.id, name: player.name };
  }

  // Every room listens to it.
  setMaxListeners(0, stopping);
  // A room is made by a route, which checks and counts it. A client of Colyseus may only enter one.
  matchMaker.controller.exposedMethods = ["joinById"];
  colyseus.define(ROOM_KIND, roomClassWith(identify));

  routes.post("/api/rooms", atMost(1), async (call) => {
    const maker = { address: call.get("address"), player: call.get("player")?.id };
    return call.json(await rooms.open(await bodyOf(call, roomRequestSchema), maker), 201);
  });

  routes.post("/api/rooms/quick", async (call) =>
    call.json(await rooms.quickMatch({ address: call.get("address"), player: playerOf(call).id })),
  );

  routes.get("/api/rooms", async (call) => call.json({ rooms: await rooms.listed() }));
}
