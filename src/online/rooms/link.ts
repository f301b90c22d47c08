import { Problem } from "../../core/problem.ts";
import { ROOM_CODE } from "./protocol.ts";

/** Where a room is. */
export interface RoomAddress {
  /** Ends in a slash. */
  server: string;
  code: string;
}

export function linkTo({ server, code }: RoomAddress): string {
  return `${server}#room=${code}`;
}

/** Reads a room's link, even amid other words, or a bare code if the server is known. */
export function readRoomLink(text: string, knownServer?: string): RoomAddress {
  const [, page, linked] = /(https?:\/\/[^\s#]+)?#room=(\w*)/i.exec(text) ?? [];
  const code = (linked ?? text.trim()).toLowerCase();
  if (!ROOM_CODE.test(code)) {
    throw new Problem(
      linked === undefined
        ? "That is not a room's link. One ends in #room= and a code."
        : "That room's link is cut short or mistyped. Copy it again, whole.",
    );
  }
  const server = page && URL.canParse(page) ? new URL(".", page).href : knownServer;
  if (!server) throw new Problem("A code alone does not say where the room is. Give its whole link.");
  return { server, code };
}
