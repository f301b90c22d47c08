/** Makes each thing when it is first wanted, and keeps it. Past `limit` things it starts afresh, which bounds its memory. */
export class Kept<T, Key = string> {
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

/** A function that keeps its results. */
export function kept<Args extends (string | number | boolean)[], T>(make: (...args: Args) => T): (...args: Args) => T {
  const made = new Kept<T>();
  return (...args) => made.get(args.join(), () => make(...args));
}
