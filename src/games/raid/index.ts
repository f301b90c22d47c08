import { defineEntry } from "../entry.ts";
import { raid } from "./game.ts";

export const raidEntry = defineEntry({
  game: raid,
  loadUi: async () => (await import("./ui.ts")).ui,
  edit: async (...call) => (await import("./builder/index.ts")).edit(...call),
});
