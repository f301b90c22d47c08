import { between, chance, type Dice, pick } from "../../../../../core/dice.ts";
import type { Point } from "../../../../../core/maths.ts";
import type { Words } from "../../kinds.ts";
import { terrainRows } from "../../map.ts";
import type { StyleName } from "../setup.ts";
import { COLUMNS, isHeart, type Lot, lotsRound, nearest, ROWS } from "./lattice.ts";

// A style gives each lot to a ward, or to open country, water or cliff. Walls then run wherever two of those meet.
// It plans with its weak side to the west; the finished map is turned at random.

export const COUNTRY = terrainRows.grass.letter;
export const WATER = terrainRows.water.letter;
export const CLIFF = terrainRows.cliff.letter;
/** The hall's ward, which gets the stronger wall first. */
export const KEEP = "keep";

export interface Layout {
  lots: Lot[];
  wardOf(lot: Lot): string;
  /** The high street comes in from the east through an open gate, past traps. */
  gate?: boolean;
}

interface StyleRow extends Words {
  /** What the names of such villages end in. */
  endings: readonly string[];
  /** `room` is the number of lots that the walls have to take in. */
  plan(dice: Dice, room: number): Layout;
}

const MIDDLE = { x: 5, y: 2 };

/** A measure of distance from the hall whose contours are boxes, diamonds or crosses, broader than they are tall. */
function outline(dice: Dice, room: number): (across: number, down: number) => number {
  const tall = between(dice, room < 16 ? 16 : 12, room < 10 ? 19 : 22) / 10;
  // A small town with its corners cut is all wall.
  const corners = room < 10 ? 0 : pick(dice, [room < 16 ? 0 : 0.05, 0.05, 0.5, 1]);
  return (across, down) => {
    const [x, y] = [Math.abs(across), Math.abs(down) * tall];
    return Math.max(x, y) + corners * Math.min(x, y);
  };
}

/** The lots of a town round its hall. The outermost columns stay open, for the attacker to land on. */
function townOf(dice: Dice, lots: Lot[], room: number, free: (lot: Lot) => boolean = () => true): Lot[] {
  const measure = outline(dice, room);
  const fits = (lot: Lot): boolean => free(lot) && lot.column > 0 && lot.column < COLUMNS - 1;
  return nearest(lots, room, (lot) => (fits(lot) ? measure(lot.across, lot.down) : Infinity));
}

/** The hall alone, or in a large town with its neighbours. */
function keepOf(dice: Dice, room: number): (lot: Lot) => boolean {
  const reach =
    room < 13
      ? { x: 0, y: 0 }
      : pick(dice, [
          { x: 1, y: 0 },
          { x: 1, y: 0 },
          { x: 0, y: room < 20 ? 0 : 1 },
        ]);
  return ({ across, down }) => Math.abs(across) <= reach.x && Math.abs(down) <= reach.y;
}

/** A town with a keep, and `beyond` for the lots outside it. */
function walled(
  dice: Dice,
  heart: Point,
  room: number,
  beyond: (lot: Lot) => string,
  ward = (_: Lot) => "town",
): Layout {
  const lots = lotsRound(heart);
  const town = townOf(dice, lots, room, (lot) => beyond(lot) === COUNTRY);
  const inKeep = keepOf(dice, room);
  return { lots, wardOf: (lot) => (!town.includes(lot) ? beyond(lot) : inKeep(lot) ? KEEP : ward(lot)) };
}

const country = (): string => COUNTRY;

function rings(dice: Dice, room: number): Layout {
  return walled(dice, MIDDLE, room, country);
}

function compartments(dice: Dice, room: number): Layout {
  const lots = lotsRound(MIDDLE);
  const town = townOf(dice, lots, room);
  const band = (across: number, width: number): number => Math.sign(across) * Math.ceil(Math.abs(across) / width);
  const ward = pick(dice, [
    ({ across, down }: Lot) => `${band(across, 2)} ${Math.sign(down)}`,
    ({ across, down }: Lot) => (Math.abs(across) <= 1 && down !== 0 ? `row ${Math.sign(down)}` : `${band(across, 1)}`),
    // A pinwheel: each ward takes one corner and the side that follows it.
    ({ across, down }: Lot) => `${across > 0 && down >= 0} ${across <= 0 && down > 0} ${across < 0 && down <= 0}`,
  ]);
  return { lots, wardOf: (lot) => (isHeart(lot) ? KEEP : town.includes(lot) ? ward(lot) : COUNTRY) };
}

function lure(dice: Dice, room: number): Layout {
  const lots = lotsRound({ x: between(dice, 3, 4), y: 2 });
  const measure = outline(dice, room);
  const town = nearest(lots, room, ({ across, down, column }) => (column > 0 ? measure(across - 1, down) : Infinity));
  const inKeep = ({ across, down }: Lot): boolean => room > 14 && across <= 0 && Math.abs(down) <= 1;
  return { lots, gate: true, wardOf: (lot) => (!town.includes(lot) ? COUNTRY : inKeep(lot) ? KEEP : "town") };
}

function twins(dice: Dice, room: number): Layout {
  const lots = lotsRound(MIDDLE);
  const stagger = pick(dice, [0, 0, 0.6, -0.6]);
  const forts = nearest(lots, room - 1, ({ across, down }) => {
    const out = Math.abs(across);
    return out < 2 || out > 4 ? Infinity : Math.max(Math.abs(out - 2.6), Math.abs(down - stagger * Math.sign(across)));
  });
  return { lots, wardOf: (lot) => (isHeart(lot) ? KEEP : forts.includes(lot) ? `fort ${lot.across > 0}` : COUNTRY) };
}

function river(dice: Dice, room: number): Layout {
  const heart = { x: between(dice, 4, 5), y: 2 };
  const [bank, bend, turn] = [between(dice, 2, 3), pick(dice, [0, 1, 3, 4]), pick(dice, [-1, 1])];
  const flows = ({ across, row }: Lot): boolean => {
    const past = bend < MIDDLE.y ? bend - row : row - bend;
    return (past <= 0 && across === bank) || (past >= 0 && across === bank + turn);
  };
  const far = (lot: Lot): boolean => lot.across > bank;
  const layout = walled(dice, heart, room, (lot) => (flows(lot) || far(lot) ? WATER : COUNTRY));
  return { ...layout, wardOf: (lot) => (far(lot) && !flows(lot) ? COUNTRY : layout.wardOf(lot)) };
}

function cliff(dice: Dice, room: number): Layout {
  const heart = { x: between(dice, 5, 7), y: 1 };
  const [spur, depth] = [between(dice, 2, 3), between(dice, 1, 3)];
  const rocky = ({ across, row, column }: Lot): boolean => (row === 0 && column > 0) || (across > spur && row <= depth);
  const terraced = chance(dice, 60);
  return walled(
    dice,
    heart,
    room,
    (lot) => (rocky(lot) ? CLIFF : COUNTRY),
    ({ down }) => (terraced && down > 1 ? "lower" : "upper"),
  );
}

/** A lake on two sides, so that the town is a neck of land with a wall at each end. */
function moat(dice: Dice, room: number): Layout {
  const [reach, skew] = [between(dice, 2, 3), between(dice, -1, 1)];
  const wet = ({ across, down, row }: Lot): boolean =>
    (row === 0 || row === ROWS - 1) && Math.abs(across - skew * Math.sign(down)) <= reach;
  return walled(
    dice,
    MIDDLE,
    room,
    (lot) => (wet(lot) ? WATER : COUNTRY),
    ({ across }) => (across > 0 ? "east" : "west"),
  );
}

function citadel(dice: Dice, room: number): Layout {
  const backdrop = pick(dice, [COUNTRY, WATER, CLIFF]);
  const corner = ({ across, down }: Lot): boolean => Math.abs(down) === 2 && across * Math.sign(down) >= 3;
  const ward = pick(dice, [
    ({ across, down }: Lot) => (Math.abs(across) > 1 ? `${across > 0}` : `${Math.sign(down)}`),
    ({ across }: Lot) => (Math.abs(across) > 2 ? `${across > 0}` : "bailey"),
    ({ across, down }: Lot) => `${across > 0} ${down > 0 || (down === 0 && across < 0)}`,
  ]);
  return walled(dice, MIDDLE, room, (lot) => (corner(lot) ? backdrop : COUNTRY), ward);
}

// biome-ignore format: a row to a style
export const styleRows: Readonly<Record<StyleName, StyleRow>> = {
  rings: { plan: rings, title: "A ring fort", about: "A wall within a wall.", endings: ["bury", "ring", "don"] },
  compartments: { plan: compartments, title: "Walled yards", about: "Every yard has to be broken into.", endings: ["garth", "worth", "wick"] },
  lure: { plan: lure, title: "An open gate", about: "The easy way in is the one that they have prepared.", endings: ["gate", "door", "stile"] },
  twins: { plan: twins, title: "Twin forts", about: "Both forts cover the hall between them.", endings: [" Twins", " Towers", " Cross"] },
  river: { plan: river, title: "A river town", about: "The river is its wall, and the bridge its gate.", endings: ["ford", "bridge", "brook"] },
  cliff: { plan: cliff, title: "A cliff town", about: "Terraces, with rock at their back.", endings: ["crag", "scar", "tor"] },
  moat: { plan: moat, title: "A lake town", about: "A neck of land, walled at each end.", endings: ["mere", "holm", "water"] },
  citadel: { plan: citadel, title: "The citadel", about: "Break its wardstones and then its hall, and the expedition is won.", endings: [" Citadel"] },
};
