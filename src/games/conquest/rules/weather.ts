import { between, chance } from "../../../core/dice.ts";
import { approach } from "../../../core/geometry.ts";
import { at, retain, sum } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { FIELD, MAX_STORMS, TICKS_PER_SECOND, toTicks, type Weather, weathers } from "./setup.ts";
import type { Clock, State, Storm, Troop } from "./state.ts";
import { hurt, roundOf } from "./troops.ts";

function rollKind(state: State, clock: Clock): Weather {
  const odds = state.tuning.climate[at(state.levels, state.level).season];
  let roll = clock.roll(sum(weathers, (kind) => odds[kind]));
  for (const kind of weathers) {
    roll -= odds[kind];
    if (roll < 0) return kind;
  }
  return "rain";
}

/** Weather starts just outside one edge and ends just outside the opposite one. */
export function brew(state: State, clock: Clock, kind = rollKind(state, clock)): void {
  const { radius } = state.tuning.weather;
  const upright = chance(clock, 50);
  const outside = (far: boolean): Point =>
    upright
      ? { x: between(clock, 0, FIELD.width), y: far ? FIELD.height + radius : -radius }
      : { x: far ? FIELD.width + radius : -radius, y: between(clock, 0, FIELD.height) };
  const backwards = chance(clock, 50);
  const { x, y } = outside(backwards);
  const goal = outside(!backwards);
  state.storms.push({ id: state.nextId++, x, y, kind, goalX: goal.x, goalY: goal.y });
  clock.emit({ type: "weather", kind, x, y });
}

function cover(state: State, storm: Storm, troop: Troop, clock: Clock): void {
  if (storm.kind === "blizzard") {
    troop.slowed = true;
  } else if (storm.kind === "rain") {
    hurt(state, troop, troop.health, "rain", clock);
  } else if (!troop.spared.includes(storm.id)) {
    if (chance(clock, state.tuning.weather.strike)) hurt(state, troop, troop.health, "lightning", clock);
    retain(troop.spared, (id) => state.storms.some((other) => other.id === id));
    troop.spared.push(storm.id);
  }
}

export function stepWeather(state: State, clock: Clock): void {
  const { interval, radius, speed } = state.tuning.weather;
  if (state.elapsed % toTicks(interval) === 0 && state.storms.length < MAX_STORMS) brew(state, clock);
  retain(state.storms, (storm) => approach(storm, storm.goalX, storm.goalY, speed / TICKS_PER_SECOND) > 0);
  if (state.elapsed % roundOf(state) !== 0) return;
  const { troops, storms } = state;
  // Counted loops: this runs for every troop in every round.
  for (let index = 0; index < troops.length; index++) {
    const troop = troops[index] as Troop;
    const { x, y } = troop;
    troop.slowed = false;
    for (let each = 0; each < storms.length; each++) {
      const storm = storms[each] as Storm;
      const across = x - storm.x;
      const down = y - storm.y;
      if (across * across + down * down <= radius * radius && troop.health > 0) cover(state, storm, troop, clock);
    }
  }
}
