import type { Command } from "commander";
import { deepFirst } from "../core/game.ts";
import { MOST_SEATS } from "../core/seats.ts";
import { nameOf } from "../games/entry.ts";
import { readShortLink } from "../online/links.ts";
import type { RoomAddress } from "../online/rooms/link.ts";
import { asWrongCall, WrongCall } from "./console.ts";
import { entryNamed } from "./game-argument.ts";
import { type CommonFlags, openArcade, serverNamed } from "./interactive.ts";
import { isLevelNumber, requestFrom, type SetupFlags, wholeNumber, withSetup } from "./setup.ts";

export async function roomNamed(link: string, flags: CommonFlags): Promise<RoomAddress> {
  const { readRoomLink } = await import("../online/rooms/link.ts");
  const server = serverNamed(flags);
  return asWrongCall(() => readRoomLink(link, server));
}

async function host(name: string, flags: SetupFlags & { listed?: boolean }, command: Command): Promise<void> {
  const common: CommonFlags = command.optsWithGlobals();
  const entry = entryNamed(name);
  const server = serverNamed(common);
  if (!server) throw new WrongCall("A room needs a server. Give --server URL, or set QUADCADE_SERVER.");
  const { modes } = entry.game;
  const published = readShortLink(flags.level ?? "")?.id;
  if (!published && flags.level && !isLevelNumber(flags.level)) {
    throw new WrongCall("A room cannot play a level file. Publish it from its builder, and give --level its link.");
  }
  const mode = flags.mode ?? deepFirst(modes)[0]?.name;
  const players = flags.players ?? Math.min(2, modes.find((each) => each.name === mode)?.players ?? 1);
  const level = published ? undefined : flags.level;
  const { custom: _, ...request } = await requestFrom(entry, { ...flags, mode, players, level });
  const { hostRoom } = await import("../online/rooms/screens/enter.ts");
  const wanted = { ...request, game: nameOf(entry), published, listed: flags.listed };
  return openArcade(common, (arcade) => hostRoom(arcade, server, wanted));
}

async function join(link: string, { watch }: { watch?: boolean }, command: Command): Promise<void> {
  const common: CommonFlags = command.optsWithGlobals();
  const address = await roomNamed(link, common);
  const { joinRoom } = await import("../online/rooms/screens/enter.ts");
  return openArcade({ ...common, server: address.server }, (arcade) => joinRoom(arcade, address, watch));
}

export function addRooms(program: Command): void {
  withSetup(program.command("host").description("open a room at --server, show its link, and wait there"))
    .option("--players <n>", "its seats; 1 is a ranked game alone (default: 2)", wholeNumber(1, MOST_SEATS))
    .option("--listed", "let anyone on the server find it")
    .action(host);
  program
    .command("join")
    .description("go into a room, or back to your seat in it")
    .argument("<link>", "the room's link, or its code with --server")
    .option("--watch", "take no seat")
    .action(join);
}
