import type { Game } from "../../core/game.ts";
import { autoBot, randomBot, simpleBot } from "./bot/index.ts";
import { editions } from "./editions.ts";
import { classicSetup, stageTitles } from "./levels/classic.ts";
import { onslaughtSetup } from "./levels/onslaught/index.ts";
import { sectors } from "./levels/onslaught/sectors.ts";
import { type InvadersKinds, rules } from "./rules/index.ts";

export const invaders: Game<InvadersKinds> = {
  title: "Invaders",
  rules,
  modes: [
    { name: "classic", title: "Classic", blurb: "Five stages, three lives.", levels: stageTitles },
    { name: "endless", title: "Endless", blurb: "Ever harder waves. How long can you last?", levels: [] },
    {
      name: "onslaught",
      title: "Onslaught",
      blurb: "Five sectors of waves and bosses, new with every game.",
      levels: sectors.map(({ title }) => title),
      difficulty: "medium",
      players: 2,
      deep: true,
    },
  ],
  setup: (choice) => (choice.mode === "onslaught" ? onslaughtSetup(choice) : classicSetup(choice)),
  essence: (setup) => ({ designed: setup }),
  editions,
  autoBot,
  simpleBot,
  randomBot,
};
