import { at } from "../../../../core/lists.ts";
import { raiseBarriers } from "../barriers.ts";
import { TICKS_PER_SECOND } from "../field.ts";
import { isFoe } from "./aliens.ts";
import { musterBoss } from "./bosses.ts";
import { musterVanguard, musterWave } from "./muster.ts";
import { makeOffers } from "./offers.ts";
import type { OnslaughtTick, State } from "./state.ts";

// The course of a game: picks, a sector's banner, its waves, its boss, and on to the next.

const ARRIVAL_TICKS = 150;
const WAVE_GAP_TICKS = 70;
const TRIUMPH_TICKS = 200;
const WAVE_BONUS = 100;
const SECTOR_BONUS = 500;
const LIFE_BONUS = 2000;
/** A boss pays this for each second under par. */
const PAR = { seconds: 70, worth: 20 } as const;

function beginWave(state: State, tick: OnslaughtTick): void {
  const wave = state.sector.waves[state.wave];
  state.phase = "battle";
  state.vanguard = wave?.debut ?? false;
  if (wave) tick.emit({ type: "wave", number: state.wave + 1 });
  if (!wave) musterBoss(state, tick);
  else if (wave.debut) musterVanguard(state, tick);
  else musterWave(state, tick);
}

/** Makes the next offer, or else shows the sector. */
function approachSector(state: State, tick: OnslaughtTick): void {
  if (state.picks > 0) {
    state.picks--;
    state.phase = "approaching";
    state.wait = 1;
    makeOffers(state, tick);
    return;
  }
  const sector = at(state.setup.sectors, state.sectorsCleared);
  const hasMason = state.ships.some(({ kit }) => kit.mason);
  const barriers = raiseBarriers(sector.twist === "barriers" ? 3 : hasMason ? 2 : 0);
  Object.assign(state, { sector, barriers, wave: 0, fight: null, wind: 0, twistWait: TICKS_PER_SECOND });
  state.phase = "arriving";
  state.wait = ARRIVAL_TICKS;
  tick.emit({ type: "sector", number: sector.number });
}

function pause(state: State, ticks: number): void {
  state.phase = "cleared";
  state.wait = ticks;
  state.bombs = [];
  state.shots = [];
}

export function clearWave(state: State, tick: OnslaughtTick): void {
  if (state.vanguard) {
    state.vanguard = false;
    musterWave(state, tick);
    return;
  }
  const bonus = WAVE_BONUS * state.sector.number;
  state.score += bonus;
  state.wave++;
  pause(state, WAVE_GAP_TICKS);
  tick.emit({ type: "waveCleared", bonus });
}

export function clearSector(state: State, fightTicks: number, tick: OnslaughtTick): void {
  const last = ++state.sectorsCleared === state.setup.sectors.length;
  const underPar = Math.max(0, PAR.seconds - Math.floor(fightTicks / TICKS_PER_SECOND));
  const bonus = SECTOR_BONUS * state.sector.number + PAR.worth * underPar + (last ? LIFE_BONUS * state.lives : 0);
  const repaired = !last && state.lives < state.maxLives;
  if (repaired) state.lives++;
  state.score += bonus;
  state.picks = last ? 0 : 1;
  // The rest of the boss, and its escort, go up with the core.
  for (const { kind, colour, x, y } of state.aliens.filter(isFoe)) {
    tick.emit({ type: "killed", kind, colour, points: 0, x, y });
  }
  state.aliens = [];
  pause(state, TRIUMPH_TICKS);
  tick.emit({ type: "sectorCleared", number: state.sector.number, bonus, repaired });
}

/** Moves on from a phase whose time is up. */
export function endPhase(state: State, tick: OnslaughtTick): void {
  if (state.phase === "hit") state.phase = "battle";
  else if (state.phase === "approaching") approachSector(state, tick);
  else if (state.phase === "arriving" || !state.fight) beginWave(state, tick);
  else if (state.sectorsCleared < state.setup.sectors.length) approachSector(state, tick);
  else state.result = "won";
}
