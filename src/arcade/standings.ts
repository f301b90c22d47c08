import { listings } from "../games/listings.ts";
import { Dailies, stateOf } from "../runs/dailies.ts";
import { today, untilTomorrow } from "../runs/days.ts";
import type { ListedRun } from "../runs/run-index.ts";
import { type Colour, colour } from "../stage/palette.ts";
import type { Screen } from "../stage/screen.ts";
import type { Card, Stat } from "../stage/widget.ts";
import { clockTime, figure } from "../stage/words.ts";
import type { App } from "./app.ts";
import { type BestScores, currentBest, rememberedBest } from "./best-scores.ts";
import { MedalCase } from "./medals/case.ts";

function fact(label: string, value: string, shade: Colour): Stat {
  return { type: "stat", label, value, colour: shade };
}

/** Where the player stands in each game, for the menu. */
export class Standings {
  private constructor(
    private readonly app: App,
    private best: BestScores,
    private readonly medals: MedalCase,
    private readonly dailies: Dailies,
    private readonly autosaves: ListedRun[],
  ) {}

  /** It takes no longer with many scores than with none. */
  static async read(app: App): Promise<Standings> {
    const { platform, archive } = app;
    const [best, medals] = await Promise.all([rememberedBest(platform.storage), MedalCase.of(app)]);
    return new Standings(app, best, medals, await Dailies.read(archive), await archive.list("autosaves"));
  }

  /** Takes in the scores that have come or gone since the best were last found, and then their medals, while `menu` is on top. */
  async catchUp(menu: Screen): Promise<void> {
    this.best = await currentBest(this.app.platform.storage, this.app.archive, this.best);
    // A screen that has opened meanwhile is waiting to be drawn.
    if (this.app.screens.at(-1) !== menu) return;
    await this.app.archive.saveIndexes();
    await this.medals.catchUp(menu);
  }

  /** A game's caption gives way once there is something to show for it. */
  onto(card: Card, game: string): Card {
    const best = this.best.scores[game];
    const { earned, of } = this.medals.count(game);
    const firstTry = this.dailies.firstTry(today(), game);
    const saved = this.autosaves.find(({ run }) => run.game === game)?.run.summary;
    const isNew = best === undefined && earned === 0;
    const record = [
      fact("Best", best === undefined ? "-" : figure(best), colour.white),
      fact("Medals", `${earned}/${of}`, earned === of ? colour.gold : colour.white),
    ];
    const daily = firstTry
      ? fact("Today", stateOf(firstTry), firstTry.summary.result === "won" ? colour.lime : colour.silver)
      : fact("Today", "to play", colour.cream);
    return {
      ...card,
      caption: isNew ? card.caption : "",
      facts: isNew ? [daily] : [...record, daily],
      tab: saved && `Saved ${clockTime(saved.seconds)}`,
    };
  }

  /** What is left of today's challenges, in a few words. */
  get todayInBrief(): string {
    const day = today();
    const left = listings.filter(({ name }) => {
      const firstTry = this.dailies.firstTry(day, name);
      return !firstTry || firstTry.autosave;
    });
    const streak = this.dailies.streak(day);
    const state = left.length > 0 ? `${left.length} to play` : `next in ${untilTomorrow()}`;
    return streak > 0 ? `${state}, streak ${streak}` : state;
  }
}
