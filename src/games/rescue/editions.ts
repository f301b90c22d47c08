import type { Editions } from "../../core/game.ts";

/** It only grows. A test says what to add when a mode is rebalanced. */
export const editions: Editions = {
  "0.1.0": {
    story: "5f653f65 edde5de4 518c3164 991b3cb2 b884b635 4005295a 52869399",
    lab: "8a2c6623 18474f53 45c77ea8",
  },
  "0.2.0": {
    haunt:
      "35fce8fc 937969d5 48d8d7c8 9f4a8fce 2af38c8b de420f5a 599e9e1a 53d1b449 f083540f b9c6c5dd 47d4c48b 54ff4682 3f69f1f6 0172874f 75bab3af 096dbdb5 c39e6e4e ca42eca4 238df288 8221b373 a38636aa fab4d32e 576da454 0b89df21",
  },
};
