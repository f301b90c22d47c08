import { colour } from "../../stage/palette.ts";
import { defineEntry } from "../entry.ts";
import { invaders } from "./game.ts";
import { poster } from "./poster.ts";

export const invadersEntry = defineEntry({
  game: invaders,
  place: 1,
  caption: "Chain colours and topple bosses",
  colour: colour.lime,
  poster,
  loadUi: async () => (await import("./ui.ts")).ui,
});
