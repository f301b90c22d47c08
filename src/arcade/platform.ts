import type { Speaker } from "../stage/audio.ts";
import type { Storage, TextFile } from "../stage/storage.ts";
import type { GamepadReading } from "./gamepad-layout.ts";

/** Files outside the arcade's own storage: a browser has dialogs for them, and a terminal has paths. A limit is in bytes. */
export type Files =
  | { by: "dialog"; pick(limit?: number): Promise<TextFile | null>; download(file: TextFile): void }
  | {
      by: "path";
      exists(path: string): boolean;
      read(path: string, limit?: number): TextFile;
      write(path: string, text: string): Promise<void>;
    };

/** For the client of rooms: headers to add, and where each address that it wants is really found. */
export interface Detour {
  headers: Record<string, string>;
  urlBuilder(url: URL): string;
}

/** What a front end gives the arcade. */
export interface Platform {
  storage: Storage;
  speaker: Speaker;
  /** A visitor over SSH has none, and no screen offers them any. */
  files?: Files;
  /** Starts silent, whatever the settings say. */
  muted: boolean;
  /** The system asks for reduced motion. */
  calm: boolean;
  /** The server that the player named, or that served the page, with a slash at its end. Without one, all is offline. */
  server?: string;
  /** An arcade that the server itself runs reaches its rooms from within. */
  detour?: Detour;
  /** It is a terminal, which can show a playfield in more than one way. */
  hasCells?: boolean;
  /** Ends the program. A page cannot. */
  quit?(): void;
  /** The gamepads that are connected, as they are at this moment. A terminal has none. */
  gamepads?(): GamepadReading[];
  /** Says something to a screen reader. */
  speak?(text: string): void;
  /** Shows news on a hidden tab until it is looked at. Returns whether it is hidden. */
  beckon?(news: string): boolean;
  /** Puts a few lines on the clipboard, and says what it did. */
  copy(text: string): Promise<string>;
  /** Hands the player a link that ends in this fragment, and says what it did. */
  shareLink(fragment: string): Promise<string>;
}
