import { at } from "../../../../core/lists.ts";
import { breeds } from "../../levels/haunt/puppies.ts";
import { BOUNCE, PARTY } from "../items.ts";
import { FURNITURE } from "../kinds.ts";
import { placeOf } from "../state.ts";
import type { FurnitureView } from "../view.ts";
import { isOpenDoor, puppiesLeft } from "./doors.ts";
import { lightsOf } from "./foes.ts";
import { sturdiness } from "./furniture.ts";
import { BEAT, CHANDELIER, REHUNG, SPIKES } from "./hazards.ts";
import { PIT, ROOM } from "./house.ts";
import { isCaged } from "./loot.ts";
import { offerOf, priceOf } from "./offers.ts";
import { newPuppy } from "./pack.ts";
import { scoreOf, secondsLeft, tallyOf } from "./score.ts";
import { type Hazard, isBoss, type Room, roomOf, type State, speciesOf } from "./state.ts";
import { foeView, heroView, missileView, packView, perilView, threatView } from "./view-cast.ts";
import type { BossView, HauntRoomView, HauntView, HazardView, MapRoomView } from "./view-types.ts";
import { hintFor } from "./words.ts";

function isSeen({ lock, found }: Room["doors"][number]): boolean {
  return lock !== "hidden" || found;
}

function roomView(state: State): HauntRoomView {
  const room = roomOf(state);
  const { title, theme, puppy, floor, sign, dark, posts, cameFrom } = room;
  const doors = room.doors.filter(isSeen).map((door) => {
    const { x, y, side, to, lock } = door;
    const beyond = at(state.rooms, to);
    const leads = to === cameFrom ? ("back" as const) : ("onward" as const);
    return {
      x,
      y,
      side,
      leads,
      open: isOpenDoor(room, door),
      to: to + 1,
      sign: beyond.sign,
      lock,
      visited: beyond.cameFrom !== null,
    };
  });
  return {
    number: state.here + 1,
    title,
    theme,
    puppy: puppy ? breeds[puppy].name : "",
    tiles: floor.slice(),
    doors,
    sign,
    dark,
    cleared: posts.length === 0,
    waves: state.waves.length,
  };
}

function mapView({ rooms }: State): MapRoomView[] {
  const map: MapRoomView[] = [];
  rooms.forEach(({ x, y, sign, cameFrom, doors, items }, index) => {
    const visited = cameFrom !== null;
    const seen: MapRoomView["doors"] = [];
    for (const { side, to, lock, found } of doors) {
      const beyond = at(rooms, to);
      const known = lock !== "hidden" || found || beyond.doors.some((door) => door.to === index && door.found);
      if (known && (visited || beyond.cameFrom !== null)) seen.push({ side, to: to + 1, lock });
    }
    if (!visited && seen.length === 0) return;
    const left: MapRoomView["left"] = [];
    if (visited) for (const { kind } of items) if (kind !== "coin") left.push(kind);
    map.push({ number: index + 1, x, y, sign, visited, doors: seen, left });
  });
  return map;
}

function stateOf({ kind, timer }: Hazard, calm: boolean): HazardView["state"] {
  if (kind === "sunlight") return "active";
  if (kind === "chandelier")
    return timer === 0 ? "ready" : !calm && timer > REHUNG - CHANDELIER.wait ? "warning" : "spent";
  const age = BEAT - timer;
  if (calm) return "spent";
  return age < SPIKES.wait ? "warning" : age < SPIKES.wait + SPIKES.lasts ? "active" : "ready";
}

/** Pits and slick ground are part of the floor, and take their ids from their tiles. */
function hazardsView({ hazards, calm, floor, slick }: Room): HazardView[] {
  const seen = hazards.map(
    (hazard): HazardView => ({
      id: hazard.id,
      kind: hazard.kind,
      x: hazard.x,
      y: hazard.y,
      state: stateOf(hazard, calm),
    }),
  );
  const list = (rows: string[], letter: string, kind: HazardView["kind"]): void =>
    rows.forEach((row, y) => {
      for (let x = row.indexOf(letter); x >= 0; x = row.indexOf(letter, x + 1)) {
        seen.push({ id: -(y * ROOM.width + x), kind, x: x + 0.5, y: y + 0.5, state: "active" });
      }
    });
  list(floor, PIT, "pit");
  if (slick) list(slick, "~", "slick");
  return seen;
}

function furnitureView(state: State): FurnitureView[] {
  const pieces = roomOf(state).furniture.map(({ id, kind, x, y, health }) => {
    return { id, kind, x, y, width: FURNITURE[kind].width as number, health, maxHealth: sturdiness(kind) };
  });
  for (const { id, disguise: kind, x, y } of state.monsters) {
    if (kind) pieces.push({ id, kind, x, y, width: 1, health: sturdiness(kind), maxHealth: sturdiness(kind) });
  }
  return pieces;
}

function bossView(state: State): BossView | null {
  const boss = state.monsters.find((foe) => isBoss(state, foe));
  if (!boss) return null;
  const { id, kind, health, maxHealth, phase } = boss;
  return {
    id,
    kind,
    health: Math.ceil(health),
    maxHealth,
    phase: phase + 1,
    phases: speciesOf(state, boss).phases.length,
  };
}

export function view(state: State, seat: number): HauntView {
  const { recipe, recipes, heroes, pack, saved, offering, party } = state;
  const room = roomOf(state);
  const { shop } = room;
  const hero = at(heroes, seat);
  const lights = room.dark ? lightsOf(state) : [];
  const monsters: HauntView["monsters"] = [];
  for (const foe of state.monsters) if (!foe.disguise) monsters.push(foeView(state, foe, lights));
  for (const harm of state.harms) {
    const seen = missileView(harm) ?? perilView(harm);
    if (seen) monsters.push(seen);
  }
  const puppies =
    party === null
      ? pack
      : saved.map(({ breed }, index) => pack.find((puppy) => puppy.room === index) ?? newPuppy(index, breed, hero));
  return {
    mode: "haunt",
    difficulty: state.difficulty,
    floor: {
      number: recipe.number,
      last: at(recipes, recipes.length - 1).number,
      theme: recipe.theme,
      puppies: puppiesLeft(state),
    },
    room: roomView(state),
    rooms: state.rooms.length,
    map: mapView(state),
    hero: heroView(state, hero),
    others: heroes.filter((other) => other !== hero).map((other) => heroView(state, other)),
    monsters,
    boss: bossView(state),
    threats: state.harms.map(threatView),
    hazards: hazardsView(room),
    shots: state.shots.map(({ id, kind, seat, x, y, aim }) => ({ id, kind, seat, x, y, aim: placeOf(aim) })),
    lights,
    furniture: furnitureView(state),
    items: room.items.map((item) => {
      const { id, kind, x, y, airborne, breed = null } = item;
      return { id, kind, x, y, bounce: airborne / BOUNCE, breed, caged: isCaged(state, item) };
    }),
    shop: shop && { x: shop.x, y: shop.y, wares: shop.wares.map((id) => ({ id, price: priceOf(state, id) })) },
    puppies: puppies.map((puppy) => packView(state, puppy)),
    saved: saved.map(({ breed, home, deeds }, index) => {
      return { breed, name: breeds[breed].name, home, deeds, withYou: pack.some((puppy) => puppy.room === index) };
    }),
    inventory: {
      coins: state.coins,
      hearts: state.hearts,
      bed: state.bed,
      keys: state.keys,
      charms: state.build.slice(),
    },
    offer: offering?.seat === seat ? offerOf(state, offering) : null,
    waiting: offering !== null && offering.seat !== seat,
    tick: state.clock,
    secondsLeft: secondsLeft(state),
    score: scoreOf(state),
    tally: tallyOf(state),
    hint: hintFor(state),
    party: party === null ? null : 1 - party / PARTY,
    skipped: state.skipped,
    seeker: null,
  };
}
