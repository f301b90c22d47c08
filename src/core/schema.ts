import * as v from "valibot";
import { Problem } from "./problem.ts";

export function whole(least: number, most: number): v.GenericSchema<unknown, number> {
  const message = `should be a whole number from ${least} to ${most}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

export function amount(least: number, most: number): v.GenericSchema<unknown, number> {
  const message = `should be a number from ${least} to ${most}`;
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
}

export function words(longest: number): v.GenericSchema<string> {
  const message = `should be text of at most ${longest} characters`;
  return v.pipe(v.string(message), v.maxLength(longest, message));
}

/** The length is checked before the items, so an oversized list is refused at once. */
export function list<T>(item: v.GenericSchema<unknown, T>, least: number, most: number): v.GenericSchema<unknown, T[]> {
  const fits = (value: unknown): boolean => Array.isArray(value) && value.length >= least && value.length <= most;
  return v.pipe(v.custom<unknown[]>(fits, `should be a list of ${least} to ${most} items`), v.array(item));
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
