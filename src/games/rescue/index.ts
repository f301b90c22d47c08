import { defineEntry } from "../entry.ts";
import { rescue } from "./game.ts";

export const rescueEntry = defineEntry({
  game: rescue,
  loadUi: async () => (await import("./ui.ts")).ui,
  edit: async (...call) => (await import("./builder/index.ts")).edit(...call),
  commands: [
    {
      usage: "astar [map]",
      description: "open the A* lab or a Moving AI map, or check a scenario's lengths",
      options: [
        ["--scen <file>", "run this scenario's queries on the map, and exit 1 if a length differs"],
        ["--json", "with --scen, print a line of JSON for each query"],
      ],
      run: async (...call) => (await import("./lab/command.ts")).astar(...call),
    },
  ],
});
