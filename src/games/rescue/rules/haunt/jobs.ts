import { chance } from "../../../../core/dice.ts";
import { at, least } from "../../../../core/lists.ts";
import { distance, type Point } from "../../../../core/maths.ts";
import type { BreedKind } from "../../levels/haunt/puppies.ts";
import { REELING } from "../actions.ts";
import { inArc } from "../facing.ts";
import { attackOf } from "./attacks.ts";
import { collect } from "./collect.ts";
import { heal, shove, smite } from "./damage.ts";
import { drop, dropCoins, isSmall } from "./drops.ts";
import { isFairGame, LANTERN, stagger } from "./foes.ts";
import { footing } from "./ground.ts";
import { isShot } from "./harms.ts";
import { MIDDLE } from "./house.ts";
import { type Foe, type HauntTick, type Hero, isBoss, isStanding, type Puppy, roomOf, type State } from "./state.ts";

/** Something with an id, which a puppy can follow as it moves; 0 for a place. */
type Quarry = Point & { id: number };

/** What a job is done with. `hero` is the one whom the puppy follows, and `strength` that of its breed's row. */
interface Errand {
  state: State;
  puppy: Puppy;
  hero: Hero;
  strength: number;
  tick: HauntTick;
}

/** A rested puppy runs to what `find` gives, until it is within `reach` tiles. It does the `deed`, and stays for `ticks`. */
interface Job {
  find(errand: Errand): Quarry | undefined;
  reach: number;
  deed(errand: Errand): void;
  /** Absent where it is the breed's strength. */
  ticks?: number;
}

/** For a job that is done from wherever the puppy stands. */
const ANYWHERE = 99;

function quarryOf({ state, puppy }: Errand): Foe | undefined {
  return state.monsters.find(({ id }) => id === puppy.quarry);
}

function nearestFoe({ state }: Errand, to: Point, wanted: (foe: Foe) => boolean): Foe | undefined {
  return least(state.monsters, (foe) => (wanted(foe) && isFairGame(state, foe) ? distance(foe, to) : Infinity));
}

function placeOfHero({ x, y }: Point): Quarry {
  return { id: 0, x, y };
}

function isTakingAim(state: State, foe: Foe): boolean {
  return foe.action === "windup" && !isBoss(state, foe) && attackOf(state, foe).missile !== undefined;
}

/** The comment over each says what its `strength` stands for. */
export const jobs: Readonly<Record<BreedKind, Job>> = {
  /** Strength is the chance of a coin more. */
  retriever: {
    find: ({ state, puppy, hero }) =>
      least(roomOf(state).items, (item) =>
        isSmall(item) && item.airborne === 0 && distance(item, hero) > 1.7 ? distance(item, puppy) : Infinity,
      ),
    reach: 0.6,
    ticks: 14,
    deed({ state, puppy, hero, strength, tick }) {
      const room = roomOf(state);
      const item = room.items.find(({ id }) => id === puppy.quarry);
      if (!item) return;
      room.items = room.items.filter((other) => other !== item);
      puppy.carrying = item.kind;
      collect(state, hero, item, tick);
      if (item.kind === "coin" && chance(tick, strength)) collect(state, hero, item, tick);
    },
  },
  /** Damage. */
  terrier: {
    find: (errand) => nearestFoe(errand, errand.puppy, ({ id }) => id === errand.state.struck),
    reach: 1.1,
    ticks: 16,
    deed(errand) {
      const foe = quarryOf(errand);
      if (foe) smite(errand.state, foe, errand.strength, errand.tick);
      errand.state.struck = 0;
    },
  },
  /** Tiles from the hero. */
  beagle: {
    find: (errand) => {
      const { state, hero, strength } = errand;
      return nearestFoe(
        errand,
        hero,
        (foe) =>
          foe.action === "windup" && foe.actionLeft < 22 && distance(foe, hero) < strength && !isBoss(state, foe),
      );
    },
    reach: ANYWHERE,
    ticks: 30,
    deed({ state, hero, strength }) {
      for (const foe of state.monsters) {
        if (distance(foe, hero) > strength || isBoss(state, foe) || foe.disguise) continue;
        stagger(state, foe, "reeling", 2 * REELING);
        shove(state, foe, hero, 16);
      }
    },
  },
  /** Tiles from the hero. */
  collie: {
    find: ({ state, hero, strength }) =>
      state.harms.find((harm) => isShot(harm) && harm.wait === 0 && inArc(harm, harm.aim, strength, hero, 0.9)),
    reach: ANYWHERE,
    ticks: 30,
    deed({ state, puppy }) {
      const caught = state.harms.find(({ id }) => id === puppy.quarry);
      state.harms = state.harms.filter((harm) => harm !== caught);
      if (caught) Object.assign(puppy, footing(roomOf(state).floor, caught));
    },
  },
  /** Coins. */
  dachshund: {
    find: ({ state, hero }) =>
      state.buried
        ? placeOfHero(footing(roomOf(state).floor, { x: (hero.x + MIDDLE.x) / 2, y: (hero.y + MIDDLE.y) / 2 + 1 }))
        : undefined,
    reach: 0.8,
    ticks: 50,
    deed({ state, puppy, strength, tick }) {
      const luck = tick.roll(10);
      state.buried = false;
      if (luck < 4) drop(state, luck === 0 ? "key" : "heart", puppy, tick);
      else dropCoins(state, Math.min(strength, 12), puppy, tick);
    },
  },
  /** Hearts. */
  spaniel: {
    find: ({ state }) => {
      const hurt = least(state.heroes, ({ health }) => (health > 0 && health < state.maxHealth ? health : Infinity));
      return hurt && placeOfHero(hurt);
    },
    reach: 2,
    ticks: 45,
    deed: ({ state, hero, strength, tick }) =>
      heal(state, least(state.heroes.filter(isStanding), ({ health }) => health) ?? hero, strength, tick),
  },
  /** Ticks of daze. */
  dalmatian: {
    find: (errand) =>
      nearestFoe(
        errand,
        errand.puppy,
        (foe) => isTakingAim(errand.state, foe) && distance(foe, errand.puppy) < LANTERN + 2,
      ),
    reach: ANYWHERE,
    ticks: 30,
    deed(errand) {
      const foe = quarryOf(errand);
      if (foe) stagger(errand.state, foe, "dazed", errand.strength);
    },
  },
  /** Ticks; a boss shakes him off in half as many. */
  bulldog: {
    find: ({ state, hero }) =>
      least(state.monsters, (foe) =>
        distance(foe, hero) < 5 && foe.mood === "chasing" && isFairGame(state, foe) ? -foe.health : Infinity,
      ),
    reach: 1.1,
    deed(errand) {
      const { state, strength } = errand;
      const foe = quarryOf(errand);
      if (!foe) return;
      foe.pinned = isBoss(state, foe) ? Math.ceil(strength / 2) : strength;
      if (!isBoss(state, foe)) stagger(state, foe, "reeling", REELING);
    },
  },
  /** Ticks. While he works, monsters take him for the hero. */
  pug: {
    find: ({ state, hero }) => {
      const chasers = state.monsters.filter((foe) => foe.mood === "chasing" && !isBoss(state, foe));
      const stage = { x: hero.x + (hero.x < MIDDLE.x ? 3.5 : -3.5), y: hero.y };
      return chasers.length > 1 ? placeOfHero(footing(roomOf(state).floor, stage)) : undefined;
    },
    reach: 0.8,
    deed: () => {},
  },
  /** Ticks of chill. */
  husky: {
    find: (errand) =>
      nearestFoe(errand, errand.hero, (foe) => foe.mood === "chasing" && distance(foe, errand.hero) < 5),
    reach: ANYWHERE,
    ticks: 50,
    deed({ state, strength }) {
      for (const foe of state.monsters) foe.chilled = Math.max(foe.chilled, strength);
    },
  },
  /** Hearts. */
  bernard: {
    find: ({ state }) => state.heroes.filter((hero) => !isStanding(hero)).map(placeOfHero)[0],
    reach: ANYWHERE,
    ticks: 60,
    deed({ state, puppy, strength, tick }) {
      const fallen = state.heroes.find((hero) => !isStanding(hero)) ?? at(state.heroes, 0);
      Object.assign(puppy, footing(roomOf(state).floor, { x: fallen.x + 0.8, y: fallen.y }));
      heal(state, fallen, strength, tick);
    },
  },
  /** Damage. */
  greyhound: {
    find: (errand) =>
      errand.state.heroes.some(({ roll }) => roll) ? nearestFoe(errand, errand.hero, () => true) : undefined,
    reach: 1.1,
    ticks: 16,
    deed(errand) {
      const { state, puppy, strength, tick } = errand;
      const foe = quarryOf(errand);
      if (!foe || !smite(state, foe, strength, tick) || isBoss(state, foe)) return;
      stagger(state, foe, "reeling", 2 * REELING);
      shove(state, foe, puppy, 12);
    },
  },
};
