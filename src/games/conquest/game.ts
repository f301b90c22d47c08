import type { Choice, CustomLevel, Essence, Game, LevelCodec, Mode, Opened } from "../../core/game.ts";
import { Problem } from "../../core/problem.ts";
import { autoBot, randomBot } from "./bot.ts";
import { editions } from "./editions.ts";
import { whyUnplayable } from "./levels/layout.ts";
import { type BuiltLevel, isConquestLevel, openLevel, writeLevel } from "./levels/level-file.ts";
import { campaign, seasonLevels, secretLevel } from "./levels/official.ts";
import { randomMap } from "./levels/random-map.ts";
import { tuning } from "./levels/tuning.ts";
import { type ConquestKinds, rules } from "./rules/index.ts";
import { type Level, type Setup, seasons, sides } from "./rules/setup.ts";

const DIFFICULTY = "medium";

const modes: Omit<Mode, "difficulty">[] = [
  {
    name: "campaign",
    title: "Campaign",
    blurb: "Eight battles through the four seasons.",
    levels: campaign.map((level) => level.name),
  },
  ...seasons.map((season) => ({
    name: season,
    title: `${season.charAt(0).toUpperCase()}${season.slice(1)}`,
    blurb: `${seasonLevels[season].name}. ${seasonLevels[season].idea}`,
    levels: [],
  })),
  {
    name: "random",
    title: "Random map",
    blurb: "A new map from the seed, the same for both sides.",
    levels: [],
    players: sides.length,
  },
  { name: "orrery", title: secretLevel.name, blurb: secretLevel.idea ?? "", levels: [], secret: true },
];

function levelsOf({ mode, level }: Choice, seed: number): Level[] {
  if (mode === "campaign") return level === undefined ? [...campaign] : campaign.slice(level - 1, level);
  const season = seasons.find((name) => name === mode);
  if (season) return [seasonLevels[season]];
  return [mode === "random" ? randomMap(seed) : secretLevel];
}

function setupOf(levels: Level[], { difficulty = DIFFICULTY, players }: Choice): Setup {
  const seated = sides.slice(0, players ?? 1);
  const homeless = seated.find((side) => levels.some(({ cities }) => cities.every(({ owner }) => owner !== side)));
  if (homeless) throw new Problem(`This level has no ${homeless} city, so it cannot seat ${seated.length}.`);
  return { levels, difficulty, tuning, ...(seated.length > 1 && { players }) };
}

export function customLevel({ level: { author, ...level }, notices }: Opened<BuiltLevel>): CustomLevel<ConquestKinds> {
  const reason = whyUnplayable(level);
  if (reason) throw new Problem(`${reason}.`);
  return { title: level.name, author, setup: (choice) => setupOf([level], choice), notices };
}

export const levelCodec: Required<LevelCodec<BuiltLevel, ConquestKinds>> = {
  endings: [".json", ".txt"],
  recognises: isConquestLevel,
  read: openLevel,
  write: writeLevel,
  playable: customLevel,
};

export const conquest: Game<ConquestKinds> = {
  title: "City Conquest",
  rules,
  modes: modes.map((mode) => ({ ...mode, difficulty: DIFFICULTY })),
  setup: (choice, seed) => setupOf(levelsOf(choice, seed), choice),
  levelCodec,
  essence({ levels, ...rest }, mode): Essence {
    const maps = levels.map(({ name, idea, ...map }) => map);
    return mode === "random" ? { designed: rest, generated: maps } : { designed: { ...rest, maps } };
  },
  editions,
  autoBot,
  randomBot,
};
