import { defineEntry } from "../entry.ts";
import { conquest } from "./game.ts";

export const conquestEntry = defineEntry({
  game: conquest,
  loadUi: async () => (await import("./ui.ts")).ui,
  commands: [
    {
      usage: "edit [file]",
      description: "build a City Conquest level, or open a level file or Planet Wars map",
      run: async ([file], _, cli) => (await import("./builder/command.ts")).edit(cli, file),
    },
  ],
});
