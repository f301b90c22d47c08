import type { Choice, Game, LevelCodec } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { autoBot } from "./bot/auto.ts";
import { randomBot } from "./bot/random.ts";
import { editions } from "./editions.ts";
import { chartLevel } from "./lab/chart.ts";
import { readMap } from "./lab/moving-ai.ts";
import { house } from "./levels/house.ts";
import { lab } from "./levels/lab.ts";
import { tuning } from "./levels/tuning.ts";
import { type RescueKinds, type RescueSetup, rules } from "./rules/index.ts";

function setup({ mode, level }: Choice): RescueSetup {
  const rooms = mode === "lab" ? lab : house;
  const passed = rooms.slice(0, (level ?? 1) - 1);
  return {
    mode: mode === "lab" ? "lab" : "story",
    rooms: level === undefined ? rooms : [at(rooms, level - 1)],
    bed: passed.some(({ map }) => map.some((row) => row.includes("*"))),
    tuning,
  };
}

/** Maps of the Moving AI Lab. A scenario is recognised too, so that it is told what it is. */
const levelCodec: LevelCodec<{ name: string; floor: ReturnType<typeof readMap> }, RescueKinds> = {
  endings: [".map", ".scen"],
  recognises: (text) => /^\s*(type|height|width|version)\s/i.test(text),
  read: (text, name) => ({ level: { name, floor: readMap(text) }, notices: [] }),
  playable: ({ level }) => chartLevel(level.floor, level.name),
};

export const rescue: Game<RescueKinds> = {
  title: "Puppy Rescue",
  rules,
  modes: [
    {
      name: "story",
      title: "Story",
      blurb: "Save six puppies from the vampire's house in five minutes",
      levels: house.map(({ title }) => title),
    },
    {
      name: "lab",
      title: "A* lab",
      blurb: "Watch the search that the monsters use to find you",
      levels: lab.map(({ title }) => title),
    },
  ],
  setup,
  levelCodec,
  essence: ({ rooms, ...rest }) => ({
    // Of the themes, only a chart's has a rule of its own: its outer wall can be edited.
    designed: {
      ...rest,
      maps: rooms.map(({ title, theme, puppy, tip, ...map }) => ({ ...map, chart: theme === "chart" })),
    },
  }),
  editions,
  autoBot,
  randomBot,
};
