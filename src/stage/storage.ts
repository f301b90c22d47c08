/** The folders that hold the player's own work. `cache/` holds only what can be made again. */
export const playerFolders = [
  "autosaves",
  "saves",
  "scores",
  "replays",
  "dailies",
  "medals",
  "levels",
  "drafts",
  "villages",
  "village-drafts",
  "houses",
  "house-drafts",
] as const;
export type PlayerFolder = (typeof playerFolders)[number];

/** Enough of a run's file to hold its summary. */
export const HEAD_LENGTH = 1024;

/** The player's stored files, by paths such as `levels/two-rivers.level.json`: a data folder, or a browser's storage. */
export interface Storage {
  /** Null if there is no such file. `limit` is in bytes, for a file that may be larger than a run. */
  read(path: string, limit?: number): Promise<string | null>;
  /** The start of each file, up to `HEAD_LENGTH`; empty for one that cannot be read. */
  heads(paths: string[]): Promise<string[]>;
  /** Whole or not at all. */
  write(path: string, text: string): Promise<void>;
  remove(path: string): Promise<void>;
  /** Fails if there is no such file, so of two who move it at once only one succeeds. */
  move(from: string, to: string): Promise<void>;
  /** The paths of the files in a folder. */
  list(folder: string): Promise<string[]>;
  /** The same paths, each with a stamp that changes whenever its file does. */
  stamps(folder: string): Promise<Map<string, string>>;
}

export interface TextFile {
  name: string;
  text: string;
}

/** A player's words as part of a file name that is safe on every system. */
export function fileStem(title: string): string {
  const words = title
    .normalize("NFC")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["untitled"];
  const stem = [...words.join("-")].slice(0, 48).join("");
  return /^(con|prn|aux|nul|com\d|lpt\d)$/.test(stem) ? `${stem}-` : stem;
}

/** A file's name without its folder and endings. */
export function stemOf(path: string): string {
  return path.replace(/^.*[\\/]/s, "").replace(/(\.(run|level))?\.\w+$/i, "");
}
