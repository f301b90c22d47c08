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
    wave(1.5, "breaker", 0.5, 32, 9),
    wave(3, "king", 1, 32, 10, 3),
    wave(14, "barbarian", 1, 35, 6, 4),
    wave(14, "archer", 1, 31, 5, 6),
    wave(16, "breaker", 0.5, 14, 2),
  ],
  "Mortar Hill": [
    wave(0, "giant", 1, 25, 18),
    wave(2, "breaker", 1, 19, 19),
    wave(2, "king", 1, 19, 19),
    wave(4, "barbarian", 0.5, 19, 19, 3),
    wave(5, "archer", 0.5, 19, 19, 2),
    wave(7, "barbarian", 0.5, 13, 19, 2),
    wave(17, "archer", 0.5, 19, 19, 2),
  ],
  "Clear Skies": [
    wave(0, "giant", 0.5, 6, 9),
    wave(0, "giant", 0.5, 33, 9),
    wave(2, "barbarian", 0.5, 6, 9, 7),
    wave(2, "barbarian", 0.5, 37, 3),
    wave(3, "archer", 0.5, 3, 13),
    wave(3, "archer", 0.5, 38, 8, 6),
    wave(4, "king", 1, 5, 9),
    wave("clear skies", "balloon", 1, 20, 2),
  ],
  "The Honeycomb": [
    wave(0, "giant", 1, 5, 9, 5),
    wave(3, "king", 1, 6, 9, 2),
    wave(3, "breaker", 0.25, 5, 9),
    wave(9, "barbarian", 1, 8, 8, 2),
    wave(10, "breaker", 0.25, 4, 9),
    wave(11, "archer", 1, 4, 9, 4),
    wave(12, "breaker", 0.25, 4, 10, 3),
    wave(22, "breaker", 0.25, 5, 9, 7),
  ],
  "Wizards' Ring": [
    wave(0, "giant", 1, 12, 9, 3),
    wave(6, "king", 1, 9, 15, 7),
    wave(7, "archer", 1, 11, 9, 5),
    wave(25, "barbarian", 1, 6, 15, 2),
  ],
  "The Citadel": [
    wave(0, "giant", 1, 7, 9),
    wave(1.5, "breaker", 0.5, 6, 9),
    wave(3, "king", 1, 6, 9),
    wave(4, "archer", 1, 6, 9, 4),
    wave(5, "barbarian", 1, 6, 9, 2),
    wave(16, "breaker", 0.5, 6, 9),
    wave("clear skies", "balloon", 1, 34, 9, 4),
  ],
};
