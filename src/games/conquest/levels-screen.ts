import type { CustomLevel } from "../../core/game.ts";
import type { Kinds } from "../../core/rules.ts";
import { colour } from "../../stage/palette.ts";
import { type Button, button, gap } from "../../stage/widget.ts";
import { capitalised } from "../../stage/words.ts";
import type { GameContext } from "../context.ts";
import { panelScreen, showBuiltGames } from "../editor/dialogs.ts";
import { openedLevelButtons } from "../editor/editor.ts";
import { builtLevels } from "./builder/kind.ts";
import { openBuilder } from "./builder/screen.ts";
import { seasonLevels } from "./levels/official.ts";
import { seasons } from "./rules/setup.ts";

const seasonColours = { spring: colour.pink, summer: colour.gold, autumn: colour.orange, winter: colour.ice };

export function titleButtons(context: GameContext, opened?: CustomLevel<Kinds>): Button[] {
  if (opened?.file)
    return openedLevelButtons(context, builtLevels, opened.file, (source) => openBuilder(context, source));
  const play = (mode: string) => (): void => context.play({ mode, difficulty: context.difficulty });
  const built = button("Play built game", "g", () => showBuiltGames(context, builtLevels));
  const builder = button("Level builder", "b", () => openBuilder(context));
  const levels = [
    button("Campaign", "c", play("campaign")),
    button("A saved game", "o", () => context.showSaves()),
    gap,
    ...seasons.map((season, index) => ({
      ...button(`${capitalised(season)}: ${seasonLevels[season].name}`, String(index + 1), play(season)),
      colour: seasonColours[season],
    })),
    button("Random map", "r", play("random")),
    gap,
    built,
    builder,
  ];
  return [button("Levels", "l", () => context.open(panelScreen(context, "Levels", levels))), built, builder];
}
