import { shuffled } from "../../../../core/dice.ts";
import { at, range } from "../../../../core/lists.ts";
import type { FoeKind } from "../../levels/haunt/monsters.ts";
import { doorstep } from "../plan.ts";
import { heal } from "./damage.ts";
import { openPawDoors } from "./doors.ts";
import { newHero } from "./heroes.ts";
import { MIDDLE } from "./house.ts";
import { layOut } from "./layout.ts";
import { gain } from "./offers.ts";
import { adopt, PACK } from "./pack.ts";
import { beginFloor, enter } from "./rooms.ts";
import { kindsOf, type Species, storeys } from "./rows.ts";
import type { HauntSetup } from "./setup.ts";
import type { HauntTick, State } from "./state.ts";

/** What a floor that is not played is taken to have given. */
const FLOOR_SPOILS = { puppies: 2, charms: 3, coins: 8 };

function takeAsPlayed(state: State, floors: number, tick: HauntTick): void {
  const hero = at(state.heroes, 0);
  for (const floor of range(floors)) {
    for (const _ of range(FLOOR_SPOILS.puppies)) {
      state.litter.push(...state.litter.splice(0, 1));
      adopt(state, at(state.litter, state.litter.length - 1), at(storeys, floor), hero);
    }
    for (const charm of state.deck.slice(0, FLOOR_SPOILS.charms)) gain(state, hero, charm, tick);
    state.coins += FLOOR_SPOILS.coins;
    state.bed = true;
  }
  state.pack = state.pack.slice(-PACK);
}

/** Each new shape of object has the hot code compiled anew, so all rows get every field, as the kit gets every charm. */
function inOneShape(species: Species<FoeKind>): Species<FoeKind> {
  const phases = species.phases.map((phase) => ({
    guise: undefined,
    minions: undefined,
    ...phase,
    attacks: phase.attacks.map((attack) => ({ missile: undefined, minion: undefined, ...attack })),
  }));
  return { splits: undefined, slot: undefined, ...species, phases };
}

export function start({ rooms, start: entrance, ...tables }: HauntSetup, tick: HauntTick): State {
  const { recipes, tuning, players } = tables;
  // All is laid out at once, so that a seed gives the same house however it is played.
  const [first = rooms, ...above] = entrance === undefined ? recipes.map((recipe) => layOut(recipe, rooms, tick)) : [];
  const state: State = {
    ...tables,
    species: Object.fromEntries(Object.entries(tables.species).map(([kind, row]) => [kind, inOneShape(row)])),
    above,
    climbed: 0,
    recipe: at(recipes, 0),
    rooms: [],
    here: 0,
    heroes: range(players).map((seat) => newHero(seat, tuning.hero.health)),
    maxHealth: tuning.hero.health,
    monsters: [],
    waves: [],
    harms: [],
    shots: [],
    wary: false,
    struck: 0,
    newcomers: [],
    fights: 0,
    litter: shuffled(tick, kindsOf(tables.breeds)),
    deck: shuffled(tick, kindsOf(tables.charms)),
    pack: [],
    saved: [],
    build: [],
    kit: Object.fromEntries(kindsOf(tables.charms).map((charm) => [charm, undefined])),
    blows: 0,
    treats: 0,
    buried: false,
    offering: null,
    browsing: false,
    coins: 0,
    earned: 0,
    hearts: 0,
    keys: 0,
    bed: false,
    monsterPoints: 0,
    clock: 0,
    stalled: 0,
    party: null,
    skipped: false,
    lastHarm: null,
    nextId: 1,
  };
  takeAsPlayed(state, tables.headStart, tick);
  beginFloor(state, first, entrance ?? 0, tick);
  return state;
}

export function lairOf({ rooms }: State): number {
  return rooms.findLastIndex(({ sign, posts }) => sign === "boss" && posts.length > 0);
}

/** To the last boss, with every puppy, and with what the floors in between are taken to have given. */
export function skipToBoss(state: State, tick: HauntTick): void {
  const last = state.above.at(-1);
  if (last) {
    takeAsPlayed(state, state.above.length, tick);
    state.climbed += state.above.length;
    state.above = [];
    beginFloor(state, last, 0, tick);
  }
  for (const room of state.rooms) {
    for (const { breed } of room.items) if (breed) adopt(state, breed, room.theme, MIDDLE);
    room.items = room.items.filter(({ breed }) => !breed);
  }
  state.pack = state.pack.slice(-PACK);
  state.bed = true;
  state.skipped = true;
  for (const hero of state.heroes) heal(state, hero, state.maxHealth, tick);
  openPawDoors(state, tick);
  const lair = lairOf(state);
  const [door] = state.rooms[lair]?.doors ?? [];
  if (lair >= 0) enter(state, lair, door ? doorstep(door) : MIDDLE, tick);
}
