import { exists } from "../terminal/files.ts";

// An argument that stands for a run or a level is a path, a shared link or this. `input.ts` reads them.
export const STANDARD_INPUT = "-";

export function isLink(argument: string): boolean {
  return /#(run|level\.\w+)=/.test(argument) && !exists(argument);
}

/** What to call it in a message. */
export function inputName(argument: string): string {
  if (argument === STANDARD_INPUT) return "standard input";
  return isLink(argument) ? "the link" : argument;
}
