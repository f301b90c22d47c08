import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { parseJson } from "../core/json.ts";
import { Problem } from "../core/problem.ts";
import { check, whole } from "../core/schema.ts";

export const MAX_FILE_BYTES = 16 * 1024 * 1024;

export function tooLarge(limit = MAX_FILE_BYTES): Problem {
  return new Problem(`it is larger than ${limit >> 20} MB, the most that Quadcade opens.`);
}

/** The file is sound, for all we know, but a later release wrote it. */
export class NewerFile extends Problem {
  constructor(what: string) {
    super(`it comes from a newer release of Quadcade (${what}). Update Quadcade to open it.`);
  }
}

/** UTF-8, or the UTF-16 that a byte-order mark announces, as Windows PowerShell writes it. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** Pictures, archives and programs all have a zero byte near their start, and text has none. */
export function refuseBinary(text: string, kind: string): void {
  if (!text.slice(0, 1024).includes("\0")) return;
  throw new Problem(`it is not ${kind}: it holds binary data. If it is meant to be text, save it as UTF-8.`);
}

/** Whether a text is a shared link, or a message with one in it. One in JSON or in a map's comment does not count. */
export function holdsLink(text: string): boolean {
  return !/^\s*\{/.test(text) && /^[^#\r\n]*#(run|level\.\w+)=[\w-]{8}/m.test(text);
}

/** Parses a stored file, and checks its format number before anything else in it. */
export function parseStored(text: string, kind: string, newestFormat: number): object {
  if (text.length > MAX_FILE_BYTES) throw tooLarge();
  refuseBinary(text, kind);
  return checkFormat(parseJson(text), kind, newestFormat);
}

export function checkFormat(data: unknown, kind: string, newestFormat: number): object {
  if (typeof data !== "object" || data === null || !("format" in data)) {
    throw new Problem(`it is not ${kind}: it has no "format" field.`);
  }
  const format = check(whole(1, 1_000_000), data.format, "format");
  if (format > newestFormat) throw new NewerFile(`format ${format}, and this one reads up to ${newestFormat}`);
  return data;
}
