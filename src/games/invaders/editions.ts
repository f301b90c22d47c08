import type { Editions } from "../../core/game.ts";

/** It only grows. A test says what to add when a mode is rebalanced. */
export const editions: Editions = {
  "0.1.0": {
    classic: "d72d4797 91e6c330 81dadb52 0eeb2fd0 3634799c 3772f2c9",
    endless: "1d932fb1",
  },
};
