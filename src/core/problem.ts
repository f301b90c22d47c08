/** A fault in what was given to the program, not in the program. Its message is written for the user. */
export class Problem extends Error {
  override name = "Problem";
}

function placed(place: string, error: unknown): never {
  if (error instanceof Problem) error.message = `${place}: ${error.message}`;
  throw error;
}

/** Puts a place, such as a file's name, in front of any Problem that `work` throws. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    return placed(place, error);
  }
}

export async function withinAsync<T>(place: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    return placed(place, error);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
