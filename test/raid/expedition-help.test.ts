import { expect, test } from "vitest";
import { helpOf } from "../../src/arcade/keymap.ts";
import { helpScreen } from "../../src/arcade/screens/dialogs.ts";
import { raid } from "../../src/games/raid/game.ts";
import { ui } from "../../src/games/raid/ui.ts";
import { headlessArcade } from "../support/arcade.ts";

test("an expedition's help is whole at 80x24", async () => {
  const player = await headlessArcade({ quit: () => {} });
  const { arcade } = player;
  arcade.open(helpScreen(arcade, helpOf({ game: raid, ui }, "expedition", arcade.settings)));
  expect(player.text()).toMatch(/A star takes.*RHZX +Choose a spell.*123456789 +Choose a troop.*Ctrl-C.*Esc Back/s);
});
