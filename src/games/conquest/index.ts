import { colour } from "../../stage/palette.ts";
import { defineEntry } from "../entry.ts";
import { conquest } from "./game.ts";
import { poster } from "./poster.ts";

export const conquestEntry = defineEntry({
  game: conquest,
  place: 3,
  caption: "Four sides at war for one map",
  colour: colour.sky,
  poster,
  loadUi: async () => (await import("./ui.ts")).ui,
  commands: [
    {
      usage: "edit [file]",
      description: "build a City Conquest level, or open a level file or Planet Wars map",
      run: async ([file], _, cli) => (await import("./builder/command.ts")).edit(cli, file),
    },
  ],
});
