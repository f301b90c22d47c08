/** The first `count` of `items`, which follow those of `before`. */
interface Loan<T> {
  items: readonly T[];
  count: number;
  before: Loan<T> | null;
}

/** A list that grows at its end. A fork borrows what is there, and copies it only if it is read. */
export class Ledger<T> {
  length = 0;
  private borrowed: Loan<T> | null = null;
  private own: T[] = [];
  private isLent = false;

  get items(): T[] {
    if (!this.borrowed) return this.own;
    const parts = [this.own];
    for (let loan: Loan<T> | null = this.borrowed; loan; loan = loan.before)
      parts.push(loan.items.slice(0, loan.count));
    this.own = parts.reverse().flat();
    this.borrowed = null;
    return this.own;
  }

  push(item: T): void {
    this.own.push(item);
    this.length++;
  }

  /** Drops all but the first items. Forks keep what they borrowed. */
  cutTo(length: number): void {
    this.own = this.isLent ? this.items.slice() : this.items;
    this.isLent = false;
    this.own.length = length;
    this.length = length;
  }

  fork(): Ledger<T> {
    const { own, borrowed } = this;
    const twin = new Ledger<T>();
    twin.length = this.length;
    twin.borrowed = own.length > 0 ? { items: own, count: own.length, before: borrowed } : borrowed;
    this.isLent = true;
    return twin;
  }
}
