import { nameOf } from "../../games/entry.ts";
import type { Medal } from "../../games/medals.ts";
import type { Screen } from "../../stage/screen.ts";
import { button, gap, group, type Option, text } from "../../stage/widget.ts";
import type { App, LoadedGame } from "../app.ts";
import type { MedalCase } from "../medals/case.ts";
import { refusal } from "../sounds.ts";
import { backKey } from "./dialogs.ts";

/** What the settings call the game's own look. */
const PLAIN = "plain";

/** The looks that a game's medals unlock, as cards. */
export function looksScreen(app: App, loaded: LoadedGame, medals: readonly Medal[], owned: MedalCase): Screen {
  const game = nameOf(loaded);
  const { art, wardrobe } = loaded.ui;
  const worn = (): string => app.settings.looks?.[game] ?? PLAIN;
  const card = (medal: Medal | undefined, index: number): Option => {
    const id = medal?.id ?? PLAIN;
    const locked = medal !== undefined && !owned.has(game, id);
    return {
      type: "option",
      id,
      key: String(index + 1),
      label: medal?.look ?? "Plain",
      text: medal ? `${locked ? "Needs" : "Won with"} the medal ${medal.title}` : "As it comes",
      note: id === worn() ? "In use" : locked ? "Locked" : undefined,
      portrait: { art: wardrobe.outfits[id] ?? art, look: wardrobe.model },
      onPress(): void {
        if (locked) app.sound(refusal);
        if (locked) app.notify(medal.text, "screen");
        else app.configure({ looks: { ...app.settings.looks, [game]: id } });
      },
    };
  };
  return {
    page: () => ({
      panel: {
        title: `Looks for ${wardrobe.wearer}`,
        wide: true,
        widgets: [
          group(...[undefined, ...medals.filter(({ look }) => look)].map(card)),
          text("A look changes nothing in the game."),
          gap,
          group(button("Back", "escape", () => app.back())),
        ],
        focus: worn(),
      },
      keys: [{ keys: [], shown: "←→", label: "Choose" }, { keys: ["enter"], label: "Use" }, backKey(app)],
    }),
  };
}
