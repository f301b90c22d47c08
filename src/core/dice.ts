import { scramble } from "./hash.ts";
import { at } from "./lists.ts";

export interface Dice {
  /** A whole number from 0 to `sides - 1`. */
  roll(sides: number): number;
}

export const MAX_SEED = 0xffff_ffff;

/** A counter through a bit mixer: its whole state is one 32-bit number, so copying and hashing it cost nothing. */
export class SeededDice implements Dice {
  position: number;

  constructor(seed: number) {
    this.position = scramble(seed);
  }

  roll(sides: number): number {
    this.position = (this.position + 0x9e37_79b9) | 0;
    return Math.floor(((scramble(this.position) >>> 0) / 0x1_0000_0000) * sides);
  }
}

/** A whole number from `least` to `most`, both included. */
export function between(dice: Dice, least: number, most: number): number {
  return least + dice.roll(most - least + 1);
}

export function chance(dice: Dice, percent: number): boolean {
  return dice.roll(100) < percent;
}

export function pick<T>(dice: Dice, options: readonly T[]): T {
  return at(options, dice.roll(options.length));
}

/** A copy of the list in a random order. */
export function shuffled<T>(dice: Dice, items: readonly T[]): T[] {
  const order: T[] = [];
  for (const item of items) order.splice(dice.roll(order.length + 1), 0, item);
  return order;
}
