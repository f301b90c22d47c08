import type { Match } from "../core/match.ts";
import type { Entry } from "../games/entry.ts";
import type { GameUi, Presenter, Recap } from "../games/ui.ts";
import type { Archive } from "../runs/archive.ts";
import type { Job } from "../runs/job.ts";
import type { MatchRequest, Recording } from "../runs/match-request.ts";
import type { Sound } from "../stage/audio.ts";
import type { Screen } from "../stage/screen.ts";
import type { Widget } from "../stage/widget.ts";
import type { LiveDriver, Sitter } from "./drivers.ts";
import type { Party } from "./party.ts";
import type { Platform } from "./platform.ts";
import type { Settings } from "./settings.ts";

/** A game with its UI loaded. */
export interface LoadedGame extends Entry {
  ui: GameUi;
}

export async function loadGame(entry: Entry): Promise<LoadedGame> {
  return { ...entry, ui: await entry.loadUi() };
}

/** What an online room changes on the screens of its game. */
export interface RoomTies {
  /** Each player's lag. */
  aside(): Widget[];
  /** Says why the game stands still, while it does. */
  warning?(): string | undefined;
  /** Seconds until the room answers an offer for the player, where others wait for it. */
  secondsToChoose?(): number;
  /** In place of the pause menu, and of the usual result. */
  menu?(presenter: Presenter): Screen;
  result?(recap: Recap): Screen;
  /** For the usual result: what the server has made of the game. */
  note?(): string | undefined;
  /** Hears the name that the player has given the score. */
  signed?(name: string): void;
  /** In place of starting the game anew here. */
  again?(request: MatchRequest): void;
}

/** A game for the people at this machine to play. */
export interface Session extends Recording {
  loaded: LoadedGame;
  /** The seats that they sit in. With none, the game is only watched. */
  seats: readonly number[];
  /** By default the game is played here, with bots in the other seats. */
  drive?(people: readonly Sitter[]): LiveDriver;
  room?: RoomTies;
  /** What "Retry" asks for. */
  request: MatchRequest;
  /** The path that it is saved at as it goes; null for a test play, which leaves no trace. */
  autosave: string | null;
  /** It is a continued game, whose autosave is already at that path. */
  stored?: boolean;
  /** Called when a test play is won or lost. */
  onEnd?(match: Match): void;
}

/** What every screen may ask of the arcade. */
export interface App {
  readonly platform: Platform;
  readonly archive: Archive;
  readonly settings: Settings;
  readonly party: Party;
  /** No shake and no flashes. */
  readonly calm: boolean;
  /** The player last used a finger. */
  readonly byTouch: boolean;
  /** From the menu up. */
  readonly screens: readonly Screen[];
  /** Why the last game could not be saved; null if it was. Ask before saying that anything is saved. */
  readonly saveFailure: string | null;
  /** Stores only what differs, down to one key or one lesson, so that another window's changes stand. */
  configure(changes: Partial<Settings>): void;
  open(screen: Screen): void;
  /** Closes the top screen. */
  back(): void;
  /** Closes a screen and all that are over it. */
  close(screen: Screen): void;
  /** Moves the top screen's focus to a control. */
  focusOn(id: string): void;
  /** Begins or goes on with a game, over the top screen. */
  play(session: Session): void;
  /** A notice for the `screen` is about the top one alone, and is not shown over any other. */
  notify(message: string, scope?: "arcade" | "screen"): void;
  sound(sound: Sound): void;
  /** Runs work that the player has asked for. Keys wait for it, and a Problem that it throws becomes a notice. */
  attempt(work: () => Promise<void>): void;
  /** Like `attempt`, for work that only fills in a screen: no key waits for it. */
  meanwhile(work: () => Promise<void>): void;
  /** Does a job. One that turns out long gets a screen of progress, where the player can cancel the whole attempt. */
  withProgress<T>(title: string, job: Job<T>): Promise<T>;
  /** Queues a write that the player did not ask for. A failure is told once, and play goes on. */
  store(work: () => Promise<void>): Promise<void>;
}
