import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { Problem } from "../core/problem.ts";
import type { TextFile } from "../stage/storage.ts";
import { MAX_FILE_BYTES } from "./stored-file.ts";

const MAX_LINK_LENGTH = 2_000_000;
/** Deflate grows a thousandfold at most, so a bite of this size cannot overshoot the limit by much. */
const BITE_BYTES = 4096;

/** What a link carries: a run, or a level file for one game. */
export type LinkContent = { kind: "run"; text: string } | { kind: "level"; game: string; text: string };

/** Deflated, in base64url. */
export function pack(text: string): string {
  const bytes = deflateSync(strToU8(text), { level: 9 });
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replace(/=+$/, "");
}

/** The part of a link from `#` on, which a browser never sends to a server. */
export function packLink(content: LinkContent): string {
  const packed = pack(content.text);
  if (packed.length > MAX_LINK_LENGTH) throw new Problem("It is too long for a link. Share it as a file.");
  return `#${content.kind === "run" ? "run" : `level.${content.game}`}=${packed}`;
}

function inflate(bytes: Uint8Array): string {
  const decoder = new TextDecoder();
  let text = "";
  let size = 0;
  const stream = new Inflate((chunk) => {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw new Problem(`it unpacks to more than ${MAX_FILE_BYTES >> 20} MB.`);
    text += decoder.decode(chunk, { stream: true });
  });
  for (let start = 0; start < bytes.length; start += BITE_BYTES) {
    stream.push(bytes.subarray(start, start + BITE_BYTES), start + BITE_BYTES >= bytes.length);
  }
  return text;
}

export function unpack(packed: string, ifGarbled: string): string {
  try {
    return inflate(strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true));
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(ifGarbled);
  }
}

/** Joins the lines of a link that mail has wrapped or quoted. Words after it do no harm: deflate marks its own end. */
function mend(wrapped: string): string {
  const [packed = ""] = /^[\w-]*/.exec(wrapped.replace(/[\s>=]+/g, "")) ?? [];
  // One letter alone holds no byte, and `atob` refuses it.
  return packed.length % 4 === 1 ? packed.slice(0, -1) : packed;
}

/** Opens the first link in a text. Null if there is none of ours. */
export function unpackLink(link: string): LinkContent | null {
  const [, game, wrapped] = /#(?:run|level\.(\w+))=(.*)$/s.exec(link) ?? [];
  if (wrapped === undefined) return null;
  const packed = mend(wrapped);
  if (packed.length > MAX_LINK_LENGTH) throw new Problem(`it is longer than ${MAX_LINK_LENGTH} characters.`);
  const text = unpack(packed, "it is cut short or garbled. Copy the whole link again.");
  return game ? { kind: "level", game, text } : { kind: "run", text };
}

/** The run or level that a text's link carries, as a file; undefined if it has no link. */
export function linkedFile(text: string): (TextFile & { game?: string }) | undefined {
  const content = unpackLink(text);
  if (!content) return undefined;
  return content.kind === "run"
    ? { name: "Shared run.run.json", text: content.text }
    : { name: "Shared level", text: content.text, game: content.game };
}
