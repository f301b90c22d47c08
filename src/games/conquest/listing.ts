import { colour } from "../../stage/palette.ts";
import type { Listing } from "../entry.ts";
import { poster } from "./poster.ts";

export const listing: Listing = {
  name: "conquest",
  title: "City Conquest",
  caption: "Four sides at war for one map",
  colour: colour.sky,
  poster,
  load: async () => (await import("./index.ts")).conquestEntry,
  medals: async () => (await import("./medals.ts")).medals,
};
