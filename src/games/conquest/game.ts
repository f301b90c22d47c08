import type { Choice, CustomLevel, Essence, Game, LevelCodec, Mode, Opened } from "../../core/game.ts";
import { Problem } from "../../core/problem.ts";
import { autoBot, randomBot, simpleBot } from "./bot.ts";
import { editions } from "./editions.ts";
import { isWarLevel, tidied, whyUnplayable } from "./levels/layout.ts";
import { type BuiltLevel, isConquestLevel, openLevel, writeLevel } from "./levels/level-file.ts";
import { campaign, seasonLevels, secretLevel } from "./levels/official.ts";
import { randomMap } from "./levels/random-map.ts";
import { tuning } from "./levels/tuning.ts";
import { scenarios, scenariosFor, warSetup } from "./levels/war.ts";
import { rivalry } from "./rivalry.ts";
import { type ConquestKinds, rules } from "./rules/index.ts";
import { duelSides, type Level, type Setup, seasons, sides } from "./rules/setup.ts";
import { isWar } from "./rules/war/setup.ts";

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
    players: duelSides.length,
  },
  { name: "orrery", title: secretLevel.name, blurb: secretLevel.idea ?? "", levels: [], secret: true },
  {
    name: "war",
    title: "War",
    blurb: "Land, buildings, commanders and up to four sides.",
    levels: scenarios.map(({ name }) => name),
    players: sides.length,
    deep: true,
  },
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

export function customLevel({ level: { author, ...built }, notices }: Opened<BuiltLevel>): CustomLevel<ConquestKinds> {
  const level = tidied(built);
  const reason = whyUnplayable(level);
  if (reason) throw new Problem(`${reason}.`);
  const setup = (choice: Choice): ConquestKinds["setup"] =>
    isWarLevel(level) ? warSetup([level], choice.difficulty ?? DIFFICULTY, choice.players) : setupOf([level], choice);
  return {
    title: level.name,
    author,
    setup,
    notices,
    ...(isWarLevel(level) ? { mode: "war" } : { players: duelSides.length }),
  };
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
  setup(choice, seed) {
    if (choice.mode !== "war") return setupOf(levelsOf(choice, seed), choice);
    return warSetup(scenariosFor(choice), choice.difficulty ?? DIFFICULTY, choice.players);
  },
  levelCodec,
  essence(setup, mode): Essence {
    if (isWar(setup))
      return { designed: { ...setup, battles: setup.battles.map(({ name, idea, ...battle }) => battle) } };
    const { levels, ...rest } = setup;
    const maps = levels.map(({ name, idea, ...map }) => map);
    return mode === "random" ? { designed: rest, generated: maps } : { designed: { ...rest, maps } };
  },
  editions,
  autoBot,
  simpleBot,
  randomBot,
  rivalry,
};
