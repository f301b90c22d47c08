import { pick } from "../../../core/dice.ts";
import { distance } from "../../../core/maths.ts";
import { facingTowards, heading } from "./facing.ts";
import { nearestOpen, openPlaces, widthOf } from "./floor.ts";
import { TICKS_PER_SECOND } from "./kinds.ts";
import { begin, newMonster } from "./monsters.ts";
import type { Breed } from "./setup.ts";
import { type Monster, placeOf, type RescueTick, roomOf, type State } from "./state.ts";

/** Where her four minions rise, in tiles from the middle of the hall. */
const CIRCLE = [
  { x: -5, y: -2 },
  { x: 5, y: -2 },
  { x: -5, y: 2 },
  { x: 5, y: 2 },
] as const;
/** Tiles a second. */
const FLIGHT = 5;

/** No blow takes a vampire below half health before she has been a bat. */
export function healthFloor(monster: Monster, breed: Breed): number {
  return monster.kind === "vampire" && monster.form === "first" ? Math.ceil(breed.health / 2) : 0;
}

function takeWing(state: State, vampire: Monster, tick: RescueTick): void {
  const { floor, monsters } = roomOf(state);
  const { imp } = state.tuning.breeds;
  vampire.form = "bat";
  vampire.action = "none";
  vampire.stop = null;
  vampire.drift = { x: 0, y: 0 };
  tick.emit({ type: "transform", kind: "vampire", ...placeOf(vampire) });
  const middle = { x: widthOf(floor) / 2, y: floor.length / 2 };
  for (const { x, y } of CIRCLE) {
    const place = nearestOpen(floor, { x: middle.x + x, y: middle.y + y });
    const minion = newMonster(state.nextId++, "imp", imp, place, tick);
    begin(minion, "dazed", imp);
    monsters.push(minion);
    tick.emit({ type: "summon", kind: "imp", ...place });
  }
}

function fly(state: State, bat: Monster, tick: RescueTick): void {
  const pace = FLIGHT / TICKS_PER_SECOND;
  bat.stop ??= pick(tick, openPlaces(roomOf(state).floor));
  const way = heading(bat, bat.stop);
  bat.mood = "wandering";
  bat.facing = facingTowards(bat, bat.stop);
  bat.x += way.x * pace;
  bat.y += way.y * pace;
  if (distance(bat, bat.stop) <= pace) bat.stop = null;
}

function land(state: State, vampire: Monster, tick: RescueTick): void {
  // She flies over walls and furniture, but must stand where a sword can reach her.
  Object.assign(vampire, nearestOpen(roomOf(state).floor, vampire));
  vampire.form = "last";
  vampire.stop = null;
  begin(vampire, "recover", state.tuning.breeds.vampire);
  tick.emit({ type: "transform", kind: "vampire", ...placeOf(vampire) });
}

export function stepVampire(state: State, tick: RescueTick): void {
  const { monsters } = roomOf(state);
  const vampire = monsters.find(({ kind }) => kind === "vampire");
  if (vampire?.form === "first") {
    if (vampire.health <= healthFloor(vampire, state.tuning.breeds.vampire)) takeWing(state, vampire, tick);
  } else if (vampire?.form === "bat") {
    if (monsters.some(({ kind }) => kind === "imp")) fly(state, vampire, tick);
    else land(state, vampire, tick);
  }
}
