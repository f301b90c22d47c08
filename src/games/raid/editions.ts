import type { Editions } from "../../core/game.ts";

/** It only grows. A test says what to add when a mode is rebalanced. */
export const editions: Editions = {
  "0.1.0": {
    campaign: "f54235b8 8deaea11 de3b777e fed0ca97",
    skirmish: "c6299544",
    siege: "db2f3449 45b2dcc4 242da0d0 4c92c49c 80cb4e3f 765b8115 7e0fa070",
  },
  "0.2.0": {
    expedition:
      "ab937798 f2cc03f4 d257e481 664372f6 249ea129 5700cf18 2d543065 37a937a6 356a316c c1f76c3a 350ba52a 027b21ff 3b1d5f10 58e9a46d ac055e9a 9ab3e1be 954ff8fe ea038a26 c8128d91 3335340c 911733bd ce811b25 aaeba3b3 3fc64d2a eb2bd991 fab0d857 c6cda96d ea81579a bb8665f1 418c007a ac918676 b16c1995 dc131a59 60af57bb bbdad62a a5757b98 27badc3f 0f2a8f53 6fdf0426 99b3bc6c b38ff752 c06b436d cffa9813 1fe295c6 8932d641 313f95e5 253f1097 b57ea329",
  },
};
