import fc from "fast-check";
import { afterAll, beforeEach } from "vitest";
import { SeededDice } from "../../src/core/dice.ts";
import { removeScratch } from "./command.ts";

const seed = Number(process.env.SEED ?? 1725);
fc.configureGlobal({ seed });

// A game that a test starts without a seed draws one from here, and must be the same game every time.
beforeEach(() => {
  const dice = new SeededDice(seed);
  Math.random = () => dice.roll(2 ** 32) / 2 ** 32;
});
afterAll(removeScratch);
