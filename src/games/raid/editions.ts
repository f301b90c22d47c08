import type { Editions } from "../../core/game.ts";

/** It only grows. A test says what to add when a mode is rebalanced. */
export const editions: Editions = {
  "0.1.0": {
    campaign: "f54235b8 8deaea11 de3b777e fed0ca97",
    skirmish: "c6299544",
    siege: "db2f3449 45b2dcc4 242da0d0 4c92c49c 80cb4e3f 765b8115 7e0fa070",
  },
};
