import { between, pick, shuffled } from "../../../../core/dice.ts";
import { at, least, range } from "../../../../core/lists.ts";
import { clamp, squaredDistance } from "../../../../core/maths.ts";
import { FLOOR, WIDTH } from "../field.ts";
import { onField } from "../helm.ts";
import { isFoe, spawn } from "./aliens.ts";
import { flyStraight, swoop } from "./flights.ts";
import { fallTime, launchBomb, thrownAt } from "./launch.ts";
import { type ActName, type Attack, colours } from "./rows.ts";
import { LEAST_WARNING } from "./setup.ts";
import type { Alien, OnslaughtTick, State } from "./state.ts";
import { canBeRobbed } from "./weapons.ts";

/** What an alien does once it has wound up. The rows of species and the scripts of bosses choose from these. */
interface Act {
  /** Whether there is any point in it now; by default there is. */
  ready?(state: State, alien: Alien): boolean;
  perform(state: State, alien: Alien, attack: Required<Attack>, tick: OnslaughtTick): void;
}

/** Between the spots where orbs land: room for a ship, with some to spare. */
const FAN_SPACING = 44;
const CURTAIN = { spacing: 14, gap: 30, offset: 72 } as const;
const HOSE = { spacing: 16, beat: 9 } as const;
const BEAM_WARNING = 48;
const MOST_MINES = 3;
const MEND_REACH = 64;
const ESCORT = { count: 8, spacing: 24, below: 46 } as const;

/** The ship that an attack goes for, or the decoy that stands in for it. */
function quarry({ ships, setup }: State, tick: OnslaughtTick): { x: number; speed: number } {
  const { x, direction, creep, decoy } = pick(tick, ships);
  if (decoy) return { x: decoy.x, speed: 0 };
  return { x, speed: creep ? 0 : direction * setup.tuning.shipSpeed };
}

/** A beam that comes from the wall's side, so that it never pins a ship against one. */
function sweepTowardsRoom(x: number): -1 | 1 {
  return x < WIDTH / 2 ? 1 : -1;
}

function nearestFallen({ fallen }: State, { home }: Alien): State["fallen"][number] | undefined {
  const near = fallen.filter((each) => squaredDistance(each.home, home) <= MEND_REACH * MEND_REACH);
  return least(near, (each) => -each.home.y);
}

/** Two sweeping beams at once could leave nowhere to stand. */
function noBeamYet({ bombs, aliens }: State): boolean {
  const isBeam = (act?: ActName): boolean => act === "lance" || act === "ray";
  return !bombs.some(({ kind }) => kind === "beam") && !aliens.some(({ attack }) => isBeam(attack?.act));
}

const acts: Record<ActName, Act> = {
  bomb: {
    perform(state, alien, { speed }): void {
      launchBomb(state, "bomb", alien, thrownAt(alien, alien.x + state.wind * 8 * fallTime(alien, speed), speed));
    },
  },
  aim: {
    perform(state, alien, { speed }, tick): void {
      const ship = quarry(state, tick);
      launchBomb(state, "dart", alien, thrownAt(alien, onField(ship.x + ship.speed * fallTime(alien, speed)), speed));
    },
  },
  /** `amount` orbs, one of them at the ship. */
  fan: {
    perform(state, alien, { speed, amount }, tick): void {
      const first = quarry(state, tick).x - (amount >> 1) * FAN_SPACING;
      for (const orb of range(amount))
        launchBomb(state, "orb", alien, thrownAt(alien, first + orb * FAN_SPACING, speed));
    },
  },
  /** A wall across the field, with one gap that is a short run from the ship. */
  curtain: {
    perform(state, alien, { speed }, tick): void {
      const { x } = quarry(state, tick);
      const gap = x + sweepTowardsRoom(x) * between(tick, CURTAIN.gap, CURTAIN.offset);
      for (let place = CURTAIN.spacing / 2; place < WIDTH; place += CURTAIN.spacing) {
        if (Math.abs(place - gap) < CURTAIN.gap) continue;
        launchBomb(state, "orb", alien, { x: place, speed: thrownAt(alien, place, speed).speed, wait: LEAST_WARNING });
      }
    },
  },
  /** `amount` darts that walk along the ground, and drive the ship before them. */
  hose: {
    perform(state, alien, { speed, amount }, tick): void {
      const { x } = quarry(state, tick);
      const step = sweepTowardsRoom(x) * HOSE.spacing;
      for (const dart of range(amount)) {
        launchBomb(state, "dart", alien, { ...thrownAt(alien, x + (dart - 4) * step, speed), wait: dart * HOSE.beat });
      }
    },
  },
  /** It lies for `amount` ticks. */
  mine: {
    ready: ({ bombs }) => bombs.filter(({ kind }) => kind === "mine").length < MOST_MINES,
    perform(state, alien, { speed, amount }, tick): void {
      launchBomb(state, "mine", alien, { ...thrownAt(alien, quarry(state, tick).x, speed), life: amount });
    },
  },
  /** Carries its beam `amount` units towards the ship, but stops short of the wall. */
  lance: {
    ready: noBeamYet,
    perform(state, alien, { speed, amount }, tick): void {
      const way = quarry(state, tick).x < alien.x ? -1 : 1;
      const x = clamp(alien.x + way * amount, 44, WIDTH - 44);
      const life = Math.max(20, Math.round(Math.abs(x - alien.x) / speed));
      launchBomb(state, "beam", alien, { y: FLOOR, drift: (x - alien.x) / life, wait: BEAM_WARNING, life });
      flyStraight(alien, "sweep", { x, y: alien.y }, life, BEAM_WARNING);
    },
  },
  /** Sweeps `amount` units of ground, through the ship, without leaving its place. */
  ray: {
    ready: noBeamYet,
    perform(state, alien, { speed, amount }, tick): void {
      const { x } = quarry(state, tick);
      const way = sweepTowardsRoom(x);
      const beam = { x: x - (way * amount) / 3, y: FLOOR, drift: way * speed, life: Math.round(amount / speed) };
      launchBomb(state, "beam", alien, { ...beam, wait: BEAM_WARNING });
    },
  },
  /** It takes `amount` ticks to come down. */
  dive: {
    perform: (state, alien, { amount }, tick) =>
      swoop(alien, "dive", quarry(state, tick).x, Math.max(LEAST_WARNING, amount)),
  },
  steal: {
    ready: ({ ships }) => ships.some(canBeRobbed),
    perform({ ships }, alien, { amount }): void {
      const ship = ships.find(canBeRobbed);
      if (ship) swoop(alien, "steal", ship.decoy?.x ?? ship.x, Math.max(LEAST_WARNING, amount));
    },
  },
  mend: {
    ready: (state, alien) => nearestFallen(state, alien) !== undefined,
    perform(state, mender, _attack, tick): void {
      const fallen = nearestFallen(state, mender);
      if (!fallen) return;
      state.fallen.splice(state.fallen.indexOf(fallen), 1);
      const alien = spawn(state, "marcher", fallen.colour, fallen.home);
      alien.worth = 0;
      alien.rest = tick.roll(300);
      tick.emit({ type: "mended", id: mender.id, x: alien.x, y: alien.y });
    },
  },
  /** For `amount` ticks. What that means is up to its trait. */
  pose: {
    ready: (_state, alien) => alien.pose === 0,
    perform(_state, alien, { amount }): void {
      alien.pose = amount;
    },
  },
  /** A screen of marchers in two colours, pair by pair: two chains for a player who picks them apart. */
  summon: {
    ready: ({ aliens }) => !aliens.some((alien) => alien.part < 0 && isFoe(alien)),
    perform(state, boss, _attack, tick): void {
      const order = shuffled(tick, colours);
      for (const index of range(ESCORT.count)) {
        const home = { x: (index - (ESCORT.count - 1) / 2) * ESCORT.spacing, y: ESCORT.below };
        const alien = spawn(state, "marcher", at(order, (index >> 1) % 2), home);
        const place = { x: alien.x, y: alien.y };
        Object.assign(alien, { x: boss.x, y: boss.y, worth: 0, rest: 60 + tick.roll(600) });
        flyStraight(alien, "rejoin", place, 40);
      }
    },
  },
};

/** Begins an attack, `delay` ticks later than usual. Returns false if there is no point in it. */
export function windUp(state: State, alien: Alien, attack: Attack, delay = 0): boolean {
  if (alien.flight || alien.attack || acts[attack.act].ready?.(state, alien) === false) return false;
  alien.attack = attack;
  alien.windUp = attack.windUp + delay;
  return true;
}

export function perform(state: State, alien: Alien, attack: Attack, tick: OnslaughtTick): void {
  const { act, speed = 1, amount = 1 } = attack;
  alien.attack = null;
  tick.emit({ type: "attacked", act, x: alien.x, y: alien.y });
  acts[act].perform(state, alien, { ...attack, speed, amount }, tick);
}
