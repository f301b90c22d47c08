/** A fault in what was given to the program, not in the program. Its message is written for the user. */
export class Problem extends Error {
  override name = "Problem";
}

/** Puts a place, such as a file's name, in front of any Problem that `work` throws. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Problem) error.message = `${place}: ${error.message}`;
    throw error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
