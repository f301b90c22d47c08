import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";

// On the thread pool, so that no room's tick waits for a large file.

export function packed(text: string): Promise<Uint8Array> {
  return promisify(gzip)(text);
}

export async function unpacked(file: Uint8Array | ArrayBuffer): Promise<string> {
  return (await promisify(gunzip)(file)).toString();
}
