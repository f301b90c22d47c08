/** Makes each thing when it is first wanted, and keeps it. Past `limit` things it starts afresh, which bounds its memory. */
export class Cache<T, Key = string> {
  private readonly things = new Map<Key, T>();

  constructor(private readonly limit = 500) {}

  get(key: Key, make: (key: Key) => T): T {
    let thing = this.things.get(key);
    if (thing === undefined) {
      if (this.things.size >= this.limit) this.things.clear();
      thing = make(key);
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
