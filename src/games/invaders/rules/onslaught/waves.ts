import { type Dice, pick, shuffled } from "../../../../core/dice.ts";
import { at, least } from "../../../../core/lists.ts";
import type { Point } from "../../../../core/maths.ts";
import type { AlienKind } from "../../levels/onslaught/species.ts";
import { PITCH } from "../field.ts";
import { rowOf } from "./aliens.ts";
import { type AlienColour, colours, type Species } from "./rows.ts";
import type { Setup } from "./setup.ts";

// Plans a wave: who stands where, and in which colour. A place is measured from the middle of the top rank.

export interface Recruit extends Point {
  kind: AlienKind;
  colour: AlienColour;
  /** Hits that it takes beyond those of its species. */
  armour: number;
}

const MOST_ARMOUR = 3;

export function placesIn(formation: string[]): Point[] {
  return formation.flatMap((rank, row) =>
    [...rank].flatMap((mark, file) =>
      mark === "x" ? { x: (file - (rank.length - 1) / 2) * PITCH.x, y: row * PITCH.y } : [],
    ),
  );
}

/** Colours come in runs of a chain's length, from the front rank back, so that every wave can be taken in chains. */
function paint(places: Point[], chain: number, dice: Dice): Recruit[] {
  const across = pick<(place: Point) => number>(dice, [({ x }) => x, ({ x }) => -x, ({ x }) => Math.abs(x) + x / 1000]);
  const order = shuffled(dice, colours);
  const runs = Math.max(1, Math.floor(places.length / chain));
  return places
    .toSorted((a, b) => b.y - a.y || across(a) - across(b))
    .map(({ x, y }, index) => {
      const run = Math.min(runs - 1, Math.floor(index / chain));
      return { x, y, kind: "marcher", colour: at(order, run % order.length), armour: 0 };
    });
}

/** A marcher near the species' line, and its mirror image if that is one too. */
function vacancies(wave: Recruit[], line: NonNullable<Species["muster"]>["line"], dice: Dice): Recruit[] {
  const marchers = wave.filter(({ kind }) => kind === "marcher");
  const depth = Math.max(...wave.map(({ y }) => y));
  const wanted = { front: depth, middle: depth / 2, back: 0 }[line];
  const first = least(marchers, ({ y }) => Math.abs(y - wanted) + dice.roll(PITCH.y));
  return marchers.filter(({ x, y }) => y === first?.y && Math.abs(x) === Math.abs(first.x));
}

/** Turns marchers into the company's species, a pair of each in turn. Returns what is left of the budget. */
function enlist(wave: Recruit[], company: AlienKind[], budget: number, setup: Setup, dice: Dice): number {
  let left = budget;
  for (let before = Infinity; left < before; ) {
    before = left;
    for (const kind of company) {
      const { muster } = rowOf(setup, kind);
      if (!muster) continue;
      const pair = vacancies(wave, muster.line, dice);
      const price = pair.length * (muster.cost - 1);
      if (price > left || wave.filter((each) => each.kind === kind).length + pair.length > muster.most) continue;
      for (const recruit of pair) recruit.kind = kind;
      left -= price;
    }
  }
  return left;
}

/** Spends the rest on armour, from the back rank forward. */
function plate(wave: Recruit[], budget: number): void {
  for (let spent = 0; spent < Math.min(budget, MOST_ARMOUR * wave.length); spent++) {
    at(wave, wave.length - 1 - (spent % wave.length)).armour++;
  }
}

/** A marcher costs 1. The first of the company is always there, even if the budget is short. */
export function planWave(
  setup: Setup,
  formation: string[],
  company: AlienKind[],
  budget: number,
  dice: Dice,
): Recruit[] {
  const wave = paint(placesIn(formation), setup.tuning.chain, dice);
  const [first] = company;
  const firstPair = first ? 2 * ((rowOf(setup, first).muster?.cost ?? 1) - 1) : 0;
  plate(wave, enlist(wave, company, Math.max(firstPair, budget - wave.length), setup, dice));
  return wave;
}
