import { createStore, get, getMany, promisifyRequest, type UseStore } from "idb-keyval";
import { messageOf, Problem } from "../core/problem.ts";
import { HEAD_LENGTH, type Storage } from "../stage/storage.ts";

/** IndexedDB keeps no time of change, so each write leaves a stamp under this prefix and the file's path. */
const STAMP = "stamps/";
const PENDING = "quadcade pending ";

let store: UseStore | undefined;
let askedToPersist = false;

async function use<T>(work: (files: UseStore) => Promise<T>): Promise<T> {
  try {
    store ??= createStore("quadcade", "files");
    return await work(store);
  } catch (error) {
    const cause = error instanceof Error ? error.message || error.name : messageOf(error);
    throw new Problem(`This browser's storage is blocked or full (${cause}).`);
  }
}

/** All of `work` happens or none of it, and no other tab sees it half done. */
function change(work: (files: IDBObjectStore) => void): Promise<unknown> {
  return use((open) =>
    open("readwrite", (files) => {
      work(files);
      return promisifyRequest(files.transaction);
    }),
  );
}

function put(files: IDBObjectStore, path: string, text: string): void {
  files.put(text, path);
  files.put(Math.random().toString(36).slice(2), STAMP + path);
}

function drop(files: IDBObjectStore, path: string): void {
  files.delete(path);
  files.delete(STAMP + path);
}

/** localStorage is a journal of the writes under way. It is only a second chance, so its failure is no error. */
function useJournal(work: (journal: typeof localStorage) => void): void {
  try {
    work(localStorage);
  } catch {}
}

/** A browser short of space clears sites that have not asked to stay. Some ask the player, so not before there is work to keep. */
function askToPersist(): void {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

/** A page that is being reloaded does not wait for IndexedDB, so each write goes first to the journal, at once. */
async function write(path: string, text: string): Promise<void> {
  if (!path.startsWith("cache/")) useJournal((journal) => journal.setItem(PENDING + path, text));
  askToPersist();
  try {
    await change((files) => put(files, path, text));
  } finally {
    useJournal((journal) => journal.removeItem(PENDING + path));
  }
}

/** Finishes the writes that closed pages left undone. */
export async function finishWrites(): Promise<void> {
  let pending: [string, string][] = [];
  useJournal((journal) => {
    pending = Object.entries(journal).filter(([key]) => key.startsWith(PENDING));
  });
  await Promise.allSettled(pending.map(([key, text]) => write(key.slice(PENDING.length), text)));
}

function inside(folder: string): IDBKeyRange {
  return IDBKeyRange.bound(`${folder}/`, `${folder}/\uffff`);
}

async function list(folder: string): Promise<string[]> {
  await finishWrites();
  const paths = use((open) => open("readonly", (files) => promisifyRequest(files.getAllKeys(inside(folder)))));
  return (await paths.catch(() => [])).map(String);
}

async function stamps(folder: string): Promise<Map<string, string>> {
  // A tab that has just closed may have left a save newer than the one that is stored.
  await finishWrites();
  const [paths, stamped, values] = await use((open) =>
    open("readonly", (files) =>
      Promise.all([
        promisifyRequest(files.getAllKeys(inside(folder))),
        promisifyRequest(files.getAllKeys(inside(STAMP + folder))),
        promisifyRequest<string[]>(files.getAll(inside(STAMP + folder))),
      ]),
    ),
  ).catch(() => [[], [], []] as const);
  const byKey = new Map(stamped.map((key, index) => [key, values[index]]));
  return new Map(paths.map((path) => [String(path), byKey.get(STAMP + path) ?? ""]));
}

/** A request costs more than a file does, so files that lie side by side, in the order of `list`, are asked for at once. */
async function readMany(paths: string[]): Promise<(string | undefined)[]> {
  const span = IDBKeyRange.lowerBound(paths[0] ?? "");
  const together = await use((open) =>
    open("readonly", async (files) => {
      const found = await promisifyRequest(files.getAllKeys(span, paths.length));
      const isWhole = found.length === paths.length && found.every((path, index) => path === paths[index]);
      return isWhole ? promisifyRequest<string[]>(files.getAll(span, paths.length)) : undefined;
    }),
  );
  return together ?? use((files) => getMany<string | undefined>(paths, files));
}

/** Storage in IndexedDB: the same files as on disk, keyed by path. Blocked storage reads as empty. */
export const browserStorage: Storage = {
  read: async (path) => (await use((files) => get<string>(path, files)).catch(() => null)) ?? null,
  async heads(paths): Promise<string[]> {
    const texts = await readMany(paths).catch(() => []);
    return texts.map((text) => text?.slice(0, HEAD_LENGTH) ?? "");
  },
  write,
  remove: async (path) => void (await change((files) => drop(files, path))),
  async move(from, to): Promise<void> {
    let found = false;
    await change((files) => {
      const request = files.get(from);
      request.onsuccess = () => {
        found = request.result !== undefined;
        if (found) put(files, to, request.result);
        drop(files, from);
      };
    });
    if (!found) throw new Problem(`${from} is no longer there.`);
  },
  list,
  stamps,
};
