import { createStore, del, get, keys, set, type UseStore } from "idb-keyval";
import { messageOf, Problem } from "../core/problem.ts";
import type { Shelf } from "../stage/shelf.ts";

let store: UseStore | undefined;

async function use<T>(work: (files: UseStore) => Promise<T>): Promise<T> {
  try {
    store ??= createStore("quadcade", "files");
    return await work(store);
  } catch (error) {
    throw new Problem(`This browser's storage is blocked or full (${messageOf(error)}).`);
  }
}

/** The shelf in IndexedDB: the same files as on disk, keyed by path. Blocked storage reads as empty. */
export const browserShelf: Shelf = {
  read: async (path) => (await use((files) => get<string>(path, files)).catch(() => null)) ?? null,
  write: (path, text) => use((files) => set(path, text, files)),
  remove: (path) => use((files) => del(path, files)),
  move: (from, to) =>
    use(async (files) => {
      await set(to, await get(from, files), files);
      await del(from, files);
    }),
  async list(folder): Promise<string[]> {
    const paths = await use((files) => keys<string>(files)).catch(() => []);
    return paths.filter((path) => path.startsWith(`${folder}/`));
  },
};
