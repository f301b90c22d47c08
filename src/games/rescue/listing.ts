import { colour } from "../../stage/palette.ts";
import type { Listing } from "../entry.ts";
import { poster } from "./poster.ts";

export const listing: Listing = {
  name: "rescue",
  title: "Puppy Rescue",
  caption: "Every puppy you save has a power",
  colour: colour.pink,
  poster,
  load: async () => (await import("./index.ts")).rescueEntry,
  medals: async () => (await import("./medals.ts")).medals,
};
