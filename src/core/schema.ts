import * as v from "valibot";
import { Problem } from "./problem.ts";

function isBetween(value: unknown, least: number, most: number): boolean {
  return typeof value === "number" && value >= least && value <= most;
}

// Single checks and not pipes, because hundreds of these are built at start-up.

export function whole(least: number, most: number): v.GenericSchema<unknown, number> {
  const fits = (value: unknown): boolean => Number.isInteger(value) && isBetween(value, least, most);
  return v.custom<number>(fits, `should be a whole number from ${least} to ${most}`);
}

export function amount(least: number, most: number): v.GenericSchema<unknown, number> {
  return v.custom<number>((value) => isBetween(value, least, most), `should be a number from ${least} to ${most}`);
}

export function words(longest: number): v.GenericSchema<string> {
  const fits = (value: unknown): boolean => typeof value === "string" && value.length <= longest;
  return v.custom<string>(fits, `should be text of at most ${longest} characters`);
}

/** The length is checked before the items, so an oversized list is refused at once. */
export function list<T>(item: v.GenericSchema<unknown, T>, least: number, most: number): v.GenericSchema<unknown, T[]> {
  const fits = (value: unknown): boolean => Array.isArray(value) && isBetween(value.length, least, most);
  return v.pipe(v.custom<unknown[]>(fits, `should be a list of ${least} to ${most} items`), v.array(item));
}

/** An object with one such row for every key. */
export function table<Key extends string, Row>(
  keys: readonly Key[],
  row: v.GenericSchema<unknown, Row>,
): v.GenericSchema<unknown, Record<Key, Row>> {
  // valibot cannot work out the output of an object whose keys are a type parameter.
  const schema: v.GenericSchema = v.strictObject(v.entriesFromList(keys, row));
  return schema as v.GenericSchema<unknown, Record<Key, Row>>;
}

/** Rows for only those kinds that a setup uses, so that a new kind changes no old setup. */
export type Roster<Kind extends string, Row> = Partial<Record<Kind, Row>>;

export function roster<Kind extends string, Row>(
  kinds: readonly Kind[],
  row: v.GenericSchema<unknown, Row>,
): v.GenericSchema<unknown, Roster<Kind, Row>> {
  return table(kinds, v.exactOptional(row));
}

/** A kind's row. A setup's schema calls this for every kind that it uses, and the Problem finishes its sentence. */
export function listed<Kind extends string, Row>(rows: Roster<Kind, Row>, kind: Kind): Row {
  const row = rows[kind];
  if (row === undefined) throw new Problem(`needs the kind "${kind}", which the tuning does not list`);
  return row;
}

/** Ends a pipe with a check of the whole value, which is made only if every part has passed. */
export function faultless<T>(faultIn: (value: T) => string | null | undefined): v.RawCheckAction<T> {
  return v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed && !dataset.issues ? faultIn(dataset.value) : null;
    if (message) addIssue({ message });
  });
}

function explain(issue: v.BaseIssue<unknown>): string {
  if (issue.expected === "never") return "is not a field that belongs here";
  if (issue.input === undefined) return "is missing";
  const complaint = issue.message.startsWith("Invalid") ? `should be ${issue.expected}` : issue.message;
  if (typeof issue.input === "object" && issue.input !== null) return complaint;
  return `${complaint}, not ${String(JSON.stringify(issue.input)).slice(0, 40)}`;
}

/** The value as the schema reads it, or a Problem that names the field at fault, starting from `name`. */
export function check<T>(schema: v.GenericSchema<unknown, T>, value: unknown, name = ""): T {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const steps = (issue.path ?? []).map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  const field = `${name}${steps.join("")}`.replace(/^\./, "").slice(0, 80);
  throw new Problem(`${field || "the content"} ${explain(issue)}.`);
}
