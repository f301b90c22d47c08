import { controlsOf } from "../../src/arcade/focus.ts";
import { idOf } from "../../src/stage/widget.ts";
import { headlessArcade } from "../support/arcade.ts";

/** The headless arcade with a server named, and a clipboard of its own. */
export async function visitor(server, more) {
  const copied = [];
  async function copy(text) {
    copied.push(text);
    return "It is on your clipboard.";
  }
  const player = await headlessArcade({ server: server.url, copy, ...more });
  return Object.assign(player, {
    copied,
    /** Moves the focus to a control, and presses keys there. A table's row is `LABEL:INDEX`. */
    async at(id, ...keys) {
      const ids = controlsOf(player.arcade.frame(false).page).map(idOf);
      if (!ids.includes(id)) throw new Error(`There is no ${id} among ${ids}:\n${player.text()}`);
      player.arcade.focusOn(id);
      await player.press(...keys);
    },
    async enter(text) {
      player.arcade.paste(text);
      await player.press("enter");
    },
  });
}
