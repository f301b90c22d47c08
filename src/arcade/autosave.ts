import type { Match } from "../core/match.ts";
import { marked, recordRun } from "../runs/run.ts";
import type { App, Session } from "./app.ts";

/** A little under ten, so that the write has landed by the tenth second. */
const EVERY_SECONDS = 9;

/** Keeps a game in progress stored. */
export class Autosave {
  /** Of the match that is safely stored; null until there is one. */
  private storedHash: string | null;
  private secondsSinceSave = 0;

  /** `toStore` gives the match as it should be stored, or null if it must not replace the last save. */
  constructor(
    private readonly app: App,
    private readonly session: Session,
    private readonly toStore: () => Match | null,
  ) {
    this.storedHash = session.stored ? session.match.hash() : null;
  }

  /** Real seconds of play have passed. */
  advance(seconds: number): void {
    this.secondsSinceSave += seconds;
    if (this.secondsSinceSave < EVERY_SECONDS) return;
    this.secondsSinceSave = 0;
    this.app.store(() => this.save());
  }

  async save(): Promise<void> {
    const { origin, autosave } = this.session;
    const match = autosave && this.toStore();
    if (!match || match.result || (match.tick === 0 && !this.storedHash)) return;
    const run = recordRun(match, origin);
    if (run.hash === this.storedHash) return;
    await this.app.archive.store(autosave, run);
    this.storedHash = run.hash;
    await this.app.archive.prune();
  }

  /** Continuing a game moves its autosave. If this one's has gone, playing on here is a second try, and is not ranked. */
  async markIfContinuedElsewhere(): Promise<void> {
    const { session, app } = this;
    if (!session.autosave || !this.storedHash || (await app.platform.storage.read(session.autosave)) !== null) return;
    session.origin = marked(session.origin, "reloaded");
  }
}
