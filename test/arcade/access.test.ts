import { expect, test } from "vitest";
import { channels, colour, colourBlindPalette, palette } from "../../src/stage/palette.ts";
import { headlessArcade } from "../support/arcade.ts";

/** Roughly what is left of a colour without the red-green channel: its lightness, and how blue it is. */
function seen(rgb) {
  const [red, green, blue] = channels(rgb).map((channel) => (channel / 255) ** 2.2);
  return [0.29 * red + 0.71 * green, blue].map((light) => 255 * light ** (1 / 2.2));
}

function closest(colours) {
  const health = [colour.leaf, colour.gold, colour.red].map((shade) => seen(colours[shade]));
  return Math.min(
    ...health.map(([light, blue], index) =>
      Math.hypot(light - health.at(index - 1)[0], blue - health.at(index - 1)[1]),
    ),
  );
}

test("the colour-blind palette keeps green, yellow and red further apart without the red-green channel", () => {
  expect(closest(colourBlindPalette)).toBeGreaterThan(2 * closest(palette));
});

test("the settings choose that palette, and a slower game that is not ranked", async () => {
  const player = await headlessArcade();
  await player.press(
    "t",
    "down",
    "down",
    "down",
    "down",
    "enter",
    "down",
    ...Array(9).fill("left"),
    "escape",
    "1",
    "space",
  );
  player.wait(2);
  expect(player.arcade.frame(false).palette).toBe(colourBlindPalette);
  expect(await player.runs("autosaves")).toMatchObject([{ ticks: 60, summary: { marks: ["slowed"] } }]);
});
