import type { CustomLevel } from "../../core/game.ts";
import type { Kinds } from "../../core/rules.ts";
import { fileStem, stemOf, type TextFile } from "../../stage/storage.ts";
import { type Button, button } from "../../stage/widget.ts";
import { plain } from "../../stage/words.ts";
import type { GameContext } from "../context.ts";
import type { OpenBuilder } from "./command.ts";
import { levelList, menuScreen, showBuiltGames } from "./dialogs.ts";
import {
  fileSource,
  type LevelKind,
  Library,
  type Named,
  newSource,
  type Source,
  type Stored,
  stemOfDraft,
  storedSource,
} from "./library.ts";
import { Project } from "./project.ts";

/** All of a level builder that is not about its game: which level is open, and the File menu. */
export class Editor<T extends Named> {
  project: Project<T>;
  private readonly library: Library<T>;

  constructor(
    private readonly context: GameContext,
    private readonly kind: LevelKind<T>,
  ) {
    this.library = new Library(context.storage, kind);
    this.project = new Project(context, kind, newSource(kind.blank));
  }

  /** Opens a level, with the latest unsaved work that was left on it. */
  async open(source: Source<T>, notices: string[] = []): Promise<void> {
    const drafts = (await this.library.drafts()).filter(({ path }) => stemOfDraft(path) === source.stem);
    this.show(source, drafts, notices);
  }

  /** Goes back to the latest unsaved work, if there is any. */
  async resume(): Promise<void> {
    const drafts = await this.library.drafts();
    if (drafts[0]) this.show(await this.library.sourceOf(drafts[0]), drafts);
  }

  /** Opens a file from elsewhere. Changes to the level that was open wait in its draft. */
  async openFile(file: TextFile): Promise<void> {
    const { project } = this;
    const { level, notices } = this.kind.codec.read(file.text, stemOf(file.name));
    const open = (): Promise<void> => {
      const left = project.isChanged ? [`Your changes to "${project.level.name}" are under File, Open.`] : [];
      return this.open(fileSource(level, file), [...notices, "Save it to add it to your built levels.", ...left]);
    };
    await project.keep();
    if (project.isSafe) await open();
    else project.settle(() => this.context.attempt(open));
  }

  /** `extras` are the game's own entries. */
  showFileMenu(extras: Button[]): void {
    const { context, kind, project } = this;
    const { shareLevel, publishLevel } = context;
    const exportFile = (): void =>
      context.exportFile({ name: fileStem(project.level.name) + kind.ending, text: kind.codec.write(project.signed) });
    const transfers = [
      button(`Import a level${kind.foreign ? ` or ${kind.foreign.name}` : ""}…`, "i", () =>
        context.importFile((file) => this.openFile(file)),
      ),
      button("Export…", "x", exportFile),
    ];
    context.open(
      menuScreen(context, "File", [
        button("New level", "n", () => project.settle(() => this.show(newSource(kind.blank)))),
        button("Open…", "o", () => this.showLevels()),
        button("Save as…", "a", () => project.saveAs()),
        button("Rename…", "r", () => project.rename()),
        button("Revert to what was saved", "v", () => project.revert()),
        button("Delete…", "d", () => this.askToDelete()),
        ...(context.hasFiles ? transfers : []),
        button("Share a link", "l", () => this.handOut(shareLevel, "there is no link")),
        ...(publishLevel
          ? [button("Publish online…", "p", () => this.handOut(publishLevel, "it is not published"))]
          : []),
        ...extras,
      ]),
    );
  }

  /** Goes on from the first of the drafts. */
  private show(source: Source<T>, [draft, ...others]: Stored<T>[] = [], notices: string[] = []): void {
    this.project = new Project(this.context, this.kind, source, draft);
    const more = others.length > 0 ? "File, Open lists your other drafts." : "File, Revert returns to what was saved.";
    const news = this.project.isChanged ? `Your unsaved work is back. ${more}` : notices.join(" ");
    if (news) this.context.notify(news);
  }

  private showLevels(): void {
    const { context, kind, library, project } = this;
    const choosing = (open: (chosen: Stored<T>) => Promise<void>) => (chosen: Stored<T>) => {
      context.back();
      context.attempt(() => open(chosen));
    };
    const openLevel = choosing((stored) => this.open(storedSource(stored)));
    const openDraft = choosing(async (draft) => this.show(await library.sourceOf(draft), [draft]));
    project.settle(() =>
      context.attempt(async () => {
        const groups = [
          { files: await library.levels(), onChoose: openLevel },
          { files: await library.drafts(), onChoose: openDraft, state: "Draft" },
        ];
        context.open(levelList(context, kind, "Open a level", groups));
      }),
    );
  }

  private askToDelete(): void {
    const { context, kind, project } = this;
    if (!project.isStored && !project.isChanged) {
      context.notify("Nothing to delete: this level has not been saved");
      return;
    }
    const remove = async (): Promise<void> => {
      const { name } = project.level;
      await project.delete();
      this.show(newSource(kind.blank), [], [`Deleted "${name}"`]);
    };
    context.ask(`Delete "${plain(project.level.name)}" for good?`, [
      { label: "Keep it", key: "k" },
      { label: "Delete it", key: "y", onPress: () => context.attempt(remove) },
    ]);
  }

  /** Hands the level's file to `send`, if it can be played. `otherwise` says what then does not happen. */
  private handOut(send: (text: string) => void, otherwise: string): void {
    const { context, kind, project } = this;
    const reason = kind.whyUnplayable(project.level);
    if (reason) context.notify(`This level cannot be played, so ${otherwise}: ${reason}.`);
    else send(kind.codec.write(project.signed));
  }
}

/** For the title card of a level that was opened from a link or a file. */
export function openedLevelButtons<T extends Named>(
  context: GameContext,
  kind: LevelKind<T>,
  { text, name }: NonNullable<CustomLevel<Kinds>["file"]>,
  edit: (source: Source<T>) => void,
): Button[] {
  const source = (): Source<T> => fileSource(kind.codec.read(text, name).level, { name, text });
  const keep = (): Promise<void> => {
    const project = new Project(context, kind, source());
    return project.saveNamed(project.level.name);
  };
  return [button("Keep this level", "k", () => context.attempt(keep)), button("Edit it", "e", () => edit(source()))];
}

/** For a title card: the builder and its levels, or with the file of a level that was opened, Keep and Edit. */
export function builderButtons<T extends Named>(
  context: GameContext,
  kind: LevelKind<T>,
  title: string,
  open: OpenBuilder<T>,
  file?: TextFile,
): Button[] {
  if (file) return openedLevelButtons(context, kind, file, (source) => open(context, source));
  return [button("Play built game", "g", () => showBuiltGames(context, kind)), button(title, "b", () => open(context))];
}
