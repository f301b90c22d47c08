import { colour } from "../../stage/palette.ts";
import type { Listing } from "../entry.ts";
import { poster } from "./poster.ts";

export const listing: Listing = {
  name: "invaders",
  title: "Invaders",
  caption: "Chain colours and topple bosses",
  colour: colour.lime,
  poster,
  load: async () => (await import("./index.ts")).invadersEntry,
  medals: async () => (await import("./medals.ts")).medals,
};
