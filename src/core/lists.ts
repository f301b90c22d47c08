/** The item at an index that is known to be in range. */
export function at<T>(list: ArrayLike<T>, index: number): T {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}`);
  return item;
}

/** The item that measures least. The earliest wins a tie, so a list kept in id order breaks ties by id. */
export function least<T>(list: Iterable<T>, measure: (item: T) => number): T | undefined {
  let best: T | undefined;
  let smallest = Infinity;
  for (const item of list) {
    const size = measure(item);
    if (size < smallest) {
      smallest = size;
      best = item;
    }
  }
  return best;
}

/** Drops items in place and keeps the order: unlike `filter`, it makes no garbage on every tick. */
export function retain<T>(list: T[], keep: (item: T) => boolean): void {
  let kept = 0;
  for (let index = 0; index < list.length; index++) {
    const item = list[index] as T;
    if (!keep(item)) continue;
    // Most often nothing is dropped, and then nothing is written.
    if (kept < index) list[kept] = item;
    kept++;
  }
  if (kept < list.length) list.length = kept;
}

export function sum<T>(list: Iterable<T>, measure: (item: T) => number): number {
  let total = 0;
  for (const item of list) total += measure(item);
  return total;
}

export function range(length: number): number[] {
  // A loop, since Array.from with a function is many times slower.
  const numbers: number[] = [];
  for (let index = 0; index < Math.floor(length); index++) numbers.push(index);
  return numbers;
}
