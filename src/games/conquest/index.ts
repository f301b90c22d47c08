import { defineEntry } from "../entry.ts";
import { conquest } from "./game.ts";

export const conquestEntry = defineEntry({
  game: conquest,
  loadUi: async () => (await import("./ui.ts")).ui,
  edit: async (...call) => (await import("./builder/command.ts")).edit(...call),
});
