import type { BotName } from "../../src/core/bots.ts";
import type { MatchRequest } from "../../src/runs/match-request.ts";
import type { BrowserPlayer } from "../../test/support/browser.ts";
import type { TerminalPlayer } from "../../test/support/terminal.ts";

/** Some screenshots, taken in each front end. A game's tour starts at its title card unless it has `from`. */
export interface Tour {
  name: string;
  /** Starts in play, where a bot has got to after so many seconds, or when a test of the view first holds. */
  from?: { game: object; request?: MatchRequest; until: number | ((view: never) => boolean); bot?: BotName };
  /** A data folder to start with a copy of, or what makes one. */
  data?: string | (() => string);
  /** Makes a finished run to start by opening. */
  opens?(): string;
  /** By default, one picture straight away. */
  walk?(player: TerminalPlayer | BrowserPlayer, snap: (suffix?: string) => Promise<void>): Promise<void>;
  terminal?: false | { columns?: number; rows?: number; args?: string[] };
  /** Playwright's options for a context. */
  browser?: false | object;
}

/** A walk of some keys, and one picture. */
export function pressing(...keys: string[]): Tour["walk"] {
  return async (player, snap) => {
    await player.press(...keys);
    await snap();
  };
}
