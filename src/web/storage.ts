import { createStore, del, get, keys, set, type UseStore } from "idb-keyval";
import { messageOf, Problem } from "../core/problem.ts";
import type { Storage } from "../stage/storage.ts";

let store: UseStore | undefined;

async function use<T>(work: (files: UseStore) => Promise<T>): Promise<T> {
  try {
    store ??= createStore("quadcade", "files");
    return await work(store);
  } catch (error) {
    throw new Problem(`This browser's storage is blocked or full (${messageOf(error)}).`);
  }
}

const PENDING = "quadcade pending ";

/** The note is only a second chance, so storage that is blocked or full is no error here. */
function note(work: (notes: typeof localStorage) => void): void {
  try {
    work(localStorage);
  } catch {}
}

/** A page that is being reloaded does not wait for IndexedDB, so each write is first noted where it lands at once. */
async function write(path: string, text: string): Promise<void> {
  note((notes) => notes.setItem(PENDING + path, text));
  try {
    await use((files) => set(path, text, files));
  } finally {
    note((notes) => notes.removeItem(PENDING + path));
  }
}

/** Finishes the writes that the last page left undone. */
export async function finishWrites(): Promise<void> {
  let pending: [string, string][] = [];
  note((notes) => {
    pending = Object.entries(notes).filter(([key]) => key.startsWith(PENDING));
  });
  await Promise.allSettled(pending.map(([key, text]) => write(key.slice(PENDING.length), text)));
}

/** Storage in IndexedDB: the same files as on disk, keyed by path. Blocked storage reads as empty. */
export const browserStorage: Storage = {
  read: async (path) => (await use((files) => get<string>(path, files)).catch(() => null)) ?? null,
  write,
  remove: (path) => use((files) => del(path, files)),
  async move(from, to): Promise<void> {
    const text = await browserStorage.read(from);
    if (text === null) throw new Problem(`${from} is no longer there.`);
    await write(to, text);
    await browserStorage.remove(from);
  },
  async list(folder): Promise<string[]> {
    const paths = await use((files) => keys<string>(files)).catch(() => []);
    return paths.filter((path) => path.startsWith(`${folder}/`));
  },
};
