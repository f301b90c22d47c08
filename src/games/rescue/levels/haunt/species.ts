import type { Attack, Pattern, Phase, Species, Words } from "../../rules/haunt/rows.ts";

// What the rows of monsters and bosses are written with.

/** `letter` stands for it in a room's map. A boss has a hint for each of its phases. */
export type Row<Kind> = Species<Kind> & Words & { letter: string; hints?: string[] };

const usual = {
  range: 1.5,
  windup: 32,
  recover: 30,
  damage: 1,
  radius: 0.95,
  length: 0.9,
  speed: 9,
  count: 1,
  spread: 0,
  times: 1,
};

export function attack<const Kind = never>(
  pattern: Pattern,
  figures: Partial<Attack<Kind>> = {},
): Attack<NoInfer<Kind>> {
  return { pattern, ...usual, ...figures };
}

export function only<Kind>(speed: number, ...attacks: Attack<Kind>[]): Phase<Kind>[] {
  return [{ until: 0, speed, attacks }];
}

export const plain: Omit<Species<never>, "phases"> = {
  health: 5,
  size: 0.375,
  sight: 7,
  weight: 1,
  turn: 1,
  reload: 10,
  behaviours: ["attack", "pursue"],
  traits: [],
  cost: 2,
  coins: 1,
  points: 50,
};

export const missile = { range: 20, radius: 0.5, length: 20, speed: 8 };
