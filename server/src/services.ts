import type { Registry } from "prom-client";
import type { Limits, Meter, Rate } from "./limits.ts";
import type { Store } from "./store/store.ts";
import type { Workers } from "./workers.ts";

/** What routes, rooms and any other listener of one server share. */
export interface Services {
  /** Where players find the arcade, with a slash at its end. Links are made from it. */
  url: string;
  store: Store;
  limits: Limits;
  /** Make each meter once, at start-up. */
  meter(rate: Rate): Meter;
  workers: Workers;
  /** What `/metrics` shows. */
  metrics: Registry;
  /**
   * Aborted when the server is told to stop. From then on no room may be made, and one that is not playing should close.
   * The server waits for the rest for `limits.stopSeconds`, and then Colyseus calls their `onBeforeShutdown`.
   */
  stopping: AbortSignal;
}
