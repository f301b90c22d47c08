import { clamp, type Point } from "../../../../core/maths.ts";
import { SHIP, WIDTH } from "../field.ts";
import { harmShips } from "./hits.ts";
import type { Alien, Flight, OnslaughtTick, State } from "./state.ts";
import { rob } from "./weapons.ts";

const ENTRY_TICKS = 84;
const REJOIN_TICKS = 80;
const FLEE_TICKS = 210;
/** How far from its mark a dive hurts, beyond the diver's own half width. */
const DIVE_REACH = 5;
const THIEF_REACH = 30;

/** The first three points of a way in, for an alien bound for the left half. The right half has their mirror images. */
type Entrance = [Point, Point, Point];

// biome-ignore format: a table
export const entrances: Entrance[] = [
  [{ x: -20, y: 20 }, { x: 220, y: 60 }, { x: 150, y: 170 }], // a loop through the middle
  [{ x: 150, y: -20 }, { x: 170, y: 190 }, { x: -60, y: 120 }], // down the middle, and out
  [{ x: 340, y: 110 }, { x: 80, y: 150 }, { x: -30, y: 40 }], // across from the far side
  [{ x: 20, y: -20 }, { x: -10, y: 150 }, { x: 190, y: 130 }], // down the wall, and up
];

function setOff(alien: Alien, kind: Flight["kind"], via: [Point, Point], to: Point, ticks: number, wait = 0): void {
  alien.flight = { kind, curve: [{ x: alien.x, y: alien.y }, via[0], via[1], to], age: 0 - wait, ticks };
}

export function flyIn(alien: Alien, entrance: Entrance, wait: number): void {
  const side = ({ x, y }: Point): Point => ({ x: alien.home.x > 0 ? WIDTH - x : x, y });
  const to = { x: alien.x, y: alien.y };
  ({ x: alien.x, y: alien.y } = side(entrance[0]));
  setOff(alien, "enter", [side(entrance[1]), side(entrance[2])], to, ENTRY_TICKS, wait);
}

/** At an even speed. */
export function flyStraight(alien: Alien, kind: Flight["kind"], to: Point, ticks: number, wait = 0): void {
  const along = (share: number): Point => ({
    x: alien.x + (to.x - alien.x) * share,
    y: alien.y + (to.y - alien.y) * share,
  });
  setOff(alien, kind, [along(1 / 3), along(2 / 3)], to, ticks, wait);
}

/** Comes in on the mark from one side, so that fire held straight up does not meet it. */
export function swoop(alien: Alien, kind: "dive" | "plunge" | "steal", mark: number, ticks: number): void {
  const side = alien.x < mark ? -1 : 1;
  const out = { x: alien.x + side * 40, y: alien.y - 16 };
  setOff(alien, kind, [out, { x: mark + side * 64, y: SHIP.y - 36 }], { x: mark, y: SHIP.y }, ticks);
}

function rejoin(alien: Alien): void {
  const { x, y } = alien;
  setOff(
    alien,
    "rejoin",
    [
      { x, y: y - 30 },
      { x, y: y - 60 },
    ],
    { x, y },
    REJOIN_TICKS,
  );
}

/** Up one wall and across the top, which gives time for a shot at it. */
export function flee(alien: Alien): void {
  const [near, far] = alien.x < WIDTH / 2 ? [0, WIDTH + 20] : [WIDTH, -20];
  setOff(
    alien,
    "flee",
    [
      { x: near, y: 60 },
      { x: WIDTH / 2, y: 100 },
    ],
    { x: far, y: 30 },
    FLEE_TICKS,
  );
}

export function diveReach(alien: Alien): number {
  return alien.halfWidth + DIVE_REACH;
}

function slam(state: State, alien: Alien, tick: OnslaughtTick): void {
  tick.emit({ type: "slammed", x: alien.x, y: alien.y });
  harmShips(state, alien.x, diveReach(alien), { by: alien.kind, how: "dive" }, tick);
}

function settle(_state: State, alien: Alien): void {
  alien.flight = null;
}

function leave(_state: State, alien: Alien): void {
  alien.health = 0;
}

/** What an alien does at the end of each kind of flight. */
const arrivals: Record<Flight["kind"], (state: State, alien: Alien, tick: OnslaughtTick) => void> = {
  enter: settle,
  rejoin: settle,
  flee: leave,
  drift: leave,
  sweep: (_state, alien) => flyStraight(alien, "rejoin", { x: alien.x, y: alien.y }, REJOIN_TICKS),
  dive(state, alien, tick): void {
    slam(state, alien, tick);
    rejoin(alien);
  },
  plunge(state, alien, tick): void {
    slam(state, alien, tick);
    leave(state, alien);
  },
  steal(state, alien, tick): void {
    alien.loot = rob(state, alien.x, THIEF_REACH, tick);
    if (alien.loot) flee(alien);
    else rejoin(alien);
  },
};

export function pointOn({ curve: [a, b, c, d], ticks }: Flight, age: number): Point {
  const t = clamp(age / ticks, 0, 1);
  const u = 1 - t;
  const [wa, wb, wc, wd] = [u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t];
  return { x: wa * a.x + wb * b.x + wc * c.x + wd * d.x, y: wa * a.y + wb * b.y + wc * c.y + wd * d.y };
}

export function fly(state: State, alien: Alien, flight: Flight, tick: OnslaughtTick): void {
  if (flight.kind === "enter" || flight.kind === "rejoin") {
    // Its place moves on while it is away.
    flight.curve[3].x = state.formation.x + alien.home.x;
    flight.curve[3].y = state.formation.y + alien.home.y;
  }
  const { x, y } = pointOn(flight, ++flight.age);
  alien.x = x;
  alien.y = y;
  if (flight.age >= flight.ticks) arrivals[flight.kind](state, alien, tick);
}
