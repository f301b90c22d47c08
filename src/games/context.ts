import type { Match } from "../core/match.ts";
import type { Difficulty } from "../core/rules.ts";
import type { MatchRequest } from "../runs/match-request.ts";
import type { Sound } from "../stage/audio.ts";
import type { Screen } from "../stage/screen.ts";
import type { Storage, TextFile } from "../stage/storage.ts";

export interface Answer {
  label: string;
  key: string;
  /** Called once the question has closed. */
  onPress?(): void;
}

export interface TextField {
  /** "Name" by default. */
  label?: string;
  /** In characters. */
  maxLength?: number;
}

/** What the arcade offers to a game's own screens, such as a level builder. */
export interface GameContext {
  /** As chosen on the title card. */
  readonly difficulty: Difficulty | undefined;
  /** The name last entered for a score; empty if there is none. */
  readonly playerName: string;
  readonly storage: Storage;
  open(screen: Screen): void;
  /** Closes the top screen. */
  back(): void;
  notify(message: string): void;
  sound(sound: Sound): void;
  /** Runs work that may fail, and tells the player why if it does. */
  attempt(work: () => Promise<void>): void;
  /** Escape closes it with no answer. */
  ask(question: string, answers: Answer[]): void;
  /** If `onAnswer` throws a Problem, the question stays, with the reason and all that was typed. */
  askText(
    question: string,
    suggestion: string,
    onAnswer: (text: string) => void | Promise<void>,
    field?: TextField,
  ): void;
  /** Starts a game over the top screen, to which it returns. */
  play(request: MatchRequest): void;
  /** Like `play`, but nothing is stored and no name is asked for. `onEnd` hears of each try that is played out. */
  testPlay(request: MatchRequest, onEnd?: (match: Match) => void): void;
  /** Has the `auto` bot play, and shows the replay. Nothing is stored. */
  watchBot(request: MatchRequest): void;
  /** Lists this game's saved games. */
  showSaves(): void;
  /** Whether to offer the next two. A visitor over SSH has no files. */
  readonly hasFiles: boolean;
  /** Asks for a file from outside the arcade. A Problem thrown by `onFile` is shown with the file's name. */
  importFile(onFile: (file: TextFile) => void | Promise<void>): void;
  exportFile(file: TextFile): void;
  /** Offers a link that opens this level file in the browser arcade. */
  shareLevel(text: string): void;
  /** Publishes this level file at the player's server, once they have won it. Absent if no server is named. */
  publishLevel?(text: string): void;
}

/** What the command line offers to a game's own commands. Its methods throw a Problem that names the file. */
export interface CommandContext {
  /** Takes a link, a file that holds one, or `-` for standard input too. Only a plain file keeps `path` as its name. */
  read(path: string): TextFile;
  /** What to call such an argument in a message. */
  nameOf(path: string): string;
  write(path: string, text: string): Promise<void>;
  print(line: string): void;
  /** Shown only on a terminal. */
  progress(done: number, total: number): void;
  /** Ends the command as a wrong call, with exit code 2. A thrown Problem ends it with 1. */
  wrongCall(message: string): never;
  /** Opens the arcade in this terminal at the game's title card, then calls `begin`. */
  open(begin: (context: GameContext) => void): Promise<void>;
}

/** The argument of `quadcade edit`, and what it holds if it is there. */
export interface Edited {
  path: string;
  file?: TextFile;
}

/** A subcommand of `quadcade` that one game brings. */
export interface GameCommand {
  /** As in `edit [file]`. */
  usage: string;
  description: string;
  options?: [flags: string, description: string][];
  run(args: string[], flags: Record<string, string | boolean | undefined>, cli: CommandContext): Promise<void>;
}
