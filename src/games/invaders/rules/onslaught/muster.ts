import { pick, shuffled } from "../../../../core/dice.ts";
import { at, least, range } from "../../../../core/lists.ts";
import type { AlienKind } from "../../levels/onslaught/species.ts";
import { WIDTH } from "../field.ts";
import { spawn } from "./aliens.ts";
import { entrances, flyIn } from "./flights.ts";
import type { OnslaughtTick, State } from "./state.ts";
import { restOf } from "./swarm.ts";
import { placesIn, planWave, type Recruit } from "./waves.ts";

/** The middle of the top rank, as a wave forms up. */
const TOP = 22;
/** Ticks between one alien's entrance and the next. */
const FOLLOW = 5;
/** The most species in one wave, besides the marcher: more would be noise. */
const COMPANY = 3;
/** A wave aims to spend this share of its budget on numbers, and the rest on species and armour. */
const NUMBERS = 0.55;

function deploy(state: State, wave: Recruit[], tick: OnslaughtTick): void {
  const direction = tick.roll(2) === 0 ? -1 : 1;
  state.formation = { x: WIDTH / 2, y: TOP, direction, strides: 0, sinceTurn: 0, rest: 0, size: wave.length };
  state.fallen = [];
  const entrance = pick(tick, entrances);
  wave.toReversed().forEach((recruit, index) => {
    const alien = spawn(state, recruit.kind, recruit.colour, recruit);
    alien.health += recruit.armour;
    alien.fullHealth = alien.health;
    alien.rest = tick.roll(1 + restOf(state, alien, tick));
    flyIn(alien, entrance, index * FOLLOW);
  });
}

/** The species met so far, the latest first. */
function knownSpecies({ sector, wave, roster }: State): AlienKind[] {
  const debuts = sector.waves.slice(0, wave + 1).filter(({ debut }) => debut).length;
  return roster.slice(0, sector.known + debuts).reverse();
}

/** One that this game has not had yet, of about the size that the budget asks for. */
function drawFormation(state: State, budget: number, tick: OnslaughtTick): string[] {
  const { formations } = state.setup;
  if (state.freshFormations.length === 0) state.freshFormations = range(formations.length);
  const misfit = (index: number): number => Math.abs(placesIn(at(formations, index)).length - NUMBERS * budget);
  const drawn = least(state.freshFormations, (index) => misfit(index) + tick.roll(10)) ?? 0;
  state.freshFormations = state.freshFormations.filter((index) => index !== drawn);
  return at(formations, drawn);
}

/** A few marchers, and the newest species with them. */
export function musterVanguard(state: State, tick: OnslaughtTick): void {
  const newcomer = knownSpecies(state).slice(0, 1);
  deploy(state, planWave(state.setup, state.setup.vanguard, newcomer, 0, tick), tick);
  for (const kind of newcomer) tick.emit({ type: "debut", kind });
}

export function musterWave(state: State, tick: OnslaughtTick): void {
  const { setup, sector } = state;
  const budget = Math.round(at(sector.waves, state.wave).budget * setup.tuning.strength);
  const known = knownSpecies(state);
  const company = [...known.slice(0, 1), ...shuffled(tick, known.slice(1))].slice(0, COMPANY);
  deploy(state, planWave(setup, drawFormation(state, budget, tick), company, budget, tick), tick);
}
