import { colour } from "../../stage/palette.ts";
import { defineEntry } from "../entry.ts";
import { invaders } from "./game.ts";
import { poster } from "./poster.ts";

export const invadersEntry = defineEntry({
  game: invaders,
  place: 1,
  caption: "Hold off five waves of aliens",
  colour: colour.lime,
  poster,
  loadUi: async () => (await import("./ui.ts")).ui,
});
