import type { Game } from "../../core/game.ts";
import { autoBot, randomBot } from "./bot.ts";
import { editions } from "./editions.ts";
import { stages, stageTitles, tuning } from "./levels/classic.ts";
import { type InvadersKinds, rules } from "./rules/classic/index.ts";

export const invaders: Game<InvadersKinds> = {
  title: "Invaders",
  rules,
  modes: [
    { name: "classic", title: "Classic", blurb: "Five stages, three lives.", levels: stageTitles },
    { name: "endless", title: "Endless", blurb: "Ever harder waves. How long can you last?", levels: [] },
  ],
  setup: ({ mode, level }) => ({
    stages: stages.filter(({ number }) => number === (level ?? number)),
    endless: mode === "endless",
    tuning,
  }),
  essence: (setup) => ({ designed: setup }),
  editions,
  autoBot,
  randomBot,
};
