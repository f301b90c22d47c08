import { showTitle } from "../../src/arcade/screens/title.ts";
import { findEntry } from "../../src/games/catalogue.ts";
import { headlessArcade } from "./arcade.ts";

/** The headless arcade in a game's tile builder. Tiles are `[column, row]`. */
export async function inBuilder(game, platform) {
  const player = await headlessArcade(platform);
  const { arcade, storage } = player;
  await showTitle(arcade, findEntry(game), {});
  await player.press("b");
  const point = (phase, button, [x, y]) => arcade.point({ phase, button, x: x + 0.5, y: y + 0.5, slack: 0 });
  const stroke = (button, tiles) => {
    point("down", button, tiles[0]);
    for (const tile of tiles.slice(1)) point("move", button, tile);
    point("up", button, tiles.at(-1));
  };
  const controls = () => arcade.frame(false).page.panel.widgets.flatMap(({ widgets = [] }) => widgets);
  return Object.assign(player, {
    hover: (tile) => point("move", null, tile),
    drag: (...tiles) => stroke("left", tiles),
    rub: (...tiles) => stroke("right", tiles),
    /** Finds a brush on the palette's shelves. */
    async take(title) {
      await player.press("space");
      for (const shelf of controls().filter(({ key }) => key)) {
        shelf.onPress();
        const card = controls().find(({ label, key }) => label === title && !key);
        if (card) return card.onPress();
      }
      throw new Error(`No brush is called ${title}`);
    },
    /** The text of the one draft in a folder. */
    async draft(folder) {
      await arcade.keep();
      const [path] = await storage.list(folder);
      return storage.files.get(path);
    },
  });
}
