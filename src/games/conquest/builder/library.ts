import { hashText } from "../../../core/hash.ts";
import { Problem } from "../../../core/problem.ts";
import { fileStem, type Storage, stemOf, type TextFile } from "../../../stage/storage.ts";
import { openLevel } from "../levels/level-file.ts";
import type { Level } from "../rules/setup.ts";

export const LEVEL_ENDING = ".level.json";
export const NEW_DRAFT = `drafts/_new${LEVEL_ENDING}`;

/** A stored file, with its level or the reason why it will not open. */
export type Stored = { path: string } & ({ level: Level } | { level: null; trouble: string });

export function pathFor(name: string): string {
  return `levels/${fileStem(name)}${LEVEL_ENDING}`;
}

/** Where the unsaved changes to a stored level wait. Each level has its own, so none replaces another's. */
export function draftOf(path: string): string {
  return path.replace(/^levels/, "drafts");
}

/** The same for a file from elsewhere. No stored level's name starts with an underscore. */
export function draftOfFile({ name, text }: TextFile): string {
  return `drafts/_${fileStem(stemOf(name))}-${hashText(text) >>> 0}${LEVEL_ENDING}`;
}

export async function fetchLevel(storage: Storage, path: string): Promise<Stored | null> {
  try {
    const text = await storage.read(path);
    return text === null ? null : { path, level: openLevel(text, stemOf(path)).level };
  } catch (error) {
    if (error instanceof Problem) return { path, level: null, trouble: `${path}: ${error.message}` };
    throw error;
  }
}

export async function listLevels(storage: Storage, folder: "levels" | "drafts"): Promise<Stored[]> {
  const paths = (await storage.list(folder)).filter((path) => /\.(json|txt)$/i.test(path)).sort();
  const stored = await Promise.all(paths.map((path) => fetchLevel(storage, path)));
  return stored.filter((each) => each !== null);
}
