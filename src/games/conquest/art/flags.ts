import type { sideColours } from "../rules/war/rows.ts";

/** Art goes by a side's own colours, so red is red from every seat. */
export type Flag = (typeof sideColours)[number];
/** A neutral city is grey. */
export type Holder = Flag | "grey";
