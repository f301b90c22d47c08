/** The player's stored files, by paths such as `levels/two-rivers.level.json`: a data folder, or a browser's storage. */
export interface Storage {
  /** Null if there is no such file. */
  read(path: string): Promise<string | null>;
  /** Whole or not at all. */
  write(path: string, text: string): Promise<void>;
  remove(path: string): Promise<void>;
  /** Fails if there is no such file. */
  move(from: string, to: string): Promise<void>;
  /** The paths of the files in a folder. */
  list(folder: string): Promise<string[]>;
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
