import { colour } from "../../stage/palette.ts";
import type { Listing } from "../entry.ts";
import { poster } from "./poster.ts";

export const listing: Listing = {
  name: "raid",
  title: "Village Raid",
  caption: "Seven sieges on one purse",
  colour: colour.orange,
  poster,
  load: async () => (await import("./index.ts")).raidEntry,
  medals: async () => (await import("./medals.ts")).medals,
};
