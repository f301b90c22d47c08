const MOST_UNDOS = 500;

/** Values that are replaced and never changed, so undoing is only a matter of keeping the old ones. */
export class History<T> {
  private past: T[] = [];
  private future: T[] = [];
  private gesture: string | null = null;

  constructor(
    public present: T,
    private readonly onChange: () => void,
  ) {}

  /** Changes that follow one another under the same `gesture`, such as the steps of a drag, undo as one. */
  change(next: T, gesture: string | null = null): void {
    if (gesture === null || gesture !== this.gesture) this.past.push(this.present);
    if (this.past.length > MOST_UNDOS) this.past.shift();
    this.present = next;
    this.future = [];
    this.gesture = gesture;
    this.onChange();
  }

  /** Changes the past and the future too, so there is nothing to undo. */
  amend(change: (value: T) => T): void {
    this.past = this.past.map(change);
    this.future = this.future.map(change);
    this.present = change(this.present);
    this.onChange();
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
    this.onChange();
    return true;
  }
}
