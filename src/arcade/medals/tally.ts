import { CacheFile } from "../../runs/cache-file.ts";
import type { Storage } from "../../stage/storage.ts";

export const MEDALS_A_GAME = 12;

/** The earned medals, each as `game/id`. It is small, so that the menu can count them at once. */
export function tallyFile(storage: Storage): CacheFile<string[]> {
  return new CacheFile(storage, "cache/medals.jsonl", 1);
}

export function medalKey(game: string, id: string): string {
  return `${game}/${id}`;
}
