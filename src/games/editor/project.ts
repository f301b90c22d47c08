import { messageOf, Problem } from "../../core/problem.ts";
import { History } from "../../stage/history.ts";
import { plain } from "../../stage/words.ts";
import type { GameContext } from "../context.ts";
import { Draft } from "./draft.ts";
import { baseOfDraft, type LevelKind, Library, type Named, type Source, type Stored, storedSource } from "./library.ts";

/** One level in an editor, and its life in storage. Every change goes to a draft, so no way out loses it. */
export class Project<T extends Named> {
  readonly history: History<T>;
  private readonly library: Library<T>;
  private readonly draft: Draft<T>;
  /** The version that the changes were made to. Saving over any other would lose somebody's work. */
  private base: string;

  /** With `found`, it goes on from that draft. */
  constructor(
    private readonly context: GameContext,
    private readonly kind: LevelKind<T>,
    private source: Source<T>,
    found?: Stored<T>,
  ) {
    this.history = new History(found?.level ?? source.saved, () => void this.keep());
    this.library = new Library(context.storage, kind);
    this.draft = new Draft(context, kind, found);
    this.base = (found && baseOfDraft(found.path)) ?? this.library.versionOf(source.saved);
  }

  get level(): T {
    return this.history.present;
  }

  get isChanged(): boolean {
    return !this.library.same(this.level, this.source.saved);
  }

  /** It is among the built levels. */
  get isStored(): boolean {
    return this.source.path !== null;
  }

  /** Its changes, if it has any, are in a draft. */
  get isSafe(): boolean {
    return !this.isChanged || this.draft.isSafe;
  }

  /** The level as it leaves the arcade. It takes the player's name unless it is somebody else's. */
  get signed(): T {
    const { level, context, kind } = this;
    const isUntouchedImport = !this.isStored && !this.isChanged;
    // Never half of a surrogate pair.
    const author = context.playerName.slice(0, kind.longestName).replace(/\p{Cs}$/u, "");
    return level.author || isUntouchedImport || !author ? level : { ...level, author };
  }

  /** Brings the draft up to date. */
  keep(): Promise<void> {
    return this.draft.keep(this.source.stem, this.base, this.isChanged ? this.level : null);
  }

  /** Can itself be undone. */
  revert(): void {
    if (this.isChanged) this.history.change(this.source.saved);
    this.context.notify("Back to what was saved");
  }

  save(then?: () => void): void {
    const { path, writeFile, saved } = this.source;
    if (path) this.context.attempt(() => this.saveOver(path, saved.name, then));
    else if (writeFile) this.context.attempt(() => this.saveNamed(this.level.name, then));
    else this.saveAs(then);
  }

  saveAs(then?: () => void): void {
    this.askName("Name this level", (name) => this.saveNamed(name, then));
  }

  /** Saves under that name, asking first if another level has it. */
  async saveNamed(name: string, then?: () => void): Promise<void> {
    const { library, source } = this;
    if (source.path && name === source.saved.name) return this.saveOver(source.path, name, then);
    const [namesake] = await library.named(name);
    if (!namesake) return this.write(await library.freePath(name), name, then);
    if (library.same(namesake.level, source.saved)) return this.write(namesake.path, name, then);
    this.askToReplace(`There is another built level called "${plain(name)}".`, namesake.path, name, then);
  }

  /** Changes the name alone: other changes stay unsaved. */
  rename(): void {
    this.askName("Rename this level", async (name) => {
      const { context, library, source } = this;
      const namesakes = await library.named(name);
      if (namesakes.some(({ path }) => path !== source.path)) {
        throw new Problem(`There is another built level called "${name}".`);
      }
      if (source.path && name !== source.saved.name) await this.move(source.path, name);
      this.history.amend((level) => ({ ...level, name }));
      await this.keep();
      context.notify(`Renamed to "${name}"`);
    });
  }

  /** Removes the built level and this editor's changes to it. A file named on the command line stays. */
  async delete(): Promise<void> {
    const { path } = this.source;
    if (path) await this.context.storage.remove(path);
    await this.discard();
  }

  /** Does `then` once the player has said what becomes of any changes. */
  settle(then: () => void): void {
    if (!this.isChanged) {
      then();
      return;
    }
    const { context } = this;
    const setAside = async (): Promise<void> => {
      await this.keep();
      if (!this.isSafe) throw new Problem("The draft cannot be written, so export your work.");
      then();
    };
    context.ask(`"${plain(this.level.name)}" has changes that are not saved.`, [
      { label: "Save them", key: "s", onPress: () => this.save(then) },
      { label: "Go on editing", key: "e" },
      { label: "Keep them as a draft", key: "k", onPress: () => context.attempt(setAside) },
      { label: "Discard them", key: "d", onPress: () => context.attempt(() => this.discard().then(then)) },
    ]);
  }

  private discard(): Promise<void> {
    this.history.change(this.source.saved);
    return this.keep();
  }

  private askName(question: string, use: (name: string) => Promise<void>): void {
    const { longestName } = this.kind;
    this.context.askText(question, this.level.name, (name) => {
      if (name.length <= longestName) return use(name);
      throw new Problem(`A name has at most ${longestName} characters, and this one has ${name.length}.`);
    });
  }

  private askToReplace(question: string, path: string, name: string, then?: () => void): void {
    const { context } = this;
    context.ask(question, [
      { label: "Choose another name", key: "n", onPress: () => this.saveAs(then) },
      { label: "Replace it", key: "r", onPress: () => context.attempt(() => this.write(path, name, then)) },
    ]);
  }

  private async saveOver(path: string, name: string, then?: () => void): Promise<void> {
    const { library } = this;
    const stored = await library.fetch(path);
    if (!stored || (stored.level && library.versionOf(stored.level) === this.base)) return this.write(path, name, then);
    this.askToReplace(`"${plain(name)}" was saved elsewhere while you worked on it.`, path, name, then);
  }

  private async move(from: string, name: string): Promise<void> {
    const { context, library, source } = this;
    // What is stored now, which another tab may have saved since this one opened it.
    const stored = (await library.fetch(from))?.level ?? source.saved;
    const text = this.kind.codec.write({ ...stored, name });
    const path = await library.freePath(name);
    await source.writeFile?.(text);
    await context.storage.write(path, text);
    await context.storage.remove(from);
    if (library.versionOf(stored) === this.base) this.base = library.versionOf({ ...stored, name });
    this.source = { ...source, ...storedSource({ level: { ...source.saved, name }, path }) };
  }

  private async write(path: string, name: string, then?: () => void): Promise<void> {
    const { context, source } = this;
    const level = { ...this.level, name };
    const text = this.kind.codec.write(level);
    try {
      await source.writeFile?.(text);
      await context.storage.write(path, text);
    } catch (error) {
      throw new Problem(`Not saved. ${messageOf(error)}`);
    }
    this.source = { ...source, ...storedSource({ level, path }) };
    this.base = this.library.versionOf(level);
    // Naming is not an edit: undoing past it must not bring the old name back.
    this.history.amend((each) => ({ ...each, name }));
    await this.keep();
    context.notify(`Saved "${name}". It is under Play built game.`);
    then?.();
  }
}
