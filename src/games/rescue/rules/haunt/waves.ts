import { type Dice, pick, shuffled } from "../../../../core/dice.ts";
import { least, range } from "../../../../core/lists.ts";
import { distance, type Point } from "../../../../core/maths.ts";
import type { FoeKind } from "../../levels/haunt/monsters.ts";
import { openPlaces } from "../floor.ts";
import { placeOf } from "../state.ts";
import { begin, spawn, summon } from "./foes.ts";
import { type Slot, slots } from "./rows.ts";
import { type HauntTick, has, isBoss, type Post, roomOf, type State, speciesOf } from "./state.ts";

type Wave = State["waves"][number];

/** Tiles from a hero within which no monster comes in. */
const ELBOW_ROOM = 4;
/** What a newcomer's own wave may cost. */
const DEBUT = 8;
const MOST_WAVES = 4;
/** Ticks for which a boss makes its entrance. */
const ENTRANCE = 110;

function isSlot(kind: Post["kind"]): kind is Slot {
  return slots.some((slot) => slot === kind);
}

/** Takes posts for kinds that `choose` names, until the money or the posts run out. */
function fill(
  state: State,
  posts: Post[],
  money: number,
  choose: (post: Post) => FoeKind,
): { wave: Wave; spent: number } {
  const wave: Wave = [];
  let spent = 0;
  for (const post of posts) {
    if (spent >= money) break;
    const kind = choose(post);
    for (const _ of range(has(state, { kind }, "swarms") ? 3 : 1)) wave.push({ kind, ...placeOf(post) });
    spent += speciesOf(state, { kind }).cost;
  }
  return { wave, spent };
}

/** The next kind to be brought in, and best of all one that the room has a place for. */
function takeNewcomer(state: State, posts: Post[]): FoeKind | undefined {
  const suited = state.newcomers.find((kind) => posts.some((post) => post.kind === speciesOf(state, { kind }).slot));
  const kind = suited ?? state.newcomers[0];
  state.newcomers = state.newcomers.filter((other) => other !== kind);
  return kind;
}

/** Waves for a room's slots, from the floor's rising budget. A new kind has the first wave to itself. */
function people(state: State, posts: Post[], dice: Dice): Wave[] {
  const { recipe, tuning } = state;
  let budget = (recipe.budget + recipe.rise * state.fights++) * tuning.crowding;
  const waves: Wave[] = [];
  const newcomer = takeNewcomer(state, posts);
  if (newcomer) {
    const { slot } = speciesOf(state, { kind: newcomer });
    const order = [...posts.filter(({ kind }) => kind === slot), ...posts.filter(({ kind }) => kind !== slot)];
    // A wisp shows nothing of itself without someone to ward.
    const kindAt = (post: Post): FoeKind =>
      post !== order[0] && has(state, { kind: newcomer }, "wards") ? pick(dice, recipe.regulars) : newcomer;
    const { wave, spent } = fill(state, order, DEBUT, kindAt);
    waves.push(wave);
    budget -= spent;
  }
  const known = [...recipe.regulars, ...recipe.newcomers.filter((kind) => !state.newcomers.includes(kind))];
  while (budget > 0 && waves.length < MOST_WAVES) {
    const wavesLeft = Math.min(MOST_WAVES - waves.length, Math.ceil(budget / (recipe.wave * tuning.crowding)));
    // Only a first wave can lie in wait, and two wisps would be one question twice.
    let kinds = known.filter((kind) => waves.length === 0 || !has(state, { kind }, "disguised"));
    const { wave, spent } = fill(state, shuffled(dice, posts), budget / wavesLeft, (post) => {
      const suited = kinds.filter((kind) => speciesOf(state, { kind }).slot === post.kind);
      const kind = pick(dice, [suited, kinds, known].find(({ length }) => length > 0) ?? known);
      if (has(state, { kind }, "wards")) kinds = kinds.filter((other) => other !== kind);
      return kind;
    });
    waves.push(wave);
    budget = wavesLeft === 1 ? 0 : budget - spent;
  }
  return waves;
}

function clearOfHeroes(state: State, post: Point): Point {
  const isClear = (place: Point): boolean => state.heroes.every((hero) => distance(hero, place) >= ELBOW_ROOM);
  if (isClear(post)) return post;
  return least(openPlaces(roomOf(state).floor), (place) => (isClear(place) ? distance(place, post) : Infinity)) ?? post;
}

export function startFight(state: State, tick: HauntTick): void {
  const { posts } = roomOf(state);
  const open = posts.filter(({ kind }) => isSlot(kind));
  const [first = [], ...later] = open.length > 0 ? people(state, open, tick) : [];
  const drawn = posts.flatMap(({ kind, x, y }) => (isSlot(kind) ? [] : [{ kind, x, y }]));
  state.waves = later;
  for (const post of [...drawn, ...first]) {
    const foe = spawn(state, post.kind, clearOfHeroes(state, post), tick);
    if (!foe || !isBoss(state, foe)) continue;
    begin(foe, "reeling", ENTRANCE);
    foe.facing = "down";
    tick.emit({ type: "boss", kind: foe.kind, ...placeOf(foe) });
  }
}

export function bringWave(state: State, wave: Wave, tick: HauntTick): void {
  for (const post of wave) summon(state, post.kind, clearOfHeroes(state, post), tick);
}
