// What passes between the server and a visitor's thread.

import type { MessagePort } from "node:worker_threads";
import type { Display } from "../../../src/cells/grid.ts";

/** How a visitor's arcade reaches the server that runs it. */
export interface Home {
  /** What its links begin with. */
  url: string;
  /** HOST:PORT, where this process listens. */
  own: string;
  /** Colyseus's name for this process. */
  processId: string;
  headers: Record<string, string>;
}

export interface VisitRequest {
  display: Display;
  home: Home;
  room?: { code: string; watch: boolean };
}

/** The places in `gauges`. `UNSENT` counts the writes that have yet to leave the process. */
export const [COLUMNS, ROWS, UNSENT] = [0, 1, 2];

export interface ThreadData extends VisitRequest {
  /** Shared memory, so that no frame needs an answer and a burst of resizes is one. */
  gauges: Int32Array;
  /** A guest has none. */
  storage?: MessagePort;
}

export interface Ending {
  code: number;
  words?: string;
}

/** Bytes are what the terminal has sent. */
export type ToThread = Uint8Array | "resize" | "quit";
/** Text is for the terminal. */
export type FromThread = string | Ending;
