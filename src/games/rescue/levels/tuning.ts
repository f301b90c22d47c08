import { breedsOf } from "../rules/kinds.ts";
import type { Tuning } from "../rules/setup.ts";

/** Every run holds its tuning, so this lists the same kinds for good. */
export const tuning: Tuning = {
  seconds: 300,
  hero: { health: 6, speed: 5, creep: 0.6, reach: 1.7, swing: 20, blink: 80 },
  knockback: 13,
  // The window allows for a terminal, where a held key gets going only once it repeats.
  ambush: { wait: 45, window: 150, damage: 4 },
  shuffle: 1,
  heartChance: 22,
  lick: 2,
  gemCoins: 10,
  points: { puppy: 500, coin: 10, second: 10 },
  breeds: breedsOf(["skeleton", "cat", "armour", "imp", "vampire"]),
  furniture: {
    barrel: { health: 2, coins: 1 },
    bookcase: { health: 3, coins: 2 },
    bust: { health: 3, coins: 2 },
    candles: { health: 1, coins: 1 },
    cauldron: { health: 4, coins: 3 },
    chair: { health: 1, coins: 1 },
    clock: { health: 3, coins: 3 },
    coffin: { health: 4, coins: 3 },
    crate: { health: 2, coins: 1 },
    horse: { health: 2, coins: 2 },
    piano: { health: 4, coins: 4 },
    plant: { health: 1, coins: 1 },
    sofa: { health: 3, coins: 2 },
    table: { health: 3, coins: 2 },
    vase: { health: 1, coins: 1 },
    wardrobe: { health: 3, coins: 2 },
  },
};
