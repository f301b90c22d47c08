// The ways into a room.

import type { App } from "../../../arcade/app.ts";
import type { MatchRequest } from "../../../runs/match-request.ts";
import { colour } from "../../../stage/palette.ts";
import { type Button, button } from "../../../stage/widget.ts";
import type { Identity } from "../../identity.ts";
import { Online } from "../../screens/common.ts";
import { type RoomAddress, readRoomLink } from "../link.ts";
import { madeRoomSchema, type RoomRequest } from "../protocol.ts";
import { RoomVisit } from "../visit.ts";
import { RoomScreen } from "./room.ts";

async function enter(app: App, address: RoomAddress, { api }: Identity, watch = false): Promise<void> {
  // Colyseus's client is not needed for looking at tables and lists.
  const { socketTo } = await import("../socket.ts");
  const visit = new RoomVisit(socketTo(address, api.secret, app.platform.detour), { watch });
  await visit.enter();
  const again = ({ mode, level, difficulty, daily, seed }: MatchRequest): void => {
    const { game = "", published } = visit.room ?? {};
    const stage = published ? { published } : { mode, level, daily, seed };
    app.attempt(() => hostRoom(app, address.server, { game, players: 1, difficulty, ...stage }));
  };
  app.open(new RoomScreen(app, visit, address, again));
}

export async function joinRoom(app: App, address: RoomAddress, watch = false): Promise<void> {
  await enter(app, address, await new Online(app, address.server).signIn(), watch);
}

/** `fragment` is the `#` part of the page's own address. */
export function openRoomLink(app: App, fragment: string): Promise<void> {
  return joinRoom(app, readRoomLink(fragment, app.platform.server));
}

async function askForRoom(app: App, server: string, path: string, request?: RoomRequest): Promise<void> {
  const identity = await new Online(app, server).signIn();
  const { code } = await identity.api.call("POST", path, madeRoomSchema, request);
  await enter(app, { server, code }, identity);
}

/** Opens a room, and goes in. With one seat, that is a ranked game, which starts at once. */
export function hostRoom(app: App, server: string, request: RoomRequest): Promise<void> {
  return askForRoom(app, server, "api/rooms", request);
}

export function playButton({ app, server }: Online, request: RoomRequest): Button {
  return {
    ...button("Play ranked", "s", () => app.attempt(() => hostRoom(app, server, request))),
    colour: colour.lime,
  };
}

export function quickMatch(app: App, server: string): Promise<void> {
  return askForRoom(app, server, "api/rooms/quick");
}
