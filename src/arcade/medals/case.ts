import type { Medal } from "../../games/medals.ts";
import type { Screen } from "../../stage/screen.ts";
import type { App } from "../app.ts";
import type { Proof, Survey } from "./survey.ts";
import { MEDALS_A_GAME, medalKey, tallyFile } from "./tally.ts";

/** The player's medals, as the screens know them. */
export class MedalCase {
  private static readonly cases = new WeakMap<App, Promise<MedalCase>>();
  /** The share of the new runs that has been looked at; null when none is being. */
  progress: number | null = null;
  private survey: Survey | undefined;
  private errands: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly app: App,
    /** As it was stored, which stands until a survey knows better. */
    private readonly tally: string[],
  ) {}

  /** Reads one small file, once: it loads no game and replays nothing. */
  static of(app: App): Promise<MedalCase> {
    const open = async (): Promise<MedalCase> =>
      new MedalCase(app, (await tallyFile(app.platform.storage).read()) ?? []);
    const opened = MedalCase.cases.get(app) ?? open();
    MedalCase.cases.set(app, opened);
    return opened;
  }

  /** It follows the medals as they are earned, so ask for it in every frame. */
  count(game: string): { earned: number; of: number } {
    return { earned: this.earned.filter((key) => key.startsWith(medalKey(game, ""))).length, of: MEDALS_A_GAME };
  }

  has(game: string, id: string): boolean {
    return this.earned.includes(medalKey(game, id));
  }

  proofOf(game: string, id: string): Proof | undefined {
    return this.survey?.proofs.get(medalKey(game, id));
  }

  /** Looks at the runs that are new, for as long as that screen is on top: never under a game. */
  catchUp(screen: Screen): Promise<void> {
    return this.inTurn(async (survey) => {
      const goOn = (done: number): boolean => {
        this.progress = done;
        return this.app.screens.at(-1) === screen;
      };
      if (this.app.screens.at(-1) === screen) await survey.catchUp({ goOn });
      this.progress = null;
    });
  }

  /** Looks at a game that has just been stored, and gives the medals that it is the first to earn. */
  earnedBy(game: string, path: string): Promise<Medal[]> {
    return this.inTurn(async (survey) => {
      const { earned } = this;
      await survey.catchUp({ only: path });
      const medals = survey.medals.get(game) ?? [];
      return medals.filter(({ id }) => !earned.includes(medalKey(game, id)) && this.proofOf(game, id)?.path === path);
    });
  }

  private get earned(): string[] {
    return this.survey?.earned ?? this.tally;
  }

  private inTurn<T>(errand: (survey: Survey) => Promise<T>): Promise<T> {
    const { archive, platform } = this.app;
    const done = this.errands.then(async () => {
      this.survey ??= await (await import("./survey.ts")).Survey.open(archive, platform.storage, this.tally);
      return errand(this.survey);
    });
    this.errands = done.catch(() => {});
    return done;
  }
}
