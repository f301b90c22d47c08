import { type CustomLevel, readLevel } from "../core/game.ts";
import { Problem } from "../core/problem.ts";
import type { Kinds } from "../core/rules.ts";
import { Playback } from "../runs/playback.ts";
import type { Run } from "../runs/run.ts";
import { NewerFile } from "../runs/stored-file.ts";
import { stemOf, type TextFile } from "../stage/storage.ts";
import { wordList } from "../stage/words.ts";
import { type Entry, nameOf } from "./entry.ts";
import { listings } from "./listings.ts";
import * as registry from "./registry.ts";

/** Every game's rules, in the order of the menu. Whatever the menu itself imports loads this module only when it needs it. */
export const entries: readonly Entry[] = listings.flatMap(({ name }) =>
  Object.values(registry).filter((entry) => nameOf(entry) === name),
);

export function lookUp(name: string): Entry | undefined {
  return entries.find((entry) => nameOf(entry) === name);
}

export function findEntry(name: string): Entry {
  const entry = lookUp(name);
  if (!entry) throw new Problem(`There is no game "${name}". Choose ${wordList(entries.map(nameOf), "or")}.`);
  return entry;
}

/** The game whose level a file is meant to be: by what it holds, or failing that by its ending. */
export function gameOf({ name, text }: TextFile): Entry | undefined {
  return (
    entries.find(({ game }) => game.levelCodec?.recognises(text)) ??
    entries.find(({ game }) => game.levelCodec?.endings.some((ending) => name.toLowerCase().endsWith(ending)))
  );
}

/** Reads a level for the game named, or else for the game whose it is. */
export function readLevelFile(file: TextFile, gameName?: string): { entry: Entry; custom: CustomLevel<Kinds> } {
  const entry = gameName === undefined ? gameOf(file) : findEntry(gameName);
  const codec = entry?.game.levelCodec;
  if (!entry || !codec) throw new Problem("it is neither a run nor a level.");
  return { entry, custom: readLevel(codec, file.text, stemOf(file.name)) };
}

/** Finds the rules that a run was played under. */
export function playbackOf(run: Run): Playback {
  const entry = lookUp(run.game);
  if (!entry) throw new Problem(`it is a run of "${run.game}", a game that this release does not have.`);
  const { rules, title } = entry.game;
  if (run.revision !== rules.revision) {
    throw new NewerFile(`revision ${run.revision} of ${title}, and this one has ${rules.revision}`);
  }
  return new Playback(rules, run);
}
