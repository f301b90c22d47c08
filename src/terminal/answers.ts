import { fieldsOf, type Token } from "./sequences.ts";

/** What a terminal says when it is asked. */
export interface Answer {
  /** `window` answers XTWINOPS, `limits` XTSMGRAPHICS, `status` DSR, `cursor` DECXCPR, and `kitty` its own query. */
  to: "attributes" | "window" | "limits" | "status" | "cursor" | "kitty";
  numbers: number[];
}

/** By a sequence's private mark, if it has one, and its final byte. */
const questions: Readonly<Record<string, Answer["to"]>> = {
  "?c": "attributes",
  t: "window",
  "?S": "limits",
  n: "status",
  "?R": "cursor",
};

export function answerIn(token: Token): Answer | undefined {
  if (token.type === "apc") return /^G.*;OK$/.test(token.body) ? { to: "kitty", numbers: [] } : undefined;
  if (token.type !== "csi") return undefined;
  const [, mark, numbers] = /^(\??)([\d;]+)$/.exec(token.body) ?? [];
  const to = questions[mark + token.final];
  return to && numbers ? { to, numbers: fieldsOf(numbers).map(([number = 0]) => number) } : undefined;
}
