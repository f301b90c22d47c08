const MOST_UNDOS = 500;

/** Values that are replaced and never changed, so undoing is only a matter of keeping the old ones. */
export class History<T> {
  private readonly past: T[] = [];
  private future: T[] = [];
  private gesture: string | null = null;

  constructor(public present: T) {}

  /** Changes that follow one another under the same `gesture`, such as the steps of a drag, undo as one. */
  change(next: T, gesture: string | null = null): void {
    if (gesture === null || gesture !== this.gesture) this.past.push(this.present);
    if (this.past.length > MOST_UNDOS) this.past.shift();
    this.present = next;
    this.future = [];
    this.gesture = gesture;
  }

  endGesture(): void {
    this.gesture = null;
  }

  /** Returns whether there was anything to undo. */
  undo(): boolean {
    return this.travel(this.past, this.future);
  }

  redo(): boolean {
    return this.travel(this.future, this.past);
  }

  private travel(from: T[], to: T[]): boolean {
    const next = from.pop();
    if (next === undefined) return false;
    to.push(this.present);
    this.present = next;
    this.gesture = null;
    return true;
  }
}
