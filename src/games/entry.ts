import type { Game } from "../core/game.ts";
import type { Kinds } from "../core/rules.ts";
import type { Colour } from "../stage/palette.ts";
import type { Looks } from "../stage/scene.ts";
import type { Sprite } from "../stage/sprite.ts";
import type { CommandContext, Edited, GameCommand } from "./context.ts";
import type { Medal } from "./medals.ts";
import type { GameUi } from "./ui.ts";

/** All that the menu knows of a game. Nothing else of it loads before the first frame. */
export interface Listing {
  name: string;
  title: string;
  /** Two lines of 17 characters at most. */
  caption: string;
  colour: Colour;
  /** For the terminal's menu: 17 by 16 half-block pixels. */
  poster(): Sprite;
  load(): Promise<Entry>;
  /** They load none of the rules. */
  medals(): Promise<readonly Medal[]>;
}

/** What a game's folder gives the registry. The library has it too, so it imports no art and no presenter. */
export interface Entry {
  game: Game;
  loadUi(): Promise<GameUi>;
  commands?: GameCommand[];
  /** Opens its level builder for `quadcade edit`, on a file if one is named. */
  edit?(cli: CommandContext, edited?: Edited): Promise<void>;
}

interface OwnEntry<K extends Kinds, L extends Looks> extends Omit<Entry, "game" | "loadUi"> {
  game: Game<K>;
  loadUi(): Promise<GameUi<K, L>>;
}

/** An entry that remembers its game's types, for the library. */
export type TypedEntry<K extends Kinds> = Entry & { kinds?: K };

/** Checks that a game and its UI fit each other, and hides their types from the arcade. */
export function defineEntry<K extends Kinds, L extends Looks>(entry: OwnEntry<K, L>): TypedEntry<K> {
  // Safe, because the arcade only ever hands a game what that same game gave it.
  return entry as unknown as Entry;
}

export function nameOf(entry: Entry): string {
  return entry.game.rules.game;
}
