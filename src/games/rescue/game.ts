import type { Choice, Essence, Game } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { autoBot, randomBot, simpleBot } from "./bot/index.ts";
import { levelCodec } from "./codec.ts";
import { editions } from "./editions.ts";
import { floorTitles, hauntSetup } from "./levels/haunt/index.ts";
import { house } from "./levels/house.ts";
import { lab } from "./levels/lab.ts";
import { tuning } from "./levels/tuning.ts";
import { type RescueKinds, type RescueSetup, rules } from "./rules/index.ts";

function storySetup({ mode, level }: Choice): RescueSetup {
  const rooms = mode === "lab" ? lab : house;
  const passed = rooms.slice(0, (level ?? 1) - 1);
  return {
    mode: mode === "lab" ? "lab" : "story",
    rooms: level === undefined ? rooms : [at(rooms, level - 1)],
    bed: passed.some(({ map }) => map.some((row) => row.includes("*"))),
    tuning,
  };
}

function essence(setup: RescueKinds["setup"]): Essence {
  if (setup.mode === "haunt") return { designed: { ...setup, rooms: setup.rooms.map(({ title, ...room }) => room) } };
  const { rooms, ...rest } = setup;
  // Of the themes, only a chart's has a rule of its own: its outer wall can be edited.
  return {
    designed: {
      ...rest,
      maps: rooms.map(({ title, theme, puppy, tip, ...map }) => ({ ...map, chart: theme === "chart" })),
    },
  };
}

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
    {
      name: "haunt",
      title: "Haunt",
      blurb: "Three floors, new every time. Each puppy saved is a power.",
      levels: floorTitles,
      difficulty: "medium",
      players: 2,
      deep: true,
    },
  ],
  setup: (choice) => (choice.mode === "haunt" ? hauntSetup(choice) : storySetup(choice)),
  levelCodec,
  essence,
  editions,
  autoBot,
  simpleBot,
  randomBot,
};
