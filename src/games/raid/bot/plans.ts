import type { Point } from "../../../core/maths.ts";
import type { HeroKind, TroopKind } from "../rules/kinds.ts";

export interface Wave {
  who: TroopKind | HeroKind;
  /** Of all of that kind that the raid set out with. */
  share: number;
  at: Point;
  /** How far from there each may land, in tiles. */
  spread: number;
  /** Seconds into the battle, or once no air defence stands. */
  when: number | "clear skies";
}

function wave(when: Wave["when"], who: Wave["who"], share: number, x: number, y: number, spread = 1): Wave {
  return { who, share, at: { x, y }, spread, when };
}

/** What a player learns of each village after a few tries: its hint, carried out. */
export const plans: Readonly<Record<string, readonly Wave[]>> = {
  "The Open Gate": [
    wave(0, "giant", 1, 31, 9, 2),
    wave(1.5, "breaker", 0.5, 27, 8),
    wave(9, "king", 1, 32, 10, 3),
    wave(10, "breaker", 0.5, 13, 3, 5),
    wave(11, "archer", 1, 33, 0, 6),
    wave(20, "barbarian", 1, 33, 12, 4),
  ],
  "Mortar Hill": [
    wave(0, "giant", 1, 25, 19),
    wave(2, "breaker", 1, 19, 19, 7),
    wave(2, "king", 1, 20, 19),
    wave(2, "barbarian", 0.5, 15, 19, 2),
    wave(4, "barbarian", 0.5, 20, 19, 3),
    wave(5, "archer", 0.5, 19, 19, 3),
    wave(17, "archer", 0.5, 19, 19, 2),
  ],
  "Clear Skies": [
    wave(0, "giant", 0.5, 6, 9),
    wave(0, "giant", 0.5, 33, 15),
    wave(1, "barbarian", 0.5, 37, 3),
    wave(2, "barbarian", 0.5, 6, 9, 7),
    wave(3, "archer", 0.5, 3, 13),
    wave(4, "king", 1, 5, 9),
    wave(10, "archer", 0.5, 39, 12, 6),
    wave("clear skies", "balloon", 1, 23, 0, 7),
  ],
  "The Honeycomb": [
    wave(0, "giant", 1, 6, 0, 2),
    wave(1, "breaker", 0.125, 0, 4),
    wave(2, "king", 1, 0, 4, 3),
    wave(6, "barbarian", 1, 0, 2, 2),
    wave(8, "breaker", 0.125, 9, 1, 3),
    wave(10, "archer", 1, 4, 5, 6),
    wave(13, "breaker", 0.125, 6, 9),
    wave(16, "breaker", 0.125, 0, 5, 7),
    wave(17, "breaker", 0.125, 6, 0),
    wave(21, "breaker", 0.125, 6, 3, 6),
    wave(23, "breaker", 0.125, 4, 8, 6),
    wave(27, "breaker", 0.125, 0, 0),
  ],
  "Wizards' Ring": [
    wave(0, "giant", 1, 12, 9, 3),
    wave(6, "king", 1, 9, 15, 7),
    wave(7, "archer", 1, 11, 9, 5),
    wave(25, "barbarian", 1, 7, 17, 2),
  ],
  "The Citadel": [
    wave(0, "giant", 1, 7, 9),
    wave(1, "breaker", 0.5, 6, 9),
    wave(4, "archer", 1, 6, 9, 4),
    wave(5, "barbarian", 1, 4, 6, 6),
    wave(8, "king", 1, 6, 9),
    wave(14, "breaker", 0.5, 6, 9),
    wave("clear skies", "balloon", 1, 29, 10),
  ],
};
