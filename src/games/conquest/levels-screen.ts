import { colour } from "../../stage/palette.ts";
import { type Button, button, gap } from "../../stage/widget.ts";
import { capitalised } from "../../stage/words.ts";
import type { Lobby } from "../lobby.ts";
import { chooseLevel, panelScreen, playLevel } from "./builder/dialogs.ts";
import { openBuilder } from "./builder/screen.ts";
import { seasonLevels } from "./levels/official.ts";
import { seasons } from "./rules/setup.ts";

const seasonColours = { spring: colour.pink, summer: colour.gold, autumn: colour.orange, winter: colour.ice };

export function titleButtons(lobby: Lobby): Button[] {
  const play = (mode: string) => (): void => lobby.play({ mode, difficulty: lobby.difficulty });
  const built = button("Play built game", "g", () =>
    chooseLevel(lobby, "Play built game", ({ level }) => playLevel(lobby, level, "play")),
  );
  const builder = button("Level builder", "b", () => openBuilder(lobby));
  const levels = [
    button("Campaign", "c", play("campaign")),
    button("A saved game", "o", () => lobby.showSaves()),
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
  return [button("Levels", "l", () => lobby.open(panelScreen(lobby, "Levels", levels))), built, builder];
}
