import { messageOf } from "../../core/problem.ts";
import type { GameContext } from "../context.ts";
import { type LevelKind, Library, type Named, type Stored } from "./library.ts";

/** The unsaved work of one open editor, in a file that no other editor writes to. */
export class Draft<T extends Named> {
  private readonly library: Library<T>;
  private writes: Promise<void> = Promise.resolve();
  private wanted: { stem: string; base: string; level: T | null } | null = null;
  private own: { stem: string; base: string; path: string } | null = null;
  private failed = false;

  /** `found` is the draft that the editor opened on, which another tab may still be working on. */
  constructor(
    private readonly context: GameContext,
    private readonly kind: LevelKind<T>,
    private found?: Stored<T>,
  ) {
    this.library = new Library(context.storage, kind);
  }

  /** `base` is the version that the changes were made to. A null level leaves no draft. Changes during a write share the next. */
  keep(stem: string, base: string, level: T | null): Promise<void> {
    this.wanted = { stem, base, level };
    this.writes = this.writes
      .then(() => this.write())
      .catch((error: unknown) => {
        if (!this.failed) this.context.notify(`Cannot keep a draft, so export your work. ${messageOf(error)}`);
        this.failed = true;
      });
    return this.writes;
  }

  /** Whether the last write went through. */
  get isSafe(): boolean {
    return !this.failed;
  }

  private async write(): Promise<void> {
    const { wanted, found, own, library } = this;
    const { storage } = this.context;
    if (!wanted) return;
    this.wanted = null;
    const { stem, base, level } = wanted;
    if (found && level === found.level && (await library.holds(found.path, level))) return;

    if (level) {
      const next =
        own?.stem === stem && own.base === base ? own : { stem, base, path: library.freshDraftPath(stem, base) };
      await storage.write(next.path, this.kind.codec.write(level));
      this.own = next;
    } else {
      this.own = null;
    }
    // Only after the new one is written, and never one that somebody has since added to.
    if (own && own !== this.own) await storage.remove(own.path);
    if (found && (await library.holds(found.path, found.level))) await storage.remove(found.path);
    this.found = undefined;
    this.failed = false;
  }
}
