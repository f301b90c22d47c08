import { type Dice, pick } from "../../../core/dice.ts";
import { at } from "../../../core/lists.ts";
import { distance } from "../../../core/maths.ts";
import { listed } from "../../../core/schema.ts";
import { openOnward, unlock } from "./doors.ts";
import { facingTowards } from "./facing.ts";
import { openPlaces, widthOf } from "./floor.ts";
import { FURNITURE, TICKS_PER_SECOND } from "./kinds.ts";
import { newMonster } from "./monsters.ts";
import { type Plan, readPlan } from "./plan.ts";
import type { RescueSetup, RoomSetup } from "./setup.ts";
import { placeOf, type Room, type Seeker, type State } from "./state.ts";

/** The first showing of a search takes a few seconds, whatever the size of the map. */
function newSeeker({ seeker, floor }: Plan): Seeker | null {
  const pace = Math.max(10, Math.ceil((widthOf(floor) * floor.length) / 11));
  return seeker && { ...seeker, facing: "down", following: false, stop: null, patience: 0, pace, shown: 0, edits: 0 };
}

function furnish(state: State, room: Room, plan: Plan, dice: Dice): void {
  const { tuning } = state;
  const places = openPlaces(plan.floor);
  for (const mark of plan.monsters) {
    const near = places.filter((place) => distance(place, mark) <= tuning.shuffle);
    room.monsters.push(newMonster(state.nextId++, mark.kind, listed(tuning.breeds, mark.kind), pick(dice, near), dice));
  }
  for (const { kind, x, y } of plan.furniture) {
    const middle = x + (FURNITURE[kind].width - 1) / 2;
    const { health } = listed(tuning.furniture, kind);
    room.furniture.push({ id: state.nextId++, kind, x: middle, y, health, secret: false });
  }
  if (room.furniture.length > 0) pick(dice, room.furniture).secret = true;
  if (plan.bed) room.items.push({ id: state.nextId++, kind: "bed", ...plan.bed, drift: { x: 0, y: 0 }, airborne: 0 });
}

function newRoom({ title, theme, puppy, tip }: RoomSetup, plan: Plan, first: boolean, last: boolean): Room {
  const room: Room = {
    title,
    theme,
    puppy,
    tip,
    floor: plan.floor,
    back: first ? null : plan.back,
    onward: last ? null : plan.onward,
    saved: false,
    monsters: [],
    furniture: [],
    items: [],
    seeker: null,
  };
  unlock(room, room.back);
  return room;
}

export function start({ mode, rooms, bed, tuning }: RescueSetup, dice: Dice): State {
  const plans = rooms.map(({ map }) => readPlan(map));
  const { start: mark, back } = at(plans, 0);
  const state: State = {
    mode,
    tuning,
    rooms: [],
    here: 0,
    hero: {
      ...placeOf(mark),
      drift: { x: 0, y: 0 },
      facing: back ? facingTowards(back, mark) : "down",
      stick: { x: 0, y: 0, creep: false },
      health: tuning.hero.health,
      swing: null,
      swingAgain: false,
      safe: 0,
      bleeding: 0,
      hidden: null,
      ambush: 0,
    },
    puppies: [],
    coins: 0,
    hearts: 0,
    bed,
    monsterPoints: 0,
    timeLeft: tuning.seconds * TICKS_PER_SECOND,
    stalled: 0,
    party: null,
    skipped: false,
    nextId: 1,
  };
  plans.forEach((plan, index) => {
    const room = newRoom(at(rooms, index), plan, index === 0, index === plans.length - 1);
    state.rooms.push(room);
    if (mode === "story") furnish(state, room, plan, dice);
    else {
      room.seeker = newSeeker(plan);
      openOnward(room);
    }
  });
  return state;
}
