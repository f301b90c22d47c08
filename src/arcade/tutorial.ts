import type { Lesson } from "../games/ui.ts";

const BREATH_SECONDS = 1;
/** Long enough to be read, even by one who has already done what it asks. */
const SHORTEST_SECONDS = 1.5;
const READING_SECONDS = 5;
/** A lesson that is ignored for this long gives way to the next. */
const PATIENCE_SECONDS = 12;

/** Gives a game's lessons one at a time, each until the player has tried it. */
export class Tutorial {
  private shown = -BREATH_SECONDS;
  private readonly tried = new Set<string>();

  constructor(
    private readonly lessons: Lesson[],
    private readonly onDone: () => void,
  ) {}

  notice(action: string): void {
    this.tried.add(action);
  }

  advance(seconds: number): void {
    const [lesson] = this.lessons;
    if (!lesson) return;
    this.shown += seconds;
    const learned = lesson.actions?.some((action) => this.tried.has(action));
    if (this.shown < (learned ? SHORTEST_SECONDS : lesson.actions ? PATIENCE_SECONDS : READING_SECONDS)) return;
    this.lessons.shift();
    this.shown = -BREATH_SECONDS;
    if (this.lessons.length === 0) this.onDone();
  }

  /** `keysFor` gives the words for an action's key, if it has one. */
  prompt(keysFor: (action: string) => string | undefined, byTouch: boolean): string | undefined {
    const [lesson] = this.lessons;
    if (!lesson || this.shown < 0) return undefined;
    const words = (byTouch && lesson.touch) || lesson.text;
    return words.replace(/\{([\w-]+)\}/g, (_, action: string) => keysFor(action) ?? "-");
  }
}
