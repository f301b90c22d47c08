import { nameOf } from "../../games/entry.ts";
import { listingOf } from "../../games/listings.ts";
import { colour } from "../../stage/palette.ts";
import type { Screen } from "../../stage/screen.ts";
import { button, group, type Widget } from "../../stage/widget.ts";
import type { App, LoadedGame } from "../app.ts";
import { showMedals } from "../screens/medals.ts";
import { medalPortrait } from "./art.ts";
import { MedalCase } from "./case.ts";

/** As many titles as one line of a result has room for. */
const MOST_NAMED = 2;

/**
 * Finds the medals that a game has just earned, and gives the line that announces them on its result.
 * A player who has gone on by then is told in a notice.
 */
export async function medalNews(
  app: App,
  loaded: LoadedGame,
  path: string,
  playScreen?: Screen,
): Promise<Widget | undefined> {
  const game = nameOf(loaded);
  const medals = await (await MedalCase.of(app)).earnedBy(game, path);
  const [first] = medals;
  if (!first) return undefined;
  const named = medals.slice(0, MOST_NAMED).map(({ title }) => title);
  const more = medals.length > MOST_NAMED ? ` and ${medals.length - MOST_NAMED} more` : "";
  const look = medals.some((medal) => medal.look) ? ", with a look" : "";
  const words = `New medal${medals.length > 1 ? "s" : ""}: ${named.join(", ")}${more}${look}`;
  if (playScreen && app.screens.includes(playScreen)) app.platform.speak?.(words);
  else app.notify(words);
  const open = (): void => app.attempt(() => showMedals(app, game, first.id));
  const portrait = medalPortrait(first, listingOf(game)?.colour ?? colour.red, true);
  return group({ ...button(`★ ${words}`, undefined, open), colour: colour.gold, portrait });
}
