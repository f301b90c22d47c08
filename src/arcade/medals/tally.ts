import * as v from "valibot";
import type { Storage } from "../../stage/storage.ts";

export const MEDALS_A_GAME = 12;

const PATH = "cache/medals.json";
const FORMAT = 1;

/** The ids of the earned medals, by game. */
export type Tally = Record<string, string[]>;

const schema = v.object({
  format: v.literal(FORMAT),
  earned: v.record(v.string(), v.pipe(v.array(v.string()), v.maxLength(MEDALS_A_GAME))),
});

/** What the stored runs were last found to have earned. It is only a cache, so one that does not open is as good as none. */
export async function readTally(storage: Storage): Promise<Tally> {
  try {
    return v.parse(schema, JSON.parse((await storage.read(PATH)) ?? "")).earned;
  } catch {
    return {};
  }
}
