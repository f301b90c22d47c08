import { messageOf, Problem } from "./problem.ts";

const MAX_NESTING = 16;
/** Lists, objects and fields together. Parsing costs memory by the value, not by the byte. */
export const MAX_VALUES = 1_500_000;

/** The data as a file would give it back. */
export function copy<T>(data: T): T {
  return JSON.parse(JSON.stringify(data));
}

/** A quick and exact copy. Fields with the `shared` names, at any depth, are not copied but shared. */
export function clone<T>(data: T, shared: ReadonlySet<string>): T {
  if (typeof data !== "object" || data === null) return data;
  // The engine copies one level in a single move, and keeps its layout. Only what is nested is left to do.
  if (Array.isArray(data)) {
    const items = data.slice();
    for (let index = 0; index < items.length; index++) {
      if (typeof items[index] === "object") items[index] = clone(items[index], shared);
    }
    return items as T;
  }
  const fields = { ...data };
  for (const name in fields) {
    const field = fields[name];
    if (typeof field === "object" && field !== null && !shared.has(name)) fields[name] = clone(field, shared);
  }
  return fields;
}

/** What this data would count towards MAX_VALUES. */
export function valuesIn(data: unknown): number {
  if (typeof data !== "object" || data === null) return 0;
  let values = 0;
  // No list of the fields is made, since every command that is played comes through here.
  if (Array.isArray(data)) for (const item of data) values += 1 + valuesIn(item);
  else for (const name in data) values += 1 + valuesIn((data as Record<string, unknown>)[name]);
  return Math.max(1, values);
}

/** Refuses text that would be costly to parse, without parsing it. Returns the depth at which the text ends. */
export function measure(text: string): number {
  let depth = 0;
  let values = 0;
  let quoted = false;
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    if (char === '"') quoted = !quoted;
    else if (quoted) index += char === "\\" ? 1 : 0;
    else if (char === "]" || char === "}") depth--;
    else if (char === "[" || char === "{" || char === ",") {
      if (char !== "," && ++depth > MAX_NESTING) throw new Problem(`it nests more than ${MAX_NESTING} levels deep.`);
      if (++values > MAX_VALUES) throw new Problem(`it holds more than ${MAX_VALUES} values.`);
    }
  }
  return depth;
}

/** V8 gives either a position, or the ten characters on each side of it. Returns -1 if the message has neither. */
function placeOfFault(message: string, text: string): number {
  const [, cut, excerpt] = /, (\.\.\.)?"(.*)"(?:\.\.\.)? is not valid JSON$/s.exec(message) ?? [];
  if (excerpt !== undefined) return cut ? text.indexOf(excerpt) + 10 : Math.max(0, excerpt.length - 10);
  return Number(/position (\d+)/.exec(message)?.[1] ?? -1);
}

/** Reads JSON as people save it, and says where it goes wrong. */
export function parseJson(source: string): unknown {
  const text = source.replace(/^\uFEFF+/, "");
  if (text.trim() === "") throw new Problem("it is empty.");
  const unclosed = measure(text) > 0;
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = messageOf(error);
    const position = placeOfFault(message, text);
    const atTheEnd = position < 0 || position >= text.trimEnd().length;
    if (unclosed && atTheEnd) throw new Problem("it is cut short: the JSON ends before its last bracket.");
    const place = position < 0 ? "" : ` at line ${text.slice(0, position).split("\n").length}`;
    throw new Problem(
      `it is not valid JSON${place} (${message.replace(/( in JSON)? at position.*|, (\.\.\.)?".*/s, "")}).`,
    );
  }
}
