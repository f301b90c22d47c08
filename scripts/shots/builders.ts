import { sleep } from "../../test/support/command.ts";
import type { Tour } from "./tour.ts";

const phone = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };

/** Keys, with a count before one that is pressed several times, and `:name` for a picture. */
function builderTours(script: string): Tour[] {
  const walk =
    (byTouch: boolean): Tour["walk"] =>
    async (player, snap) => {
      await player.press("b");
      await player.see("More");
      for (const word of script.split(/\s+/)) {
        const [, count = "1", key] = /^(?:(\d+)\*)?(.+)$/.exec(word);
        if (!key.startsWith(":")) await player.press(...Array(Number(count)).fill(key));
        else {
          // A key puts the touch controls away, and a tap brings them back.
          if (byTouch) await player.page.touchscreen.tap(1, 1);
          await sleep(300);
          await snap(key.slice(1));
        }
      }
    };
  return [
    { name: "builder", walk: walk(false) },
    { name: "builder-phone", walk: walk(true), terminal: false, browser: phone },
  ];
}

export const villageBuilderTours = builderTours(
  `:blank enter r f 2 3*left 2*up tab 2*left enter tab down left 3*left enter tab l 2*left 4*up enter 10*right 6*down
   :stroke escape tab 6*left enter 3*down enter space 2 :palette enter 8*right 3*up :village`,
);

export const houseBuilderTours = builderTours(
  `:blank 3 enter space 2 enter 2 6*right enter space 4 :palette enter up enter 2 2*up 3*left enter space 5 enter
   8*left enter space 3 right enter 2*down enter left enter down enter :room r down enter left enter :plan`,
);
