import { colour } from "../../stage/palette.ts";
import { defineEntry } from "../entry.ts";
import { raid } from "./game.ts";
import { poster } from "./poster.ts";

export const raidEntry = defineEntry({
  game: raid,
  place: 2,
  caption: "Seven sieges on one purse",
  colour: colour.orange,
  poster,
  loadUi: async () => (await import("./ui.ts")).ui,
});
