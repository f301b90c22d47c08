// The corpus's built levels, each with a draft and a game that wins it.

import { readLevel } from "../../src/core/game.ts";
import { findEntry } from "../../src/games/catalogue.ts";
import { builtLevels } from "../../src/games/conquest/builder/kind.ts";
import { Library } from "../../src/games/editor/library.ts";
import { villages } from "../../src/games/raid/builder/index.ts";
import { houses } from "../../src/games/rescue/builder/index.ts";
import type { Archive } from "../../src/runs/archive.ts";
import { writeRun } from "../../src/runs/run-file.ts";
import { type Storage, stemOf } from "../../src/stage/storage.ts";
import { playTo, store } from "./runs.ts";

const river = "..................~~......TTT.......^^..";
const warLevel = JSON.stringify({
  format: 2,
  game: "conquest",
  name: "Two bridges",
  season: "winter",
  teams: [["blue", "green"]],
  cities: [
    { x: 100, y: 90, owner: "blue", level: 3, population: 70 },
    { x: 830, y: 250, owner: "red", kind: "strong" },
    { x: 100, y: 400, owner: "green", building: "forge" },
    { x: 760, y: 410, owner: "gold", population: 10 },
    { x: 300, y: 240, owner: "neutral", kind: "fast", population: 8, growth: 1.5, cap: 40 },
    { x: 600, y: 240, owner: "neutral", building: "tower", population: 12 },
  ],
  land: Array.from({ length: 20 }, (_, row) => (row % 12 === 3 ? "....==============##=========.......::WW" : river)),
});

const village = JSON.stringify({
  format: 1,
  game: "raid",
  name: "Millpond",
  author: "auto bot",
  hint: "The gate is mined.",
  purse: 200,
  map: [
    "..................~~",
    "..................~~",
    "...############...~~",
    "...#RR.TTTT.SS#...~~",
    "...#RR.TTTT.SS#...~~",
    ":::::b:TTTT:CC#...~~",
    "...############...~~",
    "..................~~",
  ],
});

const house = `Quadcade house 1
name: Two Rooms
author: auto bot

room: The Porch
at: 1, 1
look: cellar
###################
#oo.............xx#
#.......S.........#
#.....___.........#
#.....___..../....#
#.@...............=
#.................#
#....^^^....A.....#
#.................#
#v...............e#
###################

// The puppy is behind the locked door.
room: The Pantry
dark: yes
puppy: beagle
###################
#l...............l#
#.................#
#......1...2......#
#.................#
#........&........#
#.................#
#......3...1......#
#.................#
#ww.............tt#
###################
`;

export interface WonLevel {
  game: string;
  text: string;
  /** The text of a run that wins it. */
  proof: string;
}

export async function storeLevels(archive: Archive, storage: Storage): Promise<WonLevel[]> {
  const stored: WonLevel[] = [];
  for (const [name, kind, typed] of [
    ["conquest", builtLevels, warLevel],
    ["raid", villages, village],
    ["rescue", houses, house],
  ]) {
    const { game } = findEntry(name);
    const { codec } = kind;
    const library = new Library(storage, kind);
    const { level } = codec.read(typed, "");
    const [path, text] = [await library.freePath(level.name), codec.write(level)];
    await storage.write(path, text);
    const draft = codec.write({ ...level, name: `${level.name}, été` });
    await storage.write(library.freshDraftPath(stemOf(path), library.versionOf(level)), draft);
    const run = playTo("won", game, { custom: readLevel(codec, text, level.name) });
    await store(archive, run);
    stored.push({ game: name, text, proof: writeRun(run) });
  }
  return stored;
}
