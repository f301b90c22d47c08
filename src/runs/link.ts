import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { Problem } from "../core/problem.ts";
import { MAX_FILE_BYTES } from "./stored-file.ts";

const MAX_LINK_LENGTH = 2_000_000;
/** Deflate grows a thousandfold at most, so a bite of this size cannot overshoot the limit by much. */
const BITE_BYTES = 4096;

/** What a link carries: a run, or a level file for one game. */
export type LinkContent = { kind: "run"; text: string } | { kind: "level"; game: string; text: string };

/** The part of a link from `#` on, which a browser never sends to a server. */
export function packLink(content: LinkContent): string {
  const bytes = deflateSync(strToU8(content.text), { level: 9 });
  const packed = btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replace(/=+$/, "");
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

/** Null if the link carries nothing of ours. */
export function unpackLink(link: string): LinkContent | null {
  const [, game, packed] = /#(?:run|level\.(\w+))=(.*)$/s.exec(link) ?? [];
  if (packed === undefined) return null;
  if (packed.length > MAX_LINK_LENGTH) throw new Problem(`it is longer than ${MAX_LINK_LENGTH} characters.`);
  try {
    const text = inflate(strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true));
    return game ? { kind: "level", game, text } : { kind: "run", text };
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("it is cut short or garbled. Copy the whole link again.");
  }
}
