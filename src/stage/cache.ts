/** Makes each thing when it is first wanted, and keeps it. Once they weigh `limit` it starts afresh, which bounds its memory. */
export class Cache<T, Key = string> {
  private readonly things = new Map<Key, T>();
  private weight = 0;

  constructor(
    private readonly limit = 500,
    private readonly weigh?: (thing: T) => number,
  ) {}

  get(key: Key, make: (key: Key) => T): T {
    let thing = this.things.get(key);
    if (thing === undefined) {
      if (this.weight >= this.limit) {
        this.things.clear();
        this.weight = 0;
      }
      thing = make(key);
      this.weight += this.weigh?.(thing) ?? 1;
      this.things.set(key, thing);
    }
    return thing;
  }
}

type Argument = string | number | boolean;

interface Branch<T> {
  result?: T;
  next: Cache<Branch<T>, Argument>;
}

function sprout<T>(): Branch<T> {
  return { next: new Cache() };
}

/** A function that keeps its results, in a tree by argument: joining them into a key costs as much as drawing a troop. */
export function memoised<Args extends Argument[], T>(make: (...args: Args) => T): (...args: Args) => T {
  const root = sprout<T>();
  return (...args) => {
    let branch = root;
    for (const argument of args) branch = branch.next.get(argument, sprout);
    branch.result ??= make(...args);
    return branch.result;
  };
}
