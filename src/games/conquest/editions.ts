import type { Editions } from "../../core/game.ts";

/** It only grows. A test says what to add when a mode is rebalanced. */
export const editions: Editions = {
  "0.1.0": {
    campaign:
      "18636784 be2f1b31 8e6550aa 8fae5a2e 59c09074 7997eaf5 a6551190 af2f0638 3023943c 518240fd 4717aaf7 1a92d966 93417d4c 5d7d386e 8d3765b8 6923bec6 26796e44 669aa960 a35b5cee 35e30174 b7958b75 d9fec00b ca8b4189 4f8e7e71 fbaa89ae c1bb2e36 5499b05d",
    spring: "48d931ec 00fb39c0 626f2a0b",
    summer: "19c31e1e 9a7c3425 01bc4458",
    autumn: "b98ecac6 40250ccc fe208658",
    winter: "c7393716 bd000422 f87cbb22",
    random: "bc3920fb a3c32d2a 8e9e061b",
    orrery: "e6da3df0 2d6ee2f0 3fd6f23e",
  },
  "0.2.0": {
    random: "044ede60 876085ad c7a0aded",
  },
};
