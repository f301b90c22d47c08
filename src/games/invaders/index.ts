import { defineEntry } from "../entry.ts";
import { invaders } from "./game.ts";

export const invadersEntry = defineEntry({
  game: invaders,
  loadUi: async () => (await import("./ui.ts")).ui,
});
