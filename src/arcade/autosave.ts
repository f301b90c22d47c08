import type { Match } from "../core/match.ts";
import { marked, recordRun } from "../runs/run.ts";
import type { App, Session } from "./app.ts";

/** A little under ten, so that the write has landed by the tenth second. */
const EVERY_SECONDS = 9;

/** Keeps a game in progress stored. */
export class Autosave {
  /** The hash of the match that is safely stored; null until there is one. */
  private stored: string | null;
  private secondsSinceSave = 0;

  /** `toStore` gives the match as it should be stored, or null if it must not replace the last save. */
  constructor(
    private readonly app: App,
    private readonly session: Session,
    private readonly toStore: () => Match | null,
  ) {
    this.stored = session.stored ? session.match.hash() : null;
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
    if (!match || match.result || (match.tick === 0 && !this.stored)) return;
    const run = recordRun(match, origin);
    if (run.hash === this.stored) return;
    await this.app.archive.store(autosave, run);
    this.stored = run.hash;
    await this.app.archive.prune();
  }

  /** If another copy of the arcade has gone on with this game, playing it here as well is a second try. */
  async checkClaim(): Promise<void> {
    const { session, app } = this;
    if (!session.autosave || !this.stored || (await app.platform.storage.read(session.autosave)) !== null) return;
    session.origin = marked(session.origin, "reloaded");
  }
}
