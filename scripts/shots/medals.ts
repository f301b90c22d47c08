import { cpSync } from "node:fs";
import { join } from "node:path";
import { entries } from "../../src/games/catalogue.ts";
import { nameOf } from "../../src/games/entry.ts";
import type { GameUi } from "../../src/games/ui.ts";
import type { Art } from "../../src/stage/scene.ts";
import { scratch, sleep } from "../../test/support/command.ts";
import { allButWon, CORPUS, folderWith } from "../../test/support/medals.ts";
import type { Tour } from "./tour.ts";

/** The corpus's win of each game's first mode, or for a raid of its sieges. */
function fourWins(): string {
  const home = scratch();
  const filter = (path: string): boolean => /(scores|(9w24|jxa1|h3hv|lvur)\.run\.json)$/.test(path);
  cpSync(join(CORPUS, "scores"), join(home, "scores"), { recursive: true, filter });
  return home;
}

/** The place on its screen of a medal that each of those earns, and that unlocks a look. */
const FIRST_LOOK = 3;

async function openMedals(player: Parameters<NonNullable<Tour["walk"]>>[0]): Promise<void> {
  await player.press("e");
  await player.see("Looks");
  await player.press(...Array(FIRST_LOOK).fill("right"));
  await player.see("Silver, earned");
}

const glance: Tour["walk"] = async (player, snap) => {
  await openMedals(player);
  await snap();
  await player.press("l");
  await player.see("Plain");
  await snap("looks");
};

export const medalTours: Tour[] = [
  {
    name: "medals",
    data: fourWins,
    async walk(player, snap) {
      await openMedals(player);
      for (const [index, game] of entries.map(nameOf).entries()) {
        await player.press(String(index + 1));
        await player.see("Silver, earned");
        await snap(game);
        await player.press("l");
        await player.see("Plain");
        await player.press("2");
        await snap(`${game}-looks`);
        await player.press("escape", "w");
        await player.see("Take over");
        await snap(`${game}-proof`);
        await player.press("escape");
        await player.see("Looks");
      }
    },
  },
  {
    name: "medals-result",
    data: () => folderWith(allButWon()),
    async walk(player, snap) {
      await player.see("Continue");
      await player.press("c");
      await player.see("Paused");
      await player.press("p");
      await player.see("New medal");
      await sleep(1000);
      await snap("name");
      await player.press("enter");
      await player.see("High scores");
      await snap();
    },
  },
  { name: "medals-plain", data: fourWins, browser: false, terminal: { args: ["--color", "none"] }, walk: glance },
  {
    name: "medals-ascii",
    data: fourWins,
    browser: false,
    terminal: { args: ["--ascii", "--color", "16"] },
    walk: glance,
  },
  ...[
    { width: 844, height: 390 },
    { width: 390, height: 844 },
  ].map(
    (viewport): Tour => ({
      name: `medals-phone-${viewport.width}`,
      data: fourWins,
      terminal: false,
      browser: { viewport, hasTouch: true, deviceScaleFactor: 2 },
      walk: (player, snap) =>
        glance(player, async (suffix) => {
          // A key puts the touch controls away, and a tap brings them back.
          if ("page" in player) await player.page.touchscreen.tap(1, 1);
          await sleep(300);
          await snap(suffix);
        }),
    }),
  ),
];

/** Art whose samples are whatever a look changes, in each look in turn. */
export function everyLook({ art, wardrobe }: GameUi): Art {
  const all: Art = { ...art, sprites: {}, glyphs: {}, samples: [] };
  for (const [id, { sprites, glyphs }] of Object.entries(wardrobe.outfits)) {
    const changed = art.samples.filter(({ look }) => sprites[look] !== art.sprites[look]);
    for (const sample of changed.filter((each) => !("flag" in each) || each.flag === "blue")) {
      const look = `${id} ${sample.look}`;
      Object.assign(all.sprites, { [look]: sprites[sample.look] });
      Object.assign(all.glyphs, { [look]: glyphs[sample.look] });
      all.samples.push({ ...sample, look });
    }
  }
  return all;
}
