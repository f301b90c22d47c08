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
  `:blank enter r f tab 5*left 2*up enter tab 3*left 2*up enter tab l f 2*left 2*up enter 21*right 12*down :stroke enter
   space 1 enter 2 6*left 3*up enter 3 10*right 4*down enter 4*tab l l 2*right 6*up enter 3*down enter
   l :tools escape space 2 :palette right right enter 17*left g :village ? :help`,
);

export const houseBuilderTours = builderTours(
  `:blank 3 enter space 2 enter 2 6*right enter space 4 :palette enter up enter 2 2*up 3*left enter space 5 enter
   8*left enter space 3 right enter 2*down enter left enter down enter :room r down enter left enter :plan`,
);
