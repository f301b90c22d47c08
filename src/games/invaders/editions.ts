import type { Editions } from "../../core/game.ts";

/** It only grows. A test says what to add when a mode is rebalanced. */
export const editions: Editions = {
  "0.1.0": {
    classic: "d72d4797 91e6c330 81dadb52 0eeb2fd0 3634799c 3772f2c9",
    endless: "1d932fb1",
  },
  "0.2.0": {
    onslaught:
      "0f4003d6 acc00e54 59ece4a2 adbdc76d 96079284 a2970ffe 3f4f3b78 7ce65a1b 27d5c606 5ba8fff2 6ee586a0 100eaef9 aee6e909 27b55746 71513411 7e9840a4 0002bfd3 7a4c706e 0fb4f27e 2e970e85 afb56647 2a6d0e57 517e48a7 357e2965 e1b74e7c dea14239 12a97fa0 1ea67d94 df0d8a0a 79fb531c b3ca85af af0017f4 440b5ac7 1d0dd4dc c6923521 6f06956d",
  },
};
