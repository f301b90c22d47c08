import type { App } from "../app.ts";
import { MEDALS_A_GAME, readTally, type Tally } from "./tally.ts";

/** The player's medals, as the screens know them. */
export class MedalCase {
  private static readonly cases = new WeakMap<App, Promise<MedalCase>>();

  private constructor(private readonly tally: Tally) {}

  /** Reads one small file, once: it loads no game and replays nothing. */
  static of(app: App): Promise<MedalCase> {
    const opened = MedalCase.cases.get(app) ?? readTally(app.platform.storage).then((tally) => new MedalCase(tally));
    MedalCase.cases.set(app, opened);
    return opened;
  }

  /** It follows the medals as they are earned, so ask for it in every frame. */
  count(game: string): { earned: number; of: number } {
    return { earned: this.tally[game]?.length ?? 0, of: MEDALS_A_GAME };
  }
}
