import fc from "fast-check";
import { afterAll } from "vitest";
import { removeScratch } from "./command.ts";

fc.configureGlobal({ seed: Number(process.env.SEED ?? 1725) });
afterAll(removeScratch);
