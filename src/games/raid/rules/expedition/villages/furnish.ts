import { between, chance, type Dice, pick, shuffled } from "../../../../../core/dice.ts";
import { at, least, range, retain, sum } from "../../../../../core/lists.ts";
import { squaredDistance } from "../../../../../core/maths.ts";
import { pointOf } from "../../geometry.ts";
import { type BuildingKind, buildingRows } from "../../kinds.ts";
import { GRASS, terrainRows } from "../../map.ts";
import { BOARD } from "../setup.ts";
import { build, type Draft, paint, STREET } from "./draft.ts";
import { COLUMNS, type Lot } from "./lattice.ts";
import type { Weakness } from "./weaknesses.ts";

const FIELD = terrainRows.field.letter;
const WALLS: string = buildingRows.wall.letter + buildingRows.rampart.letter;
/** What is kept near the hall. The rest man the walls. */
const SHELTERED: readonly BuildingKind[] = ["mortar", "beam", "airDefence", "guardhouse", "storehouse"];

/** The lot that answers another across the village. */
type Mirror = (lot: Lot, other: Lot) => boolean;

export const mirrors = {
  sideways: (lot, other) => other.across === -lot.across && other.down === lot.down,
  upright: (lot, other) => other.across === lot.across && other.down === -lot.down,
  turned: (lot, other) => other.across === -lot.across && other.down === -lot.down,
} satisfies Record<string, Mirror>;

function take(lots: Lot[], lot: Lot): Lot {
  retain(lots, (other) => other !== lot);
  return lot;
}

function fromHall({ across, down }: Lot): number {
  return Math.abs(across) + Math.abs(down);
}

/** Each stands as far as may be from the hall and from the others, so that no one breach leads to them all. */
export function raiseWardstones(draft: Draft, count: number, dice: Dice): void {
  const raised = [draft.hall];
  for (const _ of range(count)) {
    const room = (lot: Lot): number => Math.min(...raised.map((other) => squaredDistance(other, lot)));
    const lot = least(draft.inside, (each) => -room(each) * between(dice, 6, 10));
    if (!lot) return;
    build(draft, take(draft.inside, lot), "wardstone");
    raised.push(lot);
  }
}

/** Places the defences and storehouses. Two of a kind face each other across the village where they can. */
export function fortify(
  draft: Draft,
  kinds: readonly BuildingKind[],
  mirror: Mirror,
  { flaw }: Weakness,
  dice: Dice,
): void {
  const placed: { kind: BuildingKind; lot: Lot }[] = [];
  for (const kind of kinds) {
    const isStore = kind === "storehouse";
    const exposed = isStore && flaw === "stores";
    const lots = exposed ? draft.outside : draft.inside;
    const twins = placed.filter((other) => other.kind === kind);
    const twin = twins.length % 2 === 1 ? twins.at(-1) : undefined;
    const lot = least(lots, (each) => {
      if (twin && mirror(twin.lot, each)) return -1000;
      const crowding = sum(placed, (other) => (other.kind === kind ? 40 : 12) / squaredDistance(other.lot, each));
      const depth = fromHall(each) * (SHELTERED.includes(kind) ? 1 : -0.5);
      const lean = flaw === "flank" ? each.across * (isStore ? 1 : -2) : 0;
      return crowding + depth + lean + dice.roll(100) / 60;
    });
    if (!lot) continue;
    build(draft, take(lots, lot), kind);
    placed.push({ kind, lot });
  }
}

/** Two huts and their garden. */
function cottages(draft: Draft, { x, y, width, down }: Lot): void {
  const [front, back] = down < 0 ? [y + 1, y] : [y, y + 1];
  paint(draft, { x, y: back, width, height: 1 }, FIELD);
  for (const column of width > 2 ? [x, x + width - 1] : [x])
    build(draft, { x: column, y: front, width: 1, height: 1 }, "hut");
}

/** Houses and gardens on the lots that are left within the walls. */
export function settle(draft: Draft, mirror: Mirror, dice: Dice): void {
  for (let lot = draft.inside.pop(); lot; lot = draft.inside.pop()) {
    const first = lot;
    const use = pick(dice, ["house", "house", "house", "cottages", "garden", "yard"]);
    for (const each of [first, ...draft.inside.filter((other) => mirror(first, other))]) {
      take(draft.inside, each);
      if (use === "house") build(draft, each, "house");
      else if (use === "cottages") cottages(draft, each);
      else if (use === "garden") paint(draft, each, FIELD);
    }
  }
}

/** Runs of lots side by side in open country, from a random lot eastwards. */
function runOf(draft: Draft, lots: Lot[], length: number, dice: Dice): Lot[] {
  const runs = shuffled(dice, lots).map((first) => {
    const run = [first];
    for (const lot of lots) if (lot.row === first.row && lot.column === first.column + run.length) run.push(lot);
    return run.slice(0, length);
  });
  return (least(runs, (run) => -run.length) ?? []).map((lot) => take(draft.outside, lot));
}

/** Rows of houses outside the walls, each along a street that faces the town. */
export function buildSuburbs(draft: Draft, houses: number, dice: Dice): void {
  for (let left = houses; left > 0; ) {
    const lots = draft.outside.filter(({ column }) => column > 0 && column < COLUMNS - 1);
    const row = runOf(draft, lots, Math.min(left, between(dice, 2, 3)), dice);
    if (row.length === 0) return;
    const humble = chance(dice, 30);
    for (const lot of row) {
      if (humble) cottages(draft, lot);
      else build(draft, lot, "house");
      const y = lot.down > 0 ? lot.y - 1 : lot.y + 2;
      paint(draft, { x: lot.x - 1, y, width: lot.width + 2, height: 1 }, STREET);
    }
    left -= row.length;
  }
}

export function sowFields(draft: Draft, dice: Dice): void {
  for (const _ of range(between(dice, 2, 4))) {
    const run = runOf(draft, draft.outside, 2, dice);
    const [first, last] = [run[0], run.at(-1)];
    if (first && last) paint(draft, { ...first, width: last.x + last.width - first.x }, FIELD);
  }
}

/** Traps lie in the streets, apart from one another. With an open gate, the first lie on the way in. */
export function layTraps(draft: Draft, kinds: readonly BuildingKind[], gate: boolean, dice: Dice): void {
  const { letters, highStreet, hall } = draft;
  const open = draft.lanes.filter((tile) => letters[tile] === STREET).map((tile) => pointOf(BOARD, tile));
  for (const kind of kinds) {
    if (open.length === 0) return;
    const wayIn = open.filter(({ x, y }) => gate && y === highStreet && x > hall.x);
    const place = pick(dice, wayIn.length > 0 ? wayIn : open);
    letters[place.y * BOARD.width + place.x] = buildingRows[kind].letter;
    retain(open, (other) => squaredDistance(place, other) > 4);
  }
}

/** Takes two tiles out of the westernmost wall. Returns whether there was a stretch to take them from. */
export function leaveGap({ letters }: Draft, dice: Dice): boolean {
  const isWallAt = (tile: number): boolean => WALLS.includes(letters[tile] ?? GRASS);
  const { width, height } = BOARD;
  const outermost = range(height).map((y) => range(width).find((x) => isWallAt(y * width + x)));
  const stretches = range(height - 3).filter(
    (y) => outermost[y] && range(4).every((row) => outermost[y + row] === outermost[y]),
  );
  if (stretches.length === 0) return false;
  const y = pick(dice, stretches);
  for (const row of [y + 1, y + 2]) letters[row * width + at(outermost as number[], y)] = GRASS;
  return true;
}
