import { findEntry } from "../games/catalogue.ts";
import type { Entry } from "../games/entry.ts";
import { asWrongCall } from "./console.ts";

export function entryNamed(name: string): Entry {
  return asWrongCall(() => findEntry(name.toLowerCase()));
}
