import type { Editions } from "../../core/game.ts";

/** It only grows. A test says what to add when a mode is rebalanced. */
export const editions: Editions = {
  "0.1.0": {
    story: "5f653f65 edde5de4 518c3164 991b3cb2 b884b635 4005295a 52869399",
    lab: "8a2c6623 18474f53 45c77ea8",
  },
};
