import { lengthOf } from "../floor.ts";
import { placeOf } from "../state.ts";
import { announce, creak } from "./announce.ts";
import { hurt } from "./damage.ts";
import { begin, callOff } from "./foes.ts";
import { footing } from "./ground.ts";
import { type HauntTick, type Hazard, phaseOf, roomOf, type State } from "./state.ts";

/** Ticks from one rise of the spikes to the next. */
export const BEAT = 200;
export const SPIKES = { radius: 0.62, wait: 40, lasts: 30, crush: 3 };
export const CHANDELIER = { radius: 1.6, wait: 50, crush: 7 };
/** Tiles from beneath it at which a step brings a chandelier down. */
const TRIP = 1;
/** Ticks until a fallen one hangs again. */
export const REHUNG = 720;
/** Tiles to each side of a sunbeam's middle. */
export const SUNBEAM = 1.25;
const SUNBURN = { damage: 4, ticks: 230 };

function stepChandelier(state: State, chandelier: Hazard, tick: HauntTick): void {
  if (chandelier.timer > 0) chandelier.timer--;
  else if (state.heroes.some(({ x, y }) => lengthOf(x - chandelier.x, y - chandelier.y) < TRIP)) {
    chandelier.timer = REHUNG;
    creak(state, "chandelier", "chandelier", chandelier, CHANDELIER, tick);
  }
}

function stepSunlight(state: State, beam: Hazard, tick: HauntTick): void {
  const room = roomOf(state);
  for (const foe of state.monsters) {
    const caught = Math.abs(foe.x - beam.x) <= SUNBEAM && foe.y >= beam.y && foe.action !== "dazed";
    if (!caught || phaseOf(state, foe).guise !== "mist") continue;
    callOff(state, foe);
    Object.assign(foe, footing(room.floor, foe));
    begin(foe, "dazed", SUNBURN.ticks);
    hurt(state, foe, SUNBURN.damage, tick);
    tick.emit({ type: "sunburn", kind: foe.kind, ...placeOf(foe) });
    // The beam outlasts her daze by nothing, so that each curtain catches her once.
    beam.timer = Math.min(beam.timer, SUNBURN.ticks - 1);
  }
  if (--beam.timer <= 0) room.hazards = room.hazards.filter((other) => other !== beam);
}

export function stepHazards(state: State, tick: HauntTick): void {
  const { hazards, calm } = roomOf(state);
  for (const hazard of hazards) {
    if (hazard.kind === "sunlight") stepSunlight(state, hazard, tick);
    else if (calm) continue;
    else if (hazard.kind === "chandelier") stepChandelier(state, hazard, tick);
    else if (--hazard.timer <= 0) {
      hazard.timer = BEAT;
      announce(state, "spikes", "spikes", hazard, SPIKES);
    }
  }
}
