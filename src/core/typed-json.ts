import stripJsonComments from "strip-json-comments";
import * as v from "valibot";
import { parseJson } from "./json.ts";
import { Problem } from "./problem.ts";

// For JSON that people type by hand, such as a level.

/** One of some fixed words, in any letter case. */
export function word<const Word extends string>(
  options: readonly Word[],
  synonyms: ReadonlyMap<string, string> = new Map(),
): v.GenericSchema<unknown, Word> {
  const message = `should be ${options.map((option) => `"${option}"`).join(" or ")}`;
  const plain = (text: string): string => synonyms.get(text.trim().toLowerCase()) ?? text.trim().toLowerCase();
  return v.pipe(v.string(message), v.transform(plain), v.picklist(options, message));
}

/** An object with just these fields, whose names may be in any letter case. */
export function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  const names = Object.keys(entries);
  const isObject = (value: unknown): boolean => typeof value === "object" && value !== null && !Array.isArray(value);
  const respell = (given: object): object => {
    const spelt = (key: string): string => names.find((name) => name.toLowerCase() === key.toLowerCase()) ?? key;
    return Object.fromEntries(Object.entries(given).map(([key, value]) => [spelt(key), value]));
  };
  return v.pipe(
    v.custom<object>(isObject, "should be an object in { }"),
    v.transform(respell),
    v.strictObject(entries),
  );
}

/** JSON.parse keeps the last of two fields with one name, which would hide a typing slip. The text is valid JSON. */
function refuseRepeatedFields(text: string): void {
  const open: Set<string>[] = [];
  for (const { 0: token, 1: name, 2: colon, index } of text.matchAll(/"((?:[^"\\]|\\.)*)"(\s*:)?|[{}]/g)) {
    if (token === "{") open.push(new Set());
    else if (token === "}") open.pop();
    if (name === undefined || !colon) continue;
    if (open.at(-1)?.has(name.toLowerCase())) {
      const line = text.slice(0, index).split("\n").length;
      throw new Problem(`line ${line} gives the field ${JSON.stringify(name.slice(0, 40))} a second time.`);
    }
    open.at(-1)?.add(name.toLowerCase());
  }
}

/** Reads JSON that may have comments, and a comma after the last item of a list or object. */
export function parseTypedJson(source: string): unknown {
  const text = stripJsonComments(source, { trailingCommas: true });
  const data = parseJson(text);
  refuseRepeatedFields(text);
  return data;
}
