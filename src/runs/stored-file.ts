import { parseJson } from "../core/json.ts";
import { Problem } from "../core/problem.ts";
import { check, whole } from "../core/schema.ts";

export const MAX_FILE_BYTES = 16 * 1024 * 1024;

export function tooLarge(): Problem {
  return new Problem(`it is larger than ${MAX_FILE_BYTES >> 20} MB, the most that Quadcade opens.`);
}

/** The file is sound, for all we know, but a later release wrote it. */
export class NewerFile extends Problem {
  constructor(what: string) {
    super(`it comes from a newer release of Quadcade (${what}). Update Quadcade to open it.`);
  }
}

/** Text as editors save it: UTF-8, the UTF-16 that Windows PowerShell writes, or the old Windows code page. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Parses a stored file, and checks its format number before anything else in it. */
export function parseStored(text: string, kind: string, newestFormat: number): object {
  if (text.length > MAX_FILE_BYTES) throw tooLarge();
  const data = parseJson(text);
  if (typeof data !== "object" || data === null || !("format" in data)) {
    throw new Problem(`it is not ${kind}: it has no "format" field.`);
  }
  const format = check(whole(1, 1_000_000), data.format, "format");
  if (format > newestFormat) throw new NewerFile(`format ${format}, and this one reads up to ${newestFormat}`);
  return data;
}
