import { messageOf, Problem } from "../../../core/problem.ts";
import type { GameContext } from "../../context.ts";
import { writeLevel } from "../levels/level-file.ts";
import { type Level, MAX_NAME } from "../rules/setup.ts";
import { draftOf, fetchLevel, NEW_DRAFT, pathFor } from "./library.ts";
import { Workbench } from "./workbench.ts";

export const BLANK: Level = { name: "Untitled", season: "spring", neutralsGrow: true, cities: [] };

/** Where a level came from. */
export interface Source {
  /** As last saved, or as it was opened. */
  saved: Level;
  /** Its place among the built levels, once it has one. */
  path: string | null;
  draft: string;
  /** Writes to the file that was named on the command line. */
  writeFile?(text: string): Promise<void>;
}

export const newSource = (): Source => ({ saved: BLANK, path: null, draft: NEW_DRAFT });

/** One level in the builder, and its life in storage. Every change goes to a draft, so no way out loses it. */
export class Project {
  readonly bench: Workbench;
  private writes: Promise<void> = Promise.resolve();
  private draftIsDue = false;
  private failed = false;

  constructor(
    private readonly context: GameContext,
    private source: Source,
    level: Level,
  ) {
    this.bench = new Workbench(level, context, () => void this.keep());
  }

  /** Opens a level, with whatever unsaved work was left on it. */
  static async open(context: GameContext, source: Source): Promise<Project> {
    const draft = await fetchLevel(context.storage, source.draft);
    const project = new Project(context, source, draft?.level ?? source.saved);
    if (project.isChanged) context.notify("Your unsaved work is back. File, Revert returns to what was saved.");
    return project;
  }

  get isChanged(): boolean {
    return writeLevel(this.bench.level) !== writeLevel(this.source.saved);
  }

  /** Brings the draft up to date. The steps of a drag that come during one write share the next. */
  keep(): Promise<void> {
    if (this.draftIsDue) return this.writes;
    this.draftIsDue = true;
    const { storage } = this.context;
    const write = (): Promise<void> => {
      this.draftIsDue = false;
      const { draft } = this.source;
      return this.isChanged ? storage.write(draft, writeLevel(this.bench.level)) : storage.remove(draft);
    };
    this.writes = this.writes.then(write).catch((error: unknown) => {
      if (!this.failed) this.context.notify(`Cannot keep a draft, so export your work. ${messageOf(error)}`);
      this.failed = true;
    });
    return this.writes;
  }

  /** Can itself be undone. */
  revert(): void {
    this.bench.hold(undefined);
    if (this.isChanged) this.bench.revise(this.source.saved);
    this.context.notify("Back to what was saved");
  }

  save(then?: () => void): void {
    // The saved name, in case undoing has gone back past the naming.
    const { path, writeFile, saved } = this.source;
    const { name } = saved;
    if (path) this.context.attempt(() => this.write(path, name, then));
    else if (writeFile) this.saveNamed(name, then);
    else this.saveAs(then);
  }

  saveAs(then?: () => void): void {
    this.context.askText("Name this level", this.bench.level.name, (name) => {
      if (name.length <= MAX_NAME) this.saveNamed(name, then);
      else this.context.notify(`Not saved: a name has at most ${MAX_NAME} characters`);
    });
  }

  /** Does `then` once the player has said what becomes of any changes. */
  settle(then: () => void): void {
    if (!this.isChanged) {
      then();
      return;
    }
    const discard = (): void => {
      this.bench.revise(this.source.saved);
      this.context.attempt(() => this.keep().then(then));
    };
    this.context.ask(`"${this.bench.level.name}" has changes that are not saved.`, [
      { label: "Save them", key: "s", onPress: () => this.save(then) },
      { label: "Go on editing", key: "e" },
      { label: "Discard them", key: "d", onPress: discard },
    ]);
  }

  private saveNamed(name: string, then?: () => void): void {
    const { context } = this;
    const path = pathFor(name);
    context.attempt(async () => {
      const rival = path === this.source.path ? null : await context.storage.read(path);
      if (rival === null || rival === writeLevel(this.source.saved)) return this.write(path, name, then);
      context.ask(`There is another built level called "${name}".`, [
        { label: "Choose another name", key: "n", onPress: () => this.saveAs(then) },
        { label: "Replace it", key: "r", onPress: () => context.attempt(() => this.write(path, name, then)) },
      ]);
    });
  }

  private async write(path: string, name: string, then?: () => void): Promise<void> {
    const { context, bench, source } = this;
    if (name !== bench.level.name) bench.revise({ name });
    const saved = bench.level;
    try {
      await source.writeFile?.(writeLevel(saved));
      await context.storage.write(path, writeLevel(saved));
      await this.writes;
      await context.storage.remove(source.draft);
    } catch (error) {
      throw new Problem(`Not saved. ${messageOf(error)}`);
    }
    this.source = { ...source, saved, path, draft: draftOf(path) };
    await this.keep();
    context.notify(`Saved "${name}". It is under Play built game.`);
    then?.();
  }
}
