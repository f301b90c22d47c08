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
    war: "912fd419 7acaea87 f93f4e65 3f3d5d7e 8d4459e9 dc0b2b24 30df1355 243a70ff e3af47ec 869cebc2 4fe7c32a 8a35ee77 38020742 78dec97c 3f453f2a 33c23824 64f17b0f 38e16a80 48915634 c94880cc 63874901 1ef8d764 ec4dbdf0 484b3f23 626763df 93099ffb 47e11285 eb2f0f80 8c99a1e9 d3ac0811 fc747c13 23003ce1 1d7eaf0e 42f1d93a e2f55122 8bb693cd 1c6aafeb 6282c750 a15e7f9f 60f7977d ec3568b6 959c8dcc 62cf1d95 70ec6c9f ce16d14d 222e6156 04c14d3e 637f8f46 7ac41801 532dc08a ea5c4b0f cebb08c2 880db852 179f7c58 e50f7db6 565756e4 d7a2c31c a84daa95 7fe74c52 1f56eb94",
  },
};
