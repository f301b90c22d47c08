import type { LevelCodec } from "../../core/game.ts";
import { hashData, hashText } from "../../core/hash.ts";
import { Problem } from "../../core/problem.ts";
import type { Kinds } from "../../core/rules.ts";
import { fileStem, type PlayerFolder, type Storage, stemOf, type TextFile } from "../../stage/storage.ts";

export interface Named {
  name: string;
  author?: string;
}

/** What the editor needs to know about one game's levels. */
export interface LevelKind<T extends Named> {
  codec: Required<LevelCodec<T, Kinds>>;
  blank: T;
  /** In characters, for a level's name and for its author's. */
  longestName: number;
  /** No other game's levels are kept in these. */
  folders: { levels: PlayerFolder; drafts: PlayerFolder };
  /** Of the files that it writes. */
  ending: ".level.json" | ".level.txt";
  /** What else can be imported, as in "Planet Wars map". Such a file could not hold all that the builder adds. */
  foreign?: { name: string; recognises(text: string): boolean };
  /** The game's own columns in a list of levels. */
  columns: { title: string; right?: boolean; cell(level: T): string }[];
  whyUnplayable(level: T): string | null;
}

export interface Stored<T> {
  path: string;
  level: T;
}

/** A stored file that will not open. */
export interface Damaged {
  path: string;
  level: null;
  trouble: string;
}

/** Where a level in the editor came from. */
export interface Source<T> {
  /** As last saved, or as it was opened. */
  saved: T;
  /** Its place among the built levels, once it has one. */
  path: string | null;
  /** The name that its drafts go by: that of its file, or one that starts with an underscore, as no built level's does. */
  stem: string;
  /** Writes to the file that was named on the command line. */
  writeFile?(text: string): Promise<void>;
}

export function newSource<T>(blank: T): Source<T> {
  return { saved: blank, path: null, stem: "_new" };
}

export function storedSource<T>({ level, path }: Stored<T>): Source<T> {
  return { saved: level, path, stem: stemOf(path) };
}

export function fileSource<T>(level: T, { name, text }: TextFile): Source<T> {
  return { saved: level, path: null, stem: `_${fileStem(stemOf(name))}-${hashText(text) >>> 0}` };
}

/**
 * Follows a draft's stem. Its first part tells apart the editors that are open on one level, and sorts by when they
 * began. Its second is the version of the level that the draft was begun on.
 */
const DRAFT_TAG = /~[\da-z]+(?:_([\da-f]{8}))?$/;

export function stemOfDraft(path: string): string {
  return stemOf(path).replace(DRAFT_TAG, "");
}

/** The drafts of 0.1.0 name none. */
export function baseOfDraft(path: string): string | undefined {
  return DRAFT_TAG.exec(stemOf(path))?.[1];
}

/** The built levels and their drafts. It holds nothing itself, since another tab may change them at any time. */
export class Library<T extends Named> {
  constructor(
    private readonly storage: Storage,
    private readonly kind: LevelKind<T>,
  ) {}

  async fetch(path: string): Promise<Stored<T> | Damaged | null> {
    try {
      const text = await this.storage.read(path);
      return text === null ? null : { path, level: this.kind.codec.read(text, stemOf(path)).level };
    } catch (error) {
      if (error instanceof Problem) return { path, level: null, trouble: `${path}: ${error.message}` };
      throw error;
    }
  }

  levels(): Promise<(Stored<T> | Damaged)[]> {
    return this.list(this.kind.folders.levels);
  }

  /** The latest first. */
  async drafts(): Promise<Stored<T>[]> {
    const tag = ({ path }: Stored<T>): string => DRAFT_TAG.exec(stemOf(path))?.[0] ?? "";
    const drafts = (await this.list(this.kind.folders.drafts)).filter(opens);
    return drafts.sort((a, b) => Number(tag(a) < tag(b)) - Number(tag(a) > tag(b)));
  }

  /** The built level that a draft changes, or else a new one. */
  async sourceOf(draft: Stored<T>): Promise<Source<T>> {
    const stem = stemOfDraft(draft.path);
    const stored = (await this.levels()).filter(opens).find(({ path }) => stemOf(path) === stem);
    return stored ? storedSource(stored) : { ...newSource(this.kind.blank), stem };
  }

  async named(name: string): Promise<Stored<T>[]> {
    return (await this.levels()).filter(opens).filter(({ level }) => level.name.normalize() === name.normalize());
  }

  /** Different names can make one file name, as "Level 1" and "Level #1!" do, so a later one is numbered. */
  async freePath(name: string): Promise<string> {
    const { folders, ending } = this.kind;
    // Drafts can outlive their level, and must not pass for changes to a new one.
    const drafted = (await this.storage.list(folders.drafts)).map(stemOfDraft);
    for (let number = 1; ; number++) {
      const path = `${folders.levels}/${fileStem(name)}${number > 1 ? `-${number}` : ""}${ending}`;
      if (!drafted.includes(stemOf(path)) && !(await this.fetch(path))) return path;
    }
  }

  /** A path that no other tab or terminal writes to. */
  freshDraftPath(stem: string, base: string): string {
    const tag = Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
    return `${this.kind.folders.drafts}/${stem}~${tag}_${base}${this.kind.ending}`;
  }

  /** Whether the file holds that very level. */
  async holds(path: string, level: T): Promise<boolean> {
    const stored = await this.fetch(path);
    return Boolean(stored?.level && this.same(stored.level, level));
  }

  /** Changes whenever the level does. */
  versionOf(level: T): string {
    return hashData(this.kind.codec.write(level));
  }

  same(a: T, b: T): boolean {
    return a === b || this.kind.codec.write(a) === this.kind.codec.write(b);
  }

  private async list(folder: string): Promise<(Stored<T> | Damaged)[]> {
    const paths = (await this.storage.list(folder)).filter((path) => /\.(json|txt)$/i.test(path)).sort();
    const stored = await Promise.all(paths.map((path) => this.fetch(path)));
    return stored.filter((each) => each !== null);
  }
}

export function opens<T>(file: Stored<T> | Damaged): file is Stored<T> {
  return file.level !== null;
}
